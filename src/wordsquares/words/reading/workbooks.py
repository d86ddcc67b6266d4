"""Word lists in xlsx workbooks."""

import io
import math
import warnings
from collections.abc import Iterator, Sequence
from typing import Any

from wordsquares.messages import msg
from wordsquares.words.reading.columns import word_share
from wordsquares.words.reading.entries import Choices, Entries, Unreadable, check_count
from wordsquares.words.reading.report import Tally, quoted
from wordsquares.words.reading.tables import read_table

_MOST_ROWS = 2**20  # Excel's own limit.


def read_workbook(data: bytes, name: str, choices: Choices) -> Entries:
    import openpyxl

    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # They concern styles, which are not read.
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            return _read_sheets(book.worksheets, name, choices)
    except Unreadable:
        raise
    except Exception:  # openpyxl passes on whatever its parsers raise.
        raise Unreadable("is a damaged workbook. Save it again, as xlsx or CSV.") from None


def _cell(value: object) -> str:
    if isinstance(value, float):
        # With an exponent, 1.234 is never taken for a thousand.
        return f"{value:.0f}" if value.is_integer() else f"{value:.17e}"
    # Excel turns the words true and false into truth values, and Python spells them back.
    return "" if value is None else str(value)


def _rows(sheet: Any) -> Iterator[list[str]]:
    sheet.reset_dimensions()  # Some programs record too small a size.
    for _, row in zip(range(_MOST_ROWS), sheet.iter_rows(values_only=True), strict=False):
        yield [*map(_cell, row)]


def _read_sheets(sheets: Sequence[Any], name: str, choices: Choices) -> Entries:
    title, mark, column = (choices.column or "").rpartition("!")
    if mark:
        choices = choices._replace(column=column or None)
    if mark and not choices.are_hints:
        titles = ", ".join(quoted(sheet.title) for sheet in sheets)
        sheets = [sheet for sheet in sheets if sheet.title.casefold() == title.casefold()]
        if not sheets:
            raise Unreadable(
                "has no sheet {title}. Give {--column} one of: {titles}.",
                title=quoted(title),
                titles=titles,
            )
    else:
        sheets = [sheet for sheet in sheets if sheet.sheet_state == "visible"] or sheets
    read: dict[str, Entries] = {}
    faults: dict[str, Unreadable] = {}
    for sheet in sheets:
        entries = Entries(name, layout=msg("xlsx sheet {title}", title=quoted(sheet.title)))
        try:
            read_table(_rows(sheet), entries, choices)
        except Unreadable as fault:
            faults[sheet.title] = fault
        else:
            if entries.text or len(sheets) == 1:
                read[sheet.title] = entries
    # Sheets that are laid out alike are parts of one list; the others are notes.
    kinds: dict[str, list[str]] = {}
    for each, entries in read.items():
        kinds.setdefault(entries.layout.partition(", words in")[2], []).append(each)
    chosen = max(kinds.values(), key=lambda x: sum(_weight(read[t]) for t in x), default=[])
    chosen = [each for each in chosen if _weight(read[each])] or chosen
    if faults and not any("('" in read[each].layout for each in chosen):
        raise next(iter(faults.values()))
    joined = _joined([read[each] for each in chosen] or [Entries(name)])
    joined.has_columns |= bool(mark)
    if len(chosen) > 1:
        joined.doubts.append(
            msg("the sheets {titles} are read as one list", titles=", ".join(map(quoted, chosen)))
        )
    for each in (*read, *faults):
        if each not in chosen:
            joined.doubts.append(
                msg(
                    "the sheet {title} is not read ({--column 'SHEET!'} picks one)",
                    title=quoted(each),
                )
            )
    return joined


def _weight(entries: Entries) -> float:
    lines = entries.text.split("\n")
    return len(lines) * word_share(lines[:500])


def _joined(parts: Sequence[Entries]) -> Entries:
    first = parts[0]
    if len(parts) > 1:
        sizes = [part.text.count("\n") + 1 for part in parts]
        check_count(sum(sizes))
        pairs = list(zip(parts, sizes, strict=True))
        first.scores = [x for part, size in pairs for x in part.scores or [math.nan] * size]
        first.clues = [x for part, size in pairs for x in part.clues or [""] * size]
        first.text = "\n".join(part.text for part in parts)
        first.skipped = Tally(*(group for part in parts for group in part.skipped.groups()))
        first.doubts = [doubt for part in parts for doubt in part.doubts]
    return first
