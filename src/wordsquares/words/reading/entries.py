"""What goes into the reader, and what comes out before any folding."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from wordsquares.errors import InputError
from wordsquares.words.reading.report import Tally

MAX_BYTES = 256 * 2**20
MAX_WORDS = 5_000_000

Role = Literal["words", "exclude", "prefer", "clues"]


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


class Ambiguous(Unreadable):
    """A file that can be read in more than one way."""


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
