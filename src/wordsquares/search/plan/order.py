"""Fill orders. A driver is a slot whose word the search chooses; other slots follow from those.

In a 3 x 3 double the three rows can drive. The columns are then only checked, letter by letter.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordsquares.search.plan.problem import Problem

# In this many first drivers, a cell that no other slot crosses comes last: it rules out nothing.
_LONE_CELLS_LAST = 4


class Driver(NamedTuple):
    slot: int
    cells: tuple[int, ...]  # The slot's cells that no earlier driver filled.


Order = tuple[Driver, ...]


def fill_order(order: Order) -> tuple[int, ...]:
    return tuple(cell for driver in order for cell in driver.cells)


def candidate_orders(problem: Problem) -> Iterator[Order]:
    """Orders worth sampling, the usual best first."""
    seen = set()
    for sequence, backwards in _sequences(problem):
        order = arrange(problem, sequence, backwards)
        if order not in seen:
            seen.add(order)
            yield order


def _sequences(problem: Problem) -> Iterator[tuple[list[int], bool]]:
    slots, sizes = problem.form.slots, [len(domain) for domain in problem.domains]
    settled = [index for index, size in enumerate(sizes) if size == 1]
    has_lines = any(slot.direction != "diagonal" for slot in slots)
    for direction in ("across", "down") if has_lines else ("diagonal",):
        family = [index for index, slot in enumerate(slots) if slot.direction == direction]
        if not family or (direction == "down" and problem.mirror):
            continue
        others = [index for index in range(len(slots)) if index not in family]
        sequences = [
            family,
            family[::-1],
            family[1::-1] + family[2:],
            sorted(family, key=lambda index: -len(slots[index].cells)),
            sorted(family, key=lambda index: sizes[index].bit_length()),
        ]
        for sequence in sequences:
            for backwards in (False, True):
                yield settled + sequence + others, backwards != (sequence is sequences[1])


def arrange(problem: Problem, sequence: Sequence[int], backwards: bool = False) -> Order:
    """Drive the slots in this sequence, skipping those that are already spelled.

    A driver first fills the cells whose crossers drive soonest; the rest go in reading order, or
    against it.
    """
    filled: set[int] = set()
    drivers = []
    for slot in sequence:
        if new := [cell for cell in problem.slots[slot] if cell not in filled]:
            drivers.append(Driver(slot, tuple(new[::-1] if backwards else new)))
            filled.update(new)
    never = len(drivers)
    level_of = {driver.slot: level for level, driver in enumerate(drivers)}
    crossing: dict[int, list[int]] = {}
    for slot, cells in enumerate(problem.slots):
        for cell in cells:
            crossing.setdefault(cell, []).append(slot)

    def urgency(cell: int, level: int) -> int:
        crossers = [level_of.get(s, never) for s in crossing[cell] if s != drivers[level].slot]
        return min(crossers, default=never + 1 if level < _LONE_CELLS_LAST else -1)

    return tuple(
        Driver(slot, tuple(sorted(cells, key=lambda cell: urgency(cell, level))))
        for level, (slot, cells) in enumerate(drivers)
    )
