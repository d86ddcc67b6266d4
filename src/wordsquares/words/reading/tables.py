"""From rows of cells, wherever they came from, to entries with their scores and clues."""

import csv
import io
import math
import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from wordsquares.messages import msg
from wordsquares.words.reading.columns import Columns, Row, find_header, is_known_header
from wordsquares.words.reading.entries import MAX_WORDS, Choices, Entries, check_count
from wordsquares.words.reading.headings import (
    COMMENT,
    RULE,
    TITLE,
    TOTALS,
    count_titles,
    doubt_first,
    is_word,
    kind_of,
    stands_out,
)
from wordsquares.words.reading.scores import read_scores
from wordsquares.words.reading.text import MARKER, Text, lines_of

_SAMPLE = 500
_NO_WORD = msg("with no word in its column")


def as_cell(value: object) -> str:
    """A value from JSON or a spreadsheet. With an exponent, 1.234 is never taken for a thousand."""
    if isinstance(value, float):
        return f"{value:.0f}" if value.is_integer() else f"{value:.17e}"
    return str(value)


def split_rows(body: str, sign: str) -> Iterator[list[str]]:
    def unmarked() -> Iterator[str]:
        for line in lines_of(body):
            if len(line) > MAX_WORDS:
                check_count(line.rstrip(f"{sign} ").count(sign) + 1)
            marker = None if line[:1].isalpha() and line[1:2] != ")" else MARKER.match(line)
            # In a table "1.<tab>" is a column of its own, which a header may name.
            yield line[marker.end() :] if marker and sign not in marker[0] else line

    def parse(lines: Iterable[str]) -> Iterator[list[str]]:
        ended = (f"{line}\n" for line in lines)
        return csv.reader(ended, delimiter=sign, skipinitialspace=sign != " ", strict=True)

    def is_sound(lines: Iterable[str]) -> bool:
        try:
            return not deque(parse(lines), maxlen=0)
        except csv.Error:
            return False

    if sign == '"' or '"' not in body:
        return (line.split(sign) for line in unmarked())
    if is_sound(unmarked()):
        return parse(unmarked())
    # A stray quote must not swallow the lines after it.
    lines = map(str.rstrip, unmarked())
    return (next(parse([x]), []) if is_sound([x]) else x.split(sign) for x in lines)


def read_delimited(text: Text, sign: str) -> None:
    read_table(split_rows(text.body, sign), text.entries, text.choices, separator=sign)


def read_table(
    source: Iterable[Sequence[str]],
    entries: Entries,
    choices: Choices,
    header: Row | None = None,
    separator: str | None = None,
) -> None:
    """`header` is given where the format knows it, and is empty if it knows there is none."""
    rows = _tidy(source, entries)
    head: list[Row] = []
    for row in rows:
        if row or (head and head[-1]):
            head.append(row)
        if len(head) == _SAMPLE:
            break
    may_have_titles = header is None
    if header is None:
        header, head = _take_header(head, entries, choices)
    body = [row for row in head if row]
    if not body:
        return
    # A lone cell above a wide table is probably a title, and would make a false column.
    wide = next((place for place, row in enumerate(body[:5]) if len(row) - row.count("") > 1), 0)
    columns = Columns(header, body[wide:] if len(body) - wide > 1 else body)
    entries.has_columns, entries.has_header = len(columns.filled) > 1, bool(header)
    place = columns.words(choices)
    if may_have_titles and not header:
        head = _without_titles(head, place, entries)
    if place is None:
        entries.details.append(msg("every cell a word"))
        cells = (cell for row in chain(head, rows) for cell in row)
        take_words((word for cell in cells for word in re.split(r"[,;\n]", cell)), entries)
        return
    score, clue = columns.scores(place), columns.clues(place)
    entries.details.append(msg("words in {column}", column=columns.label(place)))
    if score is not None:
        entries.details.append(msg("scores in {column}", column=columns.label(score)))
    if clue is not None:
        entries.clue_column = columns.label(clue)
        entries.details.append(msg("clues in {column}", column=entries.clue_column))
    if not (choices.column or header or choices.role == "clues"):
        entries.doubts += [
            msg(
                "{column} is not read ({--column all} takes every cell)", column=columns.label(each)
            )
            for each in columns.unused_words([place, clue])[:1]
        ]
    if score is None:
        entries.advice += [
            msg("To use {column} as scores, head it 'score'.", column=columns.label(each))
            for each in columns.unused_numbers([place, clue])
        ]
    # A clue in the last column may hold the separator, unquoted.
    width = len(header) or min((len(row) for row in body if len(row) > (clue or 0)), default=0)
    joint = {",": ", ", ";": "; "}.get(separator or "") if clue == width - 1 else None
    _take_columns(chain(head, rows), header, (place, score, clue), joint, entries)


def take_words(words: Iterable[str], entries: Entries) -> None:
    kept = [*islice(filter(None, map(str.strip, words)), MAX_WORDS + 1)]
    check_count(len(kept))
    entries.has_columns = True
    if kept and is_word(kept[-1].removesuffix(".")):  # The end of a sentence of words.
        kept[-1] = kept[-1].removesuffix(".")
    entries.text = "\n".join(kept)


def _tidy(source: Iterable[Sequence[str]], entries: Entries) -> Iterator[Row]:
    """Rows with no padding. Comments go, and blank rows and rules become empty rows."""
    for cells in source:
        row = [cell.strip() for cell in cells]
        while row and not row[-1]:
            row.pop()
        if row and not row[0][:1].isalnum():
            if row[0].startswith(("#", "//")) and not is_known_header(row):
                entries.skipped.add(COMMENT, " ".join(row))
                continue
            if RULE.fullmatch("".join(row)):
                row = []
        yield row


def _take_header(head: list[Row], entries: Entries, choices: Choices) -> tuple[Row, list[Row]]:
    place = find_header(head, choices.column)
    if place is None:
        return [], head
    end = place + 1
    if end < len(head) - 1 and is_known_header(head[end]) and " " not in "".join(head[end]):
        end += 1
    for row in filter(None, head[:end]):
        entries.skipped.add(TITLE, ", ".join(filter(None, row)))
    return head[place], head[end:]


def _without_titles(head: list[Row], place: int | None, entries: Entries) -> list[Row]:
    lone = next((n for n, row in enumerate(head) if len(row) - row.count("") > 1), len(head))
    column = [row[-1] if row else "" for row in head[:lone]]
    column += [_cell(row, place or 0) for row in head[lone:]]
    if not any(column[:lone]):
        first, *rest = [cell for cell in column if cell] or [""]
        is_odd = len(rest) > 2 and stands_out(first, rest)
        # An unknown header shows in a one-word name above a column of sentences.
        top, *below = [row for row in head if row] or [[]]
        is_odd |= len(below) > 2 and all(map(is_word, top)) and all(" " in x[-1] for x in below)
        if place is not None and is_word(first) and (is_odd or kind_of(first) == "word"):
            doubt_first(first, entries)
        return head
    return head[count_titles(column, entries, expects_header=True) :]


def _cell(row: Row, place: int) -> str:
    return row[place] if place < len(row) else ""


def _take_columns(
    rows: Iterable[Row],
    header: Row,
    places: tuple[int, int | None, int | None],
    joint: str | None,
    entries: Entries,
) -> None:
    word_at, score_at, clue_at = places
    words, scores, clues = io.StringIO(), io.StringIO(), []
    for row in filter(None, rows):
        if row == header:
            entries.skipped.add(TITLE, ", ".join(row))
        elif not (word := _cell(row, word_at)):
            entries.skipped.add(_NO_WORD, ", ".join(filter(None, row)))
        else:
            words.write(word.replace("\n", " ") + "\n")
            if score_at is not None:
                scores.write(_cell(row, score_at).replace("\n", " ") + "\n")
            if clue_at is not None:
                clue = joint.join(row[clue_at:]) if joint else _cell(row, clue_at)
                clues.append(" ".join(clue.split()))
    entries.text, entries.clues = words.getvalue()[:-1], clues or None
    entries.scores = read_scores(scores.getvalue()[:-1], entries) if scores.tell() else None
    _drop_totals(entries)


def _drop_totals(entries: Entries) -> None:
    *above, last = entries.text.rsplit("\n", _SAMPLE)[-_SAMPLE:]
    if len(above) > 1 and last.lower().rstrip(":") in TOTALS:
        *numbers, total = entries.scores or [math.nan]
        if math.isclose(sum(x for x in numbers if x == x), total) or stands_out(last, above):
            entries.skipped.add(msg("as a row of totals"), last)
            entries.text = entries.text.removesuffix(last)
        elif entries.has_header:
            doubt_first(last, entries)
