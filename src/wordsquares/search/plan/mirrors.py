"""Which of a grid and its mirror is searched. Checkpoints record the rule, so its meaning is fixed.

A double square and its mirror (rows and columns swapped) are one find, so only one is searched.
They seldom cost the same. Few words begin with ZEB and many with STA, so if ZEB starts a row and
STA a column, that grid is reached with fewer tries than its mirror, where STA starts the row.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordsquares.search.kernel.layout import CORNER, SYMBOLS
from wordsquares.search.plan.order import Order, fill_order
from wordsquares.search.plan.problem import Problem

_STEPS_A_DOUBLING = 16  # Weights are logarithms, in these steps. Coarser ones tie more often.


class MirrorRule(NamedTuple):
    """How the search tells a grid from its mirror, so that it can keep just one.

    With `weighs_corner`, it looks at the 3 x 3 block where the first three drivers meet their
    mirrors. Each line of the block weighs more the more words have its three letters, and the
    grid is kept if its rows weigh less than its columns.

    Otherwise, and on a tie, the alphabet decides. Each of `pairs` is a cell and its mirror cell,
    and the first pair that differs must be in order: with I and A in one pair, the A comes first.
    """

    pairs: tuple[tuple[int, int], ...] = ()
    weighs_corner: bool = False


class Line(NamedTuple):
    """One of the first drivers, and the slot that mirrors it."""

    driver: int
    mirror: int
    cells: tuple[int, ...]  # The driver's three cells in the corner.


def rules_for(problem: Problem, order: Order) -> Iterator[MirrorRule]:
    """The rules worth sampling, the usual best first."""
    by_pairs = rule_by_pairs(problem, fill_order(order))
    if by_pairs.pairs and corner_of(problem, order):
        yield MirrorRule(() if problem.both_mirrors else by_pairs.pairs, weighs_corner=True)
    yield by_pairs


def rule_by_pairs(problem: Problem, cells: Sequence[int]) -> MirrorRule:
    """The alphabetical rule. Pairs are compared in the order in which `cells` completes them."""
    if not (mirror := problem.mirror):
        return MirrorRule()
    seen: set[int] = set()
    pairs = []
    for cell in cells:
        if mirror[cell] in seen and cell not in problem.givens:
            pairs.append((mirror[cell], cell))
        seen.add(cell)
    # If both mirrors are wanted, one pair will do: on a tie, both grids are simply searched.
    return MirrorRule(tuple(pairs[:1] if problem.both_mirrors else pairs))


def corner_of(problem: Problem, order: Order) -> list[Line]:
    """The corner's lines. Empty unless they form a full 3 x 3 block and more drivers follow."""
    if not (mirror := problem.mirror) or len(order) <= CORNER:
        return []
    slots = [slot.cells for slot in problem.form.slots]
    drivers = [slot for slot, _ in order[:CORNER]]
    mirrors = [slots.index(tuple(mirror[cell] for cell in slots[slot])) for slot in drivers]
    lines = []
    for driver, mirrored in zip(drivers, mirrors, strict=True):
        shared = [set(slots[driver]) & set(slots[other]) for other in mirrors]
        if any(len(cells) != 1 for cells in shared):
            return []
        lines.append(Line(driver, mirrored, tuple(cells.pop() for cells in shared)))
    are_apart = all(len(cells) == len(problem.slots[slot]) for slot, cells in order[:CORNER])
    is_block = len({cell for line in lines for cell in line.cells}) == CORNER * CORNER
    return lines if are_apart and is_block and _letters_of(problem).sum() <= SYMBOLS else []


class Scales:
    """Weighs a line's three letters by how many usable words have them in those positions."""

    def __init__(self, problem: Problem, line: Line) -> None:
        used, cells = _letters_of(problem), problem.form.slots[line.driver].cells
        self._ranks, self._shape = np.cumsum(used) - 1, (int(used.sum()),) * CORNER
        words = _usable(problem, len(cells)).T[[cells.index(cell) for cell in line.cells]]
        counts = np.bincount(self._keys(words), minlength=np.prod(self._shape))
        by_count = np.zeros(counts.max() + 1, np.uint32)
        for count in np.flatnonzero(np.bincount(counts)).tolist():
            # In whole numbers, so that every machine agrees.
            by_count[count] = (count**_STEPS_A_DOUBLING).bit_length()
        self._weights = by_count[counts]

    def weigh(self, letters: NDArray[np.uint16]) -> NDArray[np.uint32]:
        """`letters` has a row for each of the line's cells."""
        return self._weights[self._keys(letters)]

    def _keys(self, letters: NDArray[np.uint16]) -> NDArray[np.intp]:
        return np.asarray(np.ravel_multi_index(tuple(self._ranks[letters]), self._shape))


def _usable(problem: Problem, length: int) -> NDArray[np.uint16]:
    """Not a slot's domain: a release that narrowed it more would weigh old checkpoints anew."""
    vocabulary = problem.vocabulary
    return vocabulary.lexicon.shelf(length).letters[vocabulary.usable(length)]


def _letters_of(problem: Problem) -> NDArray[np.bool_]:
    if len(problem.alphabet) <= SYMBOLS:
        return np.ones(len(problem.alphabet), bool)
    used = np.zeros(len(problem.alphabet), bool)
    used[list(problem.givens.values())] = True
    for length in {len(slot.cells) for slot in problem.form.slots}:
        used[_usable(problem, length)] = True
    return used
