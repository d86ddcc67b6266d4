"""Grids as people type them: rows joined by `/`, and a cube's layers by `|`."""

import re
import unicodedata
from typing import NamedTuple

from wordsquares.errors import InputError
from wordsquares.forms.form import Place, join_rows
from wordsquares.messages import in_english, joined, msg, quoted, sentences
from wordsquares.words.letters import is_letter, split_letters

OPEN, GAP = ".", "#"


class Pattern(NamedTuple):
    rows: list[list[str]]  # A letter, OPEN or GAP at each place.
    layers: int = 1

    @property
    def size(self) -> tuple[int, int]:
        return len(self.rows) // self.layers, len(self.rows[0])

    @property
    def outline(self) -> list[list[bool]]:
        return [[place != GAP for place in row] for row in self.rows]

    def blank(self) -> str:
        """The same shape with every cell open, as text."""
        rows = ["".join(OPEN if is_cell else GAP for is_cell in row) for row in self.outline]
        return join_rows(rows, self.layers)


def rows_of(text: str) -> list[list[str]]:
    """The places of a flat pattern that is known to be well formed."""
    return [split_letters(row) for row in text.split("/")]


def cells_of(text: str) -> dict[Place, str]:
    """What each cell of such a pattern holds, in reading order."""
    rows = enumerate(rows_of(text))
    return {(r, c): x for r, row in rows for c, x in enumerate(row) if x != GAP}


def read_cells(folded: str, what: str, also: str = "") -> list[str]:
    """The letters of typed text, in which the characters of `also` may stand too."""
    cells = split_letters(folded.replace("…", "..."))
    for number, cell in enumerate(cells, 1):
        if not is_letter(cell) and cell not in also:
            signs = joined(", ", map(quoted, also))
            fault = msg(
                "{text} has {sign} at place {number}, which is not a letter.",
                text=what,
                sign=quoted(cell) if cell.isprintable() and not cell.isspace() else _name(cell),
                number=number,
            )
            mend = msg("Only letters and {signs} may be used.", signs=signs)
            raise InputError(sentences(fault, mend if also else msg("Only letters may be used.")))
    return cells


def _name(character: str) -> str:
    code = f"U+{ord(character):04X}"
    name = quoted(unicodedata.name(character, code).lower())
    return in_english(name, msg("a space") if character == " " else code)


def read_pattern(folded: str) -> Pattern:
    """Spaces and line ends separate rows too, so that a printed square can be pasted."""
    layers = [re.split(r"\s*/\s*|\s+", x.strip().strip("/").strip()) for x in folded.split("|")]
    rows = [
        read_cells(row.replace("_", GAP), msg("Row {number}", number=number), OPEN + GAP)
        for number, row in enumerate((row for layer in layers for row in layer), 1)
    ]
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise InputError(
                "Row {number} has a length of {length}, but row 1 has {first}. "
                "Make the rows equal, with '#' where there is no cell.",
                number=number,
                length=len(row),
                first=len(rows[0]),
            )
    if len(layers) > 1 and {len(rows[0]), *map(len, layers)} != {len(layers)}:
        side = len(layers)
        raise InputError(
            "A cube of {side} layers needs {side} rows of {side} places in each.", side=side
        )
    return Pattern(rows, len(layers))
