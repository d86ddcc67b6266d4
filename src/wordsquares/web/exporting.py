"""Puzzles as a page to look at, or a file to download."""

import io
import zipfile
from typing import cast

from starlette.responses import Response

from wordsquares.drawing.fonts import Fonts
from wordsquares.errors import InputError
from wordsquares.export import FORMAT_NAMES, format_named
from wordsquares.export.format import PageSetup
from wordsquares.export.page.booklet import lay_out_booklet
from wordsquares.export.rendering import check_kind, checked_setup, render
from wordsquares.export.svg import elements
from wordsquares.messages import Message, Voice, joined
from wordsquares.puzzles.puzzle import Puzzle, puzzle_name
from wordsquares.request.options import PageOptions
from wordsquares.watcher import Watcher
from wordsquares.web.making import made_ready, read_records
from wordsquares.web.models import (
    ExportQuestion,
    FormatFit,
    PagesQuestion,
    Preview,
    PreviewQuestion,
)


def preview(question: PreviewQuestion, watcher: Watcher) -> Preview:
    if not (puzzles := made_ready(read_records(question.puzzles), watcher)):
        raise InputError("There are no puzzles to export.")
    fonts = Fonts.load(None)
    pages = lay_out_booklet(puzzles, _setup(question), fonts, watcher).pages
    number = min(question.page, len(pages))
    page = pages[number - 1]
    size = f'width="{page.width:.0f}" height="{page.height:.0f}"'
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} '
        f'viewBox="0 0 {page.width:.0f} {page.height:.0f}" stroke-linecap="square" '
        f"font-family=\"'{fonts.regular[0].family}', Arial, sans-serif\">",
        f'<rect {size} fill="#ffffff"/>',
        *elements(page),
        "</svg>",
    ]
    return Preview(svg="\n".join(lines), page=number, pages=len(pages))


def fits(question: PagesQuestion, watcher: Watcher, voice: Voice) -> dict[str, FormatFit]:
    puzzles, setup = made_ready(read_records(question.puzzles), watcher), _setup(question)

    def fit(name: str) -> FormatFit:
        faults = {n: x for n, each in enumerate(puzzles) if (x := _fault(name, each, setup))}
        reasons = (voice(joined(": ", [puzzle_name(n + 1), x])) for n, x in faults.items())
        holds = [n for n in range(len(puzzles)) if n not in faults]
        return FormatFit(holds=holds, reason=next(reasons, None))

    return {name: fit(name) for name in FORMAT_NAMES}


def _fault(format: str, puzzle: Puzzle, setup: PageSetup) -> Message | None:
    try:
        check_kind(format, puzzle.kind)
        format_named(format).check(puzzle, setup)
    except InputError as error:
        return error.message
    return None


def download(question: ExportQuestion, watcher: Watcher) -> Response:
    ending, format = question.format, format_named(question.format)
    puzzles = made_ready(read_records(question.puzzles), watcher)
    # The page has one set of controls for all formats, so each takes just those that it heeds.
    heeded = {name: x for name, x in _setup(question)._asdict().items() if name in format.options}
    files, media_type = (
        render(puzzles, ending, cast(PageOptions, heeded), watcher),
        format.media_type,
    )
    if len(files) > 1:
        files, ending, media_type = [_zipped(files, ending)], "zip", "application/zip"
    headers = {"Content-Disposition": f'attachment; filename="puzzles.{ending}"'}
    return Response(files[0], headers=headers, media_type=media_type)


def _setup(question: PagesQuestion) -> PageSetup:
    return checked_setup(PageSetup(question.title or None, question.paper, question.per_page))


def _zipped(files: list[bytes], ending: str) -> bytes:
    packed, digits = io.BytesIO(), len(str(len(files)))
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, content in enumerate(files, 1):
            archive.writestr(f"puzzles-{number:0{digits}}.{ending}", content)
    return packed.getvalue()
