"""Cells as they are drawn: the figure to fill, its answer, and a jigsaw's pieces."""

from collections.abc import Collection, Mapping

from wordsquares.export.page.drawing import (
    BLACK,
    DARK,
    MID,
    SHADE,
    Block,
    Box,
    Lines,
    Mark,
    Segment,
    Text,
)
from wordsquares.export.page.fonts import Fonts
from wordsquares.export.page.typesetting import centred
from wordsquares.forms.form import Place
from wordsquares.forms.pattern import GAP
from wordsquares.puzzles.puzzle import Puzzle, rows_of


def figure(fonts: Fonts, puzzle: Puzzle, cell: float) -> Block:
    places = _places(puzzle.pattern)
    shaded = [place for place in places if _shaded(puzzle, *place)]
    marks = _boxes(shaded, cell, SHADE) + _walls(places, cell)
    marks += _letters(fonts, puzzle.given, cell, bold=True, under_numbers=_is_numbered(puzzle))
    if _is_numbered(puzzle):
        size = max(4.6, cell * 0.24)
        for (r, c), number in puzzle.numbers.items():
            x, y = (c + 0.09) * cell, (r + 0.09) * cell + size * 0.72
            marks.append(Text(x, y, str(number), fonts.width(str(number), size), size))
    return _sized(places, cell, marks)


def missing_letters(fonts: Fonts, puzzle: Puzzle, cell: float) -> Block:
    """What the solver writes, to lay over the figure."""
    places = _places(puzzle.solution or "")
    letters = {place: x for place, x in places.items() if place not in puzzle.given}
    marks = _letters(fonts, letters, cell, bold=False, under_numbers=_is_numbered(puzzle))
    return _sized(places, cell, marks)


def answer(fonts: Fonts, puzzle: Puzzle, cell: float) -> Block:
    places = _places(puzzle.solution or "")
    marks = _walls(places, cell) + _letters(fonts, places, cell, bold=False, share=0.66)
    return _sized(places, cell, marks)


def piece(fonts: Fonts, pattern: str, cell: float) -> Block:
    """Tinted, so that the space between two pieces is never taken for a cell."""
    places = _places(pattern)
    marks = _boxes(places, cell, SHADE) + _walls(places, cell)
    return _sized(places, cell, marks + _letters(fonts, places, cell, bold=True))


def _places(pattern: str) -> dict[Place, str]:
    rows = enumerate(rows_of(pattern))
    return {(r, c): x for r, row in rows for c, x in enumerate(row) if x != GAP}


def _sized(places: Collection[Place], cell: float, marks: list[Mark]) -> Block:
    rows, columns = (max(place[axis] for place in places) + 1 for axis in (0, 1))
    return Block(columns * cell, rows * cell, marks)


def _is_numbered(puzzle: Puzzle) -> bool:
    return puzzle.kind == "crossword"


def _shaded(puzzle: Puzzle, r: int, c: int) -> bool:
    """The line that a single square is mirrored in, and diagonals that are words."""
    if puzzle.diagonals:
        return c in (r, len(puzzle.form.grid) - 1 - r)
    return r == c and not puzzle.form.double


def _letters(
    fonts: Fonts,
    letters: Mapping[Place, str],
    cell: float,
    bold: bool,
    under_numbers: bool = False,
    share: float = 0.58,
) -> list[Mark]:
    share, middle = (0.5, 0.6) if under_numbers else (share, 0.5)
    marks: list[Mark] = []
    for (r, c), letter in letters.items():
        size = cell * min(share, 0.84 / max(1, fonts.width(letter, 1, bold)))
        marks.append(centred(fonts, letter, (c + 0.5) * cell, (r + middle) * cell, size, bold))
    return marks


def _boxes(places: Collection[Place], cell: float, grey: float) -> list[Mark]:
    return [Box(c * cell, r * cell, cell, cell, grey) for r, c in places]


def _walls(places: Collection[Place], cell: float) -> list[Mark]:
    """Thin lines between cells, and a heavy one round them."""
    inner: list[Segment] = []
    outer: list[Segment] = []
    for r, c in places:
        left, top, right, bottom = c * cell, r * cell, (c + 1) * cell, (r + 1) * cell
        (inner if (r - 1, c) in places else outer).append((left, top, right, top))
        (inner if (r, c - 1) in places else outer).append((left, top, left, bottom))
        if (r + 1, c) not in places:
            outer.append((left, bottom, right, bottom))
        if (r, c + 1) not in places:
            outer.append((right, top, right, bottom))
    marks = _boxes(_holes(places), cell, DARK)
    if inner:
        marks.append(Lines(0, 0, inner, min(0.7, 0.2 + cell / 90), MID if cell < 16 else DARK))
    return [*marks, Lines(0, 0, outer, min(2.0, 0.3 + cell / 28), BLACK)]


def _holes(places: Collection[Place]) -> list[Place]:
    """Gaps with cells all round them. Left white, they would look like cells."""
    rows, columns = (max(place[axis] for place in places) + 2 for axis in (0, 1))
    gaps = {(r, c) for r in range(-1, rows) for c in range(-1, columns)}.difference(places)
    outside = [(-1, -1)]
    while outside:
        r, c = outside.pop()
        near = gaps & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
        gaps -= near
        outside += near
    return sorted(gaps)
