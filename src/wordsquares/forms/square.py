"""One filled form, whatever its shape."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordsquares.forms.form import Form


@dataclass(frozen=True)
class Square:
    """A square in upper case. `str()` gives it on one line, as `check` and patterns read it.

    `rows` has `#` where there is no cell; a cube's layers follow each other.
    """

    rows: tuple[str, ...]
    across: tuple[str, ...]
    down: tuple[str, ...]
    _line: str

    def __str__(self) -> str:
        return self._line

    def __repr__(self) -> str:
        return f"Square({self._line!r})"


def make_square(form: Form, capitals: Sequence[str]) -> Square:
    """The square that has these letters in the form's cells."""
    words: dict[str, list[str]] = {"across": [], "down": [], "diagonal": []}
    for run in form.runs:
        words[run.direction].append("".join([capitals[cell] for cell in run.cells]))
    line = form.write(capitals)
    rows = line.replace("|", "/").split("/")
    return Square(tuple(rows), tuple(words["across"]), tuple(words["down"]), line)
