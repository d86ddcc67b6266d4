"""Where caches live, and how a file is replaced without ever being seen half written."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path
from typing import BinaryIO


def cache_folder() -> Path:
    """The user's cache folder. It may be missing, damaged or read-only."""
    if chosen := os.environ.get("WORDSQUARES_CACHE"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_cache_path("wordsquares", appauthor=False)


class NotReplaced(OSError):
    """The new file is complete, but lies under the name `filename`."""


@contextmanager
def replacing(path: Path, rescue: bool = False) -> Iterator[BinaryIO]:
    """Write beside `path`, and take its place only if the block ends well.

    With `rescue`, a complete file that cannot take the place is kept under a free name.
    """
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            yield file
        try:
            draft.replace(path)
        except OSError as error:
            if not rescue:
                raise
            kept = draft.replace(free_name(path))
            raise NotReplaced(error.errno, error.strerror, kept) from error
    finally:
        draft.unlink(missing_ok=True)


def free_name(path: Path) -> Path:
    """The path itself, or the first of `name-2`, `name-3` and so on that is not taken."""
    numbered = (path.with_name(f"{path.stem}-{number}{path.suffix}") for number in count(2))
    return next(each for each in chain([path], numbered) if not os.path.lexists(each))


def lock(descriptor: int) -> None:
    """The system lets go when the process ends, however it ends."""
    if sys.platform == "win32":
        import msvcrt

        # A byte far past the end, since Windows also bars reading what is locked.
        os.lseek(descriptor, 1 << 40, os.SEEK_SET)
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


@contextmanager
def claiming(path: Path) -> Iterator[bool]:
    """Be the only process that writes `path`, or raise `BlockingIOError`.

    Yields False on a disk that has no locks. The lock is on a file of its own, since Windows
    cannot rename a file that is open.
    """
    marker = path.with_name(f".{path.name}.lock")
    while True:
        with marker.open("ab") as file:
            try:
                lock(file.fileno())
            except (BlockingIOError, PermissionError) as error:
                raise BlockingIOError(*error.args) from None
            except OSError:
                is_locked = False
            else:
                is_locked = True
                if not _is_at(marker, file):  # Its last holder removed it just now.
                    continue
            try:
                yield is_locked
            finally:
                if sys.platform == "win32":  # There it goes only if nobody has it open.
                    file.close()
                with suppress(OSError):
                    marker.unlink()
            return


def _is_at(path: Path, file: BinaryIO) -> bool:
    try:
        return os.path.samestat(path.stat(), os.fstat(file.fileno()))
    except FileNotFoundError:
        return False
