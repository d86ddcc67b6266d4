"""What goes into the reader, what comes out before any folding, and the account of it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Literal, NamedTuple

from wordsquares import messages
from wordsquares.errors import InputError
from wordsquares.messages import Message, joined, msg

_EXAMPLES, _LONGEST_QUOTE = 5, 40

MAX_WORDS = 5_000_000
TITLE = msg("as a title or header")
COMMENT = msg("as a comment")

Role = Literal["words", "exclude", "prefer", "clues"]


def quoted(text: str) -> str:
    """A file's text, short and safe to show on a terminal."""
    shown = "".join(c if c.isprintable() else "?" for c in text[:_LONGEST_QUOTE].replace("\t", " "))
    return messages.quoted(shown + "..." * (len(text) > _LONGEST_QUOTE))


class Group(NamedTuple):
    """Entries that were treated alike."""

    reason: str  # Reads on from a count: "3 with a hyphen".
    total: int
    examples: tuple[str, ...]  # Each in quotes.

    def described(self, is_brief: bool = False) -> Message:
        what = msg("{count} {reason}", count=self.total, reason=self.reason)
        brief = msg("{what} ({example})", what=what, example=self.examples[0])
        return brief if is_brief else joined(": ", [what, joined(", ", self.examples)])


class Tally(dict[str, Group]):
    """Counts entries by reason, and keeps the first few of each."""

    def add(self, reason: str, entry: str) -> None:
        _, total, shown = self.get(reason, (reason, 0, ()))
        shown = (*shown, quoted(entry)) if total < _EXAMPLES else shown
        self[reason] = Group(reason, total + 1, shown)

    def merge(self, other: "Tally") -> None:
        for reason, total, shown in other.groups():
            _, before, first = self.get(reason, (reason, 0, ()))
            self[reason] = Group(reason, before + total, (*first, *shown)[:_EXAMPLES])

    def groups(self) -> tuple[Group, ...]:
        return tuple(self.values())


@dataclass(frozen=True)
class Upload:
    """A file that is already in memory. Pasted text may be given as a string."""

    name: str
    data: bytes | str = field(repr=False)


class Choices(NamedTuple):
    """What the user said about the files."""

    encoding: str | None = None
    column: str | None = None
    phrases: bool = False
    role: Role = "words"
    # They were said of another file, so they only settle what this one leaves open.
    are_hints: bool = False
    language: str | None = None  # It decides which code pages are likely.


class Unreadable(InputError):
    """A fault in a file. The message reads on from the file's name, which the reader adds."""

    def of_file(self, name: str) -> InputError:
        return InputError("{file} {fault}", file=name, fault=self.message)


def check_count(count: int) -> None:
    if count > MAX_WORDS:
        raise Unreadable(
            "has more than {most} entries, the limit. Use a shorter list.", most=MAX_WORDS
        )


@dataclass(eq=False)
class Entries:
    """A file's entries as they were written. Each stage of reading adds what it learns."""

    name: str
    text: str = ""  # One entry a line; blank lines mean nothing.
    scores: Sequence[float] | None = None  # One a line.
    clues: Sequence[str] | None = None  # One a line.
    encoding: str | None = None
    guessed_word: str | None = None  # As it was read, if the encoding is a guess.
    layout: str = ""
    details: list[str] = field(default_factory=list)  # Of the layout.
    clue_column: str = ""
    has_header: bool = False
    has_columns: bool = False
    may_be_empty: bool = False
    skipped: Tally = field(default_factory=Tally)
    mended: Tally = field(default_factory=Tally)
    doubts: list[str] = field(default_factory=list)
    advice: list[str] = field(default_factory=list)

    def take_words(self, words: Iterable[str]) -> None:
        kept = [*islice(filter(None, map(str.strip, words)), MAX_WORDS + 1)]
        check_count(len(kept))
        # A full stop may end a sentence of words.
        self.text, self.has_columns = "\n".join(kept).removesuffix("."), True
