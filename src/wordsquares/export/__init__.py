"""Puzzles as files. Each format is a module here, whose `FORMAT` is the record in `format.py`."""

from collections.abc import Iterable
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wordsquares.export.format import Format

FORMAT_NAMES = ("pdf", "html", "svg", "ipuz", "puz", "json")  # Each is also its extension.


def format_named(name: str) -> "Format":
    """Imported only now, so that the command's --help can list the names without NumPy."""
    format: Format = import_module(f"{__name__}.{name}").FORMAT
    return format


def extensions(names: Iterable[str] = FORMAT_NAMES) -> str:
    return ", ".join(f".{name}" for name in names)
