"""What the maker of a batch should know about it."""

import csv
import io
import math
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from wordsquares.errors import InputError
from wordsquares.forms.form import flat_form
from wordsquares.forms.shapes import outline_of
from wordsquares.puzzles.batch import Batch
from wordsquares.puzzles.draft import OBSCURE
from wordsquares.puzzles.proof import folded
from wordsquares.puzzles.puzzle import Puzzle
from wordsquares.puzzles.wording import say
from wordsquares.search.reasons import why_none
from wordsquares.search.run import Search
from wordsquares.storage import free_name, replacing
from wordsquares.words.builtin import unprintable_words
from wordsquares.words.wordlist import Note

_WELL_KNOWN = 3.0  # Zipf.
_SQUARES_FOR_A_PUZZLE = 5  # Most squares have near twins, which a batch cannot use.


def remarks(batch: Batch) -> list[Note]:
    brief, notes = batch.brief, []
    rarest = sorted((zipf, word) for word, zipf in batch.zipf.items() if zipf < math.inf)[:5]
    if rarest:
        notes.append(Note("Rarest words: " + ", ".join(word for _, word in rarest), False))
        is_free = not (brief.request.givens or brief.request.vocabulary.preferred)
        if rarest[0][0] < OBSCURE or (is_free and batch.best_zipf < _WELL_KNOWN):
            size = _easier(batch) if is_free and brief.options.get("pattern") is None else None
            advice = f" --size {size} has enough familiar ones." if size else ""
            notes.append(Note(f"Warning: these puzzles need obscure words.{advice}", True))
    unprintable = unprintable_words(brief.language, brief.request.vocabulary.lexicon.fold)
    if unfit := sorted(
        {
            word
            for puzzle in batch.puzzles
            for word in _words(puzzle)
            if folded(puzzle, word) in unprintable
        }
    ):
        notes.append(Note(f"Warning: not for a family page: {', '.join(unfit)}", True))
    notes += clue_faults(batch.puzzles)
    if batch.left_out:
        words = ", ".join(map(brief.request.upper, batch.left_out))
        notes.append(Note(f"Theme words left out: {words}", True))
    if len(batch.puzzles) < (brief.count or 1):
        made = f"Made {len(batch.puzzles)} of the {brief.count or 1} asked for"
        notes.append(Note(f"{made}: {_why_short(batch)}", True))
    return notes


def clue_faults(puzzles: Sequence[Puzzle]) -> list[Note]:
    """Crossword answers that are given away, in the grid or by their own clues."""
    shown, leaked = set[str](), set[str]()
    for puzzle in puzzles:
        for entry, clue in zip(puzzle.entries, puzzle.clues or (), strict=False):
            word = puzzle.answer(entry.slot)
            if clue.text == say(puzzle.language, "written in"):
                shown.add(word)
            elif folded(puzzle, word) in re.split(r"\W+", folded(puzzle, clue.text)):
                leaked.add(word)
    faults = {
        "Written into the grid for want of a clue, which --clues FILE can give": shown,
        "Warning: these words stand in their own clues": leaked,
    }
    return [Note(f"{text}: {', '.join(sorted(x))}", True) for text, x in faults.items() if x]


def _words(puzzle: Puzzle) -> list[str]:
    return [puzzle.answer(slot) for slot in puzzle.form.slots]


def _easier(batch: Batch) -> int | None:
    """The largest smaller size that is seen to have enough squares of well-known words."""
    brief, form = batch.brief, batch.brief.request.form
    shape = brief.options.get("shape") or "square"
    step = 2 if shape in ("cross", "diamond", "hollow") else 1
    rules = [bool(brief.options.get(name)) for name in ("diagonals", "palindromic")]
    enough = _SQUARES_FOR_A_PUZZLE * max(brief.count or 1, 4)
    for size in range(len(form.grid) - step, 4 if shape == "cross" else 2, -step):
        smaller = flat_form(outline_of(shape, size, size), form.double, *rules)
        plain = replace(brief.request, form=smaller, givens={}, bag=None, required=())
        search = Search(next(brief.requests(plain, _WELL_KNOWN)), None, brief.watcher)
        if search.count(enough) == enough:
            return size
    return None


def _why_short(batch: Batch) -> str:
    brief = batch.brief
    if not batch.saw_squares and not Search(brief.request, None, brief.watcher).count(1):
        return f"there is no square: {why_none(brief.request)}"
    causes = {
        "different enough from the others": bool(batch.puzzles or brief.published),
        f"of the grade {brief.options.get('grade')}": brief.level is not None,
        "within --max-uses": brief.options.get("max_uses") is not None,
        "free of the last 30 days' words": brief.start_date is not None,
        "fully clued (see --missing-clues)": brief.kind == "crossword" and not brief.may_lack_clues,
    }
    needs = ["fit to print", *(cause for cause, applies in causes.items() if applies)]
    return f"no further square was found that is {', and '.join(needs)}."


def unclued_words(puzzles: Sequence[Puzzle]) -> list[str]:
    return sorted(
        {
            puzzle.answer(entry.slot)
            for puzzle in puzzles
            for entry, clue in zip(puzzle.entries, puzzle.clues or (), strict=False)
            if not clue.text
        }
    )


def save_clue_sheet(batch: Batch) -> list[Note]:
    """Write the words that lack clues. A sheet that exists may be half filled in, and is kept."""
    wanted, words = batch.brief.options.get("missing_clues"), unclued_words(batch.puzzles)
    if wanted is None or not words:
        return []
    text = io.StringIO()
    # Words are only letters, so none can be a formula.
    csv.writer(text).writerows([("word", "clue"), *((word, "") for word in words)])
    try:
        with replacing(path := free_name(Path(wanted))) as file:
            file.write(text.getvalue().encode("utf-8-sig"))  # The mark tells Excel the encoding.
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"Cannot write --missing-clues {wanted}: {cause}.") from None
    advice = f"Fill in {path}, then export the puzzle file with --clues {path}"
    return [Note(f"A draft: words without a clue: {len(words)}. {advice}", True)]
