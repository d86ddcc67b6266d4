"""Expand: run a level's steps over unpacked pairs, and pass the survivors to the next level.

Each step is one tight loop over a shrinking selection. A filter always writes the pair back and
moves its cursor only if the pair stays, so there is no branch to mispredict.
"""

from wordsquares.search.kernel.layout import (
    LOW_HALF,
    PAIR_ROW,
    SELECTION,
    Op,
    Program,
    Scratch,
)
from wordsquares.search.kernel.machine import Record, Span, popcount, span
from wordsquares.search.kernel.parts import column, part, tail


@part
def expand(program: Program, scratch: Scratch, depth: int, pairs: int) -> tuple[int, int]:
    """Returns the number of survivors, and the work."""
    level, below, pool = program.levels[depth], scratch.states[depth + 1], scratch.pool
    chosen, rows = column(pool, SELECTION), column(pool, PAIR_ROW)
    records = tail(program.records, 0)
    for pair in range(pairs):
        chosen[pair] = pair
    count, work = pairs, 2 * pairs
    for index in range(level.first_step, level.end_step):
        step = program.steps[index]
        op, a, b = step.op, column(pool, step.a), column(pool, step.b)
        target, via = column(pool, step.target), column(pool, step.via)
        work += count
        if op == Op.ADVANCE:
            letters = tail(program.letters, step.a_at)
            _advance(chosen, count, target, a, via, records, letters, rows, step)
        elif op == Op.MEET:
            masks_a, masks_b = tail(program.records, step.a_at), tail(program.records, step.b_at)
            count = _meet(chosen, count, a, masks_a, b, masks_b)
        elif op == Op.KEEP:
            _keep(chosen, count, span(pool, step.target + below.waiting, count), a, via)
        elif op == Op.FETCH:
            _look_up(chosen, count, target, a, via)
        elif op == Op.LOOK_UP:
            _look_up(chosen, count, target, tail(program.values, step.a_at), rows)
        elif op == Op.LEAF:
            _look_up(chosen, count, target, records, a)
        elif op == Op.REQUIRE:
            count = _require(chosen, count, a, records, tail(program.letters, step.a_at), rows)
        elif op == Op.DIFFER:
            count = _differ(chosen, count, a, b)
        elif op == Op.SPEND:
            costs = tail(program.values, step.a_at)
            count = _spend(chosen, count, target, a, via, costs, rows, step.constant)
        else:
            of_a, of_b = tail(program.letters, step.a_at), tail(program.letters, step.b_at)
            count = _order(chosen, count, target, a, of_a, b, of_b)
        if count == 0:
            break
    below.waiting += count
    return count, work


@part
def _advance(
    chosen: Span,
    count: int,
    target: Span,
    nodes: Span,
    via: Span,
    records: Span,
    letters: Span,
    rows: Span,
    step: Record,
) -> None:
    trie_at, child_size = step.b_at, step.constant
    for index in range(count):
        pair = chosen[index]
        node = nodes[via[pair]]
        earlier = popcount(records[node + 1] & ((1 << letters[rows[pair]]) - 1))
        target[pair] = trie_at + (records[node] >> 32) + earlier * child_size


@part
def _meet(chosen: Span, count: int, a: Span, masks_a: Span, b: Span, masks_b: Span) -> int:
    kept = 0
    for index in range(count):
        pair = chosen[index]
        chosen[kept] = pair
        kept += (masks_a[a[pair]] & masks_b[b[pair]]) != 0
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
def _require(
    chosen: Span, count: int, nodes: Span, records: Span, letters: Span, rows: Span
) -> int:
    kept = 0
    for index in range(count):
        pair = chosen[index]
        chosen[kept] = pair
        kept += (records[nodes[pair] + 1] >> letters[rows[pair]]) & 1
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
