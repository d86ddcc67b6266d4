"""A crossword as solving apps number it: every run has its own number and clue."""

from typing import NamedTuple

from wordsquares.drawing.text import plain
from wordsquares.forms.form import Slot
from wordsquares.puzzles.puzzle import Puzzle


class CluedRun(NamedTuple):
    number: int
    run: Slot
    clue: str


def clued_runs(puzzle: Puzzle) -> list[CluedRun]:
    """By number, across before down. A single square's clue comes twice."""
    texts = {clue[:2]: plain(clue.text) for clue in puzzle.clues or ()}
    clues = {entry.slot.cells: texts[entry[:2]] for entry in puzzle.entries}
    starts = sorted({run.places[0] for run in puzzle.form.runs})
    runs = [CluedRun(starts.index(x.places[0]) + 1, x, clues[x.cells]) for x in puzzle.form.runs]
    return sorted(runs, key=lambda each: (each.number, each.run.direction))
