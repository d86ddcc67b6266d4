"""Export stored puzzles as one collection."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from wordsquares.errors import InputError
from wordsquares.export import format_named
from wordsquares.export.writing import check_export, format_of, write_puzzles
from wordsquares.puzzles.file.reading import gather
from wordsquares.puzzles.making.brief import read_clues
from wordsquares.puzzles.making.report import clue_faults
from wordsquares.puzzles.puzzle import Puzzle
from wordsquares.puzzles.solve import Solver, ready_to_export
from wordsquares.request.options import ExportOptions
from wordsquares.watcher import Watcher
from wordsquares.words.letters import Fold
from wordsquares.words.wordlist import Note


def export_collection(
    sources: object,
    path: Path,
    options: ExportOptions,
    watcher: Watcher,
    note: Callable[[Note], None],
) -> tuple[list[Puzzle], list[Path]]:
    page = options.copy()
    files = page.pop("clues", None)
    check_export(path, page)

    @cache
    def clues(language: str, fold: Fold) -> dict[str, str]:
        return read_clues(files, language, fold, note)

    solver, (named, title) = Solver(watcher), gather(sources)
    if title and page.get("title") is None and "title" in format_named(format_of(path)).options:
        page["title"] = title
    puzzles = [
        ready_to_export(each, name, solver, clues(each.language, each.fold) if each.clues else None)
        for name, each in named
    ]
    if not puzzles:
        raise InputError("There are no puzzles to export.")
    if files is not None and not any(puzzle.clues for puzzle in puzzles):
        raise InputError("{--clues} is for crosswords, and there is none among these puzzles.")
    for fault in clue_faults(puzzles) if files is not None else ():
        note(Note(fault, True))
    return puzzles, write_puzzles(puzzles, path, page, watcher)
