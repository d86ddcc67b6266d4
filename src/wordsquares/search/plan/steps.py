"""What each level must do after its driver's word is chosen, as steps over named values.

A value is one number for each partial grid: ("node", slot), ("row", level), ("id", slot),
("budget", n) or ("tie", 0). Steps whose results nobody reads are dropped, so a count does less
than a listing without any special case.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from wordsquares.search.kernel.layout import CORNER, SIEVE_MEETINGS, SIEVE_SLOTS, Op

Value = tuple[str, int]
Meeting = tuple[int, int, int]  # A coming cell, and two slots that must agree on it.
TIE: Value = ("tie", 0)

# How many drivers ahead a cell may lie and still be checked now. Looking further gains nothing.
_LOOK_AHEAD = 3
_FEWEST_SIEVED = 3  # Meetings.
_FILTERS = {Op.REQUIRE, Op.MEET, Op.DIFFER, Op.SPEND, Op.ORDER, Op.TALLY, Op.SIEVE}


class Step(NamedTuple):
    op: Op
    target: Value | None
    reads: tuple[Value, ...]
    cells: tuple[int, ...] = ()  # The cells whose letters or masks the step uses.
    meetings: tuple[Meeting, ...] = ()


class Outline(NamedTuple):
    """A plan without its words. A cell here holds one symbol."""

    slots: Sequence[tuple[int, ...]]  # Cells in fill order.
    drivers: Sequence[int]
    level_of: dict[int, int]  # By cell.
    rivals: Sequence[tuple[int, int]]  # Slots whose words must differ.
    mirror_pairs: Sequence[tuple[int, int]]  # As in `MirrorRule`.
    corner: Sequence[tuple[int, int]]  # Each mirror slot, and where the third driver crosses it.
    counts_ties: bool
    budgets: int
    sieve_depths: Sequence[int]  # By slot: nodes less deep than this can go through a sieve.
    is_wide: bool  # Over 32 letters. A sieve is then too coarse to replace the exact checks.

    def filled(self, slot: int, before: int) -> int:
        """How many of a slot's cells the levels above `before` fill."""
        return sum(self.level_of[cell] < before for cell in self.slots[slot])

    def crossers(self, cell: int) -> list[int]:
        driver = self.drivers[self.level_of[cell]]
        return [s for s, cells in enumerate(self.slots) if cell in cells and s != driver]


def plan_steps(outline: Outline, listing: bool) -> tuple[list[list[Step]], list[set[Value]]]:
    """Each level's steps, and the values it needs from above. The result's needs come last."""
    levels = range(len(outline.drivers))
    needs: list[set[Value]] = [{("row", level) for level in levels if listing}]
    if listing and outline.counts_ties:
        needs[0].add(TIE)
    steps: list[list[Step]] = []
    for level in reversed(levels):
        live, useful = set(needs[0]), []
        for step in reversed(list(_all_steps(outline, level))):
            if step.op in _FILTERS or step.target in live:
                useful.append(step)
                live = (live - {step.target}) | {*step.reads}
        joined = {
            s for c, at in outline.level_of.items() if at == level for s in outline.crossers(c)
        }
        live |= {("node", slot) for slot in (*joined, outline.drivers[level])}
        needs.insert(0, live - {("row", level)})
        steps.insert(0, useful[::-1])
    return steps, needs


def _all_steps(outline: Outline, level: int) -> Iterator[Step]:
    """Cheap and selective steps come first; a crosser is advanced only when it is needed."""
    driver = outline.drivers[level]
    behind = {
        slot: new
        for slot, cells in enumerate(outline.slots)
        if slot != driver and (new := [cell for cell in cells if outline.level_of[cell] == level])
    }
    meetings = _meetings(outline, level, set(behind))
    if sieve := _sieve(outline, level, meetings, behind):
        yield sieve
        meetings = [each for each in meetings if outline.is_wide or each not in sieve.meetings]
    if outline.corner and level == CORNER - 1:
        rows = [("row", above) for above in range(level)]
        yield Step(Op.WEIGH, TIE, (*rows, *(("node", slot) for slot, _ in outline.corner)))
    for number in range(outline.budgets):
        yield Step(Op.SPEND, ("budget", number), (("budget", number),))
    for cell, a, b in meetings:
        if outline.level_of[cell] > level + _LOOK_AHEAD:
            continue
        yield from _advance(a, behind.pop(a, []))
        yield from _advance(b, behind.pop(b, []))
        yield Step(Op.MEET, None, (("node", a), ("node", b)), (cell,))
    is_last = level + 1 == len(outline.drivers)
    # Mirror ties and repeated words are rare, so only the last level looks for them. But a lone
    # mirror pair is compared once it is filled: one bit is cheaper to carry down than two words.
    is_lone = len(outline.mirror_pairs) == 1 and not outline.corner
    for pair in outline.mirror_pairs:
        levels = [outline.level_of[cell] for cell in pair]
        if level == max(levels) if is_lone else is_last:
            yield Step(Op.ORDER, TIE, (*(("row", at) for at in levels), TIE), pair)
    for slot, cells in behind.items():
        yield from _advance(slot, cells)
    if is_last:
        yield from _all_different(outline)
        if outline.counts_ties:
            yield Step(Op.TALLY, None, (TIE,))


def _sieve(
    outline: Outline, level: int, meetings: list[Meeting], behind: dict[int, list[int]]
) -> Step | None:
    """One step for as many meetings as fit, among slots that gain one letter at this level."""
    able = {
        slot
        for slot, cells in behind.items()
        if len(cells) == 1 and outline.filled(slot, level) < outline.sieve_depths[slot]
    }
    slots: set[int] = set()
    taken: list[Meeting] = []
    for cell, a, b in meetings:
        if {a, b} <= able and len(slots | {a, b}) <= SIEVE_SLOTS and len(taken) < SIEVE_MEETINGS:
            slots |= {a, b}
            taken.append((cell, a, b))
    if len(taken) < _FEWEST_SIEVED:
        return None
    nodes = tuple(("node", slot) for slot in sorted(slots))
    return Step(Op.SIEVE, None, nodes, tuple(behind[slot][0] for _, slot in nodes), tuple(taken))


def _all_different(outline: Outline) -> Iterator[Step]:
    for slot in range(len(outline.slots)):
        row = ("row", outline.drivers.index(slot)) if slot in outline.drivers else ("node", slot)
        yield Step(Op.LOOK_UP, ("id", slot), (row,))
    for a, b in outline.rivals:
        yield Step(Op.DIFFER, None, (("id", a), ("id", b)))


def _advance(slot: int, cells: list[int]) -> Iterator[Step]:
    node = ("node", slot)
    for cell in cells:
        # The join checked each letter alone; two in one crosser must also fit together.
        if cell != cells[0]:
            yield Step(Op.REQUIRE, None, (node,), (cell,))
        yield Step(Op.ADVANCE, node, (node,), (cell,))


def _meetings(outline: Outline, level: int, moved: set[int]) -> list[Meeting]:
    """Empty cells that two begun slots share, where at least one has just gained a letter."""
    soonest = {slot: at for at, slot in enumerate(outline.drivers)}
    meetings = []
    for cell, at in outline.level_of.items():
        if level < at:
            slots = [outline.drivers[at], *outline.crossers(cell)]
            begun = [slot for slot in slots if outline.filled(slot, level + 1)]
            meetings += [(cell, a, b) for a, b in combinations(begun, 2) if moved & {a, b}]
    return sorted(meetings, key=lambda meeting: soonest.get(meeting[2], len(soonest)))
