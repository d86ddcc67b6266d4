"""The kinds of puzzle. Each is a folder here, whose `KIND` is the record in `kind.py`."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wordsquares.puzzles.kinds.kind import Kind

KIND_NAMES = ("crossword", "grid", "jigsaw", "fill-in")


def kind_named(name: str) -> "Kind":
    """Imported only now, so that the command's --help can list the names without NumPy."""
    kind: Kind = import_module(f"{__name__}.{name.replace('-', '_')}").KIND
    return kind
