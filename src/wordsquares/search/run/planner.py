"""Choose a plan by sampling, and cut its search into tasks of about equal work.

Only counts of work decide here, never the clock or the number of threads, so that the tasks and
the order of results are the same on every machine.
"""

import math
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

from wordsquares.messages import msg
from wordsquares.search.plan.index import Indexer
from wordsquares.search.plan.mirrors import MirrorRule, rules_for
from wordsquares.search.plan.order import Order, candidate_orders
from wordsquares.search.plan.plan import Plan, make_plan
from wordsquares.search.plan.problem import Problem
from wordsquares.search.run.task import Task, is_after, is_within, split
from wordsquares.search.run.walker import Sample, ThreadWalkers, Walker
from wordsquares.watcher import Progress, Watcher

PLANNING = Progress(msg("Planning the search"))

# Costs are in units of work, each one loop step of the kernel. A sample expects about twice the
# work that the search then takes, because its partial grids have less in common with each other.
_PER_PLAN = 2e7
_PER_LETTER_INDEXED = 50
_PER_LEVEL_SAMPLED = 2e5
_PER_SQUARE_LISTED = 200
_SMALLEST_TASK, _LARGEST_TASK = 2e7, 8e9
_LONGEST_RUN = 2e10  # Real work, not sampled. A task that runs longer is dropped and split.

_PLANNING_SHARE = 0.04  # Other orders are tried while planning has cost less than this.
_LETTERS_HELD = 15_000_000
_WORK_A_SAMPLE, _MOST_SAMPLES = 1e9, 100
_ROWS_SAMPLED_AT_ONCE = 500_000  # A sample takes about 300 bytes for each word of a driver.
_SAMPLES_A_THREAD = 4  # Fewer do not pay for its scratch memory.
_SAMPLE_ERROR = 0.2  # How much better one sample must make another order look.
# Many tasks keep many threads busy to the end, but each costs a sample.
_TASKS_WANTED, _FEWEST_TASKS, _TASK_WORTH_A_SAMPLE = 256, 32, 2e8
# The last tasks shrink with the share that is left, so that the threads end together.
_TAIL_SHARE, _MOST_SHRINKING = 0.2, 4
_MOST_PARTS = 16
MOST_SQUARES_IN_TASK = 100_000


class Assignment(NamedTuple):
    """A task, with what sampling expects of it."""

    plan: Plan
    task: Task
    share: float  # Of the whole search.
    work: float
    most_work: float  # Past this much work, the task is dropped and run again as its `parts`.
    parts: "Callable[[], Iterator[Assignment]]"


def weigh(plan: Plan, watcher: Watcher, jobs: int) -> Sample:
    """Estimate a plan's work. One sample is off by about 40%, so a long search averages many."""
    walkers = ThreadWalkers()

    def take(seed: int) -> Sample:
        return walkers.for_plan(plan).sample(Task(), seed)

    samples = [take(1)]
    seeds = [number * 0x9E3779B1 % 2**31 for number in range(1, _samples_for(samples[0].work))]
    most_rows = max(map(len, plan.driver_words), default=1)
    jobs = max(min(jobs, _ROWS_SAMPLED_AT_ONCE // most_rows, len(seeds) // _SAMPLES_A_THREAD), 1)
    pool = ThreadPoolExecutor(jobs, "wordsquares")
    try:
        for sample in (pool.map if jobs > 1 else map)(take, seeds):
            samples.append(sample)
            watcher(PLANNING)
    finally:
        pool.shutdown(cancel_futures=True)
    work, squares, seen = (sum(values) for values in zip(*samples, strict=True))
    return Sample(work / len(samples), squares / len(samples), int(seen))


def _samples_for(work: float) -> int:
    return min(1 + int(work / _WORK_A_SAMPLE), _MOST_SAMPLES)


def choose_plan(
    problem: Problem, listing: bool, rule: MirrorRule | None, watcher: Watcher, jobs: int
) -> Iterator[float | tuple[Plan, Sample]]:
    """The work of each trial, and last the plan that looks cheapest.

    Without a `rule`, each order gets one that suits it.
    """
    indexer, indexed = Indexer(problem), 0
    best: tuple[Order, MirrorRule, Sample] | None = None
    kept: Plan | None = None
    for tried, (order, chosen_rule) in enumerate(_candidates(problem, rule), 1):
        watcher(PLANNING)
        if indexer.work > _LETTERS_HELD:  # Two such plans would take too much memory at once.
            indexer, indexed, kept = Indexer(problem), indexed + indexer.work, None
        indexed_before = indexer.work
        plan = make_plan(problem, order, chosen_rule, indexer, listing)
        sample = weigh(plan, watcher, jobs)
        samples = _samples_for(sample.work)
        margin = 1 + _SAMPLE_ERROR / math.sqrt(samples)
        if best is None or sample.work * margin < best[2].work:
            best, kept = (order, chosen_rule, sample), plan
        del plan
        sampling = samples * len(order) * _PER_LEVEL_SAMPLED
        yield _PER_PLAN + sampling + (indexer.work - indexed_before) * _PER_LETTER_INDEXED
        spent = tried * _PER_PLAN + (indexed + indexer.work) * _PER_LETTER_INDEXED
        if spent > best[2].work * _PLANNING_SHARE:
            break
    assert best is not None
    del indexer
    yield kept or make_plan(problem, best[0], best[1], Indexer(problem), listing), best[2]


def _candidates(problem: Problem, rule: MirrorRule | None) -> Iterator[tuple[Order, MirrorRule]]:
    """First every order with its usual best rule, then the orders with their other rules."""
    others = []
    for order in candidate_orders(problem):
        first, *rest = rules_for(problem, order) if rule is None else [rule]
        yield order, first
        others += [(order, other) for other in rest]
    yield from others


def cost_of(plan: Plan, sample: Sample) -> float:
    return sample.work + (sample.squares * _PER_SQUARE_LISTED if plan.is_listing else 0)


def assignments_of(
    plan: Plan, whole: Sample, share: float = 1.0, done: str | None = None
) -> Iterator[Assignment | float]:
    """The plan's tasks in order, cut only as they are asked for.

    An earlier run finished the grids up to the letters `done`, so those yield only their share.
    `done` can fall inside a task, since another release may have cut the search differently.
    """
    return _Cutter(plan, whole, share).cut(Task(), whole, _Span(0.0, 1.0), done)


class _Span(NamedTuple):
    """Where a task starts and how long it is, as shares of its plan's search."""

    before: float
    length: float


class _Cutter:
    def __init__(self, plan: Plan, whole: Sample, share: float) -> None:
        self._plan, self._walker, self._share = plan, Walker(plan), share
        cost = cost_of(plan, whole)
        target = max(cost / _TASKS_WANTED, min(cost / _FEWEST_TASKS, _TASK_WORTH_A_SAMPLE))
        self._target = min(max(target, _SMALLEST_TASK), _LARGEST_TASK)

    def cut(
        self, task: Task, sample: Sample, span: _Span, done: str | None
    ) -> Iterator[Assignment | float]:
        plan, share = self._plan, span.length * self._share
        size = cost_of(plan, sample) / self._target_at(span)
        if plan.is_listing:
            size = max(size, 2 * sample.squares / MOST_SQUARES_IN_TASK)
        if done is not None and is_after(plan, task, done):
            done = None
        if done is not None and is_within(plan, task, done):
            yield share
        elif done is None and (size <= 2 or split(plan, task, 2) == [task]):
            most_work = min(8 * self._target, _LONGEST_RUN)
            yield Assignment(
                plan, task, share, sample.work, most_work, partial(self._parts, task, span)
            )
        else:
            # If a small task is partly done, an earlier run split it. Cut it the same way.
            count = min(math.ceil(size), _MOST_PARTS) if size > 2 else _MOST_PARTS
            yield from self._divide(task, count, span, done)

    def _target_at(self, span: _Span) -> float:
        scale = min(max((1 - span.before) / _TAIL_SHARE, 1 / _MOST_SHRINKING), 1)
        return max(self._target * scale, _SMALLEST_TASK)

    def _divide(
        self, task: Task, count: int, span: _Span, done: str | None
    ) -> Iterator[Assignment | float]:
        parts = split(self._plan, task, count)
        samples = [self._walker.sample(part) for part in parts]
        total, before = sum(cost_of(self._plan, each) for each in samples), span.before
        for part, each in zip(parts, samples, strict=True):
            length = span.length * cost_of(self._plan, each) / total
            yield from self.cut(part, each, _Span(before, length), done)
            before += length

    def _parts(self, task: Task, span: _Span) -> Iterator[Assignment]:
        return (x for x in self._divide(task, _MOST_PARTS, span, None) if isinstance(x, Assignment))
