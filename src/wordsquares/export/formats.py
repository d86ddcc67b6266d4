"""The formats: what each can hold, which page options it heeds, and who draws it."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from wordsquares.errors import InputError
from wordsquares.export.ipuz import render_ipuz
from wordsquares.export.page.fonts import Fonts
from wordsquares.export.page.sheet import PER_PAGE
from wordsquares.export.pdf import render_pdf
from wordsquares.export.puz import render_puz
from wordsquares.export.svg import render_svg
from wordsquares.puzzles.file import dump_puzzles
from wordsquares.puzzles.puzzle import Puzzle
from wordsquares.request.options import Kind, PageOptions, declared, flags_of, validate
from wordsquares.watcher import Progress, Watcher, unwatched

Renderer = Callable[[Sequence[Puzzle], PageOptions, Watcher], list[bytes]]


class Format(NamedTuple):
    render: Renderer
    options: tuple[str, ...]
    crosswords_only: bool = False


def _whole(render_all: Callable[[Sequence[Puzzle], PageOptions, Watcher], bytes]) -> Renderer:
    return lambda puzzles, options, watcher: [render_all(puzzles, options, watcher)]


def _one_a_file(render_one: Callable[[Puzzle, int | None, PageOptions], bytes]) -> Renderer:
    """A puzzle on its own has no number."""

    def render_each(puzzles: Sequence[Puzzle], options: PageOptions, watch: Watcher) -> list[bytes]:
        files = []
        for number, puzzle in enumerate(puzzles, 1):
            watch(Progress("Writing puzzles", (number - 1) / len(puzzles)))
            try:
                files.append(render_one(puzzle, number if len(puzzles) > 1 else None, options))
            except InputError as error:
                raise InputError(f"Puzzle {number}: {error}") from None
        return files

    return render_each


def _html(puzzles: Sequence[Puzzle], options: PageOptions, watcher: Watcher) -> bytes:
    from wordsquares.export.html import render_html

    return render_html(puzzles, options.get("title"))


_FORMATS = {
    "pdf": Format(_whole(render_pdf), ("title", "paper", "per_page", "font")),
    "svg": Format(_one_a_file(render_svg), ("title", "font")),
    "html": Format(_whole(_html), ("title",)),
    "ipuz": Format(_one_a_file(render_ipuz), ("title",), crosswords_only=True),
    "puz": Format(_one_a_file(render_puz), ("title",), crosswords_only=True),
    "json": Format(_whole(lambda puzzles, *_: dump_puzzles(puzzles)), ()),
}
FORMATS = tuple(_FORMATS)


def check_format(format: str, options: PageOptions, kind: Kind | None = None) -> None:
    if format not in _FORMATS:
        raise InputError(f"There is no format '{format}'. Choose from {', '.join(FORMATS)}.")
    validate(options, PageOptions)
    for name, value in options.items():
        if value is not None and name not in _FORMATS[format].options:
            flag = flags_of(name, declared(PageOptions)[name])[0]
            others = ", ".join(f".{x}" for x, each in _FORMATS.items() if name in each.options)
            raise InputError(
                f"{flag} has no effect on a .{format} file. Leave it out, or write {others}."
            )
    if options.get("per_page") not in (None, *PER_PAGE):
        raise InputError(f"--per-page takes 1, 2, 4 or 6, not {options['per_page']}.")
    if kind:
        _check_kind(format, kind)
    if (font := options.get("font")) is not None:
        Fonts.load(Path(font))


def _check_kind(format: str, kind: Kind, prefix: str = "") -> None:
    if _FORMATS[format].crosswords_only and kind != "crossword":
        raise InputError(
            f"{prefix}A .{format} file holds only crosswords, not a {kind}. "
            "Write .pdf, .svg, .html or .json."
        )


def render(
    puzzles: Sequence[Puzzle], format: str, options: PageOptions, watcher: Watcher = unwatched
) -> list[bytes]:
    """One file, or one for each puzzle in a format that holds only one."""
    check_format(format, options)
    if not puzzles:
        raise InputError("There are no puzzles to export.")
    for number, puzzle in enumerate(puzzles, 1):
        _check_kind(format, puzzle.kind, f"Puzzle {number}: ")
        if puzzle.solution is None and format != "json":
            raise InputError(f'Puzzle {number} has no "solution", which .{format} needs. Add it.')
    return _FORMATS[format].render(puzzles, options, watcher)
