"""What each kind gives its solver to work with: a table, clues, pieces or a bank."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

from wordsquares.export.page.clues import GUTTER, clue_column, two_clue_columns
from wordsquares.export.page.drawing import (
    DARK,
    SHADE,
    Block,
    Box,
    Lines,
    Mark,
    Segment,
    beside,
    shelves,
    stack,
)
from wordsquares.export.page.figure import piece
from wordsquares.export.page.fonts import Fonts
from wordsquares.export.page.typesetting import LEADING, centred, line
from wordsquares.puzzles.puzzle import Puzzle
from wordsquares.request.options import Kind
from wordsquares.words.letters import alphabetical, split_letters


class Room(NamedTuple):
    width: float
    cell: float  # The figure's.
    size: float  # Of text.


def material(fonts: Fonts, puzzle: Puzzle, room: Room) -> Block:
    """As tall as it needs to be, and wider than the room only if it cannot be narrower."""
    return _BY_KIND[puzzle.kind](fonts, puzzle, room)


def _frame(width: float, height: float) -> list[Segment]:
    return [
        (0, 0, width, 0),
        (0, height, width, height),
        (0, 0, 0, height),
        (width, 0, width, height),
    ]


def _table(fonts: Fonts, puzzle: Puzzle, room: Room) -> Block:
    counts = sorted((puzzle.letters or {}).items(), key=lambda x: alphabetical(x[0].lower()))
    if not counts:
        return Block(0, 0)
    size = room.size * 1.15
    widest = max(fonts.width(str(x), size, bold=True) for pair in counts for x in pair)
    narrowest = max(1.3 * size, widest + 0.3 * size)
    bands = ceil(len(counts) / max(1, room.width // narrowest))
    columns = ceil(len(counts) / bands)
    column = max(narrowest, min(2.3 * size, room.width / columns))
    parts = [counts[start : start + columns] for start in range(0, len(counts), columns)]
    return stack([_band(fonts, part, column, size) for part in parts], gap=size * 0.6)


def _band(fonts: Fonts, counts: Sequence[tuple[str, int]], column: float, size: float) -> Block:
    """Letters, their counts, and an empty row for ticking them off."""
    row = 1.55 * size
    width, height = column * len(counts), 3.15 * row
    inner: list[Segment] = [(0, y, width, y) for y in (row, 2 * row)]
    inner += [(i * column, 0, i * column, height) for i in range(1, len(counts))]
    marks: list[Mark] = [
        Box(0, 0, width, row, SHADE),
        Lines(0, 0, inner, 0.4, DARK),
        Lines(0, 0, _frame(width, height), 0.8),
    ]
    for i, (letter, count) in enumerate(counts):
        x = (i + 0.5) * column
        marks.append(centred(fonts, letter, x, 0.5 * row, size, bold=True))
        marks.append(centred(fonts, str(count), x, 1.5 * row, size))
    return Block(width, height, marks)


def _pieces(fonts: Fonts, puzzle: Puzzle, room: Room) -> Block:
    """At the figure's own scale, so that they can be cut out and laid on it."""
    pieces = [piece(fonts, each, room.cell) for each in puzzle.pieces or ()]
    pieces.sort(key=lambda each: -each.height)
    gap = max(7, 0.36 * room.cell)
    rows = shelves(pieces, room.width, gap)
    # The narrowest shelves that are no taller in all leave no piece alone on the last.
    for share in (0.6, 0.7, 0.8, 0.9):
        narrower = shelves(pieces, room.width * share, gap)
        if sum(x[0].height + gap for x in narrower) <= sum(x[0].height + gap for x in rows):
            rows = narrower
            break
    return stack([beside(row, gap, align=0.5) for row in rows], gap, align=0.5)


def _bank(fonts: Fonts, puzzle: Puzzle, room: Room) -> Block:
    """Down the columns by length and then alphabetically, each word with a box to tick."""

    def order(word: str) -> tuple[int, list[str]]:
        letters = split_letters(word.lower())
        return len(letters), [alphabetical(letter) for letter in letters]

    size = room.size * 1.05
    side = 0.66 * size
    tick = Block(side, size * LEADING, [Lines(0, 0.28 * size, _frame(side, side), 0.5, DARK)])
    words = sorted(puzzle.bank or (), key=order)
    items = [beside([tick, line(fonts, word, size)], 0.45 * size) for word in words]
    bank = Block(0, 0)
    for rows in range(min(len(items), 3) or 1, len(items) + 1):
        columns = [stack(items[i : i + rows], 0.3 * size) for i in range(0, len(items), rows)]
        bank = beside(columns, 1.5 * size)
        if bank.width <= room.width:
            break
    return bank


def _clues(fonts: Fonts, puzzle: Puzzle, room: Room) -> Block:
    """In two columns where one would make lines too long to read."""
    if room.width < 32 * room.size or len(puzzle.clues or ()) < 8:
        return clue_column(fonts, puzzle, min(room.width, 56 * room.size), room.size)
    gutter = GUTTER * room.size
    return beside(two_clue_columns(fonts, puzzle, (room.width - gutter) / 2, room.size), gutter)


_BY_KIND: dict[Kind, Callable[[Fonts, Puzzle, Room], Block]] = {
    "crossword": _clues,
    "grid": _table,
    "jigsaw": _pieces,
    "fill-in": _bank,
}
