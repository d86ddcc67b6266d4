"""A walker calls the kernel for one thread. It owns that thread's scratch memory for one plan."""

import mmap
import sys
import threading
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordsquares.search.kernel import layout
from wordsquares.search.kernel.compiled import ENUMERATOR
from wordsquares.search.kernel.layout import COLUMN, VECTOR, Job, Scratch, aligned
from wordsquares.search.plan.plan import Plan
from wordsquares.search.run.task import Task, allowed_rows

# Work for one call of the kernel, about 30 ms. It is short since Ctrl-C is seen only between calls.
_BUDGET = 30_000_000
_TOTALS = ["found", "tied", "nodes", "work"]
_HUGE_PAGES_FROM = 4 << 20  # Bytes. On Linux, NumPy puts any larger array in huge pages.

Grids = NDArray[np.uint16]  # A row for each square, a letter number for each cell.


class Finds(NamedTuple):
    """What one call of the kernel added."""

    found: int
    nodes: int
    work: int
    grids: Grids | None  # None when counting.

    @property
    def listed(self) -> int:
        return 0 if self.grids is None else self.found


class Sample(NamedTuple):
    work: float
    squares: float
    seen: int  # The squares that the estimate rests on.


class Walker:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self._program = plan.assembly.program
        self._scratch = _new_scratch(plan)
        self._report = np.zeros(3)
        self._search = ENUMERATOR.bind(Job.SEARCH, *self._program, *self._scratch)
        self._sample = ENUMERATOR.bind(Job.SAMPLE, *self._program, *self._scratch, self._report)

    def run(self, task: Task, budget: int = _BUDGET) -> Iterator[Finds]:
        self._start(task)
        counters = self._scratch.counters
        done = False
        while not done:
            counters[_TOTALS] = 0
            done = bool(self._search(budget))
            found, tied, nodes, work = counters[_TOTALS].item()
            finds = Finds(found, nodes, work, self._take_grids())
            yield self._with_mirrors(finds, tied) if self.plan.problem.both_mirrors else finds

    def _with_mirrors(self, finds: Finds, tied: int) -> Finds:
        if (grids := finds.grids) is not None:
            column = self.plan.assembly.result_columns[-1]
            untied = grids[self._scratch.pool[column : column + len(grids)] == 0]
            grids = np.concatenate([grids, untied[:, self.plan.problem.mirror]])
        return finds._replace(found=2 * finds.found - tied, grids=grids)

    def sample(self, task: Task, seed: int = 1) -> Sample:
        self._start(task)
        report = self._report
        report[:] = 0
        self._sample(seed)
        squares = float(report[1]) * (2 if self.plan.problem.both_mirrors else 1)
        return Sample(float(report[0]), squares, int(report[2]))

    def _start(self, task: Task) -> None:
        states = self._scratch.states
        states[:] = self._scratch.counters[:] = 0
        states["end_row"][:-1] = self._program.levels["rows"]
        for level, rows in enumerate(allowed_rows(self.plan, task)):
            states["first_row"][level], states["end_row"][level] = rows.start, rows.stop
        states["waiting"][0] = 1

    def _take_grids(self) -> Grids | None:
        plan, waiting = self.plan, self._scratch.states["waiting"]
        if not plan.is_listing:
            return None
        count, waiting[-1] = waiting[-1], 0
        cells = np.empty((len(plan.problem.form.places), count), np.uint16)
        for cell, letter in plan.problem.givens.items():
            cells[cell] = letter
        for driver, words, column in zip(
            plan.order, plan.driver_words, plan.assembly.result_columns, strict=False
        ):
            rows = self._scratch.pool[column : column + count]
            cells[list(driver.cells)] = words.columns[-len(driver.cells) :].take(rows, axis=1)
        return cells.T


class ThreadWalkers(threading.local):
    """Each thread's walker, kept from task to task."""

    walker: Walker | None = None

    def for_plan(self, plan: Plan) -> Walker:
        if self.walker is None or self.walker.plan is not plan:
            self.walker = Walker(plan)
        return self.walker


def _new_scratch(plan: Plan) -> Scratch:
    """Sized for the worst case, of which a search touches little."""
    assembly = plan.assembly
    levels = assembly.program.levels
    pool = np.zeros(assembly.pool_size + COLUMN, np.uint32)
    pool[layout.PAIR_SELF : layout.PAIR_SELF + COLUMN] = np.arange(COLUMN)
    for column, value in assembly.constants.items():
        pool[column : column + COLUMN] = value
    # Children are written before it is known whether they stay.
    frontier = int(levels["rows"].max()) + layout.SYMBOLS + VECTOR
    entries = int(levels["rows"].sum()) + len(levels)
    return Scratch(
        pool=pool,
        states=np.zeros(len(levels) + 1, layout.STATE),
        counters=np.zeros(1, layout.COUNTERS),
        masks=aligned(layout.SYMBOLS * VECTOR, np.int64),
        groups=np.zeros(levels["rows"].max(), np.uint16),
        items=_sparse(2 * frontier, np.int64),
        vectors=_sparse(2 * frontier * VECTOR, np.int64),
        verdicts=np.empty(COLUMN, np.uint8),
        entry_rows=_sparse(entries, np.uint32),
        entry_vectors=_sparse(entries * VECTOR, np.int64),
        pending=np.empty(2 * COLUMN, np.int64),
        weights=aligned(layout.CORNER * layout.SYMBOLS * layout.LANES, np.int16),
    )


def _sparse(count: int, kind: type[np.generic]) -> NDArray[Any]:
    """A mostly unused array. Huge pages would make each thread hold megabytes it never touches."""
    if sys.platform == "linux" and (size := count * np.dtype(kind).itemsize) >= _HUGE_PAGES_FROM:
        return np.frombuffer(mmap.mmap(-1, size, mmap.MAP_PRIVATE), kind)
    return aligned(count, kind)
