"""A collection as pages: the puzzles, numbered through, and the answer key."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordsquares.drawing.blocks import DARK, Block, Mark, Placed, rule, stack
from wordsquares.drawing.fonts import Fonts
from wordsquares.drawing.text import plain
from wordsquares.drawing.typesetting import centred
from wordsquares.errors import InputError
from wordsquares.export.format import PageSetup
from wordsquares.export.page.body import COMFORTABLE_CELL
from wordsquares.export.page.headings import title_block
from wordsquares.export.page.key import key_pages
from wordsquares.export.page.sheet import PER_PAGE, Sheet
from wordsquares.messages import Voice, in_app, joined, msg, option
from wordsquares.puzzles.kinds import kind_named
from wordsquares.puzzles.puzzle import Puzzle, puzzle_name
from wordsquares.watcher import Progress, Watcher

PAPER = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
MARGIN, TOP, BOTTOM = 42, 34, 48


class Booklet(NamedTuple):
    title: str
    language: str  # That of most puzzles.
    pages: list[Block]


def lay_out_booklet(
    puzzles: Sequence[Puzzle], setup: PageSetup, fonts: Fonts, watcher: Watcher
) -> Booklet:
    _check_glyphs(puzzles, fonts)
    language = Counter(puzzle.language for puzzle in puzzles).most_common(1)[0][0]
    title = plain(setup.title or "") or Voice(language)(msg("Word squares"))
    paper = PAPER[setup.paper or "a4"]
    width, height = paper[0] - 2 * MARGIN, paper[1] - TOP - BOTTOM

    head = title_block(fonts, title, width)
    sheets = _sheets(fonts, puzzles, setup.per_page, width, height - head.height - 8, watcher)
    contents = [stack([head, sheet.draw()], 8) for sheet in sheets]

    head = stack([title_block(fonts, Voice(language)(msg("Answers")), width), rule(width, 1)], 4)
    key = key_pages(fonts, puzzles, language, width, height - head.height - 14)
    contents += [stack([head, each], 14) for each in key]

    pages = []
    for number, content in enumerate(contents, 1):
        folio = centred(fonts, str(number), paper[0] / 2, paper[1] - 30, 9, grey=DARK)
        parts: list[Mark | Placed] = [Placed(MARGIN, TOP, content), folio]
        pages.append(Block(*paper, parts))
    return Booklet(title, language, pages)


def _check_glyphs(puzzles: Sequence[Puzzle], fonts: Fonts) -> None:
    """Before the layout, which would not say in which puzzle a character is."""
    for number, puzzle in enumerate(puzzles, 1):
        texts = [*kind_named(puzzle.kind).as_text(puzzle), *puzzle.credits, puzzle.solution or ""]
        try:
            for text in texts:
                fonts.width(plain(text), 1)
        except InputError as error:
            raise InputError(joined(": ", [puzzle_name(number), error.message])) from None


def _sheets(
    fonts: Fonts,
    puzzles: Sequence[Puzzle],
    per_page: int | None,
    width: float,
    height: float,
    watcher: Watcher,
) -> Iterator[Sheet]:
    """Unless told how many, a page takes 4, 2 or 1: the most that leave room to write."""
    done = 0

    def sheet_of(count: int) -> Sheet:
        numbered = dict(enumerate(puzzles[done : done + count], done + 1))
        return Sheet(fonts, numbered, count, width, height)

    choices = [per_page] if per_page else [n for n in (4, 2, 1) if n < 2 * len(puzzles)]
    while done < len(puzzles):
        watcher(Progress(msg("Laying out pages"), done / len(puzzles)))
        for count in choices:
            sheet = sheet_of(count)
            if all(body and body.cell >= COMFORTABLE_CELL for body in sheet.bodies.values()):
                break
        for number, body in sheet.bodies.items():
            if body is None:
                alone = {number: puzzles[number - 1]}
                fewer = (n for n in sorted(PER_PAGE, reverse=True) if n < count)
                fits = [n for n in fewer if Sheet(fonts, alone, n, width, height).bodies[number]]
                raise _does_not_fit(number, puzzles[number - 1], count, fits)
        yield sheet
        done += count


def _does_not_fit(number: int, puzzle: Puzzle, per_page: int, fits: Sequence[int]) -> InputError:
    if fits:
        return InputError(
            "Puzzle {number} does not fit legibly at {count} to a page. Use {option}.",
            number=number,
            count=per_page,
            option=option("--per-page", fits[0]),
        )
    return InputError(
        "Puzzle {number} does not fit legibly even on a page of its own. {mend}, or {other}.",
        number=number,
        mend=msg("Shorten its clues") if puzzle.clues else msg("Make it smaller"),
        other=in_app(msg("download as HTML"), msg("write .html")),
    )
