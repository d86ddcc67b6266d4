"""Arc consistency: drop each word with a letter that its cell has lost, and each letter that no
word of a slot has there, until nothing changes."""

from wordsquares.search.fill.domains import drop, enqueue, first_block, first_word, unlock
from wordsquares.search.fill.layout import BLOCKS, HEAD, SIZE, UNIT, Board
from wordsquares.search.kernel.machine import Record, popcount, trailing_zeros
from wordsquares.search.kernel.parts import part

_WORDS_SPELLED = 24  # These show most of a slot's letters. Each other letter is then looked for.
# A settled word leaves only peers as small as this. A larger one fails if it ever settles on it.
_SMALL_PEER = 16


@part
def propagate(board: Board) -> bool:
    """False if some slot is left with no word."""
    counters, is_alive = board.counters, True
    while is_alive and counters.queued:
        is_alive = _revise(board, _take_smallest(board))
        if is_alive and len(board.bag) and not counters.queued:
            is_alive = _spend(board)
    for index in range(counters.queued):
        board.slots[board.queue[index]].is_queued = 0
    counters.queued = 0
    return is_alive


@part
def _take_smallest(board: Board) -> int:
    queue, best, least = board.queue, 0, 1 << 62
    for index in range(board.counters.queued):
        size = board.state[board.slots[queue[index]].at + SIZE]
        if size < least:
            best, least = index, size
    number: int = queue[best]
    board.counters.work += 2 * board.counters.queued
    board.counters.queued -= 1
    queue[best] = queue[board.counters.queued]
    board.slots[number].is_queued = 0
    return number


@part
def _revise(board: Board, number: int) -> bool:
    slot, state = board.slots[number], board.state
    unlock(board, slot)
    for position in range(slot.length):
        cell = board.cells[slot.cells_at + position]
        had = state[slot.at + HEAD + position]
        if had & ~state[cell] and not _filter(board, slot, position, had, state[cell]):
            board.weights[cell] += UNIT
            return False
    if not _recount(board, slot):
        return False
    _find_letters(board, slot)
    for position in range(slot.length):
        _narrow(board, board.cells[slot.cells_at + position], board.scratch[position], number)
        state[slot.at + HEAD + position] = board.scratch[position]
    if state[slot.at + SIZE] == 1:
        word = first_word(board, slot)
        for peer in range(slot.first_peer, slot.end_peer * board.counters.is_distinct):
            if peer != number and state[board.slots[peer].at + SIZE] <= _SMALL_PEER:
                drop(board, peer, word)
        board.counters.work += 5 * (slot.end_peer - slot.first_peer)
    return True


@part
def _filter(board: Board, slot: Record, position: int, had: int, allowed: int) -> int:
    """Keep the words with an allowed letter in one position. Returns the blocks that are left."""
    state, masks, symbols = board.state, board.masks, board.counters.symbols
    # Either the lost letters or the others will do, so take the fewer.
    flip = -1 if popcount(had & ~allowed) < popcount(had & allowed) else 0
    letters, start = had & (allowed ^ flip), first_block(slot)
    row, stride, kept = slot.masks_at + position * symbols, slot.length * symbols, start
    for at in range(start, start + 2 * state[slot.at + BLOCKS], 2):
        block, rest, holding = state[at], letters, 0
        while rest:
            holding |= masks[row + block * stride + trailing_zeros(rest)]
            rest &= rest - 1
        bits = state[at + 1] & (holding ^ flip)
        state[kept], state[kept + 1] = block, bits
        kept += 2 * (bits != 0)
    board.counters.work += 20 + state[slot.at + BLOCKS] * (2 + popcount(letters))
    state[slot.at + BLOCKS] = (kept - start) >> 1
    return kept - start


@part
def _recount(board: Board, slot: Record) -> int:
    state, start = board.state, first_block(slot)
    kept, size = start, 0
    for at in range(start, start + 2 * state[slot.at + BLOCKS], 2):
        bits = state[at + 1]
        state[kept], state[kept + 1] = state[at], bits
        kept += 2 * (bits != 0)
        size += popcount(bits)
    state[slot.at + SIZE], state[slot.at + BLOCKS] = size, (kept - start) >> 1
    return size


@part
def _find_letters(board: Board, slot: Record) -> None:
    """Leave in `scratch` the letters that the slot's words have in each position."""
    state, seen, length, symbols = board.state, board.scratch, slot.length, board.counters.symbols
    start = first_block(slot)
    end, at, spelled = start + 2 * state[slot.at + BLOCKS], start, 0
    for position in range(length):
        seen[position] = 0
    while at < end and spelled + popcount(state[at + 1]) <= _WORDS_SPELLED:
        bits = state[at + 1]
        while bits:
            word = slot.spellings_at + (64 * state[at] + trailing_zeros(bits)) * length
            for position in range(length):
                seen[position] |= 1 << board.spellings[word + position]
            bits &= bits - 1
            spelled += 1
        at += 2
    work = 60 + (end - start) + (4 + 2 * spelled) * length
    for position in range(length if at < end else 0):
        unseen = state[board.cells[slot.cells_at + position]] & ~seen[position]
        while unseen:
            letter = trailing_zeros(unseen)
            row, look = slot.masks_at + position * symbols + letter, at
            while (
                look < end
                and not board.masks[row + state[look] * length * symbols] & state[look + 1]
            ):
                look += 2
            seen[position] |= (look < end) << letter
            unseen &= unseen - 1
            work += 6 + ((look - at) >> 1)
    board.counters.work += work


@part
def _narrow(board: Board, cell: int, letters: int, source: int) -> None:
    if board.state[cell] & ~letters:
        board.state[cell] &= letters
        for index in range(board.first_crosser[cell], board.first_crosser[cell + 1]):
            if board.crossers[index] != source:
                enqueue(board, board.crossers[index])


@part
def _spend(board: Board) -> bool:
    """Each letter of the bag needs room in the open cells, and leaves those that take too many."""
    symbols, state, cells = board.counters.symbols, board.state, len(board.weights)
    board.counters.work += 3 * symbols * cells
    for letter in range(symbols):
        left, room = board.bag[letter], 0
        for cell in range(cells):
            if state[cell] == 1 << letter:
                left -= board.bag[symbols + cell]
            elif state[cell] >> letter & 1:
                room += board.bag[symbols + cell]
        if left < 0 or room < left:
            return False
        for cell in range(cells):
            if state[cell] != 1 << letter and board.bag[symbols + cell] > left:
                _narrow(board, cell, ~(1 << letter), -1)
    return True
