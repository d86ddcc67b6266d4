"""What goes to standard error: notes and progress."""

import contextlib
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Self

from wordsquares.messages import Message, Voice, joined, msg, plural, sentences
from wordsquares.messages.catalogue import SOURCE_LANGUAGE
from wordsquares.watcher import Progress
from wordsquares.words.guessing import locale_language

if TYPE_CHECKING:
    import rich.progress

_QUIET_SECONDS = 1.0
_LOG_SECONDS = 30.0


voice = Voice(locale_language() or SOURCE_LANGUAGE)


def say(message: Message) -> None:
    with contextlib.suppress(OSError):
        print(voice(message), file=sys.stderr, flush=True)


def wrote(puzzles: int, paths: Sequence[Path]) -> Message:
    files = msg("{first} to {last}", first=paths[0], last=paths[-1]) if paths[1:] else paths[0]
    return plural("Wrote {n} puzzle: {files}", "Wrote {n} puzzles: {files}", puzzles, files=files)


def duration(seconds: float) -> Message:
    amounts = {
        31_557_600: plural("{n} year", "{n} years", round(seconds / 31_557_600)),
        86_400: plural("{n} day", "{n} days", round(seconds / 86_400)),
        3600: plural("{n} hour", "{n} hours", round(seconds / 3600)),
        60: plural("{n} minute", "{n} minutes", round(seconds / 60)),
    }
    if fitting := [amount for size, amount in amounts.items() if seconds >= 2 * size]:
        return fitting[0]
    return msg("{n} s", n=round(seconds) if seconds >= 2 else round(max(seconds, 0.1), 1))


class Meter:
    """A watcher. After a quiet second it shows a bar on a terminal, or writes a line to a log."""

    def __init__(self) -> None:
        self.on_report: Callable[[], None] = lambda: None
        self._is_terminal = sys.stderr.isatty()
        self._due = time.monotonic() + _QUIET_SECONDS
        self._activity: Message | None = None
        self._began = self._first_share = 0.0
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
                say(msg("{activity} (first use only)...", activity=progress.activity))
                self._due = now + _LOG_SECONDS
        if self._is_terminal and (now >= self._due or progress.once):
            self._draw(progress, now)
        elif now >= self._due and not progress.once:
            say(
                sentences(joined("", [progress.activity or "", "..."]), self._detail(progress, now))
            )
            self._due = now + _LOG_SECONDS

    def say(self, message: Message) -> None:
        self.clear()
        say(message)

    def clear(self) -> None:
        """Make way for other output."""
        if self._bar:
            self._bar.stop()
            self._bar = None
        if self._is_terminal:
            self._due = time.monotonic() + _QUIET_SECONDS

    def _detail(self, progress: Progress, now: float) -> Message:
        parts = [] if progress.share is None else [msg("{n}%", n=int(progress.share * 1000) / 10)]
        if progress.found is not None:
            parts.append(msg("{n} found", n=progress.found))
        if progress.once:
            parts.append(msg("first use only"))
        elif progress.share and progress.share > self._first_share and now - self._began > 0.5:
            pace = (now - self._began) / (progress.share - self._first_share)
            parts.append(msg("about {time} left", time=duration(pace * (1 - progress.share))))
        return joined(", ", parts)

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
            description=voice(progress.activity or ""),
            completed=min(progress.share or 0, 0.999),
            detail=voice(self._detail(progress, now)),
        )
