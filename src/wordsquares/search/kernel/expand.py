"""Expand: run a level's steps over unpacked pairs, and pass the survivors to the next level.

Each step is one tight loop over a shrinking selection. A filter always writes the pair back and
moves its cursor only if the pair stays, so there is no branch to mispredict.
"""

from typing import Any, NamedTuple

from wordsquares.search.kernel.corner import mark_ties
from wordsquares.search.kernel.layout import (
    LOW_HALF,
    PAIR_ROW,
    SELECTION,
    SYMBOL_BITS,
    SYMBOLS,
    TABLED,
    Op,
    Program,
    Scratch,
)
from wordsquares.search.kernel.machine import Record, Span, popcount, span
from wordsquares.search.kernel.parts import Masks, column, mask_of, masks_at, part, tail
from wordsquares.search.kernel.sieve import sift


class _Branching(NamedTuple):
    """All that it takes to find the child of a pair's node."""

    nodes: Span
    via: Span
    rows: Span
    letters: Span
    trie: Span
    masks: Masks
    first_child: int


@part
def expand(program: Program, scratch: Scratch, depth: int, pairs: int) -> tuple[int, int]:
    """Returns the number of survivors, and the work."""
    level, below, pool = program.levels[depth], scratch.states[depth + 1], scratch.pool
    chosen, rows = column(pool, SELECTION), column(pool, PAIR_ROW)
    verdicts = tail(scratch.verdicts, 0)
    for pair in range(pairs):
        chosen[pair] = pair
    count, work = pairs, 2 * pairs
    for index in range(level.first_step, level.end_step):
        step = program.steps[index]
        op, a, b = step.op, column(pool, step.a), column(pool, step.b)
        target, via = column(pool, step.target), column(pool, step.via)
        work += count
        if op == Op.ADVANCE:
            _advance(chosen, count, count == pairs, False, target, _branching(program, pool, step))
        elif op == Op.MEET:
            masks_a, masks_b = masks_at(program, step.a_at), masks_at(program, step.b_at)
            _meet(chosen, count, verdicts, a, masks_a, b, masks_b)
            count = _select(chosen, count, verdicts)
        elif op == Op.ADVANCE_KEEP:
            kept = span(pool, step.target + below.waiting, count)
            _advance(chosen, count, count == pairs, True, kept, _branching(program, pool, step))
        elif op == Op.KEEP:
            _keep(chosen, count, span(pool, step.target + below.waiting, count), a, via)
        elif op == Op.FETCH:
            _look_up(chosen, count, target, a, via)
        elif op == Op.LOOK_UP:
            _look_up(chosen, count, target, tail(program.values, step.a_at), a)
        elif op == Op.REQUIRE:
            letters = tail(program.letters, step.letters_at)
            count = _require(chosen, count, a, masks_at(program, step.a_at), letters, rows)
        elif op == Op.DIFFER:
            count = _differ(chosen, count, a, b)
        elif op == Op.SPEND:
            costs = tail(program.values, step.a_at)
            count = _spend(chosen, count, target, a, via, costs, rows, step.guards)
        elif op == Op.ORDER:
            of_a, of_b = tail(program.letters, step.a_at), tail(program.letters, step.b_at)
            count = _order(chosen, count, target, a, of_a, b, of_b)
        elif op == Op.SIEVE:
            work += 3 * count
            sift(program, scratch, step, scratch.states[depth].base, count)
            count = _select(chosen, count, verdicts)
        elif op == Op.WEIGH:
            mark_ties(program, scratch, scratch.states[depth].base, chosen, count, target)
        else:
            for place in range(count):
                scratch.counters[0].tied += a[chosen[place]]
        if count == 0:
            break
    below.waiting += count
    return count, work


@part
def _branching(program: Program, pool: Any, step: Record) -> _Branching:
    nodes, via, rows = column(pool, step.a), column(pool, step.via), column(pool, PAIR_ROW)
    letters, trie = tail(program.letters, step.letters_at), tail(program.tries, step.trie_at)
    masks = masks_at(program, step.a_at)
    return _Branching(nodes, via, rows, letters, trie, masks, step.first_child)


@part
def _child(at: _Branching, pair: int, tabled: bool) -> int:
    node, letter = at.nodes[at.via[pair]], at.letters[at.rows[pair]]
    if tabled:
        return int(at.trie[node * SYMBOLS + letter])
    earlier = popcount(mask_of(at.masks, node) & ((1 << letter) - 1))
    return int((at.trie[node] >> SYMBOL_BITS) - at.first_child + earlier)


@part
def _advance(
    chosen: Span, count: int, is_all: bool, packs: bool, target: Span, at: _Branching
) -> None:
    """Write each child at its pair's place, or if it `packs`, one after another."""
    tabled = at.first_child == TABLED
    if is_all:
        for pair in range(count):
            target[pair] = _child(at, pair, tabled)
    elif packs:
        for index in range(count):
            target[index] = _child(at, chosen[index], tabled)
    else:
        for index in range(count):
            pair = chosen[index]
            target[pair] = _child(at, pair, tabled)


@part
def _meet(
    chosen: Span, count: int, verdicts: Span, a: Span, masks_a: Masks, b: Span, masks_b: Masks
) -> None:
    letters = -1 if masks_a.wide else LOW_HALF
    for index in range(count):
        pair = chosen[index]
        verdicts[index] = (mask_of(masks_a, a[pair]) & mask_of(masks_b, b[pair]) & letters) != 0


@part
def _select(chosen: Span, count: int, verdicts: Span) -> int:
    """A loop of its own: a store whose place waits on a slow load holds up the loads after it."""
    kept = 0
    for index in range(count):
        chosen[kept] = chosen[index]
        kept += verdicts[index]
    return kept


@part
def _keep(chosen: Span, count: int, target: Span, source: Span, via: Span) -> None:
    for index in range(count):
        target[index] = source[via[chosen[index]]]


@part
def _look_up(chosen: Span, count: int, target: Span, source: Span, via: Span) -> None:
    for index in range(count):
        pair = chosen[index]
        target[pair] = source[via[pair]]


@part
def _require(chosen: Span, count: int, nodes: Span, masks: Masks, letters: Span, rows: Span) -> int:
    kept = 0
    for index in range(count):
        pair = chosen[index]
        chosen[kept] = pair
        kept += (mask_of(masks, nodes[pair]) >> letters[rows[pair]]) & 1
    return kept


@part
def _differ(chosen: Span, count: int, a: Span, b: Span) -> int:
    kept = 0
    for index in range(count):
        pair = chosen[index]
        chosen[kept] = pair
        kept += a[pair] != b[pair]
    return kept


@part
def _spend(
    chosen: Span,
    count: int,
    target: Span,
    budgets: Span,
    via: Span,
    costs: Span,
    rows: Span,
    guards: int,
) -> int:
    """A budget packs several counters, each under a guard bit that overspending clears."""
    kept = 0
    for index in range(count):
        pair = chosen[index]
        left = (budgets[via[pair]] - costs[rows[pair]]) & LOW_HALF
        target[pair] = left
        chosen[kept] = pair
        kept += (left & guards) == guards
    return kept


@part
def _order(
    chosen: Span, count: int, tied: Span, a: Span, letters_a: Span, b: Span, letters_b: Span
) -> int:
    kept = 0
    for index in range(count):
        pair = chosen[index]
        chosen[kept] = pair
        kept += 1
        if tied[pair]:
            first, second = letters_a[a[pair]], letters_b[b[pair]]
            tied[pair] = first == second
            kept -= first > second
    return kept
