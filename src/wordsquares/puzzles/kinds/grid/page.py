"""A grid's letters as a printed table."""

from collections.abc import Sequence
from math import ceil

from wordsquares.drawing.blocks import DARK, SHADE, Block, Box, Lines, Mark, Segment, frame, stack
from wordsquares.drawing.fonts import Fonts
from wordsquares.drawing.typesetting import centred
from wordsquares.puzzles.kinds.kind import Room
from wordsquares.puzzles.puzzle import Puzzle
from wordsquares.words.letters import alphabetical


def draw_table(fonts: Fonts, puzzle: Puzzle, room: Room) -> Block:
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
        Lines(0, 0, frame(width, height), 0.8),
    ]
    for i, (letter, count) in enumerate(counts):
        x = (i + 0.5) * column
        marks.append(centred(fonts, letter, x, 0.5 * row, size, bold=True))
        marks.append(centred(fonts, str(count), x, 1.5 * row, size))
    return Block(width, height, marks)
