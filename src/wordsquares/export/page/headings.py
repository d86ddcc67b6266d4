"""The title of a page, and the heading of a puzzle."""

from typing import get_args

from wordsquares.drawing.blocks import (
    BLACK,
    DARK,
    MID,
    PALE,
    WHITE,
    Block,
    Box,
    Placed,
    beside,
    rule,
    stack,
)
from wordsquares.drawing.fonts import Fonts
from wordsquares.drawing.typesetting import centred, line, paragraph, wrap
from wordsquares.errors import InputError
from wordsquares.export.labels import DRAFT, long_date
from wordsquares.puzzles.instructions import grade_name, kind_name
from wordsquares.puzzles.puzzle import Puzzle
from wordsquares.request.options import Grade

HEADING_HEIGHT = 27.5
_BADGE, _GAP = 24, 7


def title_block(fonts: Fonts, title: str, width: float) -> Block:
    for size, most_lines in ((22, 1), (18, 1), (15, 2), (12, 3)):
        if len(wrap(fonts, title, width / size, bold=True)) <= most_lines:
            return paragraph(fonts, title, width, size, bold=True)
    raise InputError("{--title} is too long for three lines. Shorten it.")


def heading(fonts: Fonts, puzzle: Puzzle, number: int | None, width: float) -> Block:
    """Number, kind, grade and date, and at the far end the mark of a draft."""
    badge = [_badge(fonts, str(number), 13, _BADGE)] if number else []
    draft = [_badge(fonts, puzzle.say(DRAFT), 9, 15)] if puzzle.is_draft else []
    room = width - sum(each.width + _GAP for each in badge + draft)

    def shrunk(text: str, size: float, space: float, bold: bool, grey: float) -> Block:
        return line(fonts, text, min(size, space / fonts.width(text, 1, bold)), bold, grey)

    details = [_grade_dots(puzzle.grade)] if puzzle.grade else []
    if text := " · ".join(filter(None, [grade_name(puzzle), long_date(puzzle)])):
        details.append(shrunk(text, 8, room - sum(x.width + 4 for x in details), False, DARK))
    name = stack([shrunk(kind_name(puzzle), 11, room, True, BLACK), beside(details, 4, align=0.5)])
    row = beside([*badge, name._replace(width=room), *draft], _GAP, align=0.5)
    parts = Placed(0, 0, row), Placed(0, HEADING_HEIGHT - 0.5, rule(width, 0.5, MID))
    return Block(width, HEADING_HEIGHT, parts)


def _badge(fonts: Fonts, text: str, size: float, height: float) -> Block:
    width = max(height, fonts.width(text, size, bold=True) + 8)
    letters = centred(fonts, text, width / 2, height / 2, size, bold=True, grey=WHITE)
    return Block(width, height, [Box(0, 0, width, height, BLACK, radius=3), letters])


def _grade_dots(grade: Grade) -> Block:
    level = get_args(Grade).index(grade)
    dots = [Box(6.5 * i, 0, 5, 5, BLACK if i <= level else PALE, radius=2.5) for i in range(3)]
    return Block(18, 5, dots)
