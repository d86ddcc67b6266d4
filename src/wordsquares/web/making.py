"""Puzzles for the page: made anew, or read from a file's records."""

from collections.abc import Sequence
from typing import Any

from wordsquares.errors import InputError
from wordsquares.export.html import player_data
from wordsquares.forms.pattern import OPEN
from wordsquares.messages import Voice, msg
from wordsquares.puzzles.file.reading import from_record, parse_puzzles
from wordsquares.puzzles.file.writing import as_record
from wordsquares.puzzles.making.batch import Batch
from wordsquares.puzzles.making.brief import read_brief
from wordsquares.puzzles.making.report import remarks
from wordsquares.puzzles.puzzle import Puzzle, puzzle_name
from wordsquares.puzzles.solve import Solver, ready_to_export
from wordsquares.request.options import MakeOptions
from wordsquares.watcher import Progress, Watcher
from wordsquares.web.failures import Refusal
from wordsquares.web.library import Library
from wordsquares.web.limits import MOST_PUZZLES
from wordsquares.web.models import PlayablePuzzle, Puzzles, PuzzlesQuestion
from wordsquares.web.questions import options_of, remarks_of
from wordsquares.web.work import Work


def make(question: PuzzlesQuestion, library: Library, work: Work, voice: Voice) -> Puzzles:
    options: MakeOptions = options_of(question, MakeOptions, library, work.watch, voice.language)
    options.update({"jobs": work.jobs, "avoid": read_records(question.avoid)})
    if question.square is not None:
        if OPEN in question.square or question.pattern is not None:
            raise InputError("A square has all its letters, and comes with no pattern.")
        options["pattern"] = question.square
    batch = Batch(read_brief(question.kind, question.word or None, options, work.watch))
    puzzles = batch.run()
    warnings = [note for note in batch.brief.notes if note.is_warning]
    return Puzzles(
        puzzles=list(map(_playable, puzzles)),
        remarks=remarks_of([*warnings, *remarks(batch)], voice),
        seed=batch.brief.seed,
    )


def open_file(data: bytes, name: str, watcher: Watcher) -> Puzzles:
    puzzles = parse_puzzles(data, name)
    if len(puzzles) > MOST_PUZZLES:
        raise Refusal(
            "too_large", msg("The app opens at most {n} puzzles at once.", n=MOST_PUZZLES)
        )
    return Puzzles(puzzles=list(map(_playable, made_ready(puzzles, watcher))))


def read_records(records: Sequence[dict[str, Any]]) -> list[Puzzle]:
    return [from_record(record, puzzle_name(n)) for n, record in enumerate(records, 1)]


def made_ready(puzzles: Sequence[Puzzle], watcher: Watcher) -> list[Puzzle]:
    solver, ready = Solver(watcher), []
    for number, puzzle in enumerate(puzzles, 1):
        watcher(Progress(msg("Reading puzzles")))
        ready.append(ready_to_export(puzzle, puzzle_name(number), solver))
    return ready


def _playable(puzzle: Puzzle) -> PlayablePuzzle:
    return PlayablePuzzle(record=as_record(puzzle), player_data=player_data(puzzle))
