"""The account of one list: what was read, and what was skipped, mended or guessed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

_EXAMPLES = 5


def quoted(text: str) -> str:
    """A file's text, short and safe to show on a terminal."""
    shown = "".join(c if c.isprintable() else "?" for c in text[:40].replace("\t", " "))
    return f"'{shown}{'...' * (len(text) > 40)}'"


class Group(NamedTuple):
    """Entries that were treated alike."""

    reason: str  # Reads on from a count: "3 with a hyphen".
    total: int
    examples: tuple[str, ...]  # Each in quotes.


class Tally:
    """Counts entries by reason, and keeps the first few of each."""

    def __init__(self, *groups: Group) -> None:
        self._totals: dict[str, int] = {}
        self._examples: dict[str, list[str]] = {}
        for reason, total, examples in groups:
            self._totals[reason] = self._totals.get(reason, 0) + total
            self._examples[reason] = [*self._examples.get(reason, ()), *examples][:_EXAMPLES]

    def add(self, reason: str, entry: str) -> None:
        self._totals[reason] = total = self._totals.get(reason, 0) + 1
        if total <= _EXAMPLES:
            self._examples.setdefault(reason, []).append(quoted(entry))

    def groups(self) -> tuple[Group, ...]:
        return tuple(Group(why, n, tuple(self._examples[why])) for why, n in self._totals.items())


@dataclass(frozen=True)
class Report:
    name: str
    encoding: str | None = None  # None for a spreadsheet, and for words given as strings.
    is_guessed: bool = False
    layout: str = ""
    lengths: Mapping[int, int] = field(default_factory=dict)  # How many words of each length.
    repeats: int = 0
    scored: int = 0
    clued: int = 0
    skipped: tuple[Group, ...] = ()
    mended: tuple[Group, ...] = ()
    doubts: tuple[str, ...] = ()  # Choices that the user should check.
    advice: tuple[str, ...] = ()

    @property
    def words(self) -> int:
        return sum(self.lengths.values())

    @property
    def is_clean(self) -> bool:
        return not (self.is_guessed or self.skipped or self.mended or self.doubts)

    @property
    def summary(self) -> str:
        """One line, for a search."""
        parts = [f"{self.name}: {self.words:,} word{'s' * (self.words != 1)}"]
        if self.is_guessed:
            parts.append(f"encoding guessed as {self.encoding} (--encoding overrides)")
        for verb, groups in (("skipped", self.skipped), ("mended", self.mended)):
            if groups:
                counts = (f"{x.total:,} {x.reason} ({x.examples[0]})" for x in groups)
                parts.append(f"{verb} {', '.join(counts)}")
        return "; ".join([*parts, *self.doubts])

    def lines(self) -> list[str]:
        """Everything but the lengths, for people."""
        guessed = " (guessed; --encoding overrides)" * self.is_guessed
        counts = {"with a score": self.scored, "with a clue": self.clued, "repeated": self.repeats}
        words = [f"{self.words:,}", *(f"{n:,} {what}" for what, n in counts.items() if n)]
        lines = [f"Encoding: {self.encoding}{guessed}"] if self.encoding else []
        lines += [f"Layout: {self.layout}", f"Words: {'; '.join(words)}"]
        for verb, groups in (("Skipped", self.skipped), ("Mended", self.mended)):
            lines += [f"{verb}: {x.total:,} {x.reason}: {', '.join(x.examples)}" for x in groups]
        return lines + [f"Check: {x}" for x in self.doubts] + [f"Note: {x}" for x in self.advice]
