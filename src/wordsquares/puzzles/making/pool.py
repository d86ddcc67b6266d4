"""A request's squares, most familiar first, fetched only as far as a batch needs them."""

import random
from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from wordsquares.puzzles.kinds.draft import OBSCURE
from wordsquares.puzzles.making.ledger import Ledger, Limits
from wordsquares.request.request import Request
from wordsquares.request.vocabulary import Vocabulary
from wordsquares.search.queries.best import best_grids
from wordsquares.search.run.search import Search
from wordsquares.words.lexicon import Lexicon, find_rows, shelve, spell

_EVERYDAY = 3.6  # Zipf. Squares of such words are all equally good to draw from.
_FEWEST_TO_DRAW_FROM = 30
_USUAL_MOST = 130_000  # Squares fetched before a batch's own aims give way.

Zipf = NDArray[np.float64]


def zipf_of(vocabulary: Vocabulary, length: int) -> Zipf:
    """How common each word is, whatever --rank says. Words that the user chose are beyond doubt."""
    chosen = vocabulary.among(vocabulary.preferred | vocabulary.required, length)
    return np.where(chosen, np.inf, vocabulary.frequency(length))


class Pool:
    """`suits` says, from each square's Zipf values, whether it can have the grade wanted."""

    def __init__(
        self,
        search: Search,
        ledger: Ledger,
        rng: random.Random,
        size: int,
        suits: Callable[[Zipf], NDArray[np.bool_]] | None = None,
    ) -> None:
        self.request, self._search, self._ledger = search.request, search, ledger
        self._rng, self._suits = rng, suits
        self._rejected: set[bytes] = set()
        self._fetch(size)
        everyday = int(np.count_nonzero(self._zipf.min(axis=1) >= _EVERYDAY))
        self._depth = (
            1 if self.request.vocabulary.preferred else max(everyday, _FEWEST_TO_DRAW_FROM)
        )

    @property
    def is_empty(self) -> bool:
        return not len(self.grids)

    @property
    def best_zipf(self) -> float:
        return float(self._zipf.min(axis=1).max(initial=0))

    def candidates(self) -> Iterator[tuple[list[int], dict[str, float]]]:
        """Squares for the next puzzle with their words, until one is taken."""
        every_limit = self._ledger.limits()
        # Uses may come closer before obscure words come in.
        turns = [(each, OBSCURE) for each in every_limit] + [(each, -1.0) for each in every_limit]
        for turn, (limits, rarest) in enumerate(turns, 1):
            while (row := self._pick(limits, rarest, turn == len(turns))) is not None:
                self._alive[row] = False
                self._rejected.add(self.grids[row].tobytes())
                words = [self._words[word] for word in self._ids[row]]
                yield (
                    self.grids[row].tolist(),
                    dict(zip(words, self._zipf[row].tolist(), strict=True)),
                )

    def _pick(self, limits: Limits, rarest: float, is_last_resort: bool) -> int | None:
        while True:
            self._catch_up()
            blocked = (self._uses >= limits.uses) | (self._ledger.made - self._last < limits.apart)
            blocked &= ~self._exempt
            rows = np.flatnonzero(self._alive & (self._rarest >= rarest))
            rows = rows[~blocked[self._ids[rows]].any(axis=1)]
            if len(rows):
                self._depth = max(self._depth, int(rows[0] * 1.2) + 1)
                rows = rows[rows < self._depth]
                wear = (self._uses**2 + self._published)[self._ids[rows]].sum(axis=1)
                return int(self._rng.choice(rows[wear == wear.min()].tolist()))
            is_deep = self._size >= _USUAL_MOST or self._rarest[-1:].max(initial=-1) < rarest
            if len(self.grids) < self._size or (is_deep and not is_last_resort):
                return None
            self._fetch(self._size * (8 if self._size < _USUAL_MOST else 2))

    def _fetch(self, size: int) -> None:
        request = self.request
        self._size, self._seen = size, 0
        self.grids = best_grids(replace(self._search, request=self._without_spent_words()), size)
        self._words: list[str] = []
        numbers: dict[str, int] = {}
        ids, zipf = [], []
        lexicon = request.vocabulary.lexicon
        for slot in request.form.slots:
            length, letters = len(slot.cells), self.grids[:, slot.cells]
            rows = find_rows(lexicon.shelf(length).letters, letters)
            _, firsts, which = np.unique(rows, return_index=True, return_inverse=True)
            words = spell(letters[firsts], lexicon.alphabet)
            ids.append(
                np.array([numbers.setdefault(w, len(numbers)) for w in words], np.intp)[which]
            )
            # A word outside the list has row -1. In a square given whole, all words are graded.
            values = np.append(zipf_of(request.vocabulary, length), np.inf)[rows]
            is_chosen = request.given_word(slot) and len(request.givens) < len(request.form.places)
            zipf.append(np.full(len(rows), np.inf) if is_chosen else values)
        self._numbers, self._words = numbers, list(numbers)
        self._ids, self._zipf = np.array(ids).T, np.array(zipf).T
        self._rarest = self._zipf.min(axis=1)
        self._alive = self._suits(self._zipf) if self._suits else np.ones(len(self.grids), bool)
        if self._rejected:
            self._alive &= np.array([g.tobytes() not in self._rejected for g in self.grids], bool)
        self._exempt = np.array([word in _insisted(request) for word in self._words], bool)

    def _without_spent_words(self) -> Request:
        request, most = self.request, self._ledger.max_uses
        spent = {word for word, uses in self._ledger.uses.items() if most and uses >= most}
        if not (spent := spent - _insisted(request)):
            return request
        excluded = (*request.vocabulary.excluded, Lexicon(*shelve("\n".join(spent))))
        return replace(request, vocabulary=replace(request.vocabulary, excluded=excluded))

    def _catch_up(self) -> None:
        """Take in what the ledger has recorded since the last look."""
        ledger = self._ledger
        if self._seen == len(ledger.squares) > 0:
            return
        for words in ledger.squares[self._seen :]:
            theirs = np.zeros(len(self._words), np.uint8)
            theirs[[self._numbers[word] for word in words if word in self._numbers]] = 1
            shared = theirs[self._ids].sum(axis=1, dtype=np.uint8)
            self._alive &= shared <= min(len(words), self._ids.shape[1]) // 2
        self._seen = len(ledger.squares)
        self._uses = np.array([ledger.uses[word] for word in self._words], np.intp)
        self._last = np.array([ledger.last_used.get(word, -np.inf) for word in self._words])
        self._published = np.array([w in ledger.published_words for w in self._words], bool)


def _insisted(request: Request) -> set[str | None]:
    """Words that every square must have, which no limit on uses can apply to."""
    return {*request.required, *map(request.given_word, request.form.slots)}
