"""Join: walk the driver's trie once for up to 512 partial grids, and list who accepts each word.

Lane n is bit n % 64 of word n // 64 in a vector.
"""

from wordsquares.search.kernel.corner import keep_lighter
from wordsquares.search.kernel.layout import (
    CORNER,
    LANES,
    LOW_HALF,
    SYMBOL_BITS,
    SYMBOLS,
    VECTOR,
    Op,
    Program,
    Scratch,
)
from wordsquares.search.kernel.machine import (
    Record,
    Span,
    any_lane,
    both,
    counting_from,
    halves_of,
    load,
    shift_down,
    shift_up,
    span,
    splat,
    store,
    trailing_zeros,
    xor,
)
from wordsquares.search.kernel.parts import part, tail
from wordsquares.search.kernel.sieve import place_lanes

_HALF = 32  # Letters in half a mask.
_MATRICES = LANES // _HALF
# For each width, the bits that stay in place when blocks of that width are swapped.
_BUTTERFLY = (
    (16, 0x0000FFFF0000FFFF),
    (8, 0x00FF00FF00FF00FF),
    (4, 0x0F0F0F0F0F0F0F0F),
    (2, 0x3333333333333333),
    (1, 0x5555555555555555),
)


@part
def join(program: Program, scratch: Scratch, depth: int) -> int:
    """Turn the top lanes of a level's pool into entries of (word, vector). Returns the work."""
    level, state = program.levels[depth], scratch.states[depth]
    lanes = min(state.waiting, LANES)
    state.waiting -= lanes
    state.base, state.entries, state.expanded = state.waiting, 0, 0

    room = len(scratch.items) // 2
    items, next_items = span(scratch.items, 0, room), span(scratch.items, room, room)
    vectors = span(scratch.vectors, 0, room * VECTOR)
    next_vectors = span(scratch.vectors, room * VECTOR, room * VECTOR)
    trie, allowing = tail(program.tries, level.trie_at), tail(scratch.masks, 0)

    nodes = span(scratch.pool, level.node_column + state.base, lanes)
    groups = tail(scratch.groups, 0)
    count = 0
    for group in range(
        _group_lanes(nodes, level.first_node == 0, lanes, groups, next_items, vectors)
    ):
        groups[next_items[group]] = 0
        count += _put_children(trie, level.first_node + next_items[group], group, items, count)

    work = lanes
    for index in range(level.first_cell, level.end_cell):
        if count == 0:
            break
        _find_allowing(program, scratch, program.cells[index], state.base, lanes, level.symbols)
        work += lanes + 2 * count
        if index + 1 == level.end_cell:
            rows = span(scratch.entry_rows, level.entries_at, level.rows + 1)
            accepted = span(
                scratch.entry_vectors, level.entries_at * VECTOR, (level.rows + 1) * VECTOR
            )
            _make_entries(trie, allowing, items, count, vectors, level, state, rows, accepted)
        else:
            count = _descend(trie, allowing, items, count, vectors, next_items, next_vectors)
            items, next_items, vectors, next_vectors = next_items, items, next_vectors, vectors
    if depth == CORNER - 1 and len(program.corner):
        work += keep_lighter(program, scratch, level, state, lanes)
    if level.first_step < level.end_step and program.steps[level.first_step].op == Op.SIEVE:
        place_lanes(program, scratch, program.steps[level.first_step], state.base, lanes)
    return int(work)


@part
def _group_lanes(
    nodes: Span, at_root: bool, lanes: int, groups: Span, group_nodes: Span, vectors: Span
) -> int:
    """Give each driver node one vector, of the lanes that stand at it."""
    if at_root and lanes == LANES:  # As a double's rows are.
        store(vectors, 0, splat(-1))
        group_nodes[0] = 0
        return 1
    count = 0
    for lane in range(lanes):
        node = nodes[lane]
        if groups[node] == 0:
            store(vectors, count * VECTOR, splat(0))
            group_nodes[count] = node
            count += 1
            groups[node] = count
        vectors[(groups[node] - 1) * VECTOR + (lane >> 6)] |= 1 << (lane & 63)
    return count


@part
def _put_children(trie: Span, node: int, vector: int, items: Span, at: int) -> int:
    """Write a node's children as items, and say how many. Eight at once, to spare a branch."""
    first = trie[node] >> SYMBOL_BITS
    children: int = (trie[node + 1] >> SYMBOL_BITS) - first
    item = vector << 32 | first
    store(items, at, counting_from(item))
    written = VECTOR
    while written < children:
        store(items, at + written, counting_from(item + written))
        written += VECTOR
    return children


@part
def _find_allowing(
    program: Program, scratch: Scratch, cell: Record, base: int, lanes: int, symbols: int
) -> None:
    """Leave in `scratch.masks`, for each letter, the lanes whose crossers allow it in this cell."""
    if cell.first_crosser == cell.end_crosser:
        for symbol in range(symbols):
            store(tail(scratch.masks, 0), symbol * VECTOR, splat(-1))
        return
    for half in range(1 + program.wide):
        masks = span(scratch.masks, half * _HALF * VECTOR, _HALF * VECTOR)
        for index in range(cell.first_crosser, cell.end_crosser):
            crosser = program.crossers[index]
            # Past the last lane stand nodes of earlier joins, whose masks do no harm.
            nodes = span(scratch.pool, crosser.column + base, LANES)
            letters = tail(program.masks, crosser.mask_at + half)
            is_first = index == cell.first_crosser
            _gather(halves_of(masks), nodes, lanes, letters, program.wide, is_first)
        _transpose(masks)


@part
def _gather(masks: Span, nodes: Span, lanes: int, letters: Span, wide: int, is_first: bool) -> None:
    """Put each lane's mask where the transposition needs it, or narrow the one that is there."""
    for matrix in range((lanes + _HALF - 1) // _HALF):
        if is_first and not wide:
            for row in range(_HALF):
                masks[row * _MATRICES + matrix] = letters[nodes[matrix * _HALF + row]]
        else:
            for row in range(_HALF):
                at = row * _MATRICES + matrix
                allowed = letters[nodes[matrix * _HALF + row] << wide]
                masks[at] = allowed if is_first else masks[at] & allowed


@part
def _transpose(masks: Span) -> None:
    """Transpose sixteen 32 x 32 bit matrices at once."""
    for width, staying in _BUTTERFLY:
        for pair in range(_HALF // 2):
            low = (pair + (pair & -width)) * VECTOR
            high = low + width * VECTOR
            a, b = load(masks, low), load(masks, high)
            moved = both(xor(shift_down(a, width), b), splat(staying))
            store(masks, low, xor(a, shift_up(moved, width)))
            store(masks, high, xor(b, moved))


@part
def _descend(
    trie: Span,
    allowing: Span,
    items: Span,
    count: int,
    vectors: Span,
    next_items: Span,
    next_vectors: Span,
) -> int:
    """Advance the frontier by one letter. All is stored; the cursors move only for live nodes."""
    written = 0
    for start in range(0, count, 64):
        end = min(start + 64, count)
        alive = 0
        for index in range(start, end):
            item = items[index]
            letter = trie[item & LOW_HALF] & (SYMBOLS - 1)
            lanes = both(load(vectors, (item >> 32) * VECTOR), load(allowing, letter * VECTOR))
            store(next_vectors, index * VECTOR, lanes)
            alive |= any_lane(lanes) << (index - start)
        while alive:
            index = start + trailing_zeros(alive)
            alive &= alive - 1
            written += _put_children(trie, items[index] & LOW_HALF, index, next_items, written)
    return written


@part
def _make_entries(
    trie: Span,
    allowing: Span,
    items: Span,
    count: int,
    vectors: Span,
    level: Record,
    state: Record,
    rows: Span,
    accepted: Span,
) -> None:
    """The last letter: keep the words that some lane accepts and that the task covers."""
    first_leaf, first_row, end_row = level.first_leaf, state.first_row, state.end_row
    kept = 0
    for index in range(count):
        item = items[index]
        node = item & LOW_HALF
        letter, row = trie[node] & (SYMBOLS - 1), node - first_leaf
        lanes = both(load(vectors, (item >> 32) * VECTOR), load(allowing, letter * VECTOR))
        store(accepted, kept * VECTOR, lanes)
        rows[kept] = row
        kept += any_lane(lanes) & (row >= first_row) & (row < end_row)
    state.entries = kept
