"""A file's entries as they were written, before any folding."""

from pathlib import Path
from typing import NamedTuple

from wordsquares.errors import InputError


class Entries(NamedTuple):
    name: str
    text: str  # One entry a line.


def read_entries(path: Path) -> Entries:
    try:
        return Entries(path.name, "\n".join(path.read_text("utf-8-sig").splitlines()))
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
