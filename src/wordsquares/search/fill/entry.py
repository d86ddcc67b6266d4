"""The filler's kernel. It tries "this word here", then "not this word here", and restarts.

Each run is allowed more failures than the last, so in the end one sees every possibility. What is
ruled out before a run's first choice stays ruled out.
"""

from typing import Any

import numpy as np

from wordsquares.search.fill.choose import SOLVED, STUCK, choose
from wordsquares.search.fill.domains import drop, save, settle, undo
from wordsquares.search.fill.layout import COUNTERS, INDEX, SLOT, Board, Outcome
from wordsquares.search.fill.propagate import propagate
from wordsquares.search.kernel.frame import array_in, items_of
from wordsquares.search.kernel.machine import Span, trailing_zeros
from wordsquares.search.kernel.parts import part, tail

_MOST_BREADTH = 256


def enter(frame: int, budget: int) -> int:
    items = items_of(frame)
    board = Board(
        array_in(items, 0, COUNTERS)[0],
        array_in(items, 1, SLOT),
        _numbers(items, 2),
        _numbers(items, 3),
        _numbers(items, 4),
        tail(array_in(items, 5, np.uint8), 0),
        _numbers(items, 6),
        _numbers(items, 7),
        _numbers(items, 8),
        _numbers(items, 9),
        _numbers(items, 10),
        _numbers(items, 11),
        _numbers(items, 12),
        _numbers(items, 13),
        _numbers(items, 14),
        tail(array_in(items, 15, np.uint8), 0),
    )
    if budget == INDEX:
        _index(board)
        return 0
    return _search(board, budget)


@part
def _numbers(items: Any, index: int) -> Span:
    return tail(array_in(items, index, np.int64), 0)


@part
def _index(board: Board) -> None:
    symbols = board.counters.symbols
    for number in range(len(board.slots)):
        slot = board.slots[number]
        for word in range(slot.rows if number == slot.first_peer else 0):
            row = slot.masks_at + (word >> 6) * slot.length * symbols
            for position in range(slot.length):
                letter = board.spellings[slot.spellings_at + word * slot.length + position]
                board.masks[row + position * symbols + letter] |= 1 << (word & 63)


@part
def _search(board: Board, budget: int) -> int:
    counters, decisions, cells = board.counters, board.decisions, len(board.weights)
    while counters.work < budget and counters.found < counters.wanted:
        if counters.trail_top + 3 * len(board.state) > len(board.trail):
            return Outcome.NEEDS_ROOM.value
        number, word = choose(board) if propagate(board) else (STUCK, -1)
        if number >= 0:
            at = 3 * counters.depth
            decisions[at], decisions[at + 1], decisions[at + 2] = number, word, counters.trail_top
            counters.depth += 1
            save(board, 0, cells)
            settle(board, number, word)
            continue
        counters.failures += 1
        if number == SOLVED:
            for cell in range(cells):
                board.found[counters.found * cells + cell] = trailing_zeros(board.state[cell])
            counters.found += 1
            counters.failures = 0
            counters.work += 500 + 2 * cells  # Mostly the caller's.
        if counters.depth == 0:
            return Outcome.EXHAUSTED.value
        if counters.failures > counters.patience:
            _restart(board)
        else:
            counters.depth -= 1
            at = 3 * counters.depth
            undo(board, decisions[at + 2])
            drop(board, decisions[at], decisions[at + 1])
    return Outcome.PAUSED.value


@part
def _restart(board: Board) -> None:
    counters = board.counters
    undo(board, 0)
    counters.depth = counters.failures = 0
    counters.patience += counters.patience // 8 + 1
    counters.breadth = min(2 * counters.breadth, _MOST_BREADTH)
    for cell in range(len(board.weights)):
        board.weights[cell] = board.weights[cell] * 4 // 5
