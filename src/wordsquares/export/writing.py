"""Putting exports on disk: all the files of a batch, or none."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from wordsquares.errors import InputError
from wordsquares.export.formats import FORMATS, check_format, render
from wordsquares.export.page.fonts import Fonts
from wordsquares.export.text import plain
from wordsquares.puzzles.puzzle import Puzzle
from wordsquares.request.options import Kind, PageOptions
from wordsquares.storage import replacing
from wordsquares.watcher import Watcher, unwatched


def check_export(path: Path, options: PageOptions, kind: Kind | None = None) -> None:
    """Refuse what would fail anyway, before time is spent on making puzzles."""
    format = _format_of(path)
    check_format(format, options, kind)
    try:
        if not path.parent.is_dir():
            raise InputError(f"Cannot write {path}: there is no folder {path.parent}. Make it.")
        _refuse_folder(path)
    except OSError as error:
        raise _cannot_write(path, error) from None
    if format in ("pdf", "svg") and (title := options.get("title")):
        Fonts.load(options.get("font")).width(plain(title), 1, bold=True)


def write_puzzles(
    puzzles: Sequence[Puzzle], path: Path, options: PageOptions, watcher: Watcher = unwatched
) -> list[Path]:
    """Write in the format that the extension names, and return the files written."""
    check_export(path, options)
    contents = render(puzzles, _format_of(path), options, watcher)
    paths = [path] if len(contents) == 1 else _numbered(path, len(contents))
    try:
        if len(paths) == 1:
            with replacing(path) as file:
                file.write(contents[0])
        else:
            _replace_all(dict(zip(paths, contents, strict=True)))
    except OSError as error:
        raise _cannot_write(path, error) from None
    return paths


def _format_of(path: Path) -> str:
    format = path.suffix.lower().removeprefix(".")
    if format not in FORMATS:
        raise InputError(
            f"Cannot tell the format of {path} from its extension. "
            f"End the name with one of {', '.join(f'.{x}' for x in FORMATS)}."
        )
    return format


def _refuse_folder(path: Path) -> None:
    if path.is_dir():
        raise InputError(f"Cannot write {path}: it is a folder. Choose another name.")


def _cannot_write(path: Path, error: OSError) -> InputError:
    return InputError(
        f"Cannot write {path}: {error.strerror or error}. "
        "Close any program that has it open, or choose another place."
    )


def _numbered(path: Path, count: int) -> list[Path]:
    """Padded with zeros, so that the files sort in order."""
    digits = len(str(count))
    return [path.with_stem(f"{path.stem}-{n:0{digits}}") for n in range(1, count + 1)]


def _replace_all(files: Mapping[Path, bytes]) -> None:
    """Old files are set aside until every new one is in place, and put back if one fails."""
    mark = os.urandom(4).hex()
    drafts = {path: path.with_name(f".{path.name}.{mark}.tmp") for path in files}
    set_aside: dict[Path, Path] = {}
    placed: list[Path] = []
    try:
        for path, content in files.items():
            _refuse_folder(path)
            drafts[path].write_bytes(content)
        for path, draft in drafts.items():
            with suppress(FileNotFoundError):
                set_aside[path] = path.replace(draft.with_suffix(".old"))
            placed.append(draft.replace(path))
    except BaseException:
        for path in placed:
            with suppress(OSError):
                path.unlink()
        for path, old in set_aside.items():
            with suppress(OSError):
                old.replace(path)
        raise
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
    for old in set_aside.values():
        with suppress(OSError):
            old.unlink()
