"""One problem's search in the filler's kernel, a budget of work at a time."""

from collections.abc import Sequence
from itertools import accumulate, chain, groupby
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordsquares.search.fill import layout
from wordsquares.search.fill.layout import BLOCKS, HEAD, SIZE, Board, Outcome
from wordsquares.search.fill.tables import Preference, WordTable, word_table
from wordsquares.search.kernel.compiled import Kernel
from wordsquares.search.kernel.layout import SYMBOLS
from wordsquares.search.plan.problem import Problem

FILLER = Kernel("wordsquares.search.fill.entry")


class Fills(NamedTuple):
    grids: NDArray[np.uint16]
    work: int
    is_exhausted: bool  # Then every answer has been given.


class Filler:
    """It may give an answer twice, and gives both mirrors. `required` holds (length, id) pairs."""

    def __init__(
        self, problem: Problem, required: Sequence[tuple[int, int]], preference: Preference
    ) -> None:
        self._problem, lengths = problem, [len(slot.cells) for slot in problem.form.slots]
        self._order = sorted(range(len(lengths)), key=lengths.__getitem__)
        self._peers = {n: [*slots] for n, slots in groupby(self._order, lengths.__getitem__)}
        self._tables = {n: word_table(problem, x, preference) for n, x in self._peers.items()}
        used = np.any([each.histogram.any(axis=0) for each in {*problem.domains}], axis=0)
        self._letters = np.flatnonzero(used).astype(np.uint16)
        # Past 64 letters each is written as several symbols, and each cell as several cells.
        self._width = next(n for n in (1, 2, 3) if len(self._letters) <= SYMBOLS**n)
        self._symbols = min(len(self._letters), SYMBOLS)
        words = [
            (self._order.index(self._peers[n][0]), self._tables[n].rows[word])
            if n in self._peers
            else (0, -1)
            for n, word in required
        ]
        self._board = self._new_board(np.array(words, np.int64).ravel())
        self._first_state = self._board.state.copy()
        self._call = FILLER.bind(*self._board)
        self.start()
        self._call(layout.INDEX)

    @property
    def keeps_to_the_bag(self) -> bool:
        """If not, the caller must check. Only a bag of over 64 different letters is too much."""
        return self._problem.bag is None or self._width == 1

    def start(self, settled: tuple[int, int] | None = None, seed: int = 0) -> None:
        """Begin again, perhaps with a slot settled on a word, given by its id."""
        board, problem = self._board, self._problem
        board.state[:], board.queue[:] = self._first_state, np.arange(len(board.queue))
        board.slots["is_queued"] = 1
        board.counters[:] = 0
        board.counters[["symbols", "is_distinct", "queued", "patience", "breadth", "noise"]] = (
            self._symbols, problem.distinct, len(board.queue),
            layout.FIRST_PATIENCE, layout.FIRST_BREADTH, seed % 2**31,
        )  # fmt: skip
        if settled:
            number, word = settled
            at, length = board.slots[["at", "length"]][self._order.index(number)].item()
            row = int(self._tables[length // self._width].rows[word])
            board.state[[at + SIZE, at + BLOCKS]] = 1
            board.state[at + HEAD + length :][:2].view(np.uint64)[:] = row >> 6, 1 << (row & 63)

    def run(self, budget: int, wanted: int | None = None) -> Fills:
        counters, most = self._board.counters, layout.MOST_FOUND
        counters[["wanted", "found", "work"]] = min(wanted or most, most), 0, 0
        while (outcome := self._call(budget)) == Outcome.NEEDS_ROOM:
            self._board = self._board._replace(trail=np.tile(self._board.trail, 2))
            self._call = FILLER.bind(*self._board)
        found, work = counters[["found", "work"]].item()
        digits = self._board.found[:found].reshape(
            found, len(self._problem.form.places), self._width
        )
        grids = self._letters[digits @ SYMBOLS ** np.arange(self._width)]
        for cell, letter in self._problem.givens.items():
            grids[:, cell] = letter
        return Fills(grids, work, outcome == Outcome.EXHAUSTED)

    def _spelled(self, table: WordTable) -> NDArray[np.uint8]:
        ranks = np.zeros(len(self._problem.alphabet), np.intp)
        ranks[self._letters] = np.arange(len(self._letters))
        digits = (ranks[:, None] // SYMBOLS ** np.arange(self._width) % SYMBOLS).astype(np.uint8)
        return digits.take(table.letters.ravel(), axis=0).ravel()

    def _new_board(self, required: NDArray[np.int64]) -> Board:
        problem, width, symbols = self._problem, self._width, self._symbols
        every_letter = -1 if symbols == SYMBOLS else (1 << symbols) - 1
        crossers: list[list[int]] = [[] for _ in range(len(problem.form.places) * width)]
        state = [np.array([every_letter] * len(crossers), np.int64)]
        slots: list[tuple[int, ...]] = []
        cells: list[int] = []
        at, spellings_at, masks_at = len(crossers), 0, 0
        for length, peers in self._peers.items():
            table, size, first = self._tables[length], length * width, len(slots)
            blocks = {x: table.blocks(x) for x in {problem.domains[slot] for slot in peers}}
            for slot in peers:
                own = [c * width + n for c in problem.form.slots[slot].cells for n in range(width)]
                for cell in {*own}:
                    crossers[cell].append(len(slots))
                places = at, size, len(cells), spellings_at, masks_at
                slots.append((*places, len(table.letters), first, first + len(peers), 0))
                domain = problem.domains[slot]
                head = [len(domain), len(blocks[domain]) // 2, 0, *[every_letter] * size]
                state += [np.array(head, np.int64), blocks[domain]]
                at += len(head) + len(blocks[domain])
                cells += own
            spellings_at += len(table.letters) * size
            masks_at += -(-len(table.letters) // 64) * size * symbols
        state[0][[not each for each in crossers]] = 1  # A cell in no slot has a given letter.
        return Board(
            counters=np.zeros(1, layout.COUNTERS),
            slots=np.array(slots, layout.SLOT),
            cells=np.array(cells, np.int64),
            first_crosser=np.array([0, *accumulate(map(len, crossers))], np.int64),
            crossers=np.fromiter(chain(*crossers), np.int64),
            spellings=np.concatenate([*map(self._spelled, self._tables.values())]),
            masks=np.zeros(masks_at, np.int64),
            state=np.concatenate(state),
            trail=np.empty(layout.FIRST_TRAIL * at, np.int64),
            decisions=np.empty(3 * len(slots), np.int64),
            queue=np.empty(len(slots), np.int64),
            weights=np.zeros(len(crossers), np.int64),
            required=required,
            bag=self._bag(),
            scratch=np.empty(max(self._peers) * width * symbols, np.int64),
            found=np.empty((layout.MOST_FOUND, len(crossers)), np.uint8),
        )

    def _bag(self) -> NDArray[np.int64]:
        if (bag := self._problem.bag) is None or not self.keeps_to_the_bag:
            return np.empty(0, np.int64)
        counts = [bag.counts.get(letter, 0) for letter in self._letters.tolist()]
        return np.array([*counts, *bag.weights], np.int64)
