"""Lines with spaces in them: a word and its definition, words run together, or phrases."""

import re

from wordsquares.messages import msg
from wordsquares.words.reading.headings import TITLE, is_word, listed, stands_out, word_share
from wordsquares.words.reading.report import quoted
from wordsquares.words.reading.tables import read_table, take_words
from wordsquares.words.reading.text import Text

_SMALL_WORDS = frozenset(listed("small"))
_PROSE_SHARE = 0.12  # Of small words, such as "the" and "of".
_SHORTEST_RUN = 2.6  # Words to a line, on average.
_HEADWORD = re.compile(r"(\S+)(?: (?![-–—=:|,;])(\S[^\t]*))?")
_GRAMMAR = re.compile(r"(?:\w{1,4}\.? |\d+ )+\(?\d+[^\W\d]|\w [\d(]|\w\w?\.? ?$|[a-zа-я]{1,5}\. ")
_INFLECTIONS = re.compile(r"\s*\[[^][]*\]$")


def _entries(text: Text) -> list[tuple[str, str]]:
    """Each line's first word and the rest, if nearly all lines start with a word."""
    matches = map(_HEADWORD.fullmatch, text.sample)
    found = [(x[1], x[2] or "") for x in matches if x and is_word(x[1].replace("-", ""))]
    return found if len(found) >= 0.8 * len(text.sample) else []


def _defines(word: str, rest: str) -> bool:
    """Whether capitals or a grammatical label set the rest apart from the word."""
    if word.isupper() and len(word) > 1:
        return not rest.isupper() and rest != rest.upper()
    is_sentence = rest[0].isupper() and (rest.endswith(".") or not rest.istitle())
    return (is_sentence and " " in rest) or bool(_GRAMMAR.match(rest))


def is_defined(text: Text) -> bool:
    entries = _entries(text)
    long = [(word, rest) for word, rest in entries if rest and rest[0] + rest[-1] not in "()[]"]
    count = sum(_defines(*each) for each in long)
    # A Scrabble list may define only its short words.
    is_enough = 5 * count >= len(entries) or all(word.isupper() for word, _ in entries)
    return is_enough and count >= max(2, 0.6 * len(long))


def _is_run_on(rows: list[list[str]]) -> bool:
    """Whether most lines have several words. The first may be a title, the last a single word."""
    long, total = [row for row in rows[len(rows) > 1 :] if len(row) > 1], sum(map(len, rows))
    are_full = len(rows) > 1 and all(len(row) > (4 if len(rows) == 2 else 2) for row in rows[:-1])
    hold_most = sum(map(len, long)) > 0.75 * total > 2 * len(rows)
    return are_full or hold_most or len(long) > 0.7 * max(0, len(rows) - 1)


def is_spaced(text: Text) -> bool:
    rows = [line.split() for line in text.sample]
    if is_defined(text) or text.has_numbers:
        return is_defined(text)
    rests = [rest for _, rest in _entries(text) if rest]
    # A definition may hold commas, so lines that start "word word" outweigh a separator.
    is_partly_prose = sum(" " in rest for rest in rests) >= max(2, 0.4 * len(rows))
    if not text.choices.phrases and (is_partly_prose or (rests and text.column == "1")):
        return True
    is_wanted = text.column == "all" and any(len(row) > 1 for row in rows)
    return text.separator is None and (is_wanted or _is_run_on(rows))


def may_be_phrases(text: Text) -> bool:
    rows = [line.split() for line in text.sample]
    words, full = [word for row in rows for word in row], rows[:-1] if len(rows) > 2 else rows
    small = sum(word.lower() in _SMALL_WORDS for word in words)
    is_prose = len(rows) > 1 and (small > _PROSE_SHARE * len(words) or word_share(words) < 0.7)
    is_short = sum(map(len, full)) < _SHORTEST_RUN * len(full)
    return not is_defined(text) and (is_prose or is_short or text.separator is not None)


def may_be_defined(text: Text) -> bool:
    return is_defined(text) or may_be_phrases(text)


def is_column_chosen(text: Text) -> bool:
    if text.column:
        return text.column != "all"
    return text.choices.role == "clues" and may_be_defined(text)


def are_phrases_chosen(text: Text) -> bool:
    sizes = [len(line.split()) for line in text.sample]
    are_short = 1 < len(sizes) > sum(sizes) / 4 and not is_defined(text)
    return text.choices.phrases and (are_short or may_be_phrases(text))


def read_defined(text: Text) -> None:
    if text.column not in (None, "1"):
        read_table(map(str.split, text.bare_lines()), text.entries, text.choices)
        return
    rests = [rest for _, rest in _entries(text) if rest]
    is_grammar = 2 * sum(bool(_GRAMMAR.match(x)) and x.count(" ") < 5 for x in rests) > len(rests)
    lines = [_INFLECTIONS.sub("", x) if x[-1:] == "]" else x for x in text.bare_lines()]
    if lines[1:2] == [""] and all(lines[2:4]) and len(lines) > 3 and " " in lines[0]:
        text.entries.skipped.add(TITLE, lines.pop(0))
    rows = (line.split(None, 1)[: 1 if is_grammar else 2] for line in lines)
    read_table(rows, text.entries, text.choices._replace(role="clues"))
    text.entries.has_columns = True


def read_run(text: Text) -> None:
    rows, entries = [line.split() for line in text.sample], text.entries
    lines = "\n".join(text.bare_lines()).lstrip("\n").split("\n", 3)
    later = [word for row in rows[1:] for word in row]
    if stands_out(rows[0][0], later) and len(rows[0]) != len(rows[1]):
        entries.skipped.add(TITLE, lines.pop(0))
    elif [*map(bool, lines[1:3])] == [False, True]:
        doubt = msg(
            "{line} is read as words (if it is a title, put # before it)", line=quoted(lines[0])
        )
        entries.doubts.append(doubt)
    take_words((match[0] for line in lines for match in re.finditer(r"\S+", line)), entries)
