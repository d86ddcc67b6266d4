"""One page's worth of puzzles, in a grid under their instructions."""

from collections.abc import Mapping
from math import sqrt

from wordsquares.drawing.blocks import Block, Placed, stack
from wordsquares.drawing.fonts import Fonts
from wordsquares.export.page.body import LARGEST_CELL, Body, fit_body
from wordsquares.export.page.headings import HEADING_HEIGHT, heading
from wordsquares.export.page.instructions import instruction_panel
from wordsquares.puzzles.puzzle import Puzzle

PER_PAGE = {1: (1, 1), 2: (2, 1), 4: (2, 2), 6: (3, 2)}  # Rows and columns.
_COLUMN_GAP = 26
_AROUND_HEADING = {1: (20, 30), 2: (20, 14), 4: (20, 10), 6: (13, 7)}  # Space above and below.


class Sheet:
    """`bodies` has None for a puzzle that does not fit; such a sheet cannot be drawn."""

    def __init__(
        self,
        fonts: Fonts,
        puzzles: Mapping[int, Puzzle],
        per_page: int,
        width: float,
        height: float,
    ) -> None:
        self.puzzles, self._fonts = puzzles, fonts
        self._size = width, height
        self._panel = instruction_panel(fonts, puzzles, width)
        rows, self._columns = PER_PAGE[per_page]
        self._width = (width + _COLUMN_GAP) / self._columns - _COLUMN_GAP
        self._pitch = (height - self._panel.height) / rows
        self._above, self._below = _AROUND_HEADING[per_page]
        self._height = self._pitch - self._above - HEADING_HEIGHT - self._below
        most = min(LARGEST_CELL, int(sqrt(self._width * self._pitch) / 7.7))
        self.bodies = {number: self._fit(number, most) for number in puzzles}

    def _fit(self, number: int, most: int) -> Body | None:
        return fit_body(self._fonts, self.puzzles[number], self._width, self._height, most)

    def draw(self) -> Block:
        parts = [Placed(0, 0, self._panel)]
        for index, (number, body) in enumerate(self._evened().items()):
            puzzle = self.puzzles[number]
            top = heading(self._fonts, puzzle, number, self._width)
            card = stack([top, body.draw(self._fonts, puzzle, self._width)], self._below)
            row, column = divmod(index, self._columns)
            y = self._panel.height + self._above + row * self._pitch
            parts.append(Placed(column * (self._width + _COLUMN_GAP), y, card))
        return Block(*self._size, parts)

    def _evened(self) -> dict[int, Body]:
        """Puzzles of one kind and size are drawn at one scale, unless that costs one too much."""
        bodies = {number: body for number, body in self.bodies.items() if body}
        likeness = {n: (x.kind, len(x.form.grid)) for n, x in self.puzzles.items()}
        evened = {}
        for number, body in bodies.items():
            alike = [each.cell for n, each in bodies.items() if likeness[n] == likeness[number]]
            cell = min(each for each in alike if each >= 0.75 * body.cell)
            evened[number] = (cell < body.cell and self._fit(number, cell)) or body
        return evened
