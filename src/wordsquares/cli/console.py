"""What goes to standard error: notes and progress."""

import contextlib
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Self

from wordsquares.watcher import Progress

if TYPE_CHECKING:
    import rich.progress

_QUIET_SECONDS = 1.0
_LOG_SECONDS = 30.0


def say(message: str) -> None:
    with contextlib.suppress(OSError):
        print(message, file=sys.stderr, flush=True)


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def wrote(puzzles: int, paths: Sequence[Path]) -> str:
    where = paths[0] if len(paths) == 1 else f"{paths[0]} to {paths[-1]}"
    return f"Wrote {plural(puzzles, 'puzzle')}: {where}"


def duration(seconds: float) -> str:
    for size, unit in ((31_557_600, "years"), (86_400, "days"), (3600, "hours"), (60, "minutes")):
        if seconds >= 2 * size:
            return f"{seconds / size:,.0f} {unit}"
    return f"{seconds:.0f} s" if seconds >= 2 else f"{max(seconds, 0.1):.1f} s"


class Meter:
    """A watcher. After a quiet second it shows a bar on a terminal, or writes a line to a log."""

    def __init__(self) -> None:
        self.on_report: Callable[[], None] = lambda: None
        self._is_terminal = sys.stderr.isatty()
        self._due = time.monotonic() + _QUIET_SECONDS
        self._activity, self._began, self._first_share = "", 0.0, 0.0
        self._bar: rich.progress.Progress | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()

    def __call__(self, progress: Progress) -> None:
        self.on_report()
        if progress.note:
            self.say(progress.note)
            return
        now = time.monotonic()
        if progress.activity != self._activity:
            self._activity, self._began = progress.activity, now
            self._first_share = progress.share or 0
            if progress.once and not self._is_terminal:
                say(f"{progress.activity} (first use only)...")
                self._due = now + _LOG_SECONDS
        if self._is_terminal and (now >= self._due or progress.once):
            self._draw(progress, now)
        elif now >= self._due and not progress.once:
            say(f"{progress.activity}... {self._detail(progress, now)}".rstrip())
            self._due = now + _LOG_SECONDS

    def say(self, message: str) -> None:
        self.clear()
        say(message)

    def clear(self) -> None:
        """Make way for other output."""
        if self._bar:
            self._bar.stop()
            self._bar = None
        if self._is_terminal:
            self._due = time.monotonic() + _QUIET_SECONDS

    def _detail(self, progress: Progress, now: float) -> str:
        parts = [] if progress.share is None else [f"{int(progress.share * 1000) / 10}%"]
        if progress.found is not None:
            parts.append(f"{progress.found:,} found")
        if progress.once:
            parts.append("first use only")
        elif progress.share and progress.share > self._first_share and now - self._began > 0.5:
            pace = (now - self._began) / (progress.share - self._first_share)
            parts.append(f"about {duration(pace * (1 - progress.share))} left")
        return ", ".join(parts)

    def _draw(self, progress: Progress, now: float) -> None:
        from rich import progress as bars
        from rich.console import Console

        if self._bar is None:
            self._bar = bars.Progress(
                bars.TextColumn("{task.description}", markup=False),
                bars.BarColumn(20),
                bars.TextColumn("{task.fields[detail]}", markup=False),
                console=Console(stderr=True),
                transient=True,
                redirect_stdout=False,
                redirect_stderr=False,
            )
            self._bar.add_task("", total=None, detail="")
            self._bar.start()
            self._bar.console.show_cursor()  # Or it would stay hidden after Ctrl-Z.
        task = self._bar.tasks[0]
        task.total = None if progress.share is None else 1
        self._bar.update(
            task.id,
            description=progress.activity,
            completed=min(progress.share or 0, 0.999),
            detail=self._detail(progress, now),
        )
