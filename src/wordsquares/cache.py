"""What is slow to make, kept on disk as named blocks of bytes, each with a checksum.

The same sources always give the same bytes. So processes that make a file at once need no lock,
and a reader does not mind if the file is replaced between two blocks. No file is held open, since
Windows could not then replace it.
"""

import hashlib
import json
import struct
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path

from wordsquares.storage import cache_folder, replacing

Blocks = Mapping[str, bytes]

_PREFACE = struct.Struct("<HI")  # The header's size and checksum.
# Files that could not be written, kept so that a process makes each only once.
_unsaved: dict[Path, Blocks] = {}


def cache_path(name: str, sources: Iterable[str]) -> Path:
    """`sources` is all that the file is made from, so a change to any of it names a new file."""
    digest = hashlib.sha256("\n".join(sources).encode()).hexdigest()
    return cache_folder() / f"{name}.{digest[:16]}.blocks"


def cached(name: str, sources: Iterable[str], make: Callable[[], Blocks]) -> Blocks:
    """A block is read when it is asked for. If any part is damaged, all is made afresh."""
    path = cache_path(name, sources)

    def remake() -> Blocks:
        if path in _unsaved:
            return _unsaved[path]
        blocks = make()
        try:
            _write(path, blocks)
        except OSError:
            _unsaved[path] = blocks
        return blocks

    try:
        return _Stored(path, remake)
    except OSError:
        return remake()


def _write(path: Path, blocks: Blocks) -> None:
    places, start = {}, 0
    for name, body in blocks.items():
        places[name] = start, len(body), zlib.crc32(body)
        start += len(body)
    header = json.dumps(places).encode()
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as file:
        file.writelines([_PREFACE.pack(len(header), _seal(path, header)), header, *blocks.values()])


def _seal(path: Path, header: bytes) -> int:
    # With the name in it, neither a file of zeros nor a copy of another file can pass.
    return zlib.crc32(path.name.encode() + header)


class _Stored(Blocks):
    def __init__(self, path: Path, remake: Callable[[], Blocks]) -> None:
        self._path, self._remake = path, remake
        with path.open("rb") as file:
            size, seal = _PREFACE.unpack(file.read(_PREFACE.size).ljust(_PREFACE.size))
            header = file.read(size)
        if _seal(path, header) != seal:
            raise OSError("The header is damaged.")
        self._places: dict[str, list[int]] = json.loads(header)
        self._first = _PREFACE.size + size

    def __getitem__(self, name: str) -> bytes:
        start, size, checksum = self._places[name]
        try:
            with self._path.open("rb") as file:
                file.seek(self._first + start)
                body = file.read(size)
        except OSError:
            return self._remake()[name]
        return body if zlib.crc32(body) == checksum else self._remake()[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)
