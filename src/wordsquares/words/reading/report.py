"""The account of one list: what was read, and what was skipped, mended or guessed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from wordsquares import messages
from wordsquares.messages import Message, joined, msg, plural, sentences

_EXAMPLES = 5


def quoted(text: str) -> str:
    """A file's text, short and safe to show on a terminal."""
    shown = "".join(c if c.isprintable() else "?" for c in text[:40].replace("\t", " "))
    return messages.quoted(shown + "..." * (len(text) > 40))


class Group(NamedTuple):
    """Entries that were treated alike."""

    reason: str  # Reads on from a count: "3 with a hyphen".
    total: int
    examples: tuple[str, ...]  # Each in quotes.

    @property
    def count_and_reason(self) -> Message:
        return msg("{count} {reason}", count=self.total, reason=self.reason)

    @property
    def with_examples(self) -> Message:
        return joined(": ", [self.count_and_reason, joined(", ", self.examples)])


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
    guessed_word: str | None = None  # As it was read, if the encoding is a guess.
    layout: str = ""
    lengths: Mapping[int, int] = field(default_factory=dict)  # How many words of each length.
    repeats: int = 0
    scored: int = 0
    clued: int = 0
    clue_sample: str = ""  # Says which column the clues are from, and shows one.
    skipped: tuple[Group, ...] = ()
    mended: tuple[Group, ...] = ()
    doubts: tuple[str, ...] = ()  # Choices that the user should check.
    advice: tuple[str, ...] = ()

    @property
    def words(self) -> int:
        return sum(self.lengths.values())

    @property
    def _guess(self) -> str:
        if self.guessed_word is None:
            return ""
        return msg("(which reads {word}; {--encoding} overrides)", word=quoted(self.guessed_word))

    @property
    def is_clean(self) -> bool:
        return not (self._guess or self.skipped or self.mended or self.doubts)

    @property
    def summary(self) -> Message:
        """One line, for a search."""
        head = plural("{file}: {n} word", "{file}: {n} words", self.words, file=self.name)
        return joined("; ", [head, self.clue_sample, *self.oddities()])

    def oddities(self) -> list[str]:
        def counts(groups: tuple[Group, ...]) -> Message:
            return joined(
                ", ",
                (
                    msg("{what} ({example})", what=x.count_and_reason, example=x.examples[0])
                    for x in groups
                ),
            )

        parts = {
            msg(
                "encoding guessed as {name} {guess}", name=self.encoding, guess=self._guess
            ): self._guess,
            msg("skipped {entries}", entries=counts(self.skipped)): self.skipped,
            msg("mended {entries}", entries=counts(self.mended)): self.mended,
        }
        return [*(text for text, holds in parts.items() if holds), *self.doubts]

    def lines(self) -> list[Message]:
        """Everything but the lengths, for people."""
        counts = {
            msg("{n}", n=self.words): True,
            msg("{n} with a score", n=self.scored): self.scored,
            msg("{n} with a clue", n=self.clued): self.clued,
            msg("{n} repeated", n=self.repeats): self.repeats,
        }
        lines = [
            (
                msg("Encoding"),
                self.encoding
                and sentences(self.encoding, self._guess and msg("by a guess"), self._guess),
            ),
            (msg("Layout"), self.layout),
            (msg("Words"), joined("; ", (text for text, holds in counts.items() if holds))),
            (msg("Clues"), self.clue_sample),
            *((msg("Skipped"), group.with_examples) for group in self.skipped),
            *((msg("Mended"), group.with_examples) for group in self.mended),
            *((msg("To check"), doubt) for doubt in self.doubts),
            *((msg("Note"), advice) for advice in self.advice),
        ]
        return [joined(": ", [label, text]) for label, text in lines if text]
