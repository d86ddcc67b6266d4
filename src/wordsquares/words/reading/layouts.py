"""The ways in which a text can set out its words, in the order in which they are tried."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from wordsquares.messages import Message, joined, msg, option, sentences
from wordsquares.words.reading import formats, pairs, spaces
from wordsquares.words.reading.entries import MAX_WORDS, Entries, Unreadable, check_count
from wordsquares.words.reading.headers import count_titles
from wordsquares.words.reading.tables import csv_rows, read_table
from wordsquares.words.reading.text import GAP, Text, split_numbers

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
        raise Unreadable(sentences(fault, mend))
    text.entries.layout = found[0].name
    found[0].read(text)


def check_lines(text: Text) -> None:
    """Refuse too many entries before any is read. Only the top is read, to count its titles."""
    if (lines := text.body.count("\n") + 1) > MAX_WORDS:
        lines -= sum(1 for _ in re.finditer(r"\n(?=[\n#]|\Z)", text.body))
        top = replace(text, body=text.head.rpartition("\n")[0], entries=Entries(""))
        with suppress(Unreadable):
            read_layout(top)
        check_count(lines - sum(group.total for group in top.entries.skipped.groups()))


def _read_lines(text: Text) -> None:
    body = (text.body if _is_plain(text) else "\n".join(text.bare_lines())).lstrip("\n")
    is_table = text.name.endswith((".csv", ".tsv"))
    titles = count_titles(body[: len(text.head)].split("\n"), text.entries, is_table)
    text.entries.text = "".join(body.split("\n", titles)[titles:]) if titles else body


def _is_plain(text: Text) -> bool:
    return text.head.replace("\n", "").isalpha() and text.body.replace("\n", "").isalpha()


def _read_cells(text: Text) -> None:
    if (sign := text.separator) and sign != GAP:
        read_table(csv_rows(text.body, sign), text.entries, text.choices, sign=sign)
    else:
        split = re.compile(GAP).split if sign == GAP else split_numbers
        read_table(map(split, text.bare_lines()), text.entries, text.choices)


_LINES, _FIRST = msg("one word a line"), option("--column", 1)
_LAYOUTS = (
    Layout(_LINES, _is_plain, _read_lines),
    Layout(msg("JSON"), formats.is_json, formats.read_json),
    Layout(msg("Hunspell dictionary"), formats.is_hunspell, formats.read_hunspell),
    Layout(msg("Anki export"), lambda x: formats.ANKI_HEADER.match(x.head), formats.read_anki),
    Layout(msg("CSV that names its separator"), formats.names_separator, formats.read_sep),
    Layout(
        msg("a word, a space and its definition"), spaces.is_spaced, spaces.read_defined,
        spaces.may_be_defined, _FIRST, spaces.is_column_chosen,
    ),
    Layout(
        msg("words separated by spaces"), spaces.is_spaced, spaces.read_run,
        lambda text: not spaces.is_defined(text), option("--column", "all"),
        lambda text: text.column == "all",
    ),
    Layout(
        msg("a phrase on each line"), spaces.is_spaced, _read_lines,
        spaces.may_be_phrases, option("--phrases"), spaces.are_phrases_chosen,
    ),
    Layout(msg("separated by tabs"), lambda x: x.separator == "\t", _read_cells),
    Layout(msg("separated by semicolons"), lambda x: x.separator == ";", _read_cells),
    Layout(msg("separated by bars"), lambda x: x.separator == "|", _read_cells),
    Layout(msg("separated by commas"), lambda x: x.separator == ",", _read_cells),
    Layout(
        msg("lists of words, each after a heading"), pairs.has_pairs, pairs.read_lists,
        lambda text: pairs.is_index(text) or pairs.has_lists(text), option("--column", 2),
        lambda text: text.column == "2" and pairs.has_lists(text),
    ),
    Layout(
        msg("pairs around a dash or colon"), pairs.has_pairs, pairs.read_pairs,
        lambda text: not pairs.is_index(text), _FIRST,
        lambda text: text.column or text.choices.role == "clues",
    ),
    Layout(msg("columns set apart by spaces"), lambda x: x.separator == GAP, _read_cells),
    Layout(msg("words with numbers"), lambda x: x.has_numbers, _read_cells),
    Layout(_LINES, lambda text: True, _read_lines),
)  # fmt: skip
