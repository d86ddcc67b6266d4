"""About how many squares there are and how long they take to count, from a few seconds' work."""

import math
import random
import statistics
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

from wordsquares.messages import msg
from wordsquares.search.plan.plan import Plan
from wordsquares.search.run.search import Search
from wordsquares.search.run.task import Task, split
from wordsquares.search.run.threads import all_cores
from wordsquares.search.run.walker import Sample, Walker
from wordsquares.watcher import OutOfTime, Progress, until

_SAMPLING = Progress(msg("Sampling the search"))
_STRATA = 16
_FEWEST_SEEN = 30
_TIMED_TASK = 4e7  # Work.
_TIME_ERROR = 1.6  # Other programs and the processor's caches decide this much.


@dataclass(frozen=True)
class Estimate:
    """`seconds` is the time to count the squares here. Ranges are (low, high)."""

    squares: int
    seconds: float
    squares_range: tuple[int, int | None]  # No upper end if the sample saw too few to tell.
    seconds_range: tuple[float, float]
    exact: bool  # The search was short enough to finish.


def estimate_search(search: Search, seconds: float = 3.0) -> Estimate:
    search = search.as_part_of(_SAMPLING)
    plans = list(search.plans(search.whole_problems(), listing=False))
    jobs = min(search.jobs or all_cores(), all_cores())
    work = sum(sample.work for _, sample in plans)
    if work < 1e9 * seconds * jobs / 2 and (exact := _count_within(search, seconds)):
        return exact
    squares, low, high = _sample_squares(search, plans, 0.7 * seconds)
    taken = work * _seconds_per_work(plans, 0.3 * seconds) / jobs
    return Estimate(squares, taken, (low, high), (taken / _TIME_ERROR, taken * _TIME_ERROR), False)


def _count_within(search: Search, seconds: float) -> Estimate | None:
    began = time.monotonic()
    try:
        total = replace(search, watcher=until(began + seconds, search.watcher)).count()
    except OutOfTime:
        return None
    taken = time.monotonic() - began
    return Estimate(total, taken, (total, total), (taken, taken), True)


def _sample_squares(
    search: Search, plans: Sequence[tuple[Plan, Sample]], seconds: float
) -> tuple[int, int, int | None]:
    """Rounds of samples, each an estimate of its own, whose spread gives the range."""
    # Brief estimates sample the whole at once.
    strata = _STRATA // len(plans) if plans and seconds > 1 else 0
    parts = [
        (Walker(plan), split(plan, Task(), strata) if strata else [Task()]) for plan, _ in plans
    ]
    deadline, rng = time.monotonic() + seconds, random.Random(0)
    rounds: list[float] = []
    seen = 0
    while len(rounds) < 3 or time.monotonic() < deadline:
        search.watcher(_SAMPLING)
        samples = [w.sample(task, rng.getrandbits(30)) for w, tasks in parts for task in tasks]
        rounds.append(sum(sample.squares for sample in samples))
        seen += sum(sample.seen for sample in samples)
    mean = statistics.fmean(rounds)
    # Squares come in clumps, so a handful of sightings says little.
    if seen < _FEWEST_SEEN or sum(map(bool, rounds)) < min(len(rounds), 5):
        return _rounded(mean), min(seen, 1), None
    error = 1.15 + 3 * statistics.stdev(rounds) / math.sqrt(len(rounds)) / mean
    # Samples do not see which mirrors would be dropped; at most half are.
    low = mean / error / (2 if search.request.has_some_mirrors else 1)
    return _rounded(mean), _rounded(low), _rounded(mean * error)


def _rounded(number: float) -> int:
    return round(float(f"{number:.3g}"))


def _seconds_per_work(plans: Sequence[tuple[Plan, Sample]], seconds: float) -> float:
    """Time small tasks, drawn by their weight, against the work that sampling expects of them."""
    rng, deadline = random.Random(0), time.monotonic() + seconds
    taken = work = 0.0
    while plans and (not work or time.monotonic() < deadline):
        plan, sample = rng.choices(plans, [each.work for _, each in plans])[0]
        walker, task = Walker(plan), Task()
        while sample.work > _TIMED_TASK and (parts := split(plan, task, 4)) not in ([], [task]):
            samples = [(part, walker.sample(part)) for part in parts]
            task, sample = rng.choices(samples, [each.work for _, each in samples])[0]
        began = time.perf_counter()
        for _ in walker.run(task):
            if time.monotonic() > deadline + seconds:
                break
        taken, work = taken + time.perf_counter() - began, work + sample.work
    return taken / max(work, 1)
