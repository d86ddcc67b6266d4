"""The back of the booklet: the answers, and then the credits."""

from collections.abc import Iterator, Sequence

from wordsquares.drawing.blocks import DARK, MID, Block, Placed, beside, rule, shelves, stack
from wordsquares.drawing.fonts import Fonts
from wordsquares.drawing.typesetting import line, wrap
from wordsquares.export.page.figure import answer
from wordsquares.messages import Voice, msg
from wordsquares.puzzles.puzzle import Puzzle

_GAP = 16


def key_pages(
    fonts: Fonts, puzzles: Sequence[Puzzle], language: str, width: float, height: float
) -> Iterator[Block]:
    strips = [
        *_answer_strips(fonts, puzzles, width),
        *_credit_strips(fonts, puzzles, language, width),
    ]
    parts: list[Placed] = []
    y = 0.0
    for space_above, strip in strips:
        if parts and y + space_above + strip.height > height:
            yield Block(width, height, parts)
            parts = []
        y = y + space_above if parts else 0
        parts.append(Placed(0, y, strip))
        y += strip.height
    yield Block(width, height, parts)


def _answer_strips(
    fonts: Fonts, puzzles: Sequence[Puzzle], width: float
) -> Iterator[tuple[float, Block]]:
    """Each answer takes a whole number of columns, so that mixed sizes still line up."""
    widths = sorted(len(puzzle.form.grid[0]) for puzzle in puzzles)
    cell = 17.5 if len(puzzles) <= 15 and widths[-1] < 9 else 13.5
    usual = max(3, widths[len(widths) // 2]) * cell
    pitch = (width + _GAP) / ((width + _GAP) // (usual + _GAP))
    blocks = []
    for number, puzzle in enumerate(puzzles, 1):
        # A slightly larger figure shrinks to one column, and wastes no second one.
        squeezed = (pitch - _GAP) / len(puzzle.form.grid[0])
        grid = answer(fonts, puzzle, min(cell, squeezed) if squeezed >= 10.5 else cell)
        block = stack([line(fonts, str(number), 9.5, bold=True), grid], 2)
        columns = -((block.width + _GAP - 1e-6) // -pitch)
        blocks.append(block._replace(width=columns * pitch - _GAP))
    for shelf in shelves(blocks, width, _GAP):
        yield 12, beside(shelf, _GAP)


def _credit_strips(
    fonts: Fonts, puzzles: Sequence[Puzzle], language: str, width: float
) -> Iterator[tuple[float, Block]]:
    credits = dict.fromkeys(credit for puzzle in puzzles for credit in puzzle.credits)
    texts = [text for credit in credits for text in wrap(fonts, credit, width / 8)]
    lines = [line(fonts, text, 8, grey=DARK) for text in texts]
    if lines:
        name = line(fonts, Voice(language)(msg("Sources")), 9, bold=True)
        yield 24, stack([rule(width, 0.4, MID), name, stack(lines[:4])], 4)
        yield from ((0, each) for each in lines[4:])
