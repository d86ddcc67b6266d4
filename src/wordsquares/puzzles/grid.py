"""The magic grid: the first word is written in, and a table gives the other letters."""

from collections import Counter
from dataclasses import replace

from wordsquares.puzzles.draft import (
    EASY,
    HARD,
    MEDIUM,
    Draft,
    give_letters_until_sound,
    open_letters,
    showing,
)
from wordsquares.puzzles.proof import Dictionary, folded
from wordsquares.puzzles.puzzle import Puzzle
from wordsquares.puzzles.reasoning import Move, reason_by_words
from wordsquares.words.letters import alphabetical

_SHORT_TRIAL = 3
_TRIES = 4


def make(draft: Draft) -> Puzzle | None:
    runs = draft.puzzle.form.runs
    first_down = [run for run in runs if run.direction == "down"][:1]
    first_words = {cell for run in (runs[0], *first_down) for cell in run.cells}

    def present(shown: set[int]) -> Puzzle:
        puzzle = showing(draft.puzzle, shown)
        letters = sorted(open_letters(puzzle), key=lambda x: alphabetical(folded(puzzle, x)))
        return replace(puzzle, letters=dict(Counter(letters)))

    for _ in range(_TRIES):
        sound = give_letters_until_sound(
            draft,
            first_words,
            present,
            draft.dictionary,
            lambda puzzle: reason_by_words(puzzle, draft.dictionary, _level),
        )
        if sound:
            puzzle, steps = sound
            graded = draft.graded(puzzle, (x.hint for x in steps), max(x.level for x in steps))
            # If no letter was chosen, another try would end the same way.
            if graded or puzzle.pattern == present(first_words).pattern:
                return graded
    return None


def _level(move: Move) -> int:
    if move.technique == "only word":
        return EASY
    return HARD if move.technique == "trial" and move.options > _SHORT_TRIAL else MEDIUM


def answers(puzzle: Puzzle, dictionary: Dictionary) -> list[str]:
    return dictionary.answers(puzzle)


def agrees(puzzle: Puzzle) -> bool:
    return Counter(open_letters(puzzle)) == +Counter(puzzle.letters)
