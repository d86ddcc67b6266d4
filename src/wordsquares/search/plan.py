"""A plan: a problem in one fill order, ready for the kernel."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from wordsquares.search.assemble import Assembler, Assembly, Spending
from wordsquares.search.bag import budgets_of
from wordsquares.search.index import Index, Indexer
from wordsquares.search.order import Order, fill_order
from wordsquares.search.problem import Domain, Problem
from wordsquares.search.steps import Outline

MirrorPairs = tuple[tuple[int, int], ...]


@dataclass(frozen=True, eq=False)
class Plan:
    problem: Problem
    order: Order
    # Of a grid and its mirror, the one is searched whose first cells here spell the earlier.
    mirror_pairs: MirrorPairs
    assembly: Assembly
    driver_cells: tuple[tuple[int, ...], ...]  # All the cells of each driver, in fill order.
    driver_words: tuple[Domain, ...]  # Sorted in that order.

    @property
    def is_listing(self) -> bool:
        return bool(self.assembly.result_columns)


def mirror_pairs(problem: Problem, cells: Sequence[int]) -> MirrorPairs:
    """The pairs of mirror cells, in the sequence in which filling `cells` completes them."""
    if not (mirror := problem.mirror):
        return ()
    seen: set[int] = set()
    pairs = []
    for cell in cells:
        if mirror[cell] in seen and cell not in problem.givens:
            pairs.append((mirror[cell], cell))
        seen.add(cell)
    # Where both mirrors are wanted, ties need no breaking: each such grid stands for itself.
    return tuple(pairs[:1] if problem.both_mirrors else pairs)


def make_plan(
    problem: Problem, order: Order, pairs: MirrorPairs, indexer: Indexer, listing: bool
) -> Plan:
    slots, domains = list(problem.slots), list(problem.domains)
    if pairs and indexer.width == 1:
        # As one more slot, the first pair prunes in the join, before anything is unpacked.
        slots.append(pairs[0])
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
    outline = _outline(problem, order, pairs, ordered, indexer.width, len(spending))
    assembly = Assembler(outline, indexes, spending, indexer.symbol_count).assemble(listing)
    driver_cells = tuple(ordered[slot] for slot, _ in order)
    driver_words = tuple(indexes[slot].words for slot, _ in order)
    return Plan(problem, order, pairs, assembly, driver_cells, driver_words)


def _rising_pairs(used: NDArray[np.bool_]) -> Domain:
    letters = np.flatnonzero(used).astype(np.uint16)
    columns = letters[np.array(np.triu_indices(len(letters)))]
    return Domain(columns, np.zeros(columns.shape[1], np.uint32), len(used))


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


def _outline(
    problem: Problem,
    order: Order,
    pairs: MirrorPairs,
    slots: Sequence[tuple[int, ...]],
    width: int,
    budgets: int,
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
            pair for a, b in pairs for pair in zip(halves([a]), halves([b]), strict=True)
        ],
        counts_ties=problem.both_mirrors and bool(pairs),
        budgets=budgets,
    )
