"""Built clues on disk: a checksum, then each word and each clue on a line of its own.

The same sources always give the same bytes, so processes that build at once need no lock.
"""

import zlib
from collections.abc import Callable
from itertools import chain
from pathlib import Path

from wordsquares.storage import replacing

_CHECKSUM_SIZE = 4

# Clues that could not be written, kept so that a process builds them only once.
_unsaved: dict[Path, dict[str, str]] = {}


def cached(path: Path, make: Callable[[], dict[str, str]]) -> dict[str, str]:
    """The clues kept at `path`. They are made afresh if they cannot be read."""
    clues = _unsaved.get(path) or _read(path)
    if clues is None:
        clues = make()
        try:
            _write(path, clues)
        except OSError:
            _unsaved[path] = clues
    return clues


def _checksum(path: Path, body: bytes) -> bytes:
    # With the name in it, neither a file of zeros nor another language's file can pass.
    return zlib.crc32(body, zlib.crc32(path.name.encode())).to_bytes(_CHECKSUM_SIZE, "little")


def _write(path: Path, clues: dict[str, str]) -> None:
    body = "\n".join(chain.from_iterable(clues.items())).encode()
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as file:
        file.writelines([_checksum(path, body), body])


def _read(path: Path) -> dict[str, str] | None:
    try:
        with path.open("rb") as file:
            checksum, body = file.read(_CHECKSUM_SIZE), file.read()
    except OSError:
        return None
    if checksum != _checksum(path, body):
        return None
    lines = iter(body.decode().split("\n"))
    return dict(zip(lines, lines, strict=False))
