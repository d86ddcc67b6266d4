"""Choose the columns of a table that hold its words, its scores and its clues."""

import re
from collections.abc import Iterable, Sequence

from wordsquares.messages import Message, msg, sentences
from wordsquares.words.guessing import script_of
from wordsquares.words.reading.entries import Choices, Unreadable, quoted
from wordsquares.words.reading.headers import WIDEST, Row, is_terse, kind_of, transposed
from wordsquares.words.reading.scores import is_number, is_numbering, is_numeric
from wordsquares.words.reading.text import FEW, HALF, are_words, is_word, most, word_share

_SHOWN = 8  # Columns that a message names.
_PURE = 0.9  # The share of words in a column that is plainly of words.
_RIVAL = 0.75  # The share that another needs, to be its rival.


class Columns:
    """The columns of a sample of rows."""

    def __init__(self, header: Row, body: Sequence[Row]) -> None:
        self._body, self._cells = body, transposed([header, *body])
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
            are_entries = len(cells) > FEW and is_terse(cells) and not any(map(is_number, cells))
            return are_entries or are_words(cells, HALF)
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
