"""A decoded file, and the facts about its lines by which its titles and layout are told."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from wordsquares.words.languages import languages
from wordsquares.words.letters import is_mark
from wordsquares.words.reading.entries import COMMENT, TITLE, Choices, Entries

RULE = re.compile(r"[-=_*~+|:–—─\s]{3,}")

FEW = 3  # Fewer rows, or cells in a row, show no pattern.
HALF = 0.5
MOSTLY = 0.7  # The share that makes a rule, with room for phrases and slips.

HEAD = 4000  # Characters that are enough to judge a file, or a line, by.
DASH, GAP = r"\s[-–—=]+(?:\s|$)|[–—=]|:(?:\s|$|(?=\D))", r"\s{2,}"
NUMBER = r"[-+−]?(?:\d+(?:[.,'’ \xa0\u202f]\d+)*\.?|[.,]\d+)(?:[eE][-+]?\d+)?%?"
MARKER = re.compile(
    r"(?:\(?\d{1,7}(?:[.)]+(?![\d,;])|\s?[-–—:]\s)|[a-zа-я]\)|[a-z]\.\s|[-*+–—>]\s"
    r"|[•·◦▪●‣○■□►➢☐☑✓✔\uf0a7\uf0b7\uf0d8\uf0fc])"
    r"\s*(?:\[[ xX]\]\s*)?(?=\S)"
)
LENGTH_HEADING = re.compile(
    r"(?i)(?:(?:слова|words|wörter) )?(?:(?:из|на|of|with|mit) )?"
    r"\d\d?[ -](?:буквы?|letters?|buchstaben)(?: words)?"
)
_REMARK = re.compile(r"(?<=\S)\s+(?:#|//)(?:\s.*)?$")
_SCORED = re.compile(rf"(?:(\d\S*)(?<!,)\s+)?([^\d\s,;][^\d,;\t|:]*?)(?:\s+({NUMBER}))?")
# The share of the lines that must have a sign. Prose has commas and dashes too, but no tabs.
_SEPARATORS = {"\t": 0.02, ";": 0.02, "|": 0.2, ",": 0.2, DASH: 0.2, GAP: 0.2}
_FIRST_LINES, _LATER_LINES = 200, 300
_SHORT_FILE = 10  # Lines, of which one may hold the whole list.
_LONGEST_SCORED = 200  # Characters in a line that is a word with numbers.


def listed(kind: str) -> list[str]:
    """The words that the built-in languages have for this."""
    return [name for each in languages().values() for name in each.headers.get(kind, "").split()]


def is_word(cell: str) -> bool:
    return cell.isalpha() or (cell[:1].isalpha() and all(c.isalpha() or is_mark(c) for c in cell))


def most(tests: Iterable[object], share: float = HALF) -> bool:
    results = [*map(bool, tests)]
    return sum(results) > share * len(results)


def are_words(cells: Iterable[str], share: float = MOSTLY) -> bool:
    return most(map(is_word, filter(None, cells)), share)


def word_share(cells: Sequence[str]) -> float:
    return sum(map(is_word, cells)) / max(1, sum(map(bool, cells)))


def lines_of(body: str) -> Iterator[str]:
    """A few at a time: a list of millions of strings takes many times the text's memory."""
    start = 0
    while (end := body.find("\n", start + 2**16)) >= 0:
        yield from body[start:end].split("\n")
        start = end + 1
    yield from body[start:].split("\n")


def bare(line: str) -> str:
    """A line with no padding, bullet, number or comment at its end."""
    if marker := MARKER.match(line := line.strip()):
        line = line[marker.end() :]
    return _REMARK.sub("", line) if ("#" in line or "//" in line) and len(line) < HEAD else line


def _set_aside_as(line: str) -> str | None:
    if line.startswith(("#", "//", "```", "; ", ";; ", "% ")):
        return COMMENT
    is_heading = line.endswith(":") or re.fullmatch(r"\[[^,]*\]|[=-]{2,} .* [=-]{2,}", line)
    return TITLE if is_heading or LENGTH_HEADING.fullmatch(line) else None


def split_numbers(line: str) -> list[str]:
    """A word with the numbers before and after it."""
    if len(line) > _LONGEST_SCORED or not (match := _SCORED.fullmatch(line)):
        return [line]
    after = match[3] or ""
    numbers = [after] if re.fullmatch(r"\d{1,3}( \d{3})+", after) else after.split(" ")
    return [*filter(None, [match[1], match[2], *numbers])]


@dataclass
class Text:
    body: str
    name: str  # In lower case.
    entries: Entries  # What is read goes here.
    choices: Choices
    affixes: bytes = b""  # The Hunspell .aff file beside it.

    @property
    def head(self) -> str:
        return self.body[:HEAD]

    @property
    def column(self) -> str | None:
        """If it was said of this file."""
        return None if self.choices.are_hints else self.choices.column

    def bare_lines(self) -> Iterator[str]:
        """Comments and headings are reported, and come as blank lines."""
        for line in lines_of(self.body):
            if line and not line.isalpha():
                if reason := _set_aside_as(line := bare(line)):
                    self.entries.skipped.add(reason, line)
                line = "" if reason or RULE.fullmatch(line) else line
            yield line

    @cached_property
    def sample(self) -> list[str]:
        """Bare lines, from the top and from all through the file."""
        lines, step = lines_of(self.body), self.body.count("\n") // _LATER_LINES + 1
        taken = [*islice(lines, _FIRST_LINES), *islice(lines, 0, None, step)]
        return [x for line in taken if (x := bare(line[:HEAD])) and not _set_aside_as(x)]

    @cached_property
    def has_numbers(self) -> bool:
        return most(len(split_numbers(line)) > 1 for line in self.sample)

    @cached_property
    def separator(self) -> str | None:
        """The sign that most often sets a word apart, if enough lines have one."""
        unquoted = (re.sub('"[^"]*"', lambda m: re.sub(r"\W", "", m[0]), x) for x in self.sample)
        lines, merits = [line for line in unquoted if not RULE.fullmatch(line)], {}
        for sign, share in _SEPARATORS.items():
            pattern = re.escape(sign) if len(sign) == 1 else sign
            rows = [[cell.strip() for cell in re.split(pattern, line)] for line in lines]
            body = rows if sign in "\t;" or len(rows) < FEW else rows[1:]  # A title may be prose.
            is_run = len(rows) < _SHORT_FILE and any(len(x) > FEW and are_words(x) for x in rows)
            if is_run or sum(len(row) > 1 for row in body) >= max(1, len(body) * share):
                split = [row for row in rows if len(row) > 1]
                merits[sign] = sum(0.1 + is_word(x[0]) + any(map(is_word, x)) for x in split)
        best = max(merits, key=merits.__getitem__, default=None)
        # In "cat 3,5" the comma belongs to the number.
        return None if best == "," and self.has_numbers else best
