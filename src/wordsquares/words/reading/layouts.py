"""The ways in which a text can set out its words, in the order in which they are tried."""

import re
from collections.abc import Callable
from typing import NamedTuple

from wordsquares.messages import Message, joined, msg, option, sentences
from wordsquares.words.reading import exports, json_lists, spaced
from wordsquares.words.reading.entries import Ambiguous
from wordsquares.words.reading.headings import count_titles, word_share
from wordsquares.words.reading.tables import read_delimited, read_table, take_words
from wordsquares.words.reading.text import DASH, GAP, LENGTH_HEADING, Text, split_numbers

Test = Callable[[Text], object]


class Layout(NamedTuple):
    """Layouts with the same `applies` are rivals. Unless an option chooses, only one may fit."""

    name: Message
    applies: Test
    read: Callable[[Text], None]
    fits: Test = lambda text: True
    option: str = ""
    is_chosen: Test = lambda text: False


def read_layout(text: Text) -> None:
    first = next(each for each in _LAYOUTS if each.applies(text))
    rivals = [each for each in _LAYOUTS if each.applies is first.applies]
    found = [x for x in rivals if x.is_chosen(text)][:1] or [x for x in rivals if x.fits(text)]
    if len(found) > 1:
        ways = (msg("{layout} ({option})", layout=x.name, option=x.option) for x in found)
        fault = msg("can be read in several ways: {ways}.", ways=joined("; ", ways))
        # An option that was given for another file cannot be given again.
        mend = msg("Save it as one word a line.") if text.choices.are_hints else msg("Choose one.")
        raise Ambiguous(sentences(fault, mend))
    text.entries.layout = found[0].name
    found[0].read(text)


def _read_lines(text: Text) -> None:
    body = (text.body if _is_plain(text) else "\n".join(text.bare_lines())).lstrip("\n")
    is_table = text.name.endswith((".csv", ".tsv"))
    titles = count_titles(body[: len(text.head)].split("\n"), text.entries, is_table)
    text.entries.text = "".join(body.split("\n", titles)[titles:]) if titles else body


def _is_plain(text: Text) -> bool:
    return text.head.replace("\n", "").isalpha() and text.body.replace("\n", "").isalpha()


def _pairs(text: Text) -> list[list[str]]:
    return [row for line in text.sample if len(row := re.split(DASH, line, maxsplit=1)) > 1]


def _has_pairs(text: Text) -> bool:
    return text.separator == DASH


def _is_index(text: Text) -> bool:
    """In "A: ant, ape" and "3 letters: cat, dog" no word stands before the sign."""
    heads = [head.strip() for head, _ in _pairs(text)]
    return all((len(x) == 1 and x != x.swapcase()) or LENGTH_HEADING.fullmatch(x) for x in heads)


def _has_lists(text: Text) -> bool:
    runs = [[cell.strip() for cell in re.split("[,;]", end)] for _, end in _pairs(text)]
    return sum(len(run) > 2 and word_share(run) > 0.7 for run in runs) > 0.6 * len(runs)


def _read_pairs(text: Text) -> None:
    if 2 * sum(": " in line for line in text.sample) > len(text.sample):
        # Among lines of `word: clue`, a colon at the end is an empty clue and not a heading.
        text.body = re.sub(r"(?m)^[ \t]*(\w+):[ \t]*$", r"\1", text.body)
    rows = (re.split(DASH, line, maxsplit=1) for line in text.bare_lines())
    read_table(rows, text.entries, text.choices._replace(role="clues"))


def _read_lists(text: Text) -> None:
    ends = (re.split(DASH, line, maxsplit=1)[-1] for line in text.bare_lines())
    take_words((word for end in ends for word in re.split("[,;]", end)), text.entries)


def _delimited(sign: str, name: Message) -> Layout:
    return Layout(name, lambda x: x.separator == sign, lambda x: read_delimited(x, sign))


def _split_by(split: Callable[[str], list[str]]) -> Callable[[Text], None]:
    return lambda text: read_table(map(split, text.bare_lines()), text.entries, text.choices)


_LINES, _FIRST = msg("one word a line"), option("--column", 1)
_LAYOUTS = (
    Layout(_LINES, _is_plain, _read_lines),
    Layout(msg("JSON"), json_lists.is_json, json_lists.read_json),
    Layout(msg("Hunspell dictionary"), exports.is_hunspell, exports.read_hunspell),
    Layout(msg("Anki export"), exports.is_anki, exports.read_anki),
    Layout(msg("CSV that names its separator"), exports.named_separator, exports.read_excel_csv),
    Layout(
        msg("a word, a space and its definition"), spaced.is_spaced, spaced.read_defined,
        spaced.may_be_defined, _FIRST, spaced.is_column_chosen,
    ),
    Layout(
        msg("words separated by spaces"), spaced.is_spaced, spaced.read_run,
        lambda text: not spaced.is_defined(text), option("--column", "all"),
        lambda text: text.column == "all",
    ),
    Layout(
        msg("a phrase on each line"), spaced.is_spaced, _read_lines,
        spaced.may_be_phrases, option("--phrases"), spaced.are_phrases_chosen,
    ),
    _delimited("\t", msg("separated by tabs")),
    _delimited(";", msg("separated by semicolons")),
    _delimited("|", msg("separated by bars")),
    _delimited(",", msg("separated by commas")),
    Layout(
        msg("lists of words, each after a heading"), _has_pairs, _read_lists,
        lambda text: _is_index(text) or _has_lists(text), option("--column", 2),
        lambda text: text.column == "2" and _has_lists(text),
    ),
    Layout(
        msg("pairs around a dash or colon"), _has_pairs, _read_pairs,
        lambda text: not _is_index(text), _FIRST,
        lambda text: text.column or text.choices.role == "clues",
    ),
    Layout(
        msg("columns set apart by spaces"), lambda text: text.separator == GAP,
        _split_by(re.compile(GAP).split),
    ),
    Layout(msg("words with numbers"), lambda text: text.has_numbers, _split_by(split_numbers)),
    Layout(_LINES, lambda text: True, _read_lines),
)  # fmt: skip
