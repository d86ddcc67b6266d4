"""Numbers as people write them, and which columns of them are scores."""

import math
import re
from array import array
from collections.abc import Iterator, Sequence
from itertools import pairwise

from wordsquares.messages import msg
from wordsquares.words.reading.entries import Entries, quoted
from wordsquares.words.reading.text import FEW, MOSTLY, NUMBER, lines_of, most

MISSING = frozenset(["", "-", "—", "?", "na", "n/a", "#n/a", "nan", "null", "none"])
_WHOLE = re.compile(r"\d{1,15}\.?$")
is_number = re.compile(NUMBER).fullmatch
_NOT_NUMBERS = msg("scores that are not numbers, keeping the words")
_PADDING = str.maketrans("−．，", "-.,", "'’ \xa0\u202f%")


def is_numeric(cells: Sequence[str]) -> bool:
    return most(is_number(cell) for cell in cells if cell.lower() not in MISSING)


def is_numbering(cells: Sequence[str], words: Sequence[str], is_before_words: bool) -> bool:
    """Whether a column with no header holds row numbers, ranks or lengths."""
    pairs = [(int(x.rstrip(".")), y) for x, y in zip(cells, words, strict=True) if _WHOLE.match(x)]
    numbers = [number for number, _ in pairs]
    if len(numbers) < max(2, MOSTLY * len(cells)):
        return False
    rises = all(a < b for a, b in pairwise(numbers)) and (is_before_words or numbers[0] <= 1)
    are_ranks = is_before_words and sorted(numbers) == list(range(1, len(numbers) + 1))
    return rises or are_ranks or (len(pairs) >= FEW and all(x == len(word) for x, word in pairs))


def read_scores(column: str, entries: Entries) -> "array[float]":
    """One for each line, or NaN. The whole column decides whether 1,234 is above a thousand."""
    grouping = [x for x in ",." if x in column and _groups_thousands(x, column, entries)]
    signs = _PADDING | str.maketrans({",": "."} | dict.fromkeys(grouping, ""))
    scores = array("d")
    for cell in lines_of(column):
        try:
            score = float(cell if cell.isdecimal() else cell.translate(signs))
        except ValueError:
            score = math.nan
        if not math.isfinite(score) and cell.lower() not in MISSING:
            entries.skipped.add(_NOT_NUMBERS, cell)
        scores.append(score if math.isfinite(score) else math.nan)
    return scores


def _groups_thousands(sign: str, column: str, entries: Entries) -> bool:
    def marked() -> Iterator[str]:
        return (cell for cell in lines_of(column) if sign in cell and is_number(cell))

    other = "." if sign == "," else ","
    grouped = re.compile(rf"[-+−]?[1-9]\d{{0,2}}(\{sign}\d{{3}})+(\{other}\d+)?")
    if not (first := next(marked(), None)) or not all(map(grouped.fullmatch, marked())):
        return False
    if any(cell.count(sign) > 1 or other in cell for cell in marked()):
        return True
    # Counts below a thousand would have no sign; fractions to three places all have one.
    is_thousands = any(map(str.isdecimal, lines_of(column)))
    if (value := first.replace(sign, "" if is_thousands else ".")) != first:
        doubt = msg("the score {text} is read as {value}", text=quoted(first), value=value)
        entries.doubts.append(doubt)
    return is_thousands


def as_cell(value: object) -> str:
    """A value from JSON or a spreadsheet. With an exponent, 1.234 is never taken for a thousand."""
    if isinstance(value, float):
        return f"{value:.0f}" if value.is_integer() else f"{value:.17e}"
    return str(value)
