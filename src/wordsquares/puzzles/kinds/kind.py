"""All that the rest of the program knows of a kind of puzzle."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from wordsquares.drawing.blocks import Block
from wordsquares.drawing.fonts import Fonts
from wordsquares.messages import Message
from wordsquares.puzzles.kinds.draft import Draft
from wordsquares.puzzles.proof import Dictionary
from wordsquares.puzzles.puzzle import Puzzle


class Room(NamedTuple):
    width: float
    cell: float  # The figure's.
    size: float  # Of text.


class Layout(NamedTuple):
    """How a kind's material, such as its clues or pieces, stands on a printed page."""

    # As tall as it needs to be, and wider than the room only if it cannot be narrower.
    draw: Callable[[Fonts, Puzzle, Room], Block]
    narrowest: float = 4  # The least room that it takes beside the figure, in sizes of text.
    extra_gap: float = 0  # Between the figure and it, in cells.
    belongs_below: bool = False  # Then it stands beside the figure only if it must.
    # For running text: two columns, given their width, the text's size and the first one's top.
    in_columns: Callable[[Fonts, Puzzle, float, float, float], tuple[Block, Block]] | None = None


@dataclass(frozen=True, kw_only=True)
class Kind:
    title: Message
    summary: Message  # One line, for the app's chooser.
    # The sentences that open the instructions, and those that follow the figure's rules.
    task: Callable[[Puzzle], list[Message]]
    tips: Callable[[Puzzle], list[Message]] = lambda puzzle: []

    field: str  # Where the puzzle and its file hold the material.
    field_type: Any  # What Pydantic requires of that field in a file.
    read: Callable[[Puzzle, Any], Any]  # Tidies the field, or raises `InputError`.

    make: Callable[[Draft], Puzzle | None]  # None if the square will not do.
    writes_first_word: bool = False
    # For a kind with clues: the puzzle with these texts, one for each clue.
    with_clues: Callable[[Puzzle, Sequence[str]], Puzzle] = lambda puzzle, texts: puzzle
    # Two answers, or all there are. None where clues decide, which no search can prove.
    answers: Callable[[Puzzle, Dictionary], list[str]] | None = None
    # Where the puzzle shows every word that may be used, no dictionary is needed.
    shown_words: Callable[[Puzzle], Iterable[str]] | None = None
    agrees: Callable[[Puzzle], bool] = lambda puzzle: True  # The material can make the solution.
    letter_count: Callable[[Puzzle], int] | None = None  # If it has one for each empty cell.

    layout: Layout
    as_text: Callable[[Puzzle], list[str]]  # Lines for a terminal.
    for_player: Callable[[Puzzle], dict[str, Any]]  # What its module in player/static/ needs.

    @property
    def has_clues(self) -> bool:
        return self.answers is None

    @property
    def needs_dictionary(self) -> bool:
        return not (self.has_clues or self.shown_words)
