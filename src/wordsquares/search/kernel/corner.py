"""Weigh the corner of a double, and keep the grids whose drivers are no heavier than their mirrors.

The corner is complete once a lane has the first letters of one more word, so all 512 lanes are
weighed at once, before anything is unpacked.
"""

from wordsquares.search.kernel.layout import (
    CORNER,
    LANES,
    PAIR_LANE,
    PAIR_ROW,
    SYMBOLS,
    VECTOR,
    Program,
    Scratch,
)
from wordsquares.search.kernel.machine import (
    Record,
    Span,
    any_lane,
    both,
    load,
    span,
    store,
    sums_reaching,
)
from wordsquares.search.kernel.parts import column, entries_of, part, tail

_RUN = SYMBOLS * LANES  # One line's weights, by letter and then by lane.


@part
def keep_lighter(
    program: Program, scratch: Scratch, level: Record, state: Record, lanes: int
) -> int:
    """Narrow a join's entries. Returns the work."""
    rows, vectors = entries_of(scratch, level, state)
    first, second, third = _letters(program)
    own = tail(program.values, program.corner[CORNER - 1].driver_weights_at)
    weights, lighter = tail(scratch.weights, 0), span(scratch.masks, 0, VECTOR)
    ready = span(scratch.masks, VECTOR, CORNER)  # For each line, the letters already weighed.
    for line in range(CORNER):
        ready[line] = 0
    kept, work, weighed = 0, 4 * state.entries, -1
    for entry in range(state.entries):
        row = rows[entry]
        start = (first[row] * SYMBOLS + second[row]) * SYMBOLS + third[row]
        if start != weighed:
            weighed = start
            for line in range(CORNER):
                letter = tail(program.letters, program.corner[line].letters_at)[row]
                if not ready[line] >> letter & 1:
                    ready[line] |= 1 << letter
                    _weigh_line(program, scratch, line, letter, state.base, lanes)
                    work += lanes
            a, b, c = _places(first[row], second[row], third[row])
            for word in range((lanes + 63) // 64):
                at = 64 * word
                lighter[word] = sums_reaching(weights, a + at, b + at, c + at, own[row])
                work += 5
        accepting = both(load(vectors, entry * VECTOR), load(lighter, 0))
        store(vectors, kept * VECTOR, accepting)
        rows[kept] = row
        kept += any_lane(accepting)
    state.entries = kept
    return int(work)


@part
def mark_ties(
    program: Program, scratch: Scratch, base: int, chosen: Span, count: int, tied: Span
) -> None:
    """Mark the pairs whose two sides weigh the same, from the weights that their join left."""
    lanes, rows = column(scratch.pool, PAIR_LANE), column(scratch.pool, PAIR_ROW)
    first, second, third = _letters(program)
    own = tail(program.values, program.corner[CORNER - 1].driver_weights_at)
    weights = tail(scratch.weights, 0)
    for index in range(count):
        pair = chosen[index]
        lane, row = lanes[pair] - base, rows[pair]
        a, b, c = _places(first[row], second[row], third[row])
        tied[pair] = weights[a + lane] + weights[b + lane] + weights[c + lane] == own[row]


@part
def _letters(program: Program) -> tuple[Span, Span, Span]:
    letters, lines = program.letters, program.corner
    return (
        tail(letters, lines[0].letters_at),
        tail(letters, lines[1].letters_at),
        tail(letters, lines[2].letters_at),
    )


@part
def _places(first: int, second: int, third: int) -> tuple[int, int, int]:
    return first * LANES, _RUN + second * LANES, 2 * _RUN + third * LANES


@part
def _weigh_line(
    program: Program, scratch: Scratch, number: int, letter: int, base: int, lanes: int
) -> None:
    """For each lane, what a mirror weighs with this letter, less its driver if that is chosen."""
    line = program.corner[number]
    weights = span(scratch.weights, number * _RUN + letter * LANES, lanes)
    nodes = span(scratch.pool, line.node_column + base, lanes)
    by_node = tail(program.values, line.mirror_weights_at + letter * line.nodes)
    if number == CORNER - 1:
        for lane in range(lanes):
            weights[lane] = by_node[nodes[lane]]
    else:
        rows = span(scratch.pool, line.row_column + base, lanes)
        by_row = tail(program.values, line.driver_weights_at)
        for lane in range(lanes):
            weights[lane] = by_node[nodes[lane]] - by_row[rows[lane]]
