"""The kinds of puzzle. Each is a file with these functions."""

from collections.abc import Callable
from typing import NamedTuple

from wordsquares.puzzles import crossword, fill_in, grid, jigsaw
from wordsquares.puzzles.draft import Draft
from wordsquares.puzzles.proof import Dictionary
from wordsquares.puzzles.puzzle import Puzzle
from wordsquares.request.options import Kind


class Rules(NamedTuple):
    make: Callable[[Draft], Puzzle | None]  # None if the square will not do.
    # Two answers, or all there are. None where the clues decide.
    answers: Callable[[Puzzle, Dictionary], list[str]] | None
    agrees: Callable[[Puzzle], bool]  # Whether the stored solution uses the puzzle's own parts.


KINDS: dict[Kind, Rules] = {
    "crossword": Rules(crossword.make, None, lambda _: True),
    "grid": Rules(grid.make, grid.answers, grid.agrees),
    "jigsaw": Rules(jigsaw.make, jigsaw.answers, jigsaw.agrees),
    "fill-in": Rules(fill_in.make, fill_in.answers, fill_in.agrees),
}
