"""A built list on disk: a header, then one block for each length, each with a checksum.

The same sources always give the same bytes, so processes that build at once need no lock, and a
reader does not mind if the file is replaced between two shelves. No file is held open, since
Windows could not then replace it.
"""

import json
import struct
import zlib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np

from wordsquares.storage import replacing
from wordsquares.words.lexicon import LazyShelves, Shelf

Contents = tuple[tuple[str, ...], Mapping[int, Shelf]]  # An alphabet and its shelves.

_PREFACE = struct.Struct("<HI")  # The header's size and checksum.
_BYTES_BESIDE_LETTERS = 6  # A word's rank takes four, its score two.

# Lists that could not be written, kept so that a process builds each only once.
_unsaved: dict[Path, Contents] = {}


class _Block(NamedTuple):
    length: int
    start: int  # Counted from the end of the header.
    words: int
    checksum: int


class _Damaged(Exception):
    """The file does not hold what was written."""


def cached(path: Path, make: Callable[[], Contents]) -> Contents:
    """The list kept at `path`. It is made afresh whenever a part of it cannot be read."""

    def remake() -> Contents:
        if path in _unsaved:
            return _unsaved[path]
        contents = make()
        try:
            _write(path, contents)
        except OSError:
            _unsaved[path] = contents
        return contents

    def shelf(length: int) -> Shelf:
        try:
            return _read_shelf(path, header_end, blocks[length])
        except (OSError, _Damaged):
            return remake()[1][length]

    try:
        alphabet, blocks, header_end = _read_header(path)
    except (OSError, _Damaged):
        return remake()
    return alphabet, LazyShelves(blocks, shelf)


def _write(path: Path, contents: Contents) -> None:
    alphabet, shelves = contents
    blocks, bodies, start = [], [], 0
    for length, shelf in shelves.items():
        scores = np.rint(shelf.scores * 100).astype("<u2")
        parts = (shelf.order.astype("<u4"), scores, shelf.letters.astype("u1"))
        body = b"".join(part.tobytes() for part in parts)
        blocks.append(_Block(length, start, len(scores), zlib.crc32(body)))
        bodies.append(body)
        start += len(body)
    header = json.dumps([path.name, alphabet, blocks]).encode()
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as file:
        file.writelines([_PREFACE.pack(len(header), zlib.crc32(header)), header, *bodies])


def _read_header(path: Path) -> tuple[tuple[str, ...], dict[int, _Block], int]:
    with path.open("rb") as file:
        preface = file.read(_PREFACE.size)
        if len(preface) < _PREFACE.size:
            raise _Damaged
        size, checksum = _PREFACE.unpack(preface)
        header = file.read(size)
    # A file of zeros would pass for an empty header with a right checksum.
    if not header or zlib.crc32(header) != checksum:
        raise _Damaged
    name, alphabet, blocks = json.loads(header)
    if name != path.name:
        raise _Damaged
    return tuple(alphabet), {block[0]: _Block(*block) for block in blocks}, _PREFACE.size + size


def _read_shelf(path: Path, header_end: int, block: _Block) -> Shelf:
    length, start, words, checksum = block
    with path.open("rb") as file:
        file.seek(header_end + start)
        body = file.read(words * (length + _BYTES_BESIDE_LETTERS))
    if zlib.crc32(body) != checksum:
        raise _Damaged
    order = np.frombuffer(body, "<u4", words)
    scores = np.frombuffer(body, "<u2", words, order.nbytes)
    letters = np.frombuffer(body, "u1", offset=order.nbytes + scores.nbytes).reshape(words, length)
    return Shelf(letters.astype(np.uint16), order.astype(np.int64), scores / 100)
