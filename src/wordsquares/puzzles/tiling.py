"""Laying a jigsaw's pieces so that every slot can still be a word."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from wordsquares.forms.form import NO_CELL, Place
from wordsquares.forms.pattern import GAP
from wordsquares.puzzles.proof import PROVING, Dictionary, folded
from wordsquares.puzzles.puzzle import Puzzle, rows_of


class Placement(NamedTuple):
    piece: str
    letters: dict[Place, str]


class Board(NamedTuple):
    empty: frozenset[Place]
    letters: dict[int, str]  # By cell: a laid letter also settles its mirror place.
    words: tuple[int, ...]  # For each slot, a bit for each word that still fits.
    pieces: tuple[str, ...]  # Those not yet laid.


class Tiling:
    def __init__(self, puzzle: Puzzle, dictionary: Dictionary) -> None:
        self._puzzle, self._dictionary, self._form = puzzle, dictionary, puzzle.form
        self._slots_at: dict[int, list[tuple[int, int]]] = {}
        for index, slot in enumerate(self._form.slots):
            # A slot that is written in need not hold a word of the list.
            if not puzzle.given.keys() >= set(slot.places):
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
        return Board(
            board.empty.difference(placement.letters), letters, tuple(words), tuple(pieces)
        )

    def moves(self, board: Board) -> list[Placement]:
        """Every way to lay one more piece."""
        pieces = dict.fromkeys(board.pieces)
        return [
            each for piece in pieces for each in self._placements[piece] if self.lay(board, each)
        ]

    def solutions(self, board: Board | None) -> Iterator[str]:
        """The square of each complete tiling."""
        if board is None:
            return
        self._dictionary.watcher(PROVING)
        if not board.empty:
            if not board.pieces:
                yield self._form.write([board.letters[c] for c in range(len(self._form.places))])
            return
        first = min(board.empty)
        for piece in dict.fromkeys(board.pieces):
            for placement in self._placements[piece]:
                if next(iter(placement.letters)) == first:
                    yield from self.solutions(self.lay(board, placement))

    def _shifts(self, piece: str) -> Iterator[Placement]:
        grid, rows = self._form.grid, rows_of(piece)
        parts = [(r, c, x) for r, row in enumerate(rows) for c, x in enumerate(row) if x != GAP]
        for top in range(len(grid) - len(rows) + 1):
            for left in range(len(grid[0]) - len(rows[0]) + 1):
                if all(grid[top + r][left + c] != NO_CELL for r, c, _ in parts):
                    yield Placement(piece, {(top + r, left + c): x for r, c, x in parts})

    def _words_having(self, length: int, at: int, letter: str) -> int:
        if (length, at, letter) not in self._having:
            lexicon = self._dictionary.vocabulary.lexicon
            number = lexicon.numbers.get(folded(self._puzzle, letter), len(lexicon.alphabet))
            bits = np.packbits(lexicon.shelf(length).letters[:, at] == number)
            self._having[length, at, letter] = int.from_bytes(bits.tobytes())
        return self._having[length, at, letter]
