"""The one callback through which long work reports progress and learns that it should stop."""

import time
from collections.abc import Callable
from typing import NamedTuple

from wordsquares.errors import Stopped
from wordsquares.messages import Message


class Progress(NamedTuple):
    activity: Message | None = None
    share: float | None = None  # From 0 to 1, where it is known.
    found: int | None = None
    # True for slow work whose result is kept, which is worth announcing even in a log.
    once: bool = False
    note: Message | None = None  # Something to tell the user, in place of progress.


# A watcher stops the work by raising, usually `Stopped`.
Watcher = Callable[[Progress], None]


def unwatched(progress: Progress) -> None:
    """The watcher of work that nobody follows."""


class OutOfTime(Stopped):
    """The end of a moment that the program allowed itself, not of the user's time limit."""


def until(deadline: float, watcher: Watcher = unwatched) -> Watcher:
    def watch(progress: Progress) -> None:
        watcher(progress)
        if time.monotonic() > deadline:
            raise OutOfTime

    return watch


def with_timeout(watcher: Watcher, seconds: float | None) -> Watcher:
    """Add a time limit, counted from the first report. First-run set-up is not charged to it."""
    if seconds is None:
        return watcher
    deadline: float | None = None

    def watch(progress: Progress) -> None:
        nonlocal deadline
        watcher(progress)
        if progress.once:
            deadline = None
        elif deadline is None:
            deadline = time.monotonic() + seconds
        elif time.monotonic() >= deadline:
            raise Stopped(
                "Stopped at the time limit of {seconds} s: the search is unfinished.",
                seconds=seconds,
            )

    return watch
