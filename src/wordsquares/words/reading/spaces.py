"""Lines with spaces: a word and its definition, a run of words, or a phrase."""

import re

from wordsquares.messages import msg
from wordsquares.words.reading.entries import TITLE, quoted
from wordsquares.words.reading.headers import is_known_header, stands_out
from wordsquares.words.reading.tables import read_table
from wordsquares.words.reading.text import FEW, MOSTLY, Text, are_words, is_word, listed, most

_SMALL_WORDS = frozenset(listed("small"))
_PROSE_SHARE = 0.12  # Of small words, such as "the" and "of".
_SHORTEST_RUN = 2.6  # Words to a line, on average.
_HEADED_SHARE = 0.8  # Of lines that start with a word.
_DEFINED_SHARE, _DEFINING_SHARE = 0.2, 0.6  # Of all such lines, and of those with more after it.
_WORDY_SHARE = 0.4  # Of lines with several words after the first, to outweigh a separator.
_RUN_SHARE = 0.75  # Of the words, in lines that have several.
_LONGEST_LABEL, _LONGEST_PHRASE = 5, 4  # In words.
_FEWEST_SORTED = 5  # Lines, which are seldom in alphabetical order by chance.
# As in "a Roman god;mars", but not in "[v RAN,RUNNING,RUNS]".
_LATER_CELL = r"(?:(?:[,;]|\| ?)[^\W\d]+(?:$|[,;]\S| ?\|)|;\d)(?!.*\]$)"
_HEADWORD = re.compile(rf"(\S+)(?: (?![-–—=:|,;]|.*{_LATER_CELL})(\S[^\t]*))?")
_GRAMMAR = re.compile(r"(?:\w{1,4}\.? |\d+ )+\(?\d+[^\W\d]|\w [\d(]|[a-zа-я]\.?$|[a-zа-я]{1,5}\. ")
_INFLECTIONS = re.compile(r"\s*\[[^][]*\]$")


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
    prose += sum(" " in rest and rest.isupper() for rest in rests if text.separator)
    is_partly_prose = prose >= max(2, _WORDY_SHARE * len(rows))
    if not text.choices.phrases and (is_partly_prose or (rests and text.column == "1")):
        return True
    is_wanted = text.column == "all" and any(len(row) > 1 for row in rows)
    return text.separator is None and (is_wanted or _is_run_on(rows))


def _is_like_dictionary(rows: list[list[str]]) -> bool:
    """Whether a small word recurs, or uneven lines are sorted though their words are not."""
    uses = max(sum(word in row or word.upper() in row for row in rows) for word in _SMALL_WORDS)
    heads = [row[0].lower() for row in rows]
    is_sorted = len(rows) >= _FEWEST_SORTED and heads == sorted(heads)
    are_mixed = most(row != sorted(row, key=lambda word: word[0].lower()) for row in rows)
    is_uneven = len({*map(len, rows[:-1])}) > 1
    return uses > max(1, _DEFINED_SHARE * len(rows)) or (is_sorted and are_mixed and is_uneven)


def may_be_phrases(text: Text) -> bool:
    rows = [line.split() for line in text.sample]
    words, full = [word for row in rows for word in row], rows[:-1] if len(rows) >= FEW else rows
    small = sum(word.lower() in _SMALL_WORDS for word in words)
    is_prose = len(rows) > 1 and (small > _PROSE_SHARE * len(words) or not are_words(words))
    is_short = sum(map(len, full)) < _SHORTEST_RUN * len(full)
    return not is_defined(text) and (is_prose or is_short or text.separator is not None)


def may_be_defined(text: Text) -> bool:
    rows = [line.split() for line in text.sample]
    return is_defined(text) or may_be_phrases(text) or _is_like_dictionary(rows)


def is_column_chosen(text: Text) -> bool:
    is_for_clues = text.choices.role == "clues" and may_be_defined(text)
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
    is_apart = [*map(bool, lines[:4])] == [True, False, True, True]
    if is_apart and (" " in lines[0] or lines[0].istitle()):
        text.entries.skipped.add(TITLE, lines.pop(0))
    rows = (line.split(None, 1)[: 1 if is_grammar else 2] for line in lines)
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
