"""Puzzles as a page to look at, or a file to download."""

import io
import zipfile
from typing import cast

from starlette.responses import Response

from wordsquares.errors import InputError
from wordsquares.export import render
from wordsquares.export.formats import check_format
from wordsquares.export.page.booklet import lay_out_booklet
from wordsquares.export.page.fonts import Fonts
from wordsquares.export.svg import elements
from wordsquares.request.options import PageOptions
from wordsquares.watcher import Watcher
from wordsquares.web.making import made_ready, read_records
from wordsquares.web.models import ExportQuestion, PagesQuestion, Preview, PreviewQuestion

_MEDIA_TYPES = {
    "pdf": "application/pdf", "svg": "image/svg+xml", "html": "text/html",
    "ipuz": "application/json", "puz": "application/x-crossword", "json": "application/json",
    "zip": "application/zip",
}  # fmt: skip


def preview(question: PreviewQuestion, watcher: Watcher) -> Preview:
    if not (puzzles := made_ready(read_records(question.puzzles), watcher)):
        raise InputError("There are no puzzles to export.")
    options, fonts = _page_options(question, "pdf"), Fonts.load(None)
    pages = lay_out_booklet(puzzles, options, fonts, watcher).pages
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


def download(question: ExportQuestion, watcher: Watcher) -> Response:
    ending: str = question.format
    puzzles = made_ready(read_records(question.puzzles), watcher)
    files = render(puzzles, ending, _page_options(question, ending), watcher)
    if len(files) > 1:
        files, ending = [_zipped(files, ending)], "zip"
    headers = {"Content-Disposition": f'attachment; filename="puzzles.{ending}"'}
    return Response(files[0], headers=headers, media_type=_MEDIA_TYPES[ending])


def _page_options(question: PagesQuestion, format: str) -> PageOptions:
    """Those that the format heeds, since the page has one set of controls for all formats."""
    given = question.model_dump(include={"title", "paper", "per_page"})
    given["title"] = question.title or None
    check_format("pdf", cast(PageOptions, given))
    heeded = {name: value for name, value in given.items() if _heeds(format, name, value)}
    return cast(PageOptions, heeded)


def _heeds(format: str, name: str, value: object) -> bool:
    try:
        check_format(format, cast(PageOptions, {name: value}))
    except InputError:
        return False
    return True


def _zipped(files: list[bytes], ending: str) -> bytes:
    packed, digits = io.BytesIO(), len(str(len(files)))
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, content in enumerate(files, 1):
            archive.writestr(f"puzzles-{number:0{digits}}.{ending}", content)
    return packed.getvalue()
