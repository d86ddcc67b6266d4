"""The words that a request may use, and how familiar each one is."""

from collections.abc import Callable, Collection, Container, Iterable
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordsquares.errors import InputError
from wordsquares.messages import option
from wordsquares.request.options import Rank
from wordsquares.words.edited import UNEDITED, edited_lexicon
from wordsquares.words.familiarity import frequencies
from wordsquares.words.letters import split_letters
from wordsquares.words.lexicon import Lexicon, find_rows, merge, shelve, spell
from wordsquares.words.wordlist import WordList, is_builtin, lexicon_of, name_of

# Words that a request adds stand after all those of its list.
_ADDED = 1 << 60
_ZIPF_RANGE = 10  # No word is as common as this.


def extended(base: Lexicon, words: Collection[str], letters: Iterable[str]) -> Lexicon:
    """The list with a request's own words and letters."""
    if not words:
        return merge([base], letters)
    alphabet, shelves = shelve("\n".join(sorted(words)))
    shelves = {n: shelf._replace(order=shelf.order + _ADDED) for n, shelf in shelves.items()}
    return merge([base, Lexicon(alphabet, shelves)], letters)


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """Each array here has a value for each word on the lexicon's shelf of that length."""

    source: WordList
    lexicon: Lexicon  # The source's words, and the request's own.
    rank: Rank | None = None
    top: int | None = None
    min_score: float | None = None
    preferred: frozenset[str] = frozenset()
    required: frozenset[str] = frozenset()
    excluded: tuple[Lexicon, ...] = ()
    suits: Callable[[int], NDArray[np.bool_]] | None = None  # A further condition, by length.
    # Facts about a lexicon's words, shared with every vocabulary derived from this one.
    _memory: dict[tuple[Lexicon, str, int], NDArray[Any]] = field(default_factory=dict)
    _usable: dict[int, NDArray[np.bool_]] = field(default_factory=dict, init=False)

    def __post_init__(self) -> None:
        by_scores = self.rank == "scores" or (
            self.min_score is not None and self.rank != "frequency"
        )
        shelves = lexicon_of(self.source).shelves.values()
        if by_scores and all(np.isnan(shelf.scores).all() for shelf in shelves):
            raise InputError(
                "{option} needs scores, and there are none in {list}. "
                "Use {--rank frequency} to score words by how common they are, from 0 to about 7.",
                option=option("--rank", "scores")
                if self.rank == "scores"
                else option("--min-score"),
                list=name_of(self.source),
            )

    def usable(self, length: int) -> NDArray[np.bool_]:
        if length not in self._usable:
            usable = self._chosen(length) | self.among(self.preferred | self.required, length)
            for excluded in self.excluded:
                usable &= ~self.holds(excluded, length)
            self._usable[length] = usable & self.suits(length) if self.suits else usable
        return self._usable[length]

    def familiarity(self, length: int) -> NDArray[np.float64]:
        """Higher is more familiar."""
        return self.remembered(f"rank {self.rank}", length, lambda: self._rank_words(length))

    def standing(self, length: int) -> NDArray[np.float64]:
        """Higher is shown first. A built-in list's edited words lead, by level, unless --rank
        says otherwise."""
        familiarity = self.familiarity(length)
        if self.rank or not is_builtin(self.source):
            return familiarity
        return familiarity + _ZIPF_RANGE * self.levels(length)

    def levels(self, length: int) -> NDArray[np.intp]:
        """In the edited vocabulary."""

        def look_up() -> NDArray[np.intp]:
            edited = edited_lexicon(self.lexicon.language, self.lexicon.fold)
            rows = self._rows_of(edited, length)
            levels = np.full(len(self.lexicon.shelf(length).order), UNEDITED)
            levels[rows[rows >= 0]] = edited.shelf(length).scores[rows >= 0]
            return levels

        return self.remembered("level", length, look_up)

    def frequency(self, length: int) -> NDArray[np.float64]:
        """Zipf values whatever the rank is; infinite in a language that has none."""
        try:
            return replace(self, rank="frequency").familiarity(length)
        except InputError:
            return np.full(len(self.lexicon.shelf(length).order), np.inf)

    def marked(self, name: str, words: Container[str], length: int) -> NDArray[np.bool_]:
        """Like `among`, for a large collection that is always the same under this name."""
        return self.remembered(
            name, length, lambda: np.array([x in words for x in self.lexicon.words(length)], bool)
        )

    def remembered(self, name: str, length: int, make: Callable[[], NDArray[Any]]) -> NDArray[Any]:
        if (key := (self.lexicon, name, length)) not in self._memory:
            self._memory[key] = make()
        return self._memory[key]

    def rows_of(self, words: Iterable[str]) -> list[tuple[int, int]]:
        """The length and shelf row of each of these words that the lexicon has."""
        rows = [(len(split_letters(word)), self.lexicon.row_of(word)) for word in words]
        return [(length, row) for length, row in rows if row is not None]

    def among(self, words: Collection[str], length: int) -> NDArray[np.bool_]:
        return self.holds(Lexicon(*shelve("\n".join(words))), length)

    def holds(self, other: Lexicon, length: int) -> NDArray[np.bool_]:
        rows = self._rows_of(other, length)
        marked = np.zeros(len(self.lexicon.shelf(length).order), bool)
        marked[rows[rows >= 0]] = True
        return marked

    def _rows_of(self, other: Lexicon, length: int) -> NDArray[np.intp]:
        """For each of the other's words, its row here, or -1."""
        shelf, absent = self.lexicon.shelf(length).letters, len(self.lexicon.alphabet)
        numbers = np.array([self.lexicon.numbers.get(x, absent) for x in other.alphabet], np.uint16)
        return find_rows(shelf, numbers[other.shelf(length).letters])

    def _chosen(self, length: int) -> NDArray[np.bool_]:
        """The list's own words that --top and --min-score leave."""
        shelf = self.lexicon.shelf(length)
        chosen = shelf.order < _ADDED
        if self.top is not None:
            rows = np.flatnonzero(chosen)
            ranking = np.argsort(-self.familiarity(length)[rows], kind="stable")
            chosen[rows[ranking[self.top :]]] = False
        if self.min_score is not None:
            scores = self.familiarity(length) if self.rank == "frequency" else shelf.scores
            chosen &= scores >= self.min_score
        return chosen

    def _rank_words(self, length: int) -> NDArray[np.float64]:
        shelf = self.lexicon.shelf(length)
        by_order = -np.minimum(shelf.order, _ADDED).astype(np.float64)
        if self.rank == "order":
            return by_order
        if self.rank == "scores":
            return np.nan_to_num(shelf.scores, nan=-np.inf)
        scores = shelf.scores.copy()
        if self.rank == "frequency" and not is_builtin(self.source):
            scores[:] = np.nan
        if (unscored := np.isnan(scores)).any():
            words = spell(shelf.letters[unscored], self.lexicon.alphabet)
            try:
                scores[unscored] = frequencies(
                    words, self.lexicon.language or "?", self.lexicon.fold
                )
            except InputError:
                if self.rank == "frequency":
                    raise
                return by_order if unscored.all() else np.nan_to_num(scores, nan=-np.inf)
        return scores
