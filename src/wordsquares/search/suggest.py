"""For a half-filled grid: how many squares remain, and which words a slot can still take."""

import time
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from wordsquares.search.estimate import estimate_search
from wordsquares.search.problem import whole_problem
from wordsquares.search.run import Search
from wordsquares.words.lexicon import spell


class Suggestions(NamedTuple):
    squares: int
    is_exact: bool
    words: list[str]
    next: int | None


def suggest(search: Search, slot: int, start: int = 0, page: int = 30) -> Suggestions:
    request = replace(search.request, mirrors=True)
    if (problem := whole_problem(request)) is None:
        return Suggestions(0, True, [], None)
    guess, trial = estimate_search(search, 0.05), replace(search, request=request)
    cells, domains = request.form.slots[slot].cells, list(problem.domains)
    scores = np.append(request.vocabulary.familiarity(len(cells)), np.zeros(len(domains)))
    domain = domains[slot]
    ranked = domain.ids[np.argsort(-scores[domain.ids], kind="stable")]
    words: list[str] = []
    deadline = time.monotonic() + 0.3
    while start < len(ranked) and len(words) < page and time.monotonic() < deadline:
        domains[slot] = domain.select(domain.ids == ranked[start])
        if part := problem.with_domains(domains):
            for grids in trial.grids(1, [part]):
                words += spell(grids[:, cells], problem.alphabet)
        start += 1
    return Suggestions(guess.squares, guess.exact, words, start if start < len(ranked) else None)
