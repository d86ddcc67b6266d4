"""Turn a join's entries into (lane, word) pairs: all of them in turn, or an even sample."""

from wordsquares.search.kernel.layout import (
    COLUMN,
    PAIR_LANE,
    PAIR_ROW,
    PAIRS,
    VECTOR,
    Scratch,
)
from wordsquares.search.kernel.machine import Record, count_lanes, load, span, trailing_zeros
from wordsquares.search.kernel.parts import column, entries_of, part


@part
def count_pairs(scratch: Scratch, level: Record, state: Record) -> int:
    vectors = entries_of(scratch, level, state)[1]
    pairs = 0
    for entry in range(state.entries):
        pairs += count_lanes(load(vectors, entry * VECTOR))
    return pairs


@part
def unpack_next(scratch: Scratch, level: Record, state: Record) -> int:
    """Unpack about PAIRS pairs. Taking one bit from each word in rounds needs no branch."""
    rows, vectors = entries_of(scratch, level, state)
    bits, tags = span(scratch.pending, 0, COLUMN), span(scratch.pending, COLUMN, COLUMN)
    entry, entries, base = state.expanded, state.entries, state.base
    pairs = pending = 0
    while entry < entries and pairs < PAIRS:
        pairs += count_lanes(load(vectors, entry * VECTOR))
        tag = rows[entry] << 32 | base
        for word in range(VECTOR):
            lanes = vectors[entry * VECTOR + word]
            bits[pending], tags[pending] = lanes, tag + 64 * word
            pending += lanes != 0
        entry += 1
    state.expanded = entry

    pair_lanes, pair_rows = column(scratch.pool, PAIR_LANE), column(scratch.pool, PAIR_ROW)
    written = 0
    while pending:
        left = 0
        for index in range(pending):
            lanes, tag = bits[index], tags[index]
            pair_lanes[written + index] = tag + trailing_zeros(lanes)  # The low half.
            pair_rows[written + index] = tag >> 32
            lanes &= lanes - 1
            bits[left], tags[left] = lanes, tag
            left += lanes != 0
        written += pending
        pending = left
    return pairs


@part
def unpack_sample(scratch: Scratch, level: Record, state: Record, first: int, stride: int) -> int:
    """Unpack pair number `first` and every `stride`-th after it."""
    rows, vectors = entries_of(scratch, level, state)
    pair_lanes, pair_rows = column(scratch.pool, PAIR_LANE), column(scratch.pool, PAIR_ROW)
    pairs, ahead = 0, first
    for entry in range(state.entries):
        held = count_lanes(load(vectors, entry * VECTOR))
        if ahead >= held:
            ahead -= held
            continue
        for word in range(VECTOR):
            lanes = vectors[entry * VECTOR + word]
            while lanes:
                if ahead == 0:
                    pair_lanes[pairs] = state.base + 64 * word + trailing_zeros(lanes)
                    pair_rows[pairs] = rows[entry]
                    pairs += 1
                    ahead = stride
                ahead -= 1
                lanes &= lanes - 1
    return pairs
