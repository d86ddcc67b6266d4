"""Where caches live, and how a file is replaced without ever being seen half written."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, count
from pathlib import Path
from typing import BinaryIO


def cache_folder() -> Path:
    """The user's cache folder. It may be missing, damaged or read-only."""
    if chosen := os.environ.get("WORDSQUARES_CACHE"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_cache_path("wordsquares", appauthor=False)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Write beside `path`, and take its place only if the block ends well."""
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            yield file
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def free_name(path: Path) -> Path:
    """The path itself, or the first of `name-2`, `name-3` and so on that is not taken."""
    numbered = (path.with_name(f"{path.stem}-{number}{path.suffix}") for number in count(2))
    return next(each for each in chain([path], numbered) if not os.path.lexists(each))
