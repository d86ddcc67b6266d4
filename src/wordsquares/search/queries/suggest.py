"""For a half-filled grid: how many squares remain, and which words a slot can still take.

A short search is simply run, and its squares prove the words. Otherwise the count is sampled, and
the words are tried in order of familiarity, each only until it has one square.
"""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from wordsquares.request.check import are_answers
from wordsquares.request.vocabulary import Vocabulary
from wordsquares.search.fill.filler import FILLER
from wordsquares.search.kernel.compiled import ENUMERATOR
from wordsquares.search.plan.problem import Problem
from wordsquares.search.queries.provers import Prover
from wordsquares.search.run.filling import Filling, is_loose
from wordsquares.search.run.search import Search
from wordsquares.search.run.task import Task
from wordsquares.search.run.turns import SEARCHING
from wordsquares.search.run.walker import Grids, Walker
from wordsquares.watcher import OutOfTime, Watcher, until
from wordsquares.words.lexicon import Lexicon, Table, find_rows, sort_rows, spell

_SECONDS = 0.045  # For the first page, all told.
_COUNTING_SECONDS = 0.2  # Reached only where sampling has misjudged the work.
_MOST_WORK_COUNTED = 1.5e7
_MOST_WORK_FILLED = 4_000_000
_MOST_SLOTS_SAMPLED = 24  # Open ones. Samples of more are slow, and support no number.
_MOST_LISTED = 20_000
_MOST_INDEXED_TWICE = 200_000  # Words.
_SAMPLES = 4
_FEWEST_SEEN = 5  # Squares behind an estimate.
_MOST_SHARE = 0.75  # Of an estimate, that one sample may give.
_DOUBLINGS = 16
_LATER_PAGES, _EMPTY_PAGES = 2, 4  # How often their time is doubled.

Scores = NDArray[np.float64]
_ranked: WeakKeyDictionary[Lexicon, dict[tuple[str | None, int], Scores]] = WeakKeyDictionary()


class Suggestions(NamedTuple):
    squares: int  # If not exact, 0 means that the samples support no number.
    is_exact: bool
    words: list[str]  # Folded, most familiar first. No more familiar word was passed over.
    next: int | None  # The cursor that goes on with the list; None if it is complete.
    share: float = 1  # Of the slot's words, those that are settled.


class _Cursor(NamedTuple):
    place: int  # Among the candidates.
    has_words: bool  # Whether an earlier page had any. If no page has, there is no square.
    doublings: int  # Of the time allowed.

    @staticmethod
    def read(number: int) -> "_Cursor":
        rest, doublings = divmod(number, _DOUBLINGS)
        return _Cursor(rest // 2, bool(rest % 2), doublings)

    @property
    def number(self) -> int:
        return (2 * self.place + self.has_words) * _DOUBLINGS + self.doublings


class _Count(NamedTuple):
    squares: int
    is_exact: bool
    grids: Grids | None = None  # Every square, if they were few.


def suggest(search: Search, slot: int, cursor: int = 0, page: int = 30) -> Suggestions:
    """Up to `page` words, or as many as can be proven in a moment."""
    ENUMERATOR.load(search.watcher)
    if loose := is_loose(search.request.form):
        FILLER.load(search.watcher)
    began, (start, had_words, doublings) = time.monotonic(), _Cursor.read(cursor)
    # A word is wanted even if its squares would be reported as their mirrors.
    both_ways = replace(search, request=replace(search.request, mirrors=True))
    if not (problems := both_ways.problems()):
        return Suggestions(0, True, [], None)
    provers = [Prover(both_ways, problem, slot) for problem in problems]
    # Sampled from the first slot, an estimate is the same whichever slot is selected.
    is_large = sum(len(each) for x in problems for each in x.domains) > _MOST_INDEXED_TWICE
    counted = _count_by_filling(search) if loose else None
    squares, is_exact, grids = counted or _count(
        search, [each.walker(slot if is_large else 0) for each in provers]
    )
    cells = search.request.form.slots[slot].cells
    ids, candidates = _candidates(search, problems, slot)

    if grids is None:
        for each in () if loose else provers:
            each.walker(slot)
        # Where indexing took most of the time, the words still get a share.
        deadline = max(began + _SECONDS * 2**doublings, time.monotonic() + _SECONDS / 4)
        watch = until(deadline, search.watcher)
        proven: list[int] = []
        place = start
        with suppress(OutOfTime):
            while place < len(candidates) and len(proven) < page:
                word, letters = int(ids[place]), candidates[place].tolist()
                if any(_completes(each.turns(word, letters), watch) for each in provers):
                    proven.append(place)
                place += 1
                watch(SEARCHING)
    else:
        seen = grids[:, cells]
        places = start + np.flatnonzero(find_rows(seen[sort_rows(seen)], candidates[start:]) >= 0)
        proven = places[:page].tolist()
        place = int(places[page]) if len(places) > page else len(candidates)

    words = spell(candidates[proven], problems[0].alphabet) if proven else []
    is_last, has_words = place >= len(candidates), had_words or bool(words)
    if (is_last and not has_words) or (is_exact and not squares):
        return Suggestions(0, True, [], None)
    # A word that took all the time gets more, so that the list always moves on.
    doublings = min(doublings + (place == start), _DOUBLINGS - 1)
    doublings = max(doublings, _LATER_PAGES if words else _EMPTY_PAGES)
    following = None if is_last else _Cursor(place, has_words, doublings).number
    is_refuted = not is_exact and squares < len(words)
    share = min(1, place / len(candidates))
    return Suggestions(0 if is_refuted else squares, is_exact, words, following, share)


def _candidates(
    search: Search, problems: Sequence[Problem], slot: int
) -> tuple[NDArray[np.uint32], Table]:
    """Each word's id and letters: theme words, then the most familiar, then by alphabet."""
    domains, cells = [x.domains[slot] for x in problems], search.request.form.slots[slot].cells
    ids, firsts = np.unique(np.concatenate([each.ids for each in domains]), return_index=True)
    columns = np.concatenate([each.columns for each in domains], axis=1)
    letters: Table = columns[[problems[0].slots[slot].index(cell) for cell in cells]].T[firsts]
    if len(ids) == 1:  # A given word may be on no shelf.
        return ids, letters
    vocabulary = search.request.vocabulary
    is_theme = vocabulary.among(vocabulary.preferred, len(cells))[ids]
    order = np.lexsort([-_familiarity(vocabulary, len(cells))[ids], ~is_theme])
    return ids[order], letters[order]


def _familiarity(vocabulary: Vocabulary, length: int) -> Scores:
    """Kept while the list lives: looking up a user's own words is too slow for every keystroke."""
    known = _ranked.setdefault(vocabulary.lexicon, {})
    if (key := (vocabulary.rank, length)) not in known:
        known[key] = vocabulary.standing(length)
    return known[key]


def _completes(turns: Iterator[bool], watch: Watcher) -> bool:
    for has_found in turns:
        if has_found:
            return True
        watch(SEARCHING)
    return False


def _count_by_filling(search: Search) -> _Count | None:
    """Exact if the filler sees every square at once. None leaves the figure to sampling."""
    if not (whole := search.whole_problem()):
        return _Count(0, True)
    filling, tables, work = Filling(search.request, whole, search.watcher), [], 0
    while work < _MOST_WORK_FILLED and not filling.is_exhausted:
        finds = filling.step(work=_MOST_WORK_FILLED)
        assert finds.grids is not None
        tables.append(finds.grids)
        work += finds.work
    if filling.is_exhausted:
        grids = np.concatenate(tables)
        return _Count(len(grids), True, _with_mirrors(search, grids))
    is_open = sum(len(domain) > 1 for domain in whole.domains) > _MOST_SLOTS_SAMPLED
    return _Count(0, False) if is_open else None


def _count(search: Search, walkers: Sequence[Walker]) -> _Count:
    request = search.request
    samples = [walker.sample(Task()) for walker in walkers]
    if sum(sample.work for sample in samples) < _MOST_WORK_COUNTED:
        watch = until(time.monotonic() + _COUNTING_SECONDS, search.watcher)
        brief = replace(search, jobs=1, watcher=watch)
        with suppress(OutOfTime):
            if sum(sample.squares for sample in samples) < _MOST_LISTED / 2:
                grids = _every_square(brief)
                if len(grids) < _MOST_LISTED:
                    return _Count(len(grids), True, _with_mirrors(search, grids))
            return _Count(brief.count(), True)
    samples += [each.sample(Task(), seed) for each in walkers for seed in range(2, _SAMPLES + 1)]
    total, seen = sum(x.squares for x in samples), sum(x.seen for x in samples)
    if seen < _FEWEST_SEEN or max(x.squares for x in samples) > _MOST_SHARE * total:
        return _Count(0, False)
    is_halved = request.is_symmetric and not request.mirrors
    return _Count(round(float(f"{total / _SAMPLES / (1 + is_halved):.2g}")), False)


def _every_square(search: Search) -> Grids:
    none = np.empty((0, len(search.request.form.places)), np.uint16)
    return np.concatenate([none, *search.grids(_MOST_LISTED)])


def _with_mirrors(search: Search, grids: Grids) -> Grids:
    if not (mirror := search.request.form.mirror) or not len(grids):
        return grids
    flipped = grids[:, mirror]
    return np.concatenate([grids, flipped[are_answers(search.request, flipped)]])
