"""Changes to a slot's words, and the trail that takes them back."""

from wordsquares.search.fill.layout import BLOCKS, HEAD, SAVED_AT_DEPTH, SIZE, Board
from wordsquares.search.kernel.machine import Record, trailing_zeros
from wordsquares.search.kernel.parts import part


@part
def save(board: Board, at: int, count: int) -> None:
    top = board.counters.trail_top
    for index in range(count):
        board.trail[top + index] = board.state[at + index]
    board.trail[top + count], board.trail[top + count + 1] = at, count
    board.counters.trail_top = top + count + 2
    board.counters.work += 10 + count // 2


@part
def undo(board: Board, to_top: int) -> None:
    top = board.counters.trail_top
    while top > to_top:
        at, count = board.trail[top - 2], board.trail[top - 1]
        top -= count + 2
        for index in range(count):
            board.state[at + index] = board.trail[top + index]
    board.counters.trail_top = top


@part
def first_block(slot: Record) -> int:
    return int(slot.at + HEAD + slot.length)


@part
def unlock(board: Board, slot: Record) -> None:
    """Call this before a slot's part of the state changes."""
    state, depth = board.state, board.counters.depth
    if state[slot.at + SAVED_AT_DEPTH] < depth:
        save(board, slot.at, HEAD + slot.length + 2 * state[slot.at + BLOCKS])
        state[slot.at + SAVED_AT_DEPTH] = depth


@part
def enqueue(board: Board, number: int) -> None:
    if not board.slots[number].is_queued:
        board.slots[number].is_queued = 1
        board.queue[board.counters.queued] = number
        board.counters.queued += 1


@part
def first_word(board: Board, slot: Record) -> int:
    at = first_block(slot)
    return int(64 * board.state[at] + trailing_zeros(board.state[at + 1]))


@part
def find(board: Board, slot: Record, word: int) -> int:
    """The place of the bits that hold a word, or 0 if the slot has lost it."""
    start = first_block(slot)
    for at in range(start, start + 2 * board.state[slot.at + BLOCKS], 2):
        if board.state[at] == word >> 6:
            return at + 1 if board.state[at + 1] >> (word & 63) & 1 else 0
    return 0


@part
def holder(board: Board, peer: Record, word: int) -> int:
    """The slot of this table that is settled on a word, or -1."""
    for number in range(peer.first_peer, peer.end_peer):
        slot = board.slots[number]
        if board.state[slot.at + SIZE] == 1 and first_word(board, slot) == word:
            return number
    return -1


@part
def drop(board: Board, number: int, word: int) -> None:
    slot = board.slots[number]
    at = find(board, slot, word)
    if at:
        unlock(board, slot)
        board.state[at] ^= 1 << (word & 63)
        enqueue(board, number)


@part
def settle(board: Board, number: int, word: int) -> None:
    slot = board.slots[number]
    unlock(board, slot)
    at = first_block(slot)
    board.state[at], board.state[at + 1] = word >> 6, 1 << (word & 63)
    board.state[slot.at + SIZE] = board.state[slot.at + BLOCKS] = 1
    enqueue(board, number)
