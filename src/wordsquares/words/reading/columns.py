"""What a table's first rows show: where its header is, and what each column holds."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from wordsquares.messages import Message, msg, sentences
from wordsquares.words.guessing import script_of
from wordsquares.words.reading.entries import Ambiguous, Choices, Unreadable
from wordsquares.words.reading.headings import is_word, kind_of, stands_out, word_share
from wordsquares.words.reading.report import quoted
from wordsquares.words.reading.scores import MISSING, is_number, is_numbering, is_numeric

Row = list[str]
_HEADER_DEPTH = 20
_WIDEST = 200


def _transposed(rows: Sequence[Row]) -> list[Row]:
    return [list(x) for x in zip_longest(*(row[:_WIDEST] for row in rows), fillvalue="")]


def _width(row: Row) -> int:
    return len(row) - row.count("")


def is_known_header(row: Row) -> bool:
    kinds = [kind_of(cell) for cell in row[:_WIDEST] if cell]
    known = [kind for kind in kinds if kind]
    is_named = len(set(known)) > 1 and 2 * len(known) >= len(kinds)
    return is_named and not any(map(is_number, row))


def find_header(rows: Sequence[Row], column: str | None) -> int | None:
    top = [(place, row) for place, row in enumerate(rows[:_HEADER_DEPTH]) if _width(row) > 1]
    for number, (place, row) in enumerate(top):
        names_words = any(kind_of(cell) in ("word", "term") for cell in row[:_WIDEST])
        # Further down, "answer, a hint" is more likely an entry, so each name must be bare.
        is_bare = names_words and sum(bool(kind_of(x)) and " " not in x for x in row[:_WIDEST]) > 1
        is_late = number > 0 and not (is_bare and len(top) - number > 1)
        if is_known_header(row) and not is_late and (is_bare or _is_terse(row)):
            return None if _is_part_of_run(row, rows[place + 1 :]) else place
    if not top:
        return None
    place, row = top[0]
    if column and len(column) > 2 and column.casefold() in map(str.casefold, row):
        return place
    body = [each for each in rows[place + 1 :] if any(each)]
    if not body or any(map(is_number, row)):
        return None
    pairs = [(name, cells) for name, cells in zip(row, _transposed(body), strict=False) if name]
    odd = [stands_out(name, [x for x in cells if x]) for name, cells in pairs]
    kinds = [kind_of(name) for name, _ in pairs]
    # Text above numbers may be only a bad score, so the rest of the row must agree.
    labels = [x for x, cells in pairs if is_numeric(cells) and x.lower() not in MISSING]
    is_titled = all(name[0].isupper() and not name.isupper() for name, _ in pairs)
    if any(x[0].isalpha() or kind_of(x) for x in labels) and (any(kinds) or any(odd) or is_titled):
        return place
    if labels or not _is_terse(row):
        return None
    is_prose_below = any(word_share(cells) < 0.5 for _, cells in pairs)
    is_named = bool({"word", "clue", "aside"} & {*kinds})
    is_header = is_named and (any(odd) or is_prose_below or all(kinds))
    return place if is_header or (len(body) > 2 and len(odd) > 1 and all(odd)) else None


def _is_part_of_run(row: Row, below: Sequence[Row]) -> bool:
    """Whether "list, note, cat" is only the first line of many words."""
    cells = [cell for each in below for cell in each[:_WIDEST] if cell]
    is_all_words = all(map(is_word, [*row, *cells])) and len(set(cells)) == len(cells)
    return (
        is_all_words
        and len(row) > 2
        and not all(map(kind_of, row))
        and not stands_out(row[0], cells)
    )


def _is_terse(row: Row) -> bool:
    return all(x.count(" ") < 3 and not re.match("(?i)(an?|the|to) ", x) for x in row)


class Columns:
    """The columns of a sample of rows."""

    def __init__(self, header: Row, body: Sequence[Row]) -> None:
        self._body = body
        self._cells = _transposed([header, *body])
        self._names = [cells.pop(0) for cells in self._cells]
        self._kinds = [kind_of(name) for name in self._names]
        self.filled = [place for place, cells in enumerate(self._cells) if any(cells)]

    def label(self, place: int) -> Message:
        number, name = msg("column {number}", number=place + 1), self._names[place]
        return sentences(number, name and f"({quoted(name)})")

    def words(self, choices: Choices) -> int | None:
        """The column of words; None if every cell is one."""
        wanted = (choices.column or "").strip().casefold()
        if not wanted or choices.are_hints:
            try:
                return self._guess_words(choices)
            except Ambiguous:
                # Another file's column number says nothing of this one, but a header's name does.
                if (place := self._named(wanted)) is None:
                    raise
                return place
        if (place := self._named(wanted)) is not None:
            return place
        if wanted == "all":
            return None
        if re.fullmatch("[0-9]{1,4}|[a-z]", wanted):
            place = int(wanted) - 1 if wanted.isdigit() else ord(wanted) - ord("a")
            if place in self.filled:
                return place
        if len(self.filled) == 1:
            return self.filled[0]
        raise Unreadable(
            "has no column {name}. Give {--column} one of: {columns}.",
            name=quoted(choices.column or ""),
            columns=self._shown(self.filled),
        )

    def _named(self, wanted: str) -> int | None:
        return next(
            (x for x in self.filled if wanted and self._names[x].casefold() == wanted), None
        )

    def _shown(self, places: Sequence[int]) -> str:
        first = (self._names[x] or next(filter(None, self._cells[x])) for x in places[:8])
        return ", ".join(
            f"{x + 1} ({quoted(cell)})" for x, cell in zip(places, first, strict=False)
        )

    def _guess_words(self, choices: Choices) -> int | None:
        texts = [x for x in self.filled if not is_numeric(self._cells[x])] or self.filled
        shares = {place: word_share(self._cells[place]) for place in texts}
        wordy = [x for x in texts if shares[x] >= 0.5]
        places = [x for x in texts if self._kinds[x] == "word"]
        places = places or [x for x in wordy if self._kinds[x] == "term"]
        if not places:
            free = [x for x in wordy if not self._kinds[x]] or wordy
            places = [x for x in free if not self._is_label(x)] or free
            if places and self._is_run_together(places, choices):
                return None
            # A clue may well be one word, but few columns of clues are nothing else.
            if places and shares[places[0]] >= 0.9:
                places = [x for x in places if shares[x] > 0.75]
        if len(places) < 2 or choices.role == "clues":
            return (places or texts)[0]
        mend = msg("Choose one with {--column N}, or take every cell with {--column all}.")
        if choices.are_hints:
            mend = msg("Put the header 'word' above the right one, or save it as one word a line.")
        fault = msg("has words in several columns: {columns}.", columns=self._shown(places))
        raise Ambiguous(sentences(fault, mend))

    def _is_label(self, place: int) -> bool:
        """Whether a column repeats a few values, as "noun" and "verb" do."""
        cells = [cell for cell in self._cells[place] if cell]
        return len(cells) > 2 and 2 * len(set(cells)) <= len(cells)

    def _is_run_together(self, places: Sequence[int], choices: Choices) -> bool:
        if any(self._names) or choices.role == "clues" or len(self.filled) < 2:
            return False
        cells = [cell for row in self._body for cell in row[:_WIDEST] if cell]
        if len(self._body) == 1:
            is_terse = len(cells) > 3 and _is_terse(cells) and not any(map(is_number, cells))
            return is_terse or word_share(cells) > 0.5
        if kind_of(cells[0]) == "word":  # It may head a table, as in "word, synonym, antonym".
            return False
        scripts = {script_of(cell[0]) for cell in cells if is_word(cell)}
        is_mostly_words = word_share(cells) > 0.7 and 2 * len(places) > len(self.filled)
        return len(places) > 2 and is_mostly_words and len(scripts) == 1

    def scores(self, words: int) -> int | None:
        numeric = [x for x in self.filled if x != words and is_numeric(self._cells[x])]
        places = [x for x in self.filled if x != words and self._kinds[x] == "score"]
        places = places or [
            x
            for x in sorted(numeric, key=lambda place: place < words)
            if not self._names[x]
            and not is_numbering(self._cells[x], self._cells[words], x < words)
        ]
        return next(iter(places), None)

    def clues(self, words: int) -> int | None:
        texts = [x for x in self.filled if x != words and not is_numeric(self._cells[x])]
        places = [x for x in self.filled if x != words and self._kinds[x] == "clue"]
        places = places or [
            x for x in texts if self._kinds[x] in (None, "aside") and not self._is_label(x)
        ]
        return max(places, key=lambda place: sum(map(len, self._cells[place])), default=None)

    def unused_words(self, used: Sequence[int | None]) -> list[int]:
        """Columns with no header that may hold more of the list."""
        unnamed = [x for x in self.filled if x not in used and not self._names[x]]
        return [x for x in unnamed if word_share(self._cells[x]) > 0.5 and not self._is_label(x)]

    def unused_numbers(self, used: Sequence[int | None]) -> list[int]:
        """Columns of numbers under a header that says nothing of what they are."""
        unknown = [x for x in self.filled if self._names[x] and not self._kinds[x]]
        return [x for x in unknown if x not in used and is_numeric(self._cells[x])]
