"""The magic crossword: an empty numbered grid, and a clue for each word. The clues decide."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from wordsquares.puzzles.draft import Draft, cell_letters, showing
from wordsquares.puzzles.proof import folded
from wordsquares.puzzles.puzzle import Clue, Hint, Puzzle
from wordsquares.puzzles.reasoning import UNKNOWN
from wordsquares.puzzles.wording import say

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
        word = folded(blank, blank.answer(slot))
        text = draft.clues.get(word, "")
        # A word that the user insists on, and that has no clue, is written in.
        if not text and not draft.may_lack_clues:
            text = say(blank.language, "written in")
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
            text = say(
                puzzle.language,
                "hint first clue" if known.isdisjoint(slot.cells) else "hint clue",
                number=number,
                word=puzzle.answer(slot),
                shown="".join(letters[cell] if cell in known else UNKNOWN for cell in slot.cells),
            )
            cells = [(r, c, letters[cell]) for cell in new for r, c in puzzle.form.places[cell]]
            hints.append(Hint("clue", text, tuple(cells)))
            known.update(new)
    return hints
