"""The most familiar squares, proven so without listing the rest.

Words fall into tiers of equal familiarity, and tier 1 is the most familiar. A square's key is its
number of theme words (negated), then its words' tiers from worst to best, then its letters. The
smallest keys win.

The search first admits only the top tiers, and then more, until no square with a further word
could beat those in hand. If one tier lets in too many squares to list, the problem is split by
which slot holds a word of that tier. If that is still too many, it is split by letter.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from wordsquares.messages import msg
from wordsquares.search.plan.problem import Problem
from wordsquares.search.queries.familiar import more_familiar
from wordsquares.search.run.filling import is_loose
from wordsquares.search.run.search import Search
from wordsquares.search.run.walker import Grids
from wordsquares.watcher import Progress
from wordsquares.words.lexicon import find_rows

_FLOOD = 10_000  # Beyond this many squares it is cheaper to narrow the search than to list them.
_FIRST_WORDS = 100
_GROWTH = 1.3  # The work grows with about the fifth power of the words admitted.
_THEME = 0  # The tier of theme words, ahead of all others.
_RANKING = Progress(msg("Looking for the best squares"))

Tiers = NDArray[np.intp]


def best_grids(search: Search, count: int) -> Grids:
    """Up to `count` squares, best first."""
    return Ranking(search, count).run()


class Ranking:
    def __init__(self, search: Search, count: int) -> None:
        self._search = replace(search.as_part_of(_RANKING), mirrors_in_reading_order=True)
        self._count, self._request = count, search.request
        self._slots = self._request.form.slots
        self._tiers = self._rank_words()
        self._keys = np.empty((0, 1 + len(self._slots) + len(self._request.form.places)), np.int32)
        self._themes_flooded = 0  # The most theme slots that have left too many squares.

    def run(self) -> Grids:
        if whole := self._search.whole_problem():
            if is_loose(whole.form):
                self._seed(whole)
            for problem in self._by_theme_slots([*self._search.placings(whole)]):
                self._explore(problem)
        return self.so_far

    @property
    def so_far(self) -> Grids:
        """Best first. They are proven the best only once `run` has returned."""
        return self._keys[:, 1 + len(self._slots) :].astype(np.uint16)

    def _rank_words(self) -> list[Tiers]:
        """For each slot, the tier of each word id."""
        vocabulary = self._request.vocabulary
        scores = {len(slot.cells): vocabulary.standing(len(slot.cells)) for slot in self._slots}
        levels = np.unique(-np.concatenate(list(scores.values())))
        tiers = {}
        for length, familiarity in scores.items():
            ranked = 1 + np.searchsorted(levels, -familiarity)
            ranked[vocabulary.among(vocabulary.preferred, length)] = _THEME
            # A given word outside the list is in every square, so its tier decides nothing.
            tiers[length] = np.append(ranked, np.ones(len(self._slots), np.intp))
        return [tiers[len(slot.cells)] for slot in self._slots]

    def _tiers_in(self, problem: Problem) -> list[Tiers]:
        return [tiers[each.ids] for tiers, each in zip(self._tiers, problem.domains, strict=True)]

    def _within(self, problem: Problem, limits: dict[int, tuple[int, float]]) -> Problem | None:
        """The problem with some slots held to tiers from one number to another."""
        domains = list(problem.domains)
        for slot, (low, high) in limits.items():
            tiers = self._tiers[slot][domains[slot].ids]
            domains[slot] = domains[slot].select((tiers >= low) & (tiers <= high))
        return problem.with_domains(domains)

    def _seed(self, problem: Problem) -> None:
        """A good grid, to bound the search and to show if it is stopped."""
        for grids in self._search.grids(1, problem):
            self._keep(more_familiar(self._search, problem, grids))

    def _by_theme_slots(self, problems: Sequence[Problem]) -> Iterator[Problem]:
        """What is left to explore, split by which slots hold theme words, the most first."""
        if not self._request.vocabulary.preferred:
            yield from problems
            return
        flooded = [each for problem in problems for each in self._branch(problem, 0, 0)]
        for themes, problem in sorted(flooded, key=lambda each: -each[0]):
            if self._beaten([-themes]):
                return
            yield problem

    def _branch(self, problem: Problem, slot: int, themes: int) -> Iterator[tuple[int, Problem]]:
        """From this slot on, each holds a theme word or does not. A part with few squares is
        collected whole. The others are yielded, with their number of theme words."""
        self._search.watcher(_RANKING)
        if self._beaten([-sum(each.min() == _THEME for each in self._tiers_in(problem))]):
            return
        if slot == len(self._slots):
            yield themes, problem
            return
        if part := self._within(problem, {slot: (_THEME, _THEME)}):
            # In a dense figure, one slot narrows the search about as much as another.
            is_hopeful = themes >= self._themes_flooded or is_loose(problem.form)
            if not (is_hopeful and self._collect(part)):
                self._themes_flooded = max(self._themes_flooded, themes + 1)
                yield from self._branch(part, slot + 1, themes + 1)
        if part := self._within(problem, {slot: (_THEME + 1, np.inf)}):
            yield from self._branch(part, slot + 1, themes)

    def _beaten(self, bound: list[int]) -> bool:
        """Whether no key that starts with this, or with more, is still wanted."""
        return len(self._keys) == self._count and bound > self._keys[-1].tolist()

    def _explore(self, problem: Problem) -> None:
        self._search.watcher(_RANKING)
        tiers = self._tiers_in(problem)
        least = [int(each.min()) for each in tiers]
        if self._beaten(_key_start(least)):
            return
        if free := [slot for slot, each in enumerate(tiers) if each.max() > least[slot]]:
            cheapest = max(free, key=least.__getitem__)

            def hopeless(tier: int) -> bool:
                raised = [max(t, tier) if slot == cheapest else t for slot, t in enumerate(least)]
                return self._beaten(_key_start(raised))

            self._widen(problem, free, np.sort(np.concatenate([tiers[s] for s in free])), hopeless)
        else:
            self._explore_by_letter(problem, _key_start(least))

    def _widen(
        self, problem: Problem, free: list[int], words: Tiers, hopeless: Callable[[int], bool]
    ) -> None:
        """Admit tier after tier to the free slots, whose words have the sorted tiers `words`."""
        levels: list[int] = np.unique(words).tolist()
        done, flooded = 0, None  # Places in `levels`: all before the first are collected.
        while done < (end := bisect_left(levels, True, key=hopeless)):
            if flooded == done:
                self._split_at(problem, free, levels[done])
                done, flooded = done + 1, None
                continue
            if flooded is not None:
                trying = (done + flooded) // 2
            elif end < len(levels):
                trying = end
            else:
                wanted = max(
                    np.searchsorted(words, levels[done]) * _GROWTH, _FIRST_WORDS * len(free)
                )
                trying = bisect_left(levels, words[min(int(wanted), len(words) - 1)])
            trying = max(done, min(trying, end - 1))
            if self._collect(self._within(problem, dict.fromkeys(free, (0, levels[trying])))):
                done = trying + 1
            else:
                flooded = trying

    def _split_at(self, problem: Problem, free: list[int], tier: int) -> None:
        """The squares whose worst free word has this tier, by the first slot that has it."""
        for first in free:
            limits = {slot: (0, tier - 1.0 if slot < first else tier) for slot in free}
            if part := self._within(problem, limits | {first: (tier, tier)}):
                self._explore(part)

    def _explore_by_letter(self, problem: Problem, key_start: list[int]) -> None:
        letters = problem.possible_letters()
        if not all(letters) or self._beaten(key_start + [each[0] for each in letters]):
            return
        if not self._collect(problem):
            cell = next(cell for cell, each in enumerate(letters) if len(each) > 1)
            for letter in letters[cell]:
                if part := problem.with_letter(cell, letter):
                    self._explore_by_letter(part, key_start)

    def _collect(self, problem: Problem | None) -> bool:
        """Take in a problem's squares. Returns False if there were too many to take them all."""
        cap = _FLOOD + 2 * self._count
        if problem is None or not (batches := list(self._search.grids(cap, problem))):
            return True
        self._keep(grids := np.concatenate(batches))
        return len(grids) < cap

    def _keep(self, grids: Grids) -> None:
        keys = np.concatenate([self._keys, self._keys_of(grids)])
        keys = keys[np.lexsort(keys.T[::-1])]
        is_new = np.append(True, (keys[1:] != keys[:-1]).any(axis=1))
        self._keys = keys[is_new][: self._count]

    def _keys_of(self, grids: Grids) -> NDArray[np.int32]:
        lexicon = self._request.vocabulary.lexicon
        tiers, themes = [], []
        for slot, ranked in zip(self._slots, self._tiers, strict=True):
            rows = find_rows(lexicon.shelf(len(slot.cells)).letters, grids[:, slot.cells])
            tiers.append(ranked[rows])
            themes.append(np.where(tiers[-1] == _THEME, rows * 16 + len(slot.cells), 0))
        # A theme word that stands twice counts once.
        different = np.count_nonzero(np.diff(np.sort(themes, axis=0), axis=0, prepend=0), axis=0)
        return np.vstack([-different, np.sort(tiers, axis=0)[::-1], grids.T]).T.astype(np.int32)


def _key_start(tiers: list[int]) -> list[int]:
    return [-tiers.count(_THEME), *sorted(tiers, reverse=True)]
