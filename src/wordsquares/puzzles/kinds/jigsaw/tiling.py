"""Laying a jigsaw's pieces so that every slot can still be a word."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

import numpy as np

from wordsquares.forms.form import NO_CELL, Place
from wordsquares.forms.pattern import cells_of, rows_of
from wordsquares.puzzles.proof import PROVING, Dictionary
from wordsquares.puzzles.puzzle import Puzzle

_MOST_TRIES = 20_000  # The solution's letters leave a real jigsaw about one try for each piece.


class Placement(NamedTuple):
    piece: str
    letters: dict[Place, str]

    @property
    def cells(self) -> tuple[tuple[int, int, str], ...]:
        """As a hint holds them."""
        return tuple((r, c, letter) for (r, c), letter in self.letters.items())


class Board(NamedTuple):
    empty: frozenset[Place]
    letters: dict[int, str]  # By cell: a laid letter also settles its mirror place.
    words: tuple[int, ...]  # For each slot, a bit for each word that still fits.
    pieces: tuple[str, ...]  # Those not yet laid.
    laid: tuple[Placement, ...] = ()


class Tiling:
    """With no dictionary, it lays the pieces to spell the puzzle's stored solution."""

    def __init__(self, puzzle: Puzzle, dictionary: Dictionary | None) -> None:
        self._puzzle, self._dictionary, self._form = puzzle, dictionary, puzzle.form
        self._tries = 0
        self._slots_at: dict[int, list[tuple[int, int]]] = {}
        for index, slot in enumerate(self._form.slots):
            # A slot that is written in need not hold a word of the list.
            if dictionary and slot in puzzle.open_slots:
                for at, cell in enumerate(slot.cells):
                    self._slots_at.setdefault(cell, []).append((index, at))
        self._having: dict[tuple[int, int, str], int] = {}
        self._placements = {piece: list(self._shifts(piece)) for piece in puzzle.pieces or ()}

    def start(self) -> Board | None:
        places = frozenset(place for places in self._form.places for place in places)
        blank = Board(places, {}, (-1,) * len(self._form.slots), ("", *(self._puzzle.pieces or ())))
        return self.lay(blank, Placement("", self._puzzle.given))

    def lay(self, board: Board, placement: Placement) -> Board | None:
        if not board.empty.issuperset(placement.letters):
            return None
        letters, words = dict(board.letters), list(board.words)
        for (r, c), letter in placement.letters.items():
            cell = self._form.grid[r][c]
            if letters.setdefault(cell, letter) != letter:
                return None
            for slot, at in self._slots_at.get(cell, ()):
                words[slot] &= self._words_having(len(self._form.slots[slot].cells), at, letter)
                if not words[slot]:
                    return None
        pieces = list(board.pieces)
        pieces.remove(placement.piece)
        empty, laid = board.empty.difference(placement.letters), (*board.laid, placement)
        return Board(empty, letters, tuple(words), tuple(pieces), laid)

    def moves(self, board: Board) -> list[Placement]:
        """Every way to lay one more piece."""
        pieces = dict.fromkeys(board.pieces)
        return [
            each for piece in pieces for each in self._placements[piece] if self.lay(board, each)
        ]

    def square(self, board: Board) -> str:
        return self._form.write([board.letters[cell] for cell in range(len(self._form.places))])

    def finished(self, board: Board | None) -> Iterator[Board]:
        """Each way to lay all the pieces that are left."""
        self._tries += 1
        if self._dictionary:
            self._dictionary.watcher(PROVING)
        if board is None or (not self._dictionary and self._tries > _MOST_TRIES):
            return
        if not board.empty:
            if not board.pieces:
                yield board
            return
        first = min(board.empty)
        for piece in dict.fromkeys(board.pieces):
            for placement in self._placements[piece]:
                if next(iter(placement.letters)) == first:
                    yield from self.finished(self.lay(board, placement))

    def _shifts(self, piece: str) -> Iterator[Placement]:
        grid, rows = self._form.grid, rows_of(piece)
        parts = cells_of(piece).items()
        solved = None if self._dictionary else cells_of(self._puzzle.solution or "").items()
        for top in range(len(grid) - len(rows) + 1):
            for left in range(len(grid[0]) - len(rows[0]) + 1):
                letters = {(top + r, left + c): x for (r, c), x in parts}
                is_inside = all(grid[r][c] != NO_CELL for r, c in letters)
                if is_inside and (solved is None or letters.items() <= solved):
                    yield Placement(piece, letters)

    def _words_having(self, length: int, at: int, letter: str) -> int:
        if (length, at, letter) not in self._having:
            assert self._dictionary
            lexicon = self._dictionary.vocabulary.lexicon
            number = lexicon.numbers.get(self._puzzle.folded(letter), len(lexicon.alphabet))
            bits = np.packbits(lexicon.shelf(length).letters[:, at] == number)
            self._having[length, at, letter] = int.from_bytes(bits.tobytes())
        return self._having[length, at, letter]


def homes(puzzle: Puzzle) -> tuple[Placement, ...] | None:
    """Where each piece lies in the solution, or None if no way is found to lay them.

    The maker records its own tiling in the hints, so only a typed or edited puzzle is searched.
    """
    tiling = Tiling(puzzle, None)
    hinted = bare = tiling.start()
    for hint in puzzle.hints:
        if hinted and (
            move := next((x for x in tiling.moves(hinted) if {*x.cells} == {*hint.cells}), None)
        ):
            hinted = tiling.lay(hinted, move)
    board = next(chain(tiling.finished(hinted), tiling.finished(bare)), None)
    return board.laid[1:] if board else None  # The given letters are laid first.
