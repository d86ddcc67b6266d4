"""The ways in which a text can set out its words, in the order in which they are tried."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from wordsquares.messages import Message, joined, msg, option, sentences
from wordsquares.words.reading import formats
from wordsquares.words.reading.entries import MAX_WORDS, Entries, Unreadable, check_count, quoted
from wordsquares.words.reading.tables import (
    count_titles,
    csv_rows,
    is_known_header,
    read_table,
    stands_out,
)
from wordsquares.words.reading.text import (
    DASH,
    FEW,
    GAP,
    LENGTH_HEADING,
    MOSTLY,
    TITLE,
    Text,
    are_words,
    is_word,
    listed,
    most,
    split_numbers,
)

_SMALL_WORDS = frozenset(listed("small"))
_PROSE_SHARE = 0.12  # Of small words, such as "the" and "of".
_SHORTEST_RUN = 2.6  # Words to a line, on average.
_HEADED_SHARE = 0.8  # Of lines that start with a word.
_DEFINED_SHARE, _DEFINING_SHARE = 0.2, 0.6  # Of all such lines, and of those with more after it.
_WORDY_SHARE = 0.4  # Of lines with several words after the first, to outweigh a separator.
_RUN_SHARE = 0.75  # Of the words, in lines that have several.
_LONGEST_LABEL, _LONGEST_PHRASE = 5, 4  # In words.
_HEADWORD = re.compile(r"(\S+)(?: (?![-–—=:|,;])(\S[^\t]*))?")
_GRAMMAR = re.compile(r"(?:\w{1,4}\.? |\d+ )+\(?\d+[^\W\d]|\w [\d(]|[a-zа-я]\.?$|[a-zа-я]{1,5}\. ")
_INFLECTIONS = re.compile(r"\s*\[[^][]*\]$")

_LIST_SHARE = 0.6  # Of lines that have a run of words after a heading.
Test = Callable[[Text], object]


def _entries(text: Text) -> list[tuple[str, str]]:
    """Each line's first word and the rest, if nearly all lines start with a word."""
    matches = map(_HEADWORD.fullmatch, text.sample)
    found = [(x[1], x[2] or "") for x in matches if x and is_word(x[1].replace("-", ""))]
    return found if len(found) >= _HEADED_SHARE * len(text.sample) else []


def _defines(word: str, rest: str) -> bool:
    """Whether capitals or a grammatical label set the rest apart from the word."""
    if word.isupper() and len(word) > 1:
        first, _, more = rest.partition(" ")  # "TV show" and "HOT DOG in a bun" are phrases.
        return bool(more) and rest != rest.upper() and not (first.isupper() and first[1:])
    is_sentence = rest[0].isupper() and (rest.endswith(".") or not rest.istitle())
    return (is_sentence and " " in rest) or bool(_GRAMMAR.match(rest))


def is_defined(text: Text) -> bool:
    entries = _entries(text)
    long = [(word, rest) for word, rest in entries if rest and rest[0] + rest[-1] not in "()[]"]
    count = sum(_defines(*each) for each in long)
    if text.choices.phrases or len({word for word, _ in long}) < 2:
        return False
    # A Scrabble list may define only its short words.
    is_enough = count >= _DEFINED_SHARE * len(entries) or all(word.isupper() for word, _ in entries)
    return is_enough and count >= max(2, _DEFINING_SHARE * len(long))


def _is_run_on(rows: list[list[str]]) -> bool:
    """Whether most lines have several words. The first may be a title, the last a single word."""
    long, total = [row for row in rows[len(rows) > 1 :] if len(row) > 1], sum(map(len, rows))
    fewest = _LONGEST_PHRASE + 1 if len(rows) < FEW else FEW
    are_full = len(rows) > 1 and all(len(row) >= fewest for row in rows[:-1])
    hold_most = sum(map(len, long)) > _RUN_SHARE * total > 2 * len(rows)
    return are_full or hold_most or len(long) > MOSTLY * max(0, len(rows) - 1)


def is_spaced(text: Text) -> bool:
    rows = [line.split() for line in text.sample]
    if is_defined(text) or text.has_numbers:
        return is_defined(text)
    rests = [rest for _, rest in _entries(text) if rest]
    # A definition may hold commas, so lines that start "word word" outweigh a separator.
    prose = sum(" " in rest and rest.islower() for rest in rests)
    is_partly_prose = prose >= max(2, _WORDY_SHARE * len(rows))
    if not text.choices.phrases and (is_partly_prose or (rests and text.column == "1")):
        return True
    is_wanted = text.column == "all" and any(len(row) > 1 for row in rows)
    return text.separator is None and (is_wanted or _is_run_on(rows))


def may_be_phrases(text: Text) -> bool:
    rows = [line.split() for line in text.sample]
    words, full = [word for row in rows for word in row], rows[:-1] if len(rows) >= FEW else rows
    small = sum(word.lower() in _SMALL_WORDS for word in words)
    is_prose = len(rows) > 1 and (small > _PROSE_SHARE * len(words) or not are_words(words))
    is_short = sum(map(len, full)) < _SHORTEST_RUN * len(full)
    return not is_defined(text) and (is_prose or is_short or text.separator is not None)


def is_column_chosen(text: Text) -> bool:
    is_for_clues = text.choices.role == "clues" and (is_defined(text) or may_be_phrases(text))
    return text.column != "all" if text.column else is_for_clues


def are_phrases_chosen(text: Text) -> bool:
    sizes = [len(line.split()) for line in text.sample]
    are_short = 1 < len(sizes) > sum(sizes) / _LONGEST_PHRASE and not is_defined(text)
    return text.choices.phrases and (are_short or may_be_phrases(text))


def read_defined(text: Text) -> None:
    if text.column not in (None, "1"):
        read_table(map(str.split, text.bare_lines()), text.entries, text.choices)
        return
    rests = [rest for _, rest in _entries(text) if rest]
    is_grammar = most(_GRAMMAR.match(x) and x.count(" ") < _LONGEST_LABEL for x in rests)
    lines = [_INFLECTIONS.sub("", x) if x[-1:] == "]" else x for x in text.bare_lines()]
    if lines[1:2] == [""] and sum(map(bool, lines[2:4])) == 2 and " " in lines[0]:
        text.entries.skipped.add(TITLE, lines.pop(0))
    rows = (line.split(None, 1)[: 1 if is_grammar else 2] for line in lines)
    header: list[str] = []
    is_headed = is_known_header(text.sample[0].split(None, 1))
    read_table(rows, text.entries, text.choices._replace(role="clues"), None if is_headed else [])
    text.entries.has_columns = True


def read_run(text: Text) -> None:
    rows, entries = [line.split() for line in text.sample], text.entries
    lines = "\n".join(text.bare_lines()).lstrip("\n").split("\n", 3)
    later = [word for row in rows[1:] for word in row]
    if stands_out(rows[0][0], later) and len(rows[0]) != len(rows[1]):
        entries.skipped.add(TITLE, lines.pop(0))
    elif [*map(bool, lines[1:3])] == [False, True]:
        line = quoted(lines[0])
        doubt = msg("{line} is read as words (if it is a title, put # before it)", line=line)
        entries.doubts.append(doubt)
    entries.take_words(match[0] for line in lines for match in re.finditer(r"\S+", line))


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
    return most((len(run) >= FEW and are_words(run) for run in runs), _LIST_SHARE)


def _read_pairs(text: Text) -> None:
    if most(": " in line for line in text.sample):
        # Among lines of `word: clue`, a colon at the end is an empty clue and not a heading.
        text.body = re.sub(r"(?m)^[ \t]*(\w+):[ \t]*$", r"\1", text.body)
    rows = (re.split(DASH, line, maxsplit=1) for line in text.bare_lines())
    read_table(rows, text.entries, text.choices._replace(role="clues"))


def _read_lists(text: Text) -> None:
    ends = (re.split(DASH, line, maxsplit=1)[-1] for line in text.bare_lines())
    text.entries.take_words(word for end in ends for word in re.split("[,;]", end))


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
        msg("a word, a space and its definition"), is_spaced, read_defined,
        lambda text: is_defined(text) or may_be_phrases(text), _FIRST, is_column_chosen,
    ),
    Layout(
        msg("words separated by spaces"), is_spaced, read_run,
        lambda text: not is_defined(text), option("--column", "all"),
        lambda text: text.column == "all",
    ),
    Layout(
        msg("a phrase on each line"), is_spaced, _read_lines,
        may_be_phrases, option("--phrases"), are_phrases_chosen,
    ),
    Layout(msg("separated by tabs"), lambda x: x.separator == "\t", _read_cells),
    Layout(msg("separated by semicolons"), lambda x: x.separator == ";", _read_cells),
    Layout(msg("separated by bars"), lambda x: x.separator == "|", _read_cells),
    Layout(msg("separated by commas"), lambda x: x.separator == ",", _read_cells),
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
    Layout(msg("columns set apart by spaces"), lambda x: x.separator == GAP, _read_cells),
    Layout(msg("words with numbers"), lambda x: x.has_numbers, _read_cells),
    Layout(_LINES, lambda text: True, _read_lines),
)  # fmt: skip
