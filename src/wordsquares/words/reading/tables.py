"""From rows of cells, wherever they came from, to entries with their scores and clues."""

import csv
import io
import math
import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, islice

from wordsquares.messages import msg
from wordsquares.words.reading import headers
from wordsquares.words.reading.columns import Columns
from wordsquares.words.reading.entries import COMMENT, TITLE, Choices, Entries, check_count
from wordsquares.words.reading.headers import TOP_LINES, Row, cell_at, is_wide
from wordsquares.words.reading.scores import read_scores
from wordsquares.words.reading.text import MARKER, RULE, lines_of, listed

Places = tuple[int, int | None, int | None]  # Of the words, the scores and the clues.
SAMPLE = 500  # Rows by which the columns are judged.
_LONG_LINE = 2**20  # Its cells are counted before it is split.
_SCRABBLE_LABEL = re.compile(r" \[(?:n|v|adj|adv|interj|prep|pron|conj)(?: [-A-Z][^][]*)?\]$")
_NO_WORD = msg("with no word in its column")


def csv_rows(body: str, sign: str) -> Iterator[list[str]]:
    def unmarked() -> Iterator[str]:
        for line in lines_of(body):
            if len(line) > _LONG_LINE:
                check_count(line.rstrip(f"{sign} ").count(sign) + 1)
            marker = None if line[:1].isalpha() and line[1:2] != ")" else MARKER.match(line)
            # In a table "1.<tab>" is a column of its own, which a header may name.
            yield line[marker.end() :] if marker and sign not in marker[0] else line

    parse = partial(csv.reader, delimiter=sign, skipinitialspace=sign != " ", strict=True)

    def is_sound(lines: Iterable[str]) -> bool:
        try:
            return not deque(parse(lines), maxlen=0)
        except csv.Error:
            return False

    if sign == '"' or '"' not in body:
        return (line.split(sign) for line in unmarked())
    if is_sound(unmarked()):
        return parse(f"{line}\n" for line in unmarked())
    # A stray quote must not swallow the lines after it.
    lines = map(str.rstrip, unmarked())
    return (next(parse([x]), []) if is_sound([x]) else x.split(sign) for x in lines)


def read_table(
    source: Iterable[Row],
    entries: Entries,
    choices: Choices,
    header: Row | None = None,
    sign: str = "",
) -> None:
    """`header` is given where the format knows it, and is empty if it knows there is none."""
    rows = _tidy(source, entries)
    head = [*islice(rows, SAMPLE)]
    may_have_titles = header is None
    if header is None:
        header, head = headers.take_header(head, entries, choices.column)
    if not (body := [row for row in head if row]):
        return
    # A lone cell above a wide table is probably a title, and would make a false column.
    wide = next((place for place, row in enumerate(body[:TOP_LINES]) if is_wide(row)), 0)
    columns = Columns(header, body[wide:] if len(body) - wide > 1 else body)
    entries.has_columns, entries.has_header = len(columns.filled) > 1, bool(header)
    place = columns.words(choices)
    if may_have_titles and not header:
        head = headers.without_titles(head, place, entries)
    if place is None:
        entries.details.append(msg("every cell a word"))
        cells = (cell for row in chain(head, rows) for cell in row)
        entries.take_words(word for cell in cells for word in re.split(r"[,;\n]", cell))
        return
    score, clue = columns.scores(place), columns.clues(place)
    entries.details.append(msg("words in {column}", column=columns.label(place)))
    if score is not None:
        entries.details.append(msg("scores in {column}", column=columns.label(score)))
    if clue is not None:
        entries.clue_column = columns.label(clue)
        entries.details.append(msg("clues in {column}", column=entries.clue_column))
    if not (choices.column or header or choices.role == "clues"):
        for each in columns.unused_words(place, clue)[:1]:
            doubt = msg("{column} is not read ({--column all} takes every cell)", column=each)
            entries.doubts.append(doubt)
    for each in columns.unknown_numbers() if score is None else ():
        entries.advice.append(msg("To use {column} as scores, head it 'score'.", column=each))
    # A clue in the last column may hold the separator, unquoted.
    width = len(header) or min((len(row) for row in body if len(row) > (clue or 0)), default=0)
    joint = {",": ", ", ";": "; "}.get(sign, "") if clue == width - 1 > place else ""
    _take_rows(chain(head, rows), header, (place, score, clue), joint, entries)


def _tidy(source: Iterable[Sequence[str]], entries: Entries) -> Iterator[Row]:
    """Rows with no padding or comments. A run of blank rows and rules becomes one empty row."""
    is_after_gap = True
    for cells in source:
        row = [cell.strip() for cell in cells]
        while row and not row[-1]:
            row.pop()
        if row and row[0].startswith(("#", "//")) and not headers.is_known_header(row):
            entries.skipped.add(COMMENT, " ".join(row))
        elif row and (row[0][:1].isalnum() or not RULE.fullmatch("".join(row))):
            is_after_gap = False
            yield row
        elif not is_after_gap:
            is_after_gap = True
            yield []


def _take_rows(rows: Iterable[Row], header: Row, at: Places, joint: str, entries: Entries) -> None:
    word_at, score_at, clue_at = at
    words, scores, clues = io.StringIO(), io.StringIO(), []
    for row in filter(None, rows):
        if row == header:
            entries.skipped.add(TITLE, ", ".join(row))
        elif not (word := cell_at(row, word_at)):
            entries.skipped.add(_NO_WORD, ", ".join(filter(None, row)))
        else:
            words.write(word.replace("\n", " ") + "\n")
            if score_at is not None:
                scores.write(cell_at(row, score_at).replace("\n", " ") + "\n")
            if clue_at is not None:
                clue = joint.join(row[clue_at:]) if joint else cell_at(row, clue_at)
                clues.append(_SCRABBLE_LABEL.sub("", " ".join(clue.split())))
    entries.text, entries.clues = words.getvalue()[:-1], clues or None
    entries.scores = read_scores(scores.getvalue()[:-1], entries) if scores.tell() else None
    _drop_totals(entries)


def _drop_totals(entries: Entries) -> None:
    *above, last = entries.text.rsplit("\n", SAMPLE)[-SAMPLE:]
    if len(above) > 1 and last.lower().rstrip(":") in listed("total"):
        *numbers, total = entries.scores or [math.nan]
        is_sum = math.isclose(sum(x for x in numbers if x == x), total)
        if is_sum or headers.stands_out(last, above):
            entries.skipped.add(msg("as a row of totals"), last)
            entries.text = entries.text.removesuffix(last)
        elif entries.has_header:
            headers.doubt_first(last, entries)
