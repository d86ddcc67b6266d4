"""A request in the filler: the figures that it serves, and the grids it has given."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from wordsquares.forms.form import NO_CELL, Form
from wordsquares.request.check import are_answers
from wordsquares.request.request import Request
from wordsquares.request.vocabulary import Vocabulary
from wordsquares.search.fill.filler import FILLER, Filler
from wordsquares.search.fill.tables import Preference, scattered
from wordsquares.search.plan.problem import Problem
from wordsquares.search.run.finish import finisher
from wordsquares.search.run.walker import Finds, Grids
from wordsquares.watcher import Watcher
from wordsquares.words.lexicon import find_rows, sort_rows

_WORK_A_CALL = 10_000_000
_MOST_SLOTS_SMALL = 12
_TIE_BREAK, THEME_LEAD = 1e-3, 1e9


def has_gaps(form: Form) -> bool:
    return any(NO_CELL in row for row in form.grid)


def is_loose(form: Form) -> bool:
    """Whether a figure has gaps and so many slots that the filler goes first."""
    return has_gaps(form) and len(form.slots) > _MOST_SLOTS_SMALL


def usual_preference(vocabulary: Vocabulary) -> Preference:
    """Theme words, and then by the list's own scores: looking up others would delay the answer."""

    def preference(length: int) -> NDArray[np.float64]:
        scores = np.nan_to_num(vocabulary.lexicon.shelf(length).scores)
        if vocabulary.preferred:
            scores = scores + THEME_LEAD * vocabulary.among(vocabulary.preferred, length)
        return scores + _TIE_BREAK * scattered(len(scores))

    return preference


class Filling:
    """A problem in the filler, which gives only true answers, and each of them once."""

    def __init__(
        self,
        request: Request,
        problem: Problem,
        watcher: Watcher,
        preference: Preference | None = None,
    ) -> None:
        self._request, self._problem, self._watcher = request, problem, watcher
        self._preference = preference or usual_preference(request.vocabulary)
        self._finish = finisher(request)
        self.given = GivenGrids()
        self.is_exhausted = False

    @cached_property
    def _filler(self) -> Filler:
        FILLER.load(self._watcher)
        return Filler(self._problem, self._problem.unplaced(self._request), self._preference)

    def restart(self, settled: tuple[int, int] | None = None, seed: int = 0) -> None:
        """Begin again, perhaps with a slot settled on a word, given by its id."""
        self._filler.start(settled, seed)
        self.given, self.is_exhausted = GivenGrids(), False

    def step(self, wanted: int | None = None, work: int | None = None) -> Finds:
        grids, spent, self.is_exhausted = self._filler.run(work or _WORK_A_CALL, wanted)
        if not self._filler.keeps_to_the_bag:
            grids = grids[are_answers(self._request, grids)]
        return self.given.without(self._finish(Finds(len(grids), 0, spent, grids)))


class GivenGrids:
    def __init__(self) -> None:
        self._keys: set[bytes] = set()
        self._closed: Grids | None = None

    def __len__(self) -> int:
        return len(self._keys)

    def close(self, cells: int) -> None:
        """Remember no more: later grids differ from each other, if not from these."""
        grids = np.frombuffer(b"".join(self._keys), np.uint16).reshape(-1, cells)
        self._closed, self._keys = grids[sort_rows(grids)], set()

    def without(self, finds: Finds) -> Finds:
        if finds.grids is None or not finds.found:
            return finds
        grids: Grids = np.ascontiguousarray(finds.grids)
        if self._closed is not None:
            grids = grids[find_rows(self._closed, grids) < 0]
        else:
            keys = enumerate(map(bytes, grids))
            fresh = {key: row for row, key in keys if key not in self._keys}
            self._keys.update(fresh)
            grids = grids[[*fresh.values()]]
        return finds._replace(found=len(grids), grids=grids)
