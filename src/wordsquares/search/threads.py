"""Run tasks on threads, and hand over each batch as it comes, in order and bounded memory."""

import atexit
import os
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from dataclasses import dataclass, field

from wordsquares.search.planner import MOST_SQUARES_IN_TASK, Piece
from wordsquares.search.walker import Batch, Seats, Walker
from wordsquares.search.whole_tasks import TASKS_AHEAD, TICK_SECONDS


def all_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@dataclass
class _Running:
    piece: Piece
    batches: deque[Batch] = field(default_factory=deque)
    held: int = 0  # Squares in `batches`.
    work: int = 0
    done: bool = False

    @property
    def share_done(self) -> float:
        return self.piece.share * (1 if self.done else min(self.work / (self.piece.work + 1), 0.99))


class Threads:
    """One search's threads. `refine` is applied to each batch on the thread that made it."""

    def __init__(self, jobs: int, refine: Callable[[Batch], Batch]) -> None:
        self._jobs, self._refine = jobs, refine
        self._changed = threading.Condition()
        self._window: deque[_Running] = deque()
        self._unclaimed: deque[_Running] = deque()
        self._threads: list[threading.Thread] = []
        self._closed = False
        self._fault: BaseException | None = None
        self._share_handed_over = 0.0

    @property
    def share_done(self) -> float:
        return self._share_handed_over + sum(running.share_done for running in self._window)

    def run(self, pieces: Iterable[Piece]) -> Generator[Batch | None]:
        """Yields each batch, and None while it waits, so that the caller can look around."""
        # A caller may drop the iterator half used, which must not keep Python from ending.
        atexit.register(self._close)
        try:
            for piece in pieces:
                self._submit(piece)
                while len(self._window) >= TASKS_AHEAD * self._jobs:
                    yield self._next_batch(TICK_SECONDS)
                yield self._next_batch(0)
            while self._window:
                yield self._next_batch(TICK_SECONDS)
        finally:
            self._close()
            atexit.unregister(self._close)

    def _submit(self, piece: Piece) -> None:
        with self._changed:
            self._window.append(_Running(piece))
            self._unclaimed.append(self._window[-1])
            self._changed.notify_all()
        if len(self._threads) < self._jobs:
            thread = threading.Thread(target=self._serve, name="wordsquares", daemon=True)
            thread.start()
            self._threads.append(thread)

    def _next_batch(self, patience: float) -> Batch | None:
        head = self._window[0]
        with self._changed:
            self._changed.wait_for(lambda: head.batches or head.done or self._fault, patience)
            if self._fault:
                raise self._fault
            if head.batches:
                batch = head.batches.popleft()
                head.held -= 0 if batch.grids is None else batch.found
                self._changed.notify_all()
                return batch
            if head.done:
                self._share_handed_over += self._window.popleft().piece.share
            return None

    def _serve(self) -> None:
        seats = Seats()
        try:
            while running := self._claim():
                self._work_on(running, seats.at(running.piece.plan))
        except BaseException as fault:
            with self._changed:
                self._fault = fault
                self._changed.notify_all()

    def _claim(self) -> _Running | None:
        with self._changed:
            self._changed.wait_for(lambda: self._unclaimed or self._closed)
            return None if self._closed else self._unclaimed.popleft()

    def _work_on(self, running: _Running, walker: Walker) -> None:
        for batch in map(self._refine, walker.run(running.piece.task)):
            with self._changed:
                running.batches.append(batch)
                running.held += 0 if batch.grids is None else batch.found
                running.work += batch.work
                self._changed.notify_all()
                self._changed.wait_for(lambda: running.held < MOST_SQUARES_IN_TASK or self._closed)
                if self._closed:
                    return
        with self._changed:
            running.done = True
            self._changed.notify_all()

    def _close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        for thread in self._threads:
            if thread is not threading.current_thread():
                thread.join()
