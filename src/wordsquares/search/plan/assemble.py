"""Lay out a plan's steps and indexes as the flat arrays that the kernel runs."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordsquares.search.kernel import layout
from wordsquares.search.kernel.layout import COLUMN, PAIR_LANE, PAIR_ROW, PAIR_SELF, Op, Program
from wordsquares.search.plan.bag import Budget
from wordsquares.search.plan.index import Index, Trie
from wordsquares.search.plan.sieve import Sieved, sieve_tables
from wordsquares.search.plan.steps import TIE, Outline, Step, Value, plan_steps

_MOST_TABLED = 1100  # A depth with more nodes gets no table of children: it would miss the cache.


class Assembly(NamedTuple):
    program: Program
    pool_size: int
    constants: dict[int, int]  # Columns that hold one value in every lane.
    result_columns: list[int]  # When listing, each driver's row, and then any tie.


class Spending(NamedTuple):
    budget: Budget
    costs: Sequence[NDArray[np.uint32]]  # By level, then by row.


class Weights(NamedTuple):
    """The weights of one driver of the corner, and of the slot that mirrors it."""

    driver: NDArray[np.uint32]  # By row.
    mirror: NDArray[np.uint32]  # By its third letter, then by the node of its first two.


class _Heap:
    """Arrays laid end to end, each once."""

    def __init__(self, kind: type[np.generic]) -> None:
        self._arrays: list[NDArray[Any]] = [np.empty(0, kind)]
        self._offsets: dict[int, int] = {}
        self._size = 0

    def offset(self, array: NDArray[Any]) -> int:
        if id(array) not in self._offsets:
            self._offsets[id(array)] = self._size
            self._arrays.append(array)
            self._size += array.size
        return self._offsets[id(array)]

    def joined(self) -> NDArray[Any]:
        room = layout.aligned(self._size, self._arrays[0].dtype.type)
        return np.concatenate([array.ravel() for array in self._arrays], out=room)


def _table(kind: np.dtype[np.void], rows: list[dict[str, int]]) -> NDArray[Any]:
    return np.array([tuple(row.get(name, 0) for name in kind.names or ()) for row in rows], kind)


class Assembler:
    def __init__(
        self,
        outline: Outline,
        indexes: Sequence[Index],
        spending: Sequence[Spending],
        weights: Sequence[Weights],
        symbols: int,
    ) -> None:
        self._outline, self._indexes, self._spending = outline, indexes, spending
        self._weights, self._symbols = weights, symbols
        self._masks, self._tries = _Heap(np.uint32), _Heap(np.uint32)
        self._letters, self._values = _Heap(np.uint8), _Heap(np.uint32)
        self._sieves = _Heap(np.uint16)
        self._levels: list[dict[str, int]] = []
        self._cells: list[dict[str, int]] = []
        self._crossers: list[dict[str, int]] = []
        self._steps: list[dict[str, int]] = []
        self._lines: list[dict[str, int]] = []
        self._tables: dict[tuple[int, int], int] = {}
        self._first_step = 0  # Of the level being assembled.
        self._pool_size = layout.FIRST_FREE_COLUMN
        self._constants: dict[int, int] = {}
        self._registers: dict[Value, int] = {}  # The same for every level.
        # This level's column for each value: by lane if it came from above, by pair once computed.
        self._by_lane: dict[Value, int] = {}
        self._by_pair: dict[Value, int] = {}

    def assemble(self, listing: bool) -> Assembly:
        steps, needs = plan_steps(self._outline, listing)
        self._by_lane = {value: self._constant(self._initial(value)) for value in sorted(needs[0])}
        entries = 0
        for level, slot in enumerate(self._outline.drivers):
            fields = self._join_fields(level, slot)
            self._first_step = len(self._steps)
            fields |= {"entries_at": entries, "first_step": self._first_step}
            entries += fields["rows"] + 1
            self._by_pair = {("row", level): PAIR_ROW}
            for step in steps[level]:
                self._add_step(level, step)
            fields["first_column"] = self._pool_size
            is_last = level + 1 == len(steps)
            self._pass_on(needs[level + 1], layout.RESULT_COLUMN if is_last else COLUMN)
            self._levels.append(
                fields | {"end_column": self._pool_size, "end_step": len(self._steps)}
            )
        program = Program(
            self._tries.joined(),
            self._masks.joined(),
            self._indexes[0].trie.wide,
            self._letters.joined(),
            self._values.joined(),
            self._sieves.joined(),
            _table(layout.LEVEL, self._levels),
            _table(layout.CELL, self._cells),
            _table(layout.CROSSER, self._crossers),
            _table(layout.STEP, self._steps),
            _table(layout.LINE, self._lines),
        )
        return Assembly(program, self._pool_size, self._constants, [*self._by_lane.values()])

    def _new_column(self, size: int = COLUMN) -> int:
        self._pool_size += size
        return self._pool_size - size

    def _initial(self, value: Value) -> int:
        if value == TIE:
            return 1
        if value[0] == "budget":
            return self._spending[value[1]].budget.start
        return 0  # The root of a trie.

    def _constant(self, number: int) -> int:
        column = self._new_column()
        self._constants[column] = number
        return column

    def _masks_at(self, slot: int, cell: int, level: int | None = None) -> int:
        """Where a slot's masks for a cell are: as `level` begins, or else just before the cell."""
        trie, position = self._indexes[slot].trie, self._outline.slots[slot].index(cell)
        depth = position if level is None else self._outline.filled(slot, level)
        return self._masks.offset(trie.masks) + trie.masks_at(depth, position)

    def _letters_at(self, cell: int) -> int:
        slot = self._outline.drivers[self._outline.level_of[cell]]
        symbols = self._indexes[slot].symbols
        position = self._outline.slots[slot].index(cell)
        return self._letters.offset(symbols) + position * int(symbols.shape[1])

    def _join_fields(self, level: int, slot: int) -> dict[str, int]:
        first_cell, index = len(self._cells), self._indexes[slot]
        depth, trie = self._outline.filled(slot, level), index.trie
        for cell in self._outline.slots[slot][depth:]:
            first = len(self._crossers)
            for crosser in self._outline.crossers(cell):
                column, at = self._by_lane["node", crosser], self._masks_at(crosser, cell, level)
                self._crossers.append({"column": column, "mask_at": at})
            self._cells.append({"first_crosser": first, "end_crosser": len(self._crossers)})
        return {
            "node_column": self._by_lane["node", slot],
            "trie_at": self._tries.offset(trie.nodes),
            "first_node": trie.first_nodes[depth],
            "first_leaf": len(trie.nodes) - len(index.words),
            "rows": len(index.words),
            "symbols": self._symbols,
            "first_cell": first_cell,
            "end_cell": len(self._cells),
        }

    def _source(self, value: Value) -> dict[str, int]:
        if value in self._by_pair:
            return {"a": self._by_pair[value], "via": PAIR_SELF}
        return {"a": self._by_lane[value], "via": PAIR_LANE}

    def _target(self, value: Value) -> int:
        if value not in self._registers:
            self._registers[value] = self._new_column()
        self._by_pair[value] = self._registers[value]
        return self._registers[value]

    def _fetched(self, value: Value) -> int:
        if value not in self._by_pair:
            self._steps.append(
                {"op": Op.FETCH, **self._source(value), "target": self._target(value)}
            )
        return self._by_pair[value]

    def _add_step(self, level: int, step: Step) -> None:
        if step.op == Op.WEIGH:
            # The join weighs too, so the lines belong to the program and not to this step.
            self._lines = [self._line(number) for number in range(layout.CORNER)]
            fields = {}
        elif step.op == Op.SIEVE:
            fields = self._sieve(level, step)
        elif step.op in (Op.ADVANCE, Op.SPEND):
            fields = self._source(step.reads[0])
        else:
            fields = dict(zip("ab", [self._fetched(value) for value in step.reads], strict=False))
        fields |= self._operands(level, step)
        if step.target:
            fields["target"] = self._target(step.target)
        self._steps.append({"op": step.op, **fields})

    def _line(self, number: int) -> dict[str, int]:
        (mirror, cell), weights = self._outline.corner[number], self._weights[number]
        return {
            "row_column": self._by_lane.get(("row", number), 0),
            "driver_weights_at": self._values.offset(weights.driver),
            "node_column": self._by_lane["node", mirror],
            "mirror_weights_at": self._values.offset(weights.mirror),
            "nodes": weights.mirror.shape[1],
            "letters_at": self._letters_at(cell),
        }

    def _sieve(self, level: int, step: Step) -> dict[str, int]:
        driver, slots = self._outline.drivers[level], self._outline.slots
        sieved = [
            Sieved(
                self._indexes[slot].trie,
                slots[slot].index(new),
                self._indexes[driver].symbols[slots[driver].index(new)],
                {
                    at: slots[slot].index(cell)
                    for at, (cell, *two) in enumerate(step.meetings)
                    if slot in two
                },
            )
            for (_, slot), new in zip(step.reads, step.cells, strict=True)
        ]
        first = len(self._crossers)
        nodes = [*step.reads, *step.reads[-1:] * layout.SIEVE_SLOTS][: layout.SIEVE_SLOTS]
        self._crossers += [{"column": self._by_lane[node]} for node in nodes]
        masks, places = sieve_tables(sieved)
        return {
            "a_at": self._sieves.offset(masks),
            "b_at": self._values.offset(places),
            "first_crosser": first,
            "target": self._new_column(layout.LANES * layout.SIEVE_SLOTS),
        }

    def _operands(self, level: int, step: Step) -> dict[str, int]:
        numbers = [number for _, number in step.reads]
        match step.op:
            case Op.ADVANCE | Op.REQUIRE:
                slot, cell = numbers[0], step.cells[0]
                trie, depth = self._indexes[slot].trie, self._outline.slots[slot].index(cell)
                fields = {"a_at": self._masks_at(slot, cell), "letters_at": self._letters_at(cell)}
                return fields | self._children(trie, depth)
            case Op.MEET:
                offsets = [self._masks_at(slot, step.cells[0], level + 1) for slot in numbers]
            case Op.ORDER:
                offsets = [self._letters_at(cell) for cell in step.cells]
            case Op.LOOK_UP if step.target:
                offsets = [self._values.offset(self._indexes[step.target[1]].words.ids)]
            case Op.SPEND:
                budget, costs = self._spending[numbers[0]]
                return {"a_at": self._values.offset(costs[level]), "guards": budget.guards}
            case _:
                offsets = []
        return dict(zip(("a_at", "b_at"), offsets, strict=False))

    def _children(self, trie: Trie, depth: int) -> dict[str, int]:
        first, first_child = trie.first_nodes[depth : depth + 2]
        if first_child - first > _MOST_TABLED:
            return {"trie_at": self._tries.offset(trie.nodes) + first, "first_child": first_child}
        if (key := (id(trie), depth)) not in self._tables:
            self._tables[key] = self._tries.offset(trie.children(depth))
        return {"trie_at": self._tables[key], "first_child": layout.TABLED}

    def _final_advance(self, register: int) -> dict[str, int] | None:
        """The advance that fills a register, if no filter follows: it can write the next level."""
        for step in reversed(self._steps[self._first_step :]):
            if step["op"] not in (Op.ADVANCE, Op.ADVANCE_KEEP, Op.KEEP):
                break
            if step["target"] == register:
                return step
        return None

    def _pass_on(self, needed: set[Value], size: int) -> None:
        below = {}
        for value in sorted(needed):
            source = self._source(value)
            if source["a"] in self._constants:
                below[value] = source["a"]
            else:
                below[value] = self._new_column(size)
                if advance := self._final_advance(source["a"]):
                    advance |= {"op": Op.ADVANCE_KEEP, "target": below[value]}
                else:
                    self._steps.append({"op": Op.KEEP, "target": below[value], **source})
        self._by_lane = below
