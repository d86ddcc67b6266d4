"""One puzzle on its own, cut to size, to be placed on someone else's page."""

from math import ceil, inf

from wordsquares.drawing.blocks import DARK, Block, Placed, stack
from wordsquares.drawing.fonts import Fonts
from wordsquares.drawing.typesetting import paragraph
from wordsquares.errors import InputError
from wordsquares.export.page.body import fit_body
from wordsquares.export.page.figure import missing_letters
from wordsquares.export.page.headings import heading, title_block
from wordsquares.puzzles.instructions import instructions
from wordsquares.puzzles.puzzle import Puzzle

_MARGIN, _GAP, _CELL = 10, 12, 34


def lay_out_clipping(
    puzzle: Puzzle, number: int | None, title: str | None, fonts: Fonts
) -> tuple[Block, Block]:
    """The puzzle, and an overlay of the same size that writes in the answer."""
    width = max(280, len(puzzle.form.grid[0]) * _CELL)
    body = fit_body(fonts, puzzle, width, inf, _CELL)
    if body is None:
        raise InputError("A word or piece is far wider than the figure. Take it out.")
    task = paragraph(fonts, instructions(puzzle), width, 9.5)
    name = title_block(fonts, title or "", width)
    head = stack([name, heading(fonts, puzzle, number, width), task], 8)
    credits = stack([paragraph(fonts, each, width, 7, grey=DARK) for each in puzzle.credits])
    content = stack([head, body.draw(fonts, puzzle, width), credits], _GAP)
    size = width + 2 * _MARGIN, ceil(content.height) + 2 * _MARGIN
    letters = missing_letters(fonts, puzzle, body.cell)
    overlay = Placed(_MARGIN + body.figure_x, _MARGIN + head.height + _GAP, letters)
    return Block(*size, [Placed(_MARGIN, _MARGIN, content)]), Block(*size, [overlay])
