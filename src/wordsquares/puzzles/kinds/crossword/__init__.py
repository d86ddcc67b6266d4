"""The magic crossword: an empty numbered grid, and a clue for each word. The clues decide."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from wordsquares.errors import InputError
from wordsquares.messages import msg, plural
from wordsquares.puzzles.kinds.crossword.page import DIRECTIONS, draw_clues, two_clue_columns
from wordsquares.puzzles.kinds.draft import WRITTEN_IN, Draft, cell_letters, showing, word_levels
from wordsquares.puzzles.kinds.kind import Kind, Layout
from wordsquares.puzzles.kinds.reasoning import UNKNOWN
from wordsquares.puzzles.kinds.values import Count, Text
from wordsquares.puzzles.puzzle import Clue, ClueDirection, Hint, Puzzle

# On the Zipf scale: words that a clue alone calls to mind at once, and with some thought.
_READY, _RECALLED = 3.7, 3.2


def recall_levels(zipf: NDArray[np.float64]) -> NDArray[np.intp]:
    """For rows of words: the more familiar half must be solved before crossings help the rest."""
    last_unaided = np.sort(zipf, axis=1)[:, zipf.shape[1] // 2]
    return np.add(last_unaided < _READY, last_unaided < _RECALLED, dtype=np.intp)


def make(draft: Draft) -> Puzzle | None:
    blank = draft.puzzle
    clues, shown = [], set[int]()
    for number, direction, slot in blank.entries:
        word = blank.folded(blank.answer(slot))
        text = draft.clues.get(word, "")
        # A word that the user insists on, and that has no clue, is written in.
        if not text and not draft.may_lack_clues:
            text = blank.say(WRITTEN_IN)
            shown.update(slot.cells)
        clues.append(Clue(number, direction, text))
    if len(shown) == len(blank.form.places):
        return None
    puzzle = replace(showing(blank, shown), clues=tuple(clues))
    zipf = [draft.zipf[blank.answer(slot)] for slot in blank.form.slots]
    return draft.graded(puzzle, _hints(draft, shown), int(recall_levels(np.array([zipf]))[0]))


def _hints(draft: Draft, given: set[int]) -> list[Hint]:
    puzzle, known = draft.puzzle, set(given)
    letters = cell_letters(puzzle, puzzle.solution or "")
    hints = []
    for number, _, slot in sorted(puzzle.entries, key=lambda x: -draft.zipf[puzzle.answer(x.slot)]):
        if new := [cell for cell in dict.fromkeys(slot.cells) if cell not in known]:
            word = puzzle.answer(slot)
            shown = "".join(letters[cell] if cell in known else UNKNOWN for cell in slot.cells)
            text = msg(
                "Clue {n}, with the letters {shown}, gives {word}.",
                n=number,
                shown=shown,
                word=word,
            )
            if known.isdisjoint(slot.cells):
                text = msg("Clue {n} gives {word}.", n=number, word=word)
            cells = [(r, c, letters[cell]) for cell in new for r, c in puzzle.form.places[cell]]
            hints.append(Hint("clue", puzzle.say(text), tuple(cells)))
            known.update(new)
    return hints


class _ClueRecord(BaseModel):
    number: Count
    direction: ClueDirection
    text: Text


def _read(puzzle: Puzzle, records: tuple[_ClueRecord, ...]) -> tuple[Clue, ...]:
    by_entry = {(each.number, each.direction): Clue(**dict(each)) for each in records}
    for number, direction, _ in puzzle.entries:
        if (number, direction) not in by_entry:
            raise InputError(
                'there is no clue with the number {number} and direction "{direction}".',
                number=number,
                direction=direction,
            )
    if len(records) != len(puzzle.entries):
        words = plural("{n} word", "{n} words", len(puzzle.entries))
        raise InputError("there are too many clues for {words}: {n}.", words=words, n=len(records))
    return tuple(by_entry[entry[:2]] for entry in puzzle.entries)


KIND = Kind(
    title=msg("Magic crossword"),
    summary=msg("A clue for each word"),
    task=lambda puzzle: [msg("Solve the clues.")],
    field="clues",
    field_type=tuple[_ClueRecord, ...],
    read=_read,
    make=make,
    suits_grade=lambda zipf, level: np.maximum(recall_levels(zipf), word_levels(zipf)) == level,
    layout=Layout(draw_clues, narrowest=13, in_columns=two_clue_columns),
    as_text=lambda puzzle: [
        f"{number} {puzzle.say(DIRECTIONS[direction]).lower()}: {text}"
        for number, direction, text in puzzle.clues or ()
    ],
    for_player=lambda puzzle: {},
)
