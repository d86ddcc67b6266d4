"""Lines with a dash or colon: a word and its clue, or a heading and its words."""

import re

from wordsquares.words.reading.tables import read_table
from wordsquares.words.reading.text import DASH, FEW, LENGTH_HEADING, Text, are_words, most

_LIST_SHARE = 0.6  # Of lines that have a run of words after a heading.


def _pairs(text: Text) -> list[list[str]]:
    return [row for line in text.sample if len(row := re.split(DASH, line, maxsplit=1)) > 1]


def has_pairs(text: Text) -> bool:
    return text.separator == DASH


def is_index(text: Text) -> bool:
    """In "A: ant, ape" and "3 letters: cat, dog" no word stands before the sign."""
    heads = [head.strip() for head, _ in _pairs(text)]
    return all((len(x) == 1 and x != x.swapcase()) or LENGTH_HEADING.fullmatch(x) for x in heads)


def has_lists(text: Text) -> bool:
    runs = [[cell.strip() for cell in re.split("[,;]", end)] for _, end in _pairs(text)]
    return most((len(run) >= FEW and are_words(run) for run in runs), _LIST_SHARE)


def read_pairs(text: Text) -> None:
    if most(": " in line for line in text.sample):
        # Among lines of `word: clue`, a colon at the end is an empty clue and not a heading.
        text.body = re.sub(r"(?m)^[ \t]*(\w+):[ \t]*$", r"\1", text.body)
    rows = (re.split(DASH, line, maxsplit=1) for line in text.bare_lines())
    read_table(rows, text.entries, text.choices._replace(role="clues"))


def read_lists(text: Text) -> None:
    ends = (re.split(DASH, line, maxsplit=1)[-1] for line in text.bare_lines())
    text.entries.take_words(word for end in ends for word in re.split("[,;]", end))
