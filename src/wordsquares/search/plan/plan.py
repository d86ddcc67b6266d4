"""A plan: a problem in one fill order, ready for the kernel."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from wordsquares.search.kernel.layout import CORNER, SYMBOLS
from wordsquares.search.plan.assemble import Assembler, Assembly, Spending, Weights
from wordsquares.search.plan.bag import budgets_of
from wordsquares.search.plan.index import Index, Indexer
from wordsquares.search.plan.mirrors import Line, MirrorRule, Scales, corner_of
from wordsquares.search.plan.order import Order, fill_order
from wordsquares.search.plan.problem import Domain, Problem
from wordsquares.search.plan.steps import Outline

# A sieve's tables pay for themselves only in a long search, and only while they stay in the cache.
_FEWEST_FIRST_WORDS = 2000
_MOST_SIEVED_NODES = 1100


@dataclass(frozen=True, eq=False)
class Plan:
    problem: Problem
    order: Order
    mirror_rule: MirrorRule
    assembly: Assembly
    driver_cells: tuple[tuple[int, ...], ...]  # All the cells of each driver, in fill order.
    driver_words: tuple[Domain, ...]  # Sorted in that order.

    @property
    def is_listing(self) -> bool:
        return bool(self.assembly.result_columns)


def make_plan(
    problem: Problem,
    order: Order,
    rule: MirrorRule,
    indexer: Indexer,
    listing: bool,
    is_brief: bool = False,
) -> Plan:
    slots, domains = list(problem.slots), list(problem.domains)
    corner = corner_of(problem, order) if rule.weighs_corner else []
    if rule.pairs and not corner and indexer.width == 1:
        # Make the first pair a slot whose words are letters in order, so that the join checks it.
        slots.append(rule.pairs[0])
        domains.append(_rising_pairs(indexer.used))
    place = {cell: at for at, cell in enumerate(fill_order(order))}
    ordered = [tuple(sorted(cells, key=place.__getitem__)) for cells in slots]
    new_cells = {driver.slot: len(driver.cells) for driver in order}
    indexes = [
        indexer.index(domain, tuple(map(cells.index, ordered[s])), len(cells) - new_cells.get(s, 0))
        for s, (cells, domain) in enumerate(zip(slots, domains, strict=True))
    ]
    indexer.keep_only(set(indexes))
    spending = _spending(problem, order, indexes)
    is_long = not is_brief and len(indexes[order[0].slot].words) >= _FEWEST_FIRST_WORDS
    sieves = is_long and not spending
    outline = _outline(
        problem, order, rule, corner, ordered, indexes, indexer.width, len(spending), sieves
    )
    weights = [_weights(problem, line, ordered[line.driver], indexes) for line in corner]
    assembly = Assembler(outline, indexes, spending, weights, indexer.symbol_count).assemble(
        listing
    )
    driver_cells = tuple(ordered[slot] for slot, _ in order)
    driver_words = tuple(indexes[slot].words for slot, _ in order)
    return Plan(problem, order, rule, assembly, driver_cells, driver_words)


def _rising_pairs(used: NDArray[np.bool_]) -> Domain:
    letters = np.flatnonzero(used).astype(np.uint16)
    columns = letters[np.array(np.triu_indices(len(letters)))]
    return Domain(columns, np.zeros(columns.shape[1], np.uint32), len(used))


def _weights(
    problem: Problem, line: Line, cells: Sequence[int], indexes: Sequence[Index]
) -> Weights:
    scales, mirror = Scales(problem, line), indexes[line.mirror]
    own = indexes[line.driver].words.columns[[cells.index(cell) for cell in line.cells]]
    starts = mirror.symbols[: CORNER - 1]
    nodes = np.append(0, np.cumsum((starts[:, 1:] != starts[:, :-1]).any(axis=0)))
    by_node = np.zeros((SYMBOLS, nodes[-1] + 1), np.uint32)
    by_node[mirror.symbols[CORNER - 1], nodes] = scales.weigh(mirror.words.columns[:CORNER])
    return Weights(scales.weigh(own), by_node)


def _spending(problem: Problem, order: Order, indexes: Sequence[Index]) -> list[Spending]:
    if not (bag := problem.bag):
        return []
    drawn = [
        (indexes[slot].words.columns[-len(cells) :], [bag.weights[cell] for cell in cells])
        for slot, cells in order
    ]
    return [
        Spending(budget, [budget.costs(*letters) for letters in drawn])
        for budget in budgets_of(bag, len(problem.alphabet))
    ]


def _sieve_depth(index: Index) -> int:
    return int((np.diff(index.trie.first_nodes) <= _MOST_SIEVED_NODES).sum())


def _outline(
    problem: Problem,
    order: Order,
    rule: MirrorRule,
    corner: Sequence[Line],
    slots: Sequence[tuple[int, ...]],
    indexes: Sequence[Index],
    width: int,
    budgets: int,
    sieves: bool,
) -> Outline:
    def halves(cells: Sequence[int]) -> tuple[int, ...]:
        return tuple(cell * width + half for cell in cells for half in range(width))

    lengths = [len(slot.cells) for slot in problem.form.slots] if problem.distinct else []
    return Outline(
        slots=[halves(cells) for cells in slots],
        drivers=[driver.slot for driver in order],
        level_of={cell: level for level, (_, cells) in enumerate(order) for cell in halves(cells)},
        rivals=[
            (a, b) for a, b in combinations(range(len(lengths)), 2) if lengths[a] == lengths[b]
        ],
        mirror_pairs=[
            pair for a, b in rule.pairs for pair in zip(halves([a]), halves([b]), strict=True)
        ],
        corner=[(line.mirror, corner[-1].cells[at]) for at, line in enumerate(corner)],
        counts_ties=problem.both_mirrors,
        budgets=budgets,
        sieve_depths=[_sieve_depth(index) if sieves else 0 for index in indexes],
        is_wide=bool(indexes[0].trie.wide),
    )
