"""Which word to try next, and where. All in whole numbers, so that every machine agrees."""

from wordsquares.search.fill.domains import find, first_block, holder
from wordsquares.search.fill.layout import BLOCKS, SIZE, UNIT, Board
from wordsquares.search.kernel.machine import Record, popcount, trailing_zeros
from wordsquares.search.kernel.parts import part

SOLVED, STUCK = -1, -2
_STEPS_A_DOUBLING = 16  # Scores are logarithms, in these steps.
_NOISE = 16


@part
def choose(board: Board) -> tuple[int, int]:
    """A slot and a word for it. In place of the slot, SOLVED or STUCK."""
    for index in range(0, len(board.required), 2):
        peer, word = board.slots[board.required[index]], board.required[index + 1]
        if word < 0:
            return STUCK, word
        if holder(board, peer, word) < 0:
            return _any_slot_for(board, peer, word), word
    number = _tightest_slot(board)
    return number, -1 if number == SOLVED else _best_word(board, number)


@part
def _random(board: Board, below: int) -> int:
    board.counters.noise = (board.counters.noise * 48271 + 11) % 0x7FFFFFFF
    return int(board.counters.noise % below)


@part
def _any_slot_for(board: Board, peer: Record, word: int) -> int:
    chosen, able = STUCK, 0
    for number in range(peer.first_peer, peer.end_peer):
        if find(board, board.slots[number], word):
            able += 1
            chosen = chosen if _random(board, able) else number
    return chosen


@part
def _tightest_slot(board: Board) -> int:
    """The one with the fewest words for the weight of its open crossings (dom/wdeg)."""
    state, best, least_size, its_weight = board.state, SOLVED, 1, 0
    for number in range(len(board.slots)):
        slot = board.slots[number]
        size, weight = state[slot.at + SIZE], 1
        if size > 1:
            for position in range(slot.length):
                cell = board.cells[slot.cells_at + position]
                is_crossing = board.first_crosser[cell + 1] - board.first_crosser[cell] > 1
                if is_crossing and state[cell] & (state[cell] - 1):
                    weight += UNIT + board.weights[cell]
            board.counters.work += 4 * slot.length
            if size * its_weight < least_size * weight:
                best, least_size, its_weight = number, size, weight
    return best


@part
def _best_word(board: Board, number: int) -> int:
    """Of the first few free words, the one that leaves its crossers the largest product."""
    slot, state, counters = board.slots[number], board.state, board.counters
    scores, start = board.scratch, first_block(slot)
    for index in range(slot.length * counters.symbols):
        scores[index] = -1
    best, best_score, weighed = 64 * state[start] + trailing_zeros(state[start + 1]), -1, 0
    for at in range(start, start + 2 * state[slot.at + BLOCKS], 2):
        bits = state[at + 1]
        while bits and weighed < counters.breadth:
            word = 64 * state[at] + trailing_zeros(bits)
            bits &= bits - 1
            score = _random(board, _NOISE)
            for position in range(slot.length):
                letter = board.spellings[slot.spellings_at + word * slot.length + position]
                index = position * counters.symbols + letter
                if scores[index] < 0:
                    cell = board.cells[slot.cells_at + position]
                    scores[index] = _score(board, number, cell, letter)
                score += scores[index]
            counters.work += 15 + 3 * slot.length
            if score <= best_score or not counters.is_distinct or holder(board, slot, word) < 0:
                weighed += 1
                if score > best_score:
                    best, best_score = word, score
    return int(best)


@part
def _score(board: Board, number: int, cell: int, letter: int) -> int:
    state, symbols, score = board.state, board.counters.symbols, 0
    for index in range(board.first_crosser[cell], board.first_crosser[cell + 1]):
        if board.crossers[index] == number:
            continue
        slot, position, count = board.slots[board.crossers[index]], 0, 0
        while board.cells[slot.cells_at + position] != cell:
            position += 1
        row, start = slot.masks_at + position * symbols + letter, first_block(slot)
        for at in range(start, start + 2 * state[slot.at + BLOCKS], 2):
            count += popcount(state[at + 1] & board.masks[row + state[at] * slot.length * symbols])
        board.counters.work += 30 + 2 * state[slot.at + BLOCKS]
        score += _logarithm(count)
    return score


@part
def _logarithm(count: int) -> int:
    """Straight between the powers of two."""
    doublings = 0
    while count >> doublings > 1:
        doublings += 1
    return _STEPS_A_DOUBLING * doublings + (_STEPS_A_DOUBLING * count >> doublings)
