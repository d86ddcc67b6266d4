"""The one callback through which long work reports progress and learns that it should stop."""

import time
from collections.abc import Callable
from typing import NamedTuple

from wordsquares.errors import Stopped


class Progress(NamedTuple):
    activity: str
    share: float | None = None  # From 0 to 1, where it is known.
    found: int | None = None
    # True for slow work whose result is kept, which is worth announcing even in a log.
    once: bool = False
    note: str = ""  # Something to tell the user, in place of progress.


# A watcher stops the work by raising, usually `Stopped`.
Watcher = Callable[[Progress], None]


def unwatched(progress: Progress) -> None:
    """The watcher of work that nobody follows."""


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
            raise Stopped(f"Stopped at the time limit of {seconds:g} s: the search is unfinished.")

    return watch
