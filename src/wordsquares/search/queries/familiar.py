"""A fill of familiar words, in bounded work. Unlike `best.py`, this proves nothing of others."""

from dataclasses import replace
from functools import cache

import numpy as np
from numpy.typing import NDArray

from wordsquares.request.vocabulary import Vocabulary
from wordsquares.search.fill.tables import scattered
from wordsquares.search.plan.problem import Domain, Problem
from wordsquares.search.run.filling import THEME_LEAD, Filling
from wordsquares.search.run.search import Search
from wordsquares.search.run.turns import SEARCHING
from wordsquares.search.run.walker import Grids
from wordsquares.words.builtin import unprintable_words
from wordsquares.words.edited import EVERYDAY
from wordsquares.words.familiarity import EVERYDAY_ZIPF
from wordsquares.words.lexicon import find_rows
from wordsquares.words.wordlist import is_builtin

_TRIALS, _WORK_A_TRIAL = 7, 6e7
_VARIETY = 0.25  # Of a slot's words, the share by which a seed may move one up.
_LEAST_EVERYDAY = 0.1  # The share of a list that is taken as everyday, if its language cannot say.
_WIDENING = 1.25


def fill_the_rest(search: Search, seed: int = 0) -> Grids | None:
    """One grid, as a row of an array. None if it is proven that there is no fill."""
    search = replace(search, request=replace(search.request, mirrors=True))
    if whole := search.whole_problem():
        for grids in search.grids(1, whole):
            # The very best words would leave one fill, whatever the seed.
            return more_familiar(search, whole, grids, seed, enough=widening_bars(whole)[0])
    return None


def widening_bars(problem: Problem) -> list[float]:
    """Falling standings. The first admits as many words as are everyday ones, the last all."""
    vocabulary, lengths = problem.vocabulary, {len(slot.cells) for slot in problem.form.slots}
    standings = np.concatenate([vocabulary.standing(n)[vocabulary.usable(n)] for n in lengths])
    standings = np.sort(standings)[::-1]
    everyday = sum(int(_is_everyday(vocabulary, n)[vocabulary.usable(n)].sum()) for n in lengths)
    admitted, bars = max(everyday, _LEAST_EVERYDAY * len(standings), 1), []
    while admitted < len(standings):
        bars.append(float(standings[int(admitted) - 1]))
        admitted *= _WIDENING
    return [*dict.fromkeys([*bars, float(standings.min(initial=np.inf))])]


def above_bar(domain: Domain, standing: NDArray[np.float64], bar: float) -> Domain:
    """`standing` is of the domain's own words. If none is so good, it keeps the best it has."""
    return domain.select(standing >= min(bar, standing.max()))


def _is_everyday(vocabulary: Vocabulary, length: int) -> NDArray[np.bool_]:
    if is_builtin(vocabulary.source) and (levels := vocabulary.levels(length)).any():
        return levels >= EVERYDAY
    zipf = vocabulary.frequency(length)
    return np.asarray((zipf >= EVERYDAY_ZIPF) & np.isfinite(zipf))


def more_familiar(
    search: Search, problem: Problem, grid: Grids, seed: int = 0, enough: float = np.inf
) -> Grids:
    """Forbid the rarer words and fill again, halving the range of words that is in doubt.
    All words whose standing is `enough` are equally good."""
    vocabulary, slots = problem.vocabulary, problem.form.slots
    standing = {n: _standing(problem, n, enough) for n in {len(slot.cells) for slot in slots}}
    by_slot = [standing[len(x.cells)][y.ids] for x, y in zip(slots, problem.domains, strict=True)]
    bars = np.sort(np.concatenate([*{len(x): x for x in by_slot}.values()]))

    @cache
    def preference(length: int) -> NDArray[np.float64]:
        own = standing[length][: -len(slots)]
        ranks = np.searchsorted(np.sort(own), own) / len(own)
        is_theme = vocabulary.among(vocabulary.preferred, length)
        return ranks + is_theme + _VARIETY * scattered(len(own), seed) * (1 - ranks)

    def bar_met(grid: Grids) -> int:
        """A slot that has nothing better to offer does not hold the others back."""
        rarest = np.inf
        for slot, offered in zip(slots, by_slot, strict=True):
            shelf = vocabulary.lexicon.shelf(len(slot.cells)).letters
            value = standing[len(slot.cells)][find_rows(shelf, grid[:, slot.cells])[0]]
            rarest = min(rarest, value) if value < offered.max() else rarest
        return int(np.searchsorted(bars, rarest, side="right"))

    # The first trial keeps the bar where it is: even so, this preference improves most words.
    met, failed = bar_met(grid) - 1, len(bars)
    for trial in range(_TRIALS):
        trying = (met + failed) // 2 if trial else met
        if trial and trying == met:
            break
        limits = zip(problem.domains, by_slot, strict=True)
        kept = problem.with_domains([above_bar(x, y, bars[trying]) for x, y in limits])
        filling = kept and Filling(search.request, kept, search.watcher, preference)
        if filling and (found := first_fill(filling, search, _WORK_A_TRIAL, seed)) is not None:
            grid, met = found, max(trying, min(bar_met(found), failed) - 1)
        elif trial:
            failed = trying
    return grid


def first_fill(filling: Filling, search: Search, work: float, seed: int) -> Grids | None:
    """None if so much work finds none."""
    filling.restart(seed=seed)
    while work > 0 and not filling.is_exhausted:
        search.watcher(SEARCHING)
        if (finds := filling.step(wanted=1)).found:
            return finds.grids
        work -= finds.work
    return None


def _standing(problem: Problem, length: int, enough: float) -> NDArray[np.float64]:
    """By word id. Theme words, and given words that the list lacks, are above all others, and
    words unfit for a family page are below."""
    vocabulary = problem.vocabulary
    is_theme = vocabulary.among(vocabulary.preferred, length)
    unfit = unprintable_words(vocabulary.lexicon.language or "en", vocabulary.lexicon.fold)
    is_unfit = vocabulary.marked("unfit", unfit, length)
    listed = np.where(is_unfit, -THEME_LEAD, np.minimum(vocabulary.standing(length), enough))
    listed[is_theme] = THEME_LEAD
    return np.append(listed, [THEME_LEAD] * len(problem.domains))
