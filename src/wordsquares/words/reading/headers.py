"""Tell titles and a table's header from the words below them."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from wordsquares.messages import msg
from wordsquares.words.letters import fold_text
from wordsquares.words.reading.entries import TITLE, Entries, quoted
from wordsquares.words.reading.scores import MISSING, is_number, is_numeric
from wordsquares.words.reading.text import FEW, HALF, RULE, is_word, listed, most, word_share

Row = list[str]
WIDEST = 200  # Columns that are looked at.
TOP_LINES = 5  # Those that may be titles.
_HEADER_DEPTH = 20  # Rows that may stand above a header.
_LONGEST_NAME, _MOST_NAMES = 100, 3  # The characters and the words of a header.

# In this order, so that "word length" is not a column of words and "frequency rank" not of scores.
_COLUMNS = ("other", "score", "clue", "aside", "word", "term")
_KINDS = {name: kind for kind in _COLUMNS for name in listed(kind)}


def _names_in(cell: str) -> list[str]:
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", cell[:_LONGEST_NAME])
    return re.findall(r"[^\W\d_]+", fold_text(spaced, "accents"))


def kind_of(cell: str) -> str | None:
    """What a column with this header holds, if the header is a known one."""
    if cell in ("#", "№", "№ п/п"):
        return "other"
    names = _names_in(cell)
    kinds = {_KINDS.get(name) for name in names} if len(names) <= _MOST_NAMES else set()
    return next((kind for kind in _COLUMNS if kind in kinds), None)


def stands_out(first: str, rest: Sequence[str]) -> bool:
    """Whether an entry is alone in its use of capitals."""
    cased = [(x[:1].isupper(), x.replace("ß", "").isupper()) for x in (first, *rest) if len(x) > 1]
    return len(first) > 1 and len(styles := {*cased[1:]}) == 1 and cased[0] not in styles


def count_titles(head: Sequence[str], entries: Entries, expects_header: bool = False) -> int:
    """How many lines at the top of a column are titles. They are reported, as is a near miss."""
    filled = [place for place, line in enumerate(head) if line and not RULE.fullmatch(line)]
    start = 0
    for number, place in enumerate(filled[:TOP_LINES]):
        line, later = head[place], filled[number + 1 :]
        rest = [head[each] for each in later]
        is_named = kind_of(line) == "word" or (kind_of(line) == "term" and expects_header)
        if not rest and not (is_named and expects_header):
            break
        is_apart = len(later) > 1 and later[0] - place > 1 and later[1] - later[0] == 1
        is_apart |= bool(RULE.fullmatch("".join(head[place + 1 : place + 2])))
        is_odd = stands_out(line, [each for each in rest if is_word(each)])
        if " " in line:
            is_title = is_apart or any(_KINDS.get(x) == "word" for x in _names_in(line))
            is_doubtful = False
        elif is_named:
            is_title, is_doubtful = is_odd or is_apart or expects_header, True
            expects_header = False
        else:
            is_title = is_apart and (is_odd or line.istitle())
            is_doubtful = is_apart or (is_odd and len(rest) >= FEW) or kind_of(line) == "term"
        if not is_title:
            if is_doubtful and is_word(line):
                doubt_first(line, entries)
            break
        entries.skipped.add(TITLE, line)
        start = place + 1
    return start


def doubt_first(word: str, entries: Entries) -> None:
    doubt = msg("{word} is kept as a word (if it is a title, put # before it)", word=quoted(word))
    entries.doubts.append(doubt)


def transposed(rows: Sequence[Row]) -> list[Row]:
    return [list(x) for x in zip_longest(*(row[:WIDEST] for row in rows), fillvalue="")]


def is_wide(row: Row) -> bool:
    return len(row) - row.count("") > 1


def is_known_header(row: Row) -> bool:
    kinds = [kind_of(cell) for cell in row[:WIDEST] if cell]
    is_named = len({*kinds} - {None}) > 1 and not most(kind is None for kind in kinds)
    return is_named and not any(map(is_number, row))


def _find_header(rows: Sequence[Row], column: str | None) -> int | None:
    top = [place for place, row in enumerate(rows[:_HEADER_DEPTH]) if is_wide(row)]
    for place in top:
        row, below = rows[place][:WIDEST], [each for each in rows[place + 1 :] if each]
        # Further down, "answer, a hint" is more likely an entry, so each name must be bare.
        is_bare = sum(bool(kind_of(x)) and " " not in x for x in row) > 1
        is_bare &= any(kind_of(cell) in ("word", "term") for cell in row)
        may_head = (is_bare or is_terse(row)) if place == top[0] else is_bare and place != top[-1]
        if may_head and is_known_header(row):
            return None if _is_part_of_run(row, below) else place
    return top[0] if top and _heads(rows[top[0]], rows[top[0] + 1 :], column or "") else None


def _heads(row: Row, below: Sequence[Row], column: str) -> bool:
    """Whether a first row with unknown names is a header: it is named, or unlike the rest."""
    if len(column) > 2 and column.casefold() in map(str.casefold, row):
        return True
    if not (body := [each for each in below if each]) or any(map(is_number, row)):
        return False
    pairs = [(name, cells) for name, cells in zip(row, transposed(body), strict=False) if name]
    odd, kinds = [stands_out(*pair) for pair in pairs], [kind_of(name) for name, _ in pairs]
    # Text above numbers may be only a bad score, so the rest of the row must agree.
    if labels := [x for x, cells in pairs if is_numeric(cells) and x.lower() not in MISSING]:
        # The last row may hold totals.
        is_odd = any(stands_out(x, cells[:-1] or cells) for x, cells in pairs if x not in labels)
        return any(x[0].isalpha() or kind_of(x) for x in labels) and (any(kinds) or is_odd)
    is_unlike = any(odd) or all(kinds) or any(word_share(cells) < HALF for _, cells in pairs)
    is_named = bool({"word", "clue", "aside"} & {*kinds})
    is_all_odd = len(body) >= FEW and len(odd) > 1 and all(odd)
    return is_terse(row) and ((is_named and is_unlike) or is_all_odd)


def _is_part_of_run(row: Row, below: Sequence[Row]) -> bool:
    """Whether "list, note, cat" is only the first line of many words."""
    cells = [cell for each in below for cell in each[:WIDEST] if cell]
    is_run = len(row) >= FEW and all(map(is_word, [*row, *cells])) and len({*cells}) == len(cells)
    return is_run and not all(map(kind_of, row)) and not stands_out(row[0], cells)


def is_terse(row: Row) -> bool:
    return all(x.count(" ") < FEW and not re.match("(?i)(an?|the|to) ", x) for x in row)


def take_header(head: list[Row], entries: Entries, column: str | None) -> tuple[Row, list[Row]]:
    if (place := _find_header(head, column)) is None:
        return [], head
    # A header may be given twice, as in two languages.
    below = head[place + 1] if place + 2 < len(head) else []
    end = place + 1 + (is_known_header(below) and " " not in "".join(below))
    for row in filter(None, head[:end]):
        entries.skipped.add(TITLE, ", ".join(filter(None, row)))
    return head[place], head[end:]


def without_titles(head: list[Row], place: int | None, entries: Entries) -> list[Row]:
    lone = next((n for n, row in enumerate(head) if is_wide(row)), len(head))
    column = [row[-1] if row else "" for row in head[:lone]]
    column += [cell_at(row, place or 0) for row in head[lone:]]
    if not any(column[:lone]):
        first, *rest = [cell for cell in column if cell] or [""]
        is_odd = len(rest) >= FEW and stands_out(first, rest)
        # An unknown header shows in a one-word name above a column of sentences.
        top, *below = [row for row in head if row] or [[]]
        is_odd |= len(below) >= FEW and all(map(is_word, top)) and all(" " in x[-1] for x in below)
        if place is not None and is_word(first) and (is_odd or kind_of(first) == "word"):
            doubt_first(first, entries)
        return head
    return head[count_titles(column, entries, expects_header=True) :]


def cell_at(row: Row, place: int) -> str:
    return row[place] if place < len(row) else ""
