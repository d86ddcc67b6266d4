"""Choose a plan by sampling, and cut its search into tasks of about equal work.

Only counts of work decide here, never the clock or the number of threads, so that the tasks and
the order of results are the same on every machine.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

from wordsquares.search.index import Indexer
from wordsquares.search.order import candidate_orders
from wordsquares.search.plan import MirrorPairs, Plan, make_plan, mirror_pairs
from wordsquares.search.problem import Problem
from wordsquares.search.task import Task, split
from wordsquares.search.walker import Sample, Walker
from wordsquares.watcher import Progress, Watcher

# Costs in the kernel's units of work.
_PER_PLAN = 4e6
_PER_LETTER_INDEXED = 25
_PER_SQUARE_LISTED = 200
_SMALLEST_TASK, _LARGEST_TASK = 2e7, 2e9

_PLANNING_SHARE = 0.1  # Other orders are tried while planning has cost less than this.
_TASKS_WANTED = 64
_MOST_PIECES = 16
MOST_SQUARES_IN_TASK = 100_000


class Piece(NamedTuple):
    """A task, with what sampling expects of it."""

    plan: Plan
    task: Task
    share: float  # Of the whole search.
    work: float


def choose_plan(
    problem: Problem, listing: bool, pairs: MirrorPairs | None, watcher: Watcher
) -> tuple[Plan, Sample]:
    """The plan that looks cheapest. Without `pairs`, each order gets those that suit it."""
    indexer = Indexer(problem)
    best: tuple[Plan, Sample] | None = None
    for tried, order in enumerate(candidate_orders(problem), 1):
        watcher(Progress("Planning the search"))
        cells = [cell for driver in order for cell in driver.cells]
        chosen_pairs = mirror_pairs(problem, cells) if pairs is None else pairs
        plan = make_plan(problem, order, chosen_pairs, indexer, listing)
        sample = Walker(plan).sample(Task())
        if best is None or sample.work < best[1].work:
            best = plan, sample
        del plan
        if tried * _PER_PLAN + indexer.work * _PER_LETTER_INDEXED > best[1].work * _PLANNING_SHARE:
            break
    assert best is not None
    return best


def cost_of(plan: Plan, sample: Sample) -> float:
    return sample.work + (
        sample.squares * _PER_SQUARE_LISTED if plan.assembly.result_columns else 0
    )


def pieces_of(plan: Plan, whole: Sample, share: float = 1.0) -> Iterator[Piece]:
    """The plan's tasks in order, cut only as they are asked for."""
    target = min(max(cost_of(plan, whole) / _TASKS_WANTED, _SMALLEST_TASK), _LARGEST_TASK)
    walker = Walker(plan)

    def cut(task: Task, sample: Sample, share: float) -> Iterator[Piece]:
        size = cost_of(plan, sample) / target
        if plan.assembly.result_columns:
            size = max(size, 2 * sample.squares / MOST_SQUARES_IN_TASK)
        parts = split(plan, task, min(math.ceil(size), _MOST_PIECES)) if size > 2 else [task]
        if parts in ([task], []):
            yield Piece(plan, task, share, sample.work)
            return
        samples = [walker.sample(part) for part in parts]
        total = sum(cost_of(plan, each) for each in samples)
        for part, each in zip(parts, samples, strict=True):
            yield from cut(part, each, share * cost_of(plan, each) / total)

    return cut(Task(), whole, share)
