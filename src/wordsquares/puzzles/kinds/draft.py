"""What each kind of puzzle starts from, and the parts that the kinds share."""

import random
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from wordsquares.forms.form import Place
from wordsquares.forms.pattern import OPEN, cells_of, rows_of
from wordsquares.messages import msg
from wordsquares.puzzles.kinds.clue_book import ClueBook
from wordsquares.puzzles.proof import Dictionary
from wordsquares.puzzles.puzzle import Clue, Hint, Puzzle
from wordsquares.request.options import Grade
from wordsquares.request.request import Request

GRADES: tuple[Grade, ...] = get_args(Grade)
EASY, MEDIUM, HARD = range(3)
# On the Zipf scale: words that anyone knows, that a solver knows on sight, and that few know.
FAMILIAR, RECOGNISED, OBSCURE = 2.7, 2.45, 2.2


WRITTEN_IN = msg("Already written in")  # In place of a clue.


def can_be_easy(zipf: NDArray[np.float64]) -> NDArray[np.bool_]:
    """For rows of words. One in five may be less familiar, since the others spell most of it."""
    few_are_rare = 5 * (zipf < FAMILIAR).sum(axis=1) <= zipf.shape[1]
    return np.asarray(few_are_rare & (zipf.min(axis=1) >= RECOGNISED))


class Deduction(NamedTuple):
    """One move of the human-like solver."""

    hint: Hint
    level: int


@dataclass(frozen=True)
class Draft:
    """A square on its way to being a puzzle."""

    puzzle: Puzzle  # With its solution, and nothing written in.
    request: Request  # The one that the square came from, held to the words that are best to print.
    dictionary: Dictionary
    zipf: Mapping[str, float]  # By word in upper case; infinite where familiarity is no concern.
    clues: ClueBook
    may_lack_clues: bool
    level: int | None  # The grade that is wanted.
    rng: random.Random

    @property
    def is_familiar(self) -> bool:
        return bool(can_be_easy(np.array([[*self.zipf.values()]]))[0])

    def graded(self, puzzle: Puzzle, hints: Iterable[Hint], reasoning: int) -> Puzzle | None:
        """The finished puzzle, unless its grade is not the one wanted."""
        # A rare word keeps a puzzle from being easy, but does not make it hard.
        level = max(min(reasoning, HARD), EASY if self.is_familiar else MEDIUM)
        if self.level not in (None, level):
            return None
        return replace(puzzle, grade=GRADES[level], hints=tuple(hints))


def showing(puzzle: Puzzle, cells: Collection[int]) -> Puzzle:
    """The puzzle with exactly these cells written in."""
    letters = cell_letters(puzzle, puzzle.solution or "")
    shown = [letter if cell in cells else OPEN for cell, letter in enumerate(letters)]
    return replace(puzzle, pattern=puzzle.form.write(shown))


def is_written_in(puzzle: Puzzle, clue: Clue) -> bool:
    return clue.text == puzzle.say(WRITTEN_IN)


def cell_letters(puzzle: Puzzle, square: str) -> list[str]:
    rows = rows_of(square)
    return [rows[r][c] for (r, c), *_ in puzzle.form.places]


def open_letters(puzzle: Puzzle) -> dict[Place, str]:
    """The solution's letter at each open place."""
    letters = cells_of(puzzle.solution or "").items()
    return {place: letter for place, letter in letters if place not in puzzle.given}


def give_letters_until_sound(
    draft: Draft,
    shown: set[int],
    present: Callable[[set[int]], Puzzle],
    dictionary: Dictionary,
    solve: Callable[[Puzzle], list[Deduction]],
) -> tuple[Puzzle, list[Deduction]] | None:
    """Write in letters until there is one answer and no step is harder than is wanted."""
    form, right = draft.puzzle.form, cell_letters(draft.puzzle, draft.puzzle.solution or "")
    most = len(shown) + (len(right) - len(shown)) // 2
    while len(shown) <= most and len(shown) < len(right):
        puzzle = present(shown)
        answers = dictionary.answers(puzzle)
        if rivals := [cell_letters(puzzle, each) for each in answers if each != puzzle.solution]:
            choices = [cell for cell, letter in enumerate(right) if rivals[0][cell] != letter]
        elif not answers:
            raise AssertionError(f"{puzzle.solution} does not answer its own puzzle")
        else:
            steps = solve(puzzle)
            hard = [x for x in steps if draft.level is not None and x.level > draft.level]
            if not hard:
                return puzzle, steps
            choices = [form.grid[r][c] for r, c, _ in hard[0].hint.cells]
        shown = shown | {draft.rng.choice(choices)}
    return None
