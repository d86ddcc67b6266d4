"""Run tasks whole, here or on a cluster, and hand their results over in task order.

A task's result is all or nothing, so it can be recorded, run again elsewhere, or thrown away for
smaller tasks when it turns out too long.
"""

import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Protocol

import numpy as np

from wordsquares.search.planner import MOST_SQUARES_IN_TASK, Piece
from wordsquares.search.task import Task, split
from wordsquares.search.walker import Batch, Seats, Walker

TASKS_AHEAD = 4  # For each thread.
TICK_SECONDS = 0.05

Finish = Callable[[Batch], Batch]
Outcome = Future[Batch | None]  # None if the task was too long.


class Workers(Protocol):
    def threads(self) -> int:
        """How many tasks can run at once just now."""

    def submit(self, piece: Piece) -> Outcome: ...

    def close(self) -> None: ...


def run_whole(
    walker: Walker, task: Task, most_work: float, finish: Finish, stop: threading.Event
) -> Batch | None:
    found = nodes = work = 0
    grids = []
    can_split = split(walker.plan, task, 2) != [task]
    for batch in map(finish, walker.run(task)):
        found, nodes, work = found + batch.found, nodes + batch.nodes, work + batch.work
        if batch.grids is not None:
            grids.append(batch.grids)
        is_long = work > most_work or (grids and found > 4 * MOST_SQUARES_IN_TASK)
        if stop.is_set() or (is_long and can_split):
            return None
    return Batch(found, nodes, work, np.concatenate(grids) if grids else None)


class LocalWorkers:
    def __init__(self, jobs: int, finish: Finish) -> None:
        self._jobs, self._finish = jobs, finish
        self._pool = ThreadPoolExecutor(jobs, "wordsquares")
        self._seats, self._stop = Seats(), threading.Event()

    def threads(self) -> int:
        return self._jobs

    def submit(self, piece: Piece) -> Outcome:
        return self._pool.submit(self._run, piece)

    def _run(self, piece: Piece) -> Batch | None:
        walker = self._seats.at(piece.plan)
        return run_whole(walker, piece.task, piece.most_work, self._finish, self._stop)

    def close(self) -> None:
        self._stop.set()
        self._pool.shutdown(cancel_futures=True)


def results_in_order(
    pieces: Iterator[Piece], workers: Workers
) -> Generator[tuple[Piece, Batch] | None]:
    """Yields None while it waits, so that the caller can look around."""
    window: deque[tuple[Piece, Outcome]] = deque()
    while True:
        has_room = len(window) < TASKS_AHEAD * max(workers.threads(), 1)
        if piece := next(pieces, None) if has_room else None:
            window.append((piece, workers.submit(piece)))
        elif not window:
            return
        if not wait([window[0][1]], 0 if piece else TICK_SECONDS).done:
            yield None
            continue
        head, outcome = window.popleft()
        if (batch := outcome.result()) is not None:
            yield head, batch
        else:
            window.extendleft(reversed([(part, workers.submit(part)) for part in head.parts()]))
