"""Draw a random first word from those that start a square, each as likely as any other."""

import hashlib
import secrets
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from wordsquares.messages import msg
from wordsquares.request.request import Request
from wordsquares.search.plan.problem import Problem
from wordsquares.search.run.search import Search
from wordsquares.watcher import Progress
from wordsquares.words.lexicon import find_rows, spell

_DRAWING = Progress(msg("Drawing a first word"))


def new_seed() -> int:
    return secrets.randbelow(1_000_000)


def shuffled(count: int, seed: object) -> NDArray[np.intp]:
    """A permutation that depends on no library's generator, so a seed lasts on any machine."""
    noise = hashlib.shake_128(str(seed).encode()).digest(8 * count)
    return np.argsort(np.frombuffer(noise, "<u8"), kind="stable")


def draw_first_word(search: Search, seed: int) -> Request | None:
    """The request with its first word filled in, or None if it is proven that no word works.

    The word is the earliest in a shuffled list that works. Ever longer stretches of the list are
    searched, so the draw costs little when most words work, and about one search when none does.
    """
    request, lexicon = search.request, search.request.vocabulary.lexicon
    cells = list(request.form.slots[0].cells)
    shelf = lexicon.shelf(len(cells)).letters
    places = shuffled(len(shelf), seed)
    trial = replace(search, request=replace(request, mirrors=True)).as_part_of(_DRAWING)
    if not (whole := trial.whole_problem()):
        return None

    def any_start(start: int, stop: int) -> int | None:
        """The shuffled place of some word in this stretch that starts a square."""
        wanted = (places >= start) & (places < stop)
        part = _starting_with(whole, wanted)
        for grids in trial.grids(1, part) if part else ():
            return int(places[find_rows(shelf, grids[:, cells])[0]])
        return None

    start, stop = 0, 4
    while (found := any_start(start, stop)) is None:
        if stop >= len(shelf):
            return None
        start, stop = stop, stop * 4
    while (earlier := any_start(start, found)) is not None:
        found = earlier
    return request.with_first_word(spell(shelf[places == found], lexicon.alphabet)[0])


def _starting_with(problem: Problem, wanted: NDArray[np.bool_]) -> Problem | None:
    first, *others = problem.domains
    return problem.with_domains([first.select(wanted[first.ids]), *others])
