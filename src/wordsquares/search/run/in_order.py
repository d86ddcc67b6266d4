"""Keep the workers a few tasks ahead, and hand over what they find in the order of the tasks.

So the output is the same however many threads or machines there are, and whichever ends first.
"""

import threading
from collections import deque
from collections.abc import Generator, Iterator
from typing import NamedTuple, Protocol

from wordsquares.search.run.planner import MOST_SQUARES_IN_TASK, Assignment
from wordsquares.search.run.walker import Finds

TASKS_AHEAD = 4  # For each thread.
_TICK_SECONDS = 0.05


class Running:
    """One task's finds, on their way from its worker to the reader."""

    def __init__(self, assignment: Assignment, changed: threading.Condition) -> None:
        self.assignment, self._changed = assignment, changed
        self.was_too_long = False
        self._unread: deque[Finds | BaseException] = deque()
        self._unread_squares = self._work = 0
        self._has_ended = False

    def hand_over(self, finds: Finds, stop: threading.Event) -> None:
        """Waits while too many squares are unread, which bounds a search's memory."""
        with self._changed:
            self._add(finds)
            self._changed.wait_for(
                lambda: self._unread_squares < MOST_SQUARES_IN_TASK or stop.is_set()
            )

    def end(self, result: Finds | BaseException | None = None, was_too_long: bool = False) -> None:
        with self._changed:
            if result is not None:
                self._add(result)
            self.was_too_long, self._has_ended = was_too_long, True
            self._changed.notify_all()

    def _add(self, result: Finds | BaseException) -> None:
        self._unread.append(result)
        if isinstance(result, Finds):
            self._unread_squares += result.listed
            self._work += result.work
        self._changed.notify_all()

    def take(self, patience: float) -> Finds | None:
        with self._changed:
            self._changed.wait_for(lambda: self._unread or self._has_ended, patience)
            if not self._unread:
                return None
            if isinstance(result := self._unread.popleft(), BaseException):
                raise result
            self._unread_squares -= result.listed
            self._changed.notify_all()
            return result

    @property
    def is_over(self) -> bool:
        return self._has_ended and not self._unread

    @property
    def share_done(self) -> float:
        return self.assignment.share * min(self._work / (self.assignment.work + 1), 0.99)


class Workers(Protocol):
    def threads(self) -> int:
        """How many tasks can run at once just now."""

    def submit(self, assignment: Assignment) -> Running: ...

    def close(self) -> None: ...


class Tick(NamedTuple):
    assignment: Assignment  # The task at the head of the queue.
    finds: Finds | None  # None if nothing is new. The tick still lets the caller report progress.
    share_done: float


def in_order(assignments: Iterator[Assignment | float], workers: Workers) -> Generator[Tick]:
    """A float among the assignments is a share of the search that an earlier run finished."""
    window: deque[Running] = deque()
    share_over = 0.0
    while True:
        has_room = len(window) < TASKS_AHEAD * max(workers.threads(), 1)
        fresh = next(assignments, None) if has_room else None
        if isinstance(fresh, float):
            share_over += fresh
            continue
        if fresh:
            window.append(workers.submit(fresh))
        elif not window:
            return
        head = window[0]
        finds = head.take(0 if fresh else _TICK_SECONDS)
        if head.is_over:
            window.popleft()
            if head.was_too_long:
                window.extendleft(reversed([*map(workers.submit, head.assignment.parts())]))
            else:
                share_over += head.assignment.share
        yield Tick(head.assignment, finds, min(share_over + sum(x.share_done for x in window), 1))
