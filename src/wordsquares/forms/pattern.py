"""Grids as people type them: rows joined by `/`, and a cube's layers by `|`."""

import re
import unicodedata
from typing import NamedTuple

from wordsquares.errors import InputError
from wordsquares.forms.form import join_rows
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


def read_cells(folded: str, what: str, also: str = "") -> list[str]:
    """The letters of typed text, in which the characters of `also` may stand too."""
    cells = split_letters(folded.replace("…", "..."))
    for number, cell in enumerate(cells, 1):
        if not is_letter(cell) and cell not in also:
            shown = cell if cell.isprintable() and not cell.isspace() else _name(cell)
            others = " and " + " or ".join(f"'{character}'" for character in also) if also else ""
            raise InputError(
                f"{what} has '{shown}' at place {number}, which is not a letter. "
                f"Only letters{others} may be used."
            )
    return cells


def _name(character: str) -> str:
    return unicodedata.name(character, f"U+{ord(character):04X}").lower()


def read_pattern(folded: str, what: str = "the pattern") -> Pattern:
    """Spaces and line ends separate rows too, so that a printed square can be pasted."""
    layers = [re.split(r"\s*/\s*|\s+", x.strip().strip("/").strip()) for x in folded.split("|")]
    rows = [
        read_cells(row.replace("_", GAP), f"Row {number} of {what}", OPEN + GAP)
        for number, row in enumerate((row for layer in layers for row in layer), 1)
    ]
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise InputError(
                f"Row {number} of {what} has {len(row)} places, but row 1 has {len(rows[0])}. "
                "Make the rows equal, with '#' where there is no cell."
            )
    if len(layers) > 1 and {len(rows[0]), *map(len, layers)} != {len(layers)}:
        side = len(layers)
        raise InputError(f"A cube of {side} layers needs {side} rows of {side} places in each.")
    return Pattern(rows, len(layers))
