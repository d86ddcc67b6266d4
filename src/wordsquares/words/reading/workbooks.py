"""Word lists in spreadsheets: xlsx, xls and ods."""

import io
import math
import re
import zipfile

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from wordsquares.messages import joined, msg
from wordsquares.words.reading.entries import Choices, Entries, Unreadable, quoted
from wordsquares.words.reading.scores import as_cell
from wordsquares.words.reading.tables import read_table
from wordsquares.words.reading.text import HEAD, word_share

_MOST_CELLS = 30_000_000  # Calamine holds the whole rectangle round a sheet's values.
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c r="([A-Z]+)(\d+)"([^>/]*)>(.*?)</(?:\w+:)?c>', re.DOTALL)
_NO_VALUE = re.compile(rb"<(?:\w+:)?f\b(?!.*<(?:\w+:)?v>[^<])", re.DOTALL)


def read_workbook(data: bytes, name: str, choices: Choices) -> Entries:
    try:
        lost = _lost_cells(data) if zipfile.is_zipfile(io.BytesIO(data)) else []
        entries = _read_sheets(CalamineWorkbook.from_filelike(io.BytesIO(data)), name, choices)
    except (Unreadable, KeyboardInterrupt):
        raise
    except BaseException:  # A panic in calamine's Rust is no `Exception`.
        raise Unreadable(
            "is damaged, has a password, or is no spreadsheet. Save it again, as xlsx or CSV."
        ) from None
    for place in lost:
        entries.skipped.add(msg("as a formula with no value"), place)
    return entries


def _lost_cells(data: bytes) -> list[str]:
    """The formulas of an xlsx file that calamine reads as empty cells."""
    lost = []
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for name in [x for x in archive.namelist() if re.fullmatch(r"xl/worksheets/[^/]+", x)]:
            widest, row = (b"", b""), b"0"
            for match in _FILLED_CELL.finditer(archive.read(name)):
                column, row, kind, content = match.groups()
                widest = max(widest, (column.rjust(3), row))
                if b'"e"' in kind or (b'"str"' not in kind and _NO_VALUE.match(content)):
                    lost.append((column + row).decode())
            width = sum((x - 64) * 26**n for n, x in enumerate(widest[0].strip()[::-1]))
            if width * int(row) > _MOST_CELLS:
                far = b"".join(widest).strip().decode()
                raise Unreadable(
                    "has values as far out as {cell}. Copy the words to a new file.", cell=far
                )
    return lost


def _titles(book: CalamineWorkbook, wanted: str) -> list[str]:
    sheets = [each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
    titles = [each.name for each in sheets]
    if not wanted:
        return [x.name for x in sheets if x.visible == SheetVisibleEnum.Visible] or titles
    if not (found := [title for title in titles if title.casefold() == wanted.casefold()]):
        raise Unreadable(
            "has no sheet {title}. Give {--column} one of: {titles}.",
            title=quoted(wanted),
            titles=joined(", ", map(quoted, titles)),
        )
    return found


def _read_sheets(book: CalamineWorkbook, name: str, choices: Choices) -> Entries:
    wanted, _, column = (choices.column or "").rpartition("!")
    titles = _titles(book, "" if choices.are_hints else wanted)
    faults: dict[str, Unreadable] = {}
    # Sheets that are laid out alike are parts of one list; the others are notes.
    alike: dict[tuple[str, ...], dict[str, Entries]] = {}
    for title in titles:
        entries = Entries(name, layout=msg("sheet {title}", title=quoted(title)))
        if not (sheet := book.get_sheet_by_name(title)).start:
            continue
        # Columns keep their letters, though calamine leaves out the empty first ones.
        rows = ([""] * sheet.start[1] + [*map(as_cell, row)] for row in sheet.iter_rows())
        try:
            read_table(rows, entries, choices._replace(column=column or None))
        except Unreadable as fault:
            faults[title] = fault
        if title not in faults and (entries.text or len(titles) == 1):
            alike.setdefault(tuple(entries.details), {})[title] = entries
    group = max(alike.values(), key=lambda x: sum(map(_weight, x.values())), default={})
    chosen = {title: each for title, each in group.items() if _weight(each)} or group
    if faults and not any(each.has_header for each in chosen.values()):
        raise next(iter(faults.values()))
    whole, *others = [*chosen.values()] or [Entries(name)]
    for part in others:
        _append(whole, part)
    whole.has_columns |= bool(wanted)
    if others:
        names = joined(", ", map(quoted, chosen))
        whole.doubts.append(msg("the sheets {titles} are read as one list", titles=names))
    whole.doubts += [
        msg("the sheet {title} is not read ({--column 'SHEET!'} picks one)", title=quoted(title))
        for title in (*(each for sheets in alike.values() for each in sheets), *faults)
        if title not in chosen
    ]
    return whole


def _weight(entries: Entries) -> float:
    return (entries.text.count("\n") + 1) * word_share(entries.text[:HEAD].split("\n"))


def _append(whole: Entries, part: Entries) -> None:
    sized = [(each, each.text.count("\n") + 1) for each in (whole, part)]
    whole.scores = [x for each, size in sized for x in each.scores or [math.nan] * size]
    whole.clues = [x for each, size in sized for x in each.clues or [""] * size]
    whole.text, whole.doubts = f"{whole.text}\n{part.text}", whole.doubts + part.doubts
    whole.skipped.merge(part.skipped)
