"""From rows of cells, wherever they came from, to entries with their scores and clues."""

import csv
import io
import math
import re
from array import array
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, islice, pairwise, zip_longest

from wordsquares.messages import Message, msg, sentences
from wordsquares.words.guessing import script_of
from wordsquares.words.letters import fold_text
from wordsquares.words.reading.entries import Choices, Entries, Unreadable, check_count, quoted
from wordsquares.words.reading.text import (
    COMMENT,
    FEW,
    HALF,
    MARKER,
    MOSTLY,
    NUMBER,
    RULE,
    TITLE,
    are_words,
    is_word,
    lines_of,
    listed,
    most,
    word_share,
)

TOP_LINES = 5  # Those that may be titles.
_LONGEST_NAME, _MOST_NAMES = 100, 3  # The characters and the words of a header.

# In this order, so that "word length" is not a column of words and "frequency rank" not of scores.
_COLUMNS = ("other", "score", "clue", "aside", "word", "term")
_KINDS = {name: kind for kind in _COLUMNS for name in listed(kind)}

MISSING = frozenset(["", "-", "—", "?", "na", "n/a", "#n/a", "nan", "null", "none"])
_WHOLE = re.compile(r"\d{1,15}\.?$")
is_number = re.compile(NUMBER).fullmatch
_NOT_NUMBERS = msg("scores that are not numbers, keeping the words")
_PADDING = str.maketrans("−．，", "-.,", "'’ \xa0\u202f%")

Row = list[str]
WIDEST = 200  # Columns that are looked at.
_HEADER_DEPTH = 20  # Rows that may stand above a header.
_SHOWN = 8  # Columns that a message names.
_PURE = 0.9  # The share of words in a column that is plainly of words.
_RIVAL = 0.75  # The share that another needs, to be its rival.

Places = tuple[int, int | None, int | None]  # Of the words, the scores and the clues.
SAMPLE = 500  # Rows by which the columns are judged.
_LONG_LINE = 2**20  # Its cells are counted before it is split.
_NO_WORD = msg("with no word in its column")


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


def is_numeric(cells: Sequence[str]) -> bool:
    return most(is_number(cell) for cell in cells if cell.lower() not in MISSING)


def is_numbering(cells: Sequence[str], words: Sequence[str], is_before_words: bool) -> bool:
    """Whether a column with no header holds row numbers, ranks or lengths."""
    pairs = [(int(x.rstrip(".")), y) for x, y in zip(cells, words, strict=True) if _WHOLE.match(x)]
    numbers = [number for number, _ in pairs]
    if len(numbers) < max(2, MOSTLY * len(cells)):
        return False
    rises = all(a < b for a, b in pairwise(numbers)) and (is_before_words or numbers[0] <= 1)
    are_ranks = is_before_words and sorted(numbers) == list(range(1, len(numbers) + 1))
    return rises or are_ranks or (len(pairs) >= FEW and all(x == len(word) for x, word in pairs))


def read_scores(column: str, entries: Entries) -> "array[float]":
    """One for each line, or NaN. The whole column decides whether 1,234 is above a thousand."""
    grouping = [x for x in ",." if x in column and _groups_thousands(x, column, entries)]
    signs = _PADDING | str.maketrans({",": "."} | dict.fromkeys(grouping, ""))
    scores = array("d")
    for cell in lines_of(column):
        try:
            score = float(cell if cell.isdecimal() else cell.translate(signs))
        except ValueError:
            score = math.nan
        if not math.isfinite(score) and cell.lower() not in MISSING:
            entries.skipped.add(_NOT_NUMBERS, cell)
        scores.append(score if math.isfinite(score) else math.nan)
    return scores


def _groups_thousands(sign: str, column: str, entries: Entries) -> bool:
    def marked() -> Iterator[str]:
        return (cell for cell in lines_of(column) if sign in cell and is_number(cell))

    other = "." if sign == "," else ","
    grouped = re.compile(rf"[-+−]?[1-9]\d{{0,2}}(\{sign}\d{{3}})+(\{other}\d+)?")
    if not (first := next(marked(), None)) or not all(map(grouped.fullmatch, marked())):
        return False
    if any(cell.count(sign) > 1 or other in cell for cell in marked()):
        return True
    # Counts below a thousand would have no sign; fractions to three places all have one.
    is_thousands = any(map(str.isdecimal, lines_of(column)))
    if (value := first.replace(sign, "" if is_thousands else ".")) != first:
        doubt = msg("the score {text} is read as {value}", text=quoted(first), value=value)
        entries.doubts.append(doubt)
    return is_thousands


def _transposed(rows: Sequence[Row]) -> list[Row]:
    return [list(x) for x in zip_longest(*(row[:WIDEST] for row in rows), fillvalue="")]


def is_wide(row: Row) -> bool:
    return len(row) - row.count("") > 1


def is_known_header(row: Row) -> bool:
    kinds = [kind_of(cell) for cell in row[:WIDEST] if cell]
    is_named = len({*kinds} - {None}) > 1 and not most(kind is None for kind in kinds)
    return is_named and not any(map(is_number, row))


def find_header(rows: Sequence[Row], column: str | None) -> int | None:
    top = [place for place, row in enumerate(rows[:_HEADER_DEPTH]) if is_wide(row)]
    for place in top:
        row, below = rows[place][:WIDEST], [each for each in rows[place + 1 :] if each]
        # Further down, "answer, a hint" is more likely an entry, so each name must be bare.
        is_bare = sum(bool(kind_of(x)) and " " not in x for x in row) > 1
        is_bare &= any(kind_of(cell) in ("word", "term") for cell in row)
        may_head = (is_bare or _is_terse(row)) if place == top[0] else is_bare and place != top[-1]
        if may_head and is_known_header(row):
            return None if _is_part_of_run(row, below) else place
    return top[0] if top and _heads(rows[top[0]], rows[top[0] + 1 :], column or "") else None


def _heads(row: Row, below: Sequence[Row], column: str) -> bool:
    """Whether a first row with unknown names is a header: it is named, or unlike the rest."""
    if len(column) > 2 and column.casefold() in map(str.casefold, row):
        return True
    if not (body := [each for each in below if each]) or any(map(is_number, row)):
        return False
    pairs = [(name, cells) for name, cells in zip(row, _transposed(body), strict=False) if name]
    odd, kinds = [stands_out(*pair) for pair in pairs], [kind_of(name) for name, _ in pairs]
    # Text above numbers may be only a bad score, so the rest of the row must agree.
    if labels := [x for x, cells in pairs if is_numeric(cells) and x.lower() not in MISSING]:
        # The last row may hold totals.
        is_odd = any(stands_out(x, cells[:-1] or cells) for x, cells in pairs if x not in labels)
        return any(x[0].isalpha() or kind_of(x) for x in labels) and (any(kinds) or is_odd)
    is_unlike = any(odd) or all(kinds) or any(word_share(cells) < HALF for _, cells in pairs)
    is_named = bool({"word", "clue", "aside"} & {*kinds})
    is_all_odd = len(body) >= FEW and len(odd) > 1 and all(odd)
    return _is_terse(row) and ((is_named and is_unlike) or is_all_odd)


def _is_part_of_run(row: Row, below: Sequence[Row]) -> bool:
    """Whether "list, note, cat" is only the first line of many words."""
    cells = [cell for each in below for cell in each[:WIDEST] if cell]
    is_run = len(row) >= FEW and all(map(is_word, [*row, *cells])) and len({*cells}) == len(cells)
    return is_run and not all(map(kind_of, row)) and not stands_out(row[0], cells)


def _is_terse(row: Row) -> bool:
    return all(x.count(" ") < FEW and not re.match("(?i)(an?|the|to) ", x) for x in row)


class Columns:
    """The columns of a sample of rows."""

    def __init__(self, header: Row, body: Sequence[Row]) -> None:
        self._body, self._cells = body, _transposed([header, *body])
        self._names = [cells.pop(0) for cells in self._cells]
        self._kinds = [kind_of(name) for name in self._names]
        self.filled = [place for place, cells in enumerate(self._cells) if any(cells)]
        self._numeric = [x for x in self.filled if is_numeric(self._cells[x])]
        self._texts = [x for x in self.filled if x not in self._numeric]
        # A column of labels repeats a few values, as "noun" and "verb" do.
        given = {x: [*filter(None, self._cells[x])] for x in self.filled}
        self._labels = [x for x, v in given.items() if len(v) >= max(FEW, len({*v}) / HALF)]

    def label(self, place: int) -> Message:
        number, name = msg("column {number}", number=place + 1), self._names[place]
        return sentences(number, name and f"({quoted(name)})")

    def words(self, choices: Choices) -> int | None:
        """The column of words; None if every cell is one."""
        wanted = (choices.column or "").strip().casefold()
        named = next((x for x in self.filled if wanted == self._names[x].casefold() != ""), None)
        if not wanted or choices.are_hints:
            return self._guess_words(choices, named)
        if named is not None:
            return named
        if wanted == "all":
            return None
        if re.fullmatch("[0-9]{1,4}|[a-z]", wanted):
            place = int(wanted) - 1 if wanted.isdigit() else ord(wanted) - ord("a")
            if place in self.filled:
                return place
        if len(self.filled) == 1:
            return self.filled[0]
        name, shown = quoted(choices.column or ""), self._shown(self.filled)
        raise Unreadable(
            "has no column {name}. Give {--column} one of: {columns}.", name=name, columns=shown
        )

    def _shown(self, places: Sequence[int]) -> str:
        first = {x: self._names[x] or next(filter(None, self._cells[x])) for x in places[:_SHOWN]}
        return ", ".join(f"{x + 1} ({quoted(cell)})" for x, cell in first.items())

    def _of_kind(self, kind: str, among: Iterable[int]) -> list[int]:
        return [x for x in among if self._kinds[x] == kind]

    def _guess_words(self, choices: Choices, named: int | None) -> int | None:
        shares = {x: word_share(self._cells[x]) for x in self._texts or self.filled}
        wordy = [x for x in shares if shares[x] >= HALF]
        if not (places := self._of_kind("word", shares) or self._of_kind("term", wordy)):
            free = [x for x in wordy if not self._kinds[x]] or wordy
            places = [x for x in free if x not in self._labels] or free
            if places and choices.role != "clues" and self._is_run_together(places):
                return None
            # A clue may well be one word, but few columns of clues are nothing else.
            if places and shares[places[0]] >= _PURE:
                places = [x for x in places if shares[x] > _RIVAL]
        if len(places) < 2 or choices.role == "clues":
            return next(iter(places or shares))
        # Another file's column number says nothing of this one, but a header's name does.
        if named is not None:
            return named
        mend = msg("Choose one with {--column N}, or take every cell with {--column all}.")
        if choices.are_hints:
            mend = msg("Put the header 'word' above the right one, or save it as one word a line.")
        fault = msg("has words in several columns: {columns}.", columns=self._shown(places))
        raise Unreadable(sentences(fault, mend))

    def _is_run_together(self, places: Sequence[int]) -> bool:
        if any(self._names) or len(self.filled) < 2:
            return False
        cells = [cell for row in self._body for cell in row[:WIDEST] if cell]
        if len(self._body) == 1:
            is_terse = len(cells) > FEW and _is_terse(cells) and not any(map(is_number, cells))
            return is_terse or are_words(cells, HALF)
        scripts = {script_of(cell[0]) for cell in cells if is_word(cell)}
        are_many = len(places) >= FEW and most(x in places for x in self.filled)
        # A first cell such as "word" may head a table, as in "word, synonym, antonym".
        return are_many and are_words(cells) and len(scripts) == 1 and kind_of(cells[0]) != "word"

    def scores(self, words: int) -> int | None:
        cells, unnamed = self._cells, [x for x in self._numeric if not self._names[x]]
        plain = [x for x in unnamed if not is_numbering(cells[x], cells[words], x < words)]
        places = self._of_kind("score", self.filled) + sorted(plain, key=lambda x: x < words)
        return next((x for x in places if x != words), None)

    def clues(self, words: int) -> int | None:
        texts = [x for x in self._texts if x not in (words, *self._labels)]
        places = self._of_kind("clue", (x for x in self.filled if x != words))
        places = places or [x for x in texts if self._kinds[x] in (None, "aside")]
        return max(places, key=lambda place: sum(map(len, self._cells[place])), default=None)

    def unused_words(self, *used: int | None) -> list[Message]:
        """Columns that may hold more of the list."""
        others = [x for x in self.filled if x not in (*used, *self._labels)]
        return [self.label(x) for x in others if are_words(self._cells[x], HALF)]

    def unknown_numbers(self) -> list[Message]:
        """Columns of numbers under a header that says nothing of what they are."""
        return [self.label(x) for x in self._numeric if self._names[x] and not self._kinds[x]]


def as_cell(value: object) -> str:
    """A value from JSON or a spreadsheet. With an exponent, 1.234 is never taken for a thousand."""
    if isinstance(value, float):
        return f"{value:.0f}" if value.is_integer() else f"{value:.17e}"
    return str(value)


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
        header, head = _take_header(head, entries, choices)
    if not (body := [row for row in head if row]):
        return
    # A lone cell above a wide table is probably a title, and would make a false column.
    wide = next((place for place, row in enumerate(body[:TOP_LINES]) if is_wide(row)), 0)
    columns = Columns(header, body[wide:] if len(body) - wide > 1 else body)
    entries.has_columns, entries.has_header = len(columns.filled) > 1, bool(header)
    place = columns.words(choices)
    if may_have_titles and not header:
        head = _without_titles(head, place, entries)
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
    joint = {",": ", ", ";": "; "}.get(sign, "") if clue == width - 1 else ""
    _take_rows(chain(head, rows), header, (place, score, clue), joint, entries)


def _tidy(source: Iterable[Sequence[str]], entries: Entries) -> Iterator[Row]:
    """Rows with no padding or comments. A run of blank rows and rules becomes one empty row."""
    is_after_gap = True
    for cells in source:
        row = [cell.strip() for cell in cells]
        while row and not row[-1]:
            row.pop()
        if row and row[0].startswith(("#", "//")) and not is_known_header(row):
            entries.skipped.add(COMMENT, " ".join(row))
        elif row and (row[0][:1].isalnum() or not RULE.fullmatch("".join(row))):
            is_after_gap = False
            yield row
        elif not is_after_gap:
            is_after_gap = True
            yield []


def _take_header(head: list[Row], entries: Entries, choices: Choices) -> tuple[Row, list[Row]]:
    if (place := find_header(head, choices.column)) is None:
        return [], head
    # A header may be given twice, as in two languages.
    below = head[place + 1] if place + 2 < len(head) else []
    end = place + 1 + (is_known_header(below) and " " not in "".join(below))
    for row in filter(None, head[:end]):
        entries.skipped.add(TITLE, ", ".join(filter(None, row)))
    return head[place], head[end:]


def _without_titles(head: list[Row], place: int | None, entries: Entries) -> list[Row]:
    lone = next((n for n, row in enumerate(head) if is_wide(row)), len(head))
    column = [row[-1] if row else "" for row in head[:lone]]
    column += [_cell(row, place or 0) for row in head[lone:]]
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


def _cell(row: Row, place: int) -> str:
    return row[place] if place < len(row) else ""


def _take_rows(rows: Iterable[Row], header: Row, at: Places, joint: str, entries: Entries) -> None:
    word_at, score_at, clue_at = at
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
    *above, last = entries.text.rsplit("\n", SAMPLE)[-SAMPLE:]
    if len(above) > 1 and last.lower().rstrip(":") in listed("total"):
        *numbers, total = entries.scores or [math.nan]
        if math.isclose(sum(x for x in numbers if x == x), total) or stands_out(last, above):
            entries.skipped.add(msg("as a row of totals"), last)
            entries.text = entries.text.removesuffix(last)
        elif entries.has_header:
            doubt_first(last, entries)
