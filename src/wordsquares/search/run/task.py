"""A task: a piece of a search that can run anywhere, alone, described only by letters."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from wordsquares.search.plan.order import fill_order
from wordsquares.search.plan.plan import Plan
from wordsquares.words.letters import split_letters


class Task(NamedTuple):
    """The grids whose first cells, in the plan's fill order, spell from `first` to `last`.

    Both strings cover the same whole drivers, and differ only in the last of them. Two empty
    strings are the whole search.
    """

    first: str = ""
    last: str = ""


def allowed_rows(plan: Plan, task: Task) -> list[range]:
    """The rows that a task allows, for each driver that it bounds."""
    first, last = (_letters_by_cell(plan, bound) for bound in task)
    return [
        range(_matching(plan, level, first).start, _matching(plan, level, last).stop)
        for level, driver in enumerate(plan.order)
        if driver.cells[0] in first
    ]


def split(plan: Plan, task: Task, count: int) -> list[Task]:
    """Smaller tasks that cover a task, in order; the task itself if it is a single grid."""
    bounded = allowed_rows(plan, task)
    if bounded and len(bounded[-1]) > 1:
        level, rows = len(bounded) - 1, bounded[-1]
    elif len(bounded) < len(plan.order):
        level = len(bounded)
        rows = _matching(plan, level, _letters_by_cell(plan, task.first))
    else:
        return [task]
    return list(_cut(plan, task, level, rows, min(count, len(rows))))


def is_within(plan: Plan, task: Task, done: str) -> bool:
    """Whether all of a task's grids start with letters no later than `done`."""
    last, bound = ([*_letters_by_cell(plan, x).values()] for x in (task.last, done))
    return last[: len(bound)] + [len(plan.problem.alphabet)] * (len(last) < len(bound)) <= bound


def is_after(plan: Plan, task: Task, done: str) -> bool:
    first, bound = ([*_letters_by_cell(plan, x).values()] for x in (task.first, done))
    return first[: len(bound)] > bound


def _cut(plan: Plan, task: Task, level: int, rows: range, count: int) -> Iterator[Task]:
    settled = "".join(split_letters(task.first)[: len(fill_order(plan.order[:level]))])
    new_letters = plan.driver_words[level].columns[-len(plan.order[level].cells) :]

    def bound(row: int) -> str:
        return settled + "".join(plan.problem.alphabet[x] for x in new_letters[:, row])

    cuts = [rows.start + len(rows) * part // max(count, 1) for part in range(count + 1)]
    for start, stop in pairwise(cuts):
        yield Task(bound(start), bound(stop - 1))


def _letters_by_cell(plan: Plan, bound: str) -> dict[int, int]:
    numbers = map(plan.problem.alphabet.index, split_letters(bound))
    return dict(zip(fill_order(plan.order), numbers, strict=False))


def _matching(plan: Plan, level: int, letters: dict[int, int]) -> range:
    """The rows of a driver that have these letters, or the empty range where they would stand."""
    cells: Sequence[int] = plan.driver_cells[level]
    start, stop = 0, len(plan.driver_words[level])
    for cell, column in zip(cells, plan.driver_words[level].columns, strict=True):
        if cell not in letters:
            break
        wanted = np.array([letters[cell], letters[cell] + 1], np.uint16)
        start, stop = (start + column[start:stop].searchsorted(wanted)).tolist()
    return range(start, stop)
