"""Squares of a loose figure, filled one at a time from the words that the batch has left.

Such a figure has far too many fills to rank, and its best ones differ only in a corner.
"""

import random
from collections.abc import Callable, Iterator
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from wordsquares.puzzles.kinds.draft import EASY, OBSCURE, RECOGNISED
from wordsquares.puzzles.making.brief import Brief
from wordsquares.puzzles.making.choice import zipf_of
from wordsquares.puzzles.making.ledger import Ledger, Limits
from wordsquares.puzzles.making.pool import beyond_the_best, insisted_words
from wordsquares.search.fill.tables import Preference, scattered
from wordsquares.search.plan.problem import Domain, Problem
from wordsquares.search.queries.familiar import above_bar, first_fill, widening_bars
from wordsquares.search.run.filling import Filling
from wordsquares.search.run.search import Search
from wordsquares.search.run.walker import Grids
from wordsquares.words.familiarity import EVERYDAY_ZIPF
from wordsquares.words.lexicon import find_rows, spell

_WORK_A_DRAW = 2e7
_DRAWS_A_TURN = 40
_MOST_LISTED = 20_000  # Where draws fail, squares are taken as the search finds them.
_LEAD = 1000  # Of a theme word, and of the best words over the others.


class DrawnPool:
    def __init__(self, search: Search, brief: Brief, ledger: Ledger, rng: random.Random) -> None:
        self.request, self._search, self._ledger = search.request, search, ledger
        self._brief, self._rng = brief, rng
        vocabulary, self._whole = self.request.vocabulary, search.whole_problem()
        self._zipf = cache(lambda length: zipf_of(vocabulary, length))
        self._beyond = cache(
            lambda length: beyond_the_best(vocabulary.lexicon.words(length), brief, vocabulary)
        )
        self._is_theme = cache(lambda length: vocabulary.among(vocabulary.preferred, length))
        self._suits = cache(self._suiting)
        self._bars = widening_bars(self._whole) if self._whole else []
        chosen = vocabulary.preferred | vocabulary.required
        self._standing = cache(
            lambda n: np.where(vocabulary.among(chosen, n), np.inf, vocabulary.standing(n))
        )
        self._row_of = cache(lambda word: vocabulary.rows_of([word]))
        self._insisted, self._offered = insisted_words(self.request), set[bytes]()
        first = next(search.grids(1), None)
        self.is_empty = first is None
        self.best_zipf = 0.0 if first is None else min(self._words_of(first).values())

    def candidates(self, level: int | None) -> Iterator[tuple[list[int], dict[str, float]]]:
        """Squares for the next puzzle with their words, until one is taken."""
        for grid in self._grids(level):
            words = self._words_of(grid)
            is_new = all(
                len(words.keys() & each) <= min(len(words), len(each)) // 2
                for each in self._ledger.squares
            )
            if is_new and grid.tobytes() not in self._offered:
                self._offered.add(grid.tobytes())
                self.best_zipf = max(self.best_zipf, min(words.values()))
                yield grid[0].tolist(), words

    def _grids(self, level: int | None) -> Iterator[Grids]:
        if self.is_empty:
            return
        # Uses may come closer before obscure words come in.
        every_limit = dict.fromkeys(Limits(x.apart, x.uses) for x in self._ledger.limits())
        grades = dict.fromkeys([level, None])
        turns = [*product([OBSCURE, -1.0], every_limit, grades)]
        if self._brief.level is not None:  # Only a mix takes another grade before a worn word.
            turns.sort(key=lambda turn: turn[-1] is None)
        uses, apart = self._by_word(self._ledger.uses), self._by_word(self._distances(), np.inf)
        problem = None
        for floor, limits, grade in turns:
            free = {
                n: (uses(n) < limits.uses)
                & (apart(n) >= limits.apart)
                & self._suits(grade, floor, n)
                for n in {len(slot.cells) for slot in self.request.form.slots}
            }
            if problem := self._within(free):
                yield from self._widening_draws(problem, uses)
        for grids in self._search.grids(_MOST_LISTED, problem) if problem else ():
            yield from grids[:, None]

    def _widening_draws(self, problem: Problem, uses: Preference) -> Iterator[Grids]:
        bars = self._bars
        for widened, bar in enumerate(bars):
            if narrowed := self._above(problem, bar):
                for grid in self._draws(narrowed, uses):
                    self._bars = bars[widened:]  # The better words are used up.
                    yield grid

    def _draws(self, problem: Problem, uses: Preference) -> Iterator[Grids]:
        seed = self._rng.getrandbits(30)
        published = self._by_word(dict.fromkeys(self._ledger.published_words, 1))

        def preference(length: int) -> NDArray[np.float64]:
            wear = uses(length) + published(length) + _LEAD * self._beyond(length)
            is_theme = self._is_theme(length)
            known = np.minimum(self._zipf(length), EVERYDAY_ZIPF)
            return np.asarray(_LEAD * is_theme - wear + known + scattered(len(known), seed))

        for _ in range(_DRAWS_A_TURN):
            filling = Filling(self.request, problem, self._search.watcher, preference)
            if (grid := first_fill(filling, self._search, _WORK_A_DRAW, seed)) is None:
                return
            yield grid
            seed = self._rng.getrandbits(30)

    def _suiting(self, level: int | None, floor: float, length: int) -> NDArray[np.bool_]:
        """The words that are common enough, and that have a clue for this grade."""
        zipf, clues = self._zipf(length), self._brief.clues
        suits = zipf >= max(floor, RECOGNISED if level == EASY else -1)
        if level is not None and self._brief.kind.has_clues:
            words = self.request.vocabulary.lexicon.words(length)
            rows = suits & (zipf < np.inf) & self.request.vocabulary.usable(length)
            for row in np.flatnonzero(rows).tolist():
                wordings = clues.wordings(words[row], float(zipf[row]), level)
                suits[row] = any(each.difficulty == level for each in wordings)
        return suits

    def _within(self, free: dict[int, NDArray[np.bool_]]) -> Problem | None:
        assert self._whole is not None
        return self._narrowed(self._whole, lambda words, n: words.select(free[n][words.ids]))

    def _above(self, problem: Problem, bar: float) -> Problem | None:
        return self._narrowed(
            problem, lambda words, n: above_bar(words, self._standing(n)[words.ids], bar)
        )

    def _narrowed(self, problem: Problem, keep: Callable[[Domain, int], Domain]) -> Problem | None:
        """`keep` gets a slot's words and their length. A given word always stays."""
        return problem.with_domains(
            [
                domain if self.request.given_word(slot) else keep(domain, len(slot.cells))
                for slot, domain in zip(problem.form.slots, problem.domains, strict=True)
            ]
        )

    def _distances(self) -> dict[str, int]:
        return {word: self._ledger.made - last for word, last in self._ledger.last_used.items()}

    def _by_word(self, values: dict[str, int], otherwise: float = 0) -> Preference:
        """For each shelf. A word that every square must have is under no limit."""
        lexicon = self.request.vocabulary.lexicon
        shelves = cache(lambda length: np.full(len(lexicon.shelf(length).order), float(otherwise)))
        for word in values.keys() - self._insisted:
            for length, row in self._row_of(word):
                shelves(length)[row] = values[word]
        return shelves

    def _words_of(self, grid: Grids) -> dict[str, float]:
        request, words = self.request, {}
        lexicon, is_whole = request.vocabulary.lexicon, len(request.givens) == grid.shape[1]
        for slot in request.form.slots:
            length, letters = len(slot.cells), grid[:, slot.cells]
            row = find_rows(lexicon.shelf(length).letters, letters)[0]
            # In a square given whole, all words are graded.
            is_chosen = row < 0 or (request.given_word(slot) and not is_whole)
            zipf = np.inf if is_chosen else float(self._zipf(length)[row])
            words[spell(letters, lexicon.alphabet)[0]] = zipf
        return words
