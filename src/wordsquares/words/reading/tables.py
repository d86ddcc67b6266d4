"""From rows of cells, wherever they came from, to entries with their scores and clues."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from wordsquares.messages import msg
from wordsquares.words.reading.columns import Columns, Row, find_header, is_known_header
from wordsquares.words.reading.entries import Choices, Entries, check_count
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

_SAMPLE = 500
_NO_WORD = msg("with no word in its column")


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
    entries.has_columns = len(columns.filled) > 1
    place = columns.words(choices)
    if may_have_titles and not header:
        head = _without_titles(head, place, entries)
    if place is None:
        entries.add_to_layout(msg("every cell a word"))
        cells = (cell for row in chain(head, rows) for cell in row)
        take_words((word for cell in cells for word in re.split(r"[,;\n]", cell)), entries)
        return
    score, clue = columns.scores(place), columns.clues(place)
    entries.add_to_layout(msg("words in {column}", column=columns.label(place)))
    if score is not None:
        entries.add_to_layout(msg("scores in {column}", column=columns.label(score)))
    if clue is not None:
        entries.add_to_layout(msg("clues in {column}", column=columns.label(clue)))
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
    kept = []
    for word in filter(None, map(str.strip, words)):
        kept.append(word)
        check_count(len(kept))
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
    words, scores, clues = [], [], []
    for row in filter(None, rows):
        if row == header:
            entries.skipped.add(TITLE, ", ".join(row))
        elif not (word := _cell(row, word_at)):
            entries.skipped.add(_NO_WORD, ", ".join(filter(None, row)))
        else:
            words.append(word.replace("\n", " "))
            check_count(len(words))
            if score_at is not None:
                scores.append(_cell(row, score_at))
            if clue_at is not None:
                clue = joint.join(row[clue_at:]) if joint else _cell(row, clue_at)
                clues.append(" ".join(clue.split()))
    numbers = None if score_at is None else read_scores(scores, entries)
    if len(words) > 2 and words[-1].lower().rstrip(":") in TOTALS:
        above = sum(x for x in islice(numbers or (), len(words) - 1) if x == x)
        is_sum = bool(numbers) and abs((numbers or [0])[-1] - above) <= 1e-6 * abs(above)
        if is_sum or stands_out(words[-1], words[-_SAMPLE:-1]):
            entries.skipped.add(msg("as a row of totals"), words[-1])
            words[-1] = ""
        elif header:
            doubt_first(words[-1], entries)
    entries.text, entries.scores = "\n".join(words), numbers
    entries.clues = None if clue_at is None else clues
