"""A request's search from end to end: its squares as they are found, or their number."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import chain, cycle

from wordsquares.messages import msg
from wordsquares.request.request import Request
from wordsquares.search.kernel.compiled import ENUMERATOR
from wordsquares.search.plan.index import Indexer
from wordsquares.search.plan.mirrors import MirrorRule, rule_by_pairs
from wordsquares.search.plan.plan import Plan, make_plan
from wordsquares.search.plan.problem import Problem, holding, standing_for_mirrors, whole_problem
from wordsquares.search.run.checkpoint import Checkpoint
from wordsquares.search.run.filling import Filling, has_gaps, is_loose
from wordsquares.search.run.finish import finisher
from wordsquares.search.run.in_order import Workers, in_order
from wordsquares.search.run.planner import (
    PLANNING,
    Assignment,
    assignments_of,
    choose_plan,
    cost_of,
    weigh,
)
from wordsquares.search.run.threads import Threads, all_cores
from wordsquares.search.run.turns import NOTHING, SEARCHING, Step, Turns
from wordsquares.search.run.walker import Finds, Grids, Sample
from wordsquares.watcher import Progress, Watcher, unwatched

# With more problems than this, each is planned only when its turn comes.
_PLANNED_AHEAD = 32
_WORK_TO_PLACE_A_SLOT = 2e5
_MOST_LISTED_TO_COUNT = 1_000_000  # The filler can count only by listing.
_WAITING = Progress(msg("Waiting for workers"))


@dataclass
class Search:
    """Runs a request. Each method ends only when complete, or raises what the watcher raised."""

    request: Request
    jobs: int | None = None
    watcher: Watcher = unwatched
    proven_empty: bool = False  # By an earlier search, which need not be repeated.
    # Set when parts of the request are searched separately, so that all keep the same mirror.
    mirrors_in_reading_order: bool = False
    checkpoint: Checkpoint | None = None
    cluster: str | None = None

    @property
    def _threads(self) -> int:
        return self.jobs or all_cores()

    def as_part_of(self, work: Progress) -> "Search":
        """The same search, reporting as a step of some larger work."""
        return replace(self, watcher=lambda step: self.watcher(step if step.once else work))

    def whole_problem(self) -> Problem | None:
        """The request without its required words; None if it plainly has no answer."""
        self.watcher(PLANNING)
        return None if self.proven_empty else whole_problem(self.request)

    def problems(self) -> list[Problem]:
        """Each answer belongs to exactly one of them."""
        return [*self.placings(whole)] if (whole := self.whole_problem()) else []

    def whole_problems(self) -> list[Problem]:
        """For a caller that searches every problem: only then can a grid stand for its mirror."""
        return [standing_for_mirrors(each, self.request) for each in self.problems()]

    def grids(self, limit: int | None = None, within: Problem | None = None) -> Generator[Grids]:
        """The squares in arrays that are never empty. `within` is a narrowed problem."""
        with closing(self._finds(within, limit, listing=True)) as stream:
            for finds in stream:
                if finds.grids is not None and finds.found:
                    yield finds.grids[:limit]
                    if limit is not None and (limit := limit - finds.found) <= 0:
                        return

    def count(self, limit: int | None = None, within: Problem | None = None) -> int:
        total = 0
        with closing(self._finds(within, limit, listing=False)) as stream:
            for finds in stream:
                total += finds.found
                if limit is not None and total >= limit:
                    return limit
        return total

    def plans(self, problems: Sequence[Problem], listing: bool) -> Iterator[tuple[Plan, Sample]]:
        return (x for x in self._planning(problems, listing) if isinstance(x, tuple))

    def placings(self, problem: Problem) -> Iterator[Problem]:
        for each in holding(problem, problem.unplaced(self.request)):
            yield each
            self.watcher(PLANNING)

    def _planning(
        self, problems: Sequence[Problem], listing: bool
    ) -> Iterator[tuple[Plan, Sample] | float]:
        """Each problem's plan, and between them the work that planning takes."""
        rule: MirrorRule | None = None
        if problems and (len(problems) > 1 or self.mirrors_in_reading_order):
            # A grid and its mirror may belong to different problems, so all need the same rule.
            rule = rule_by_pairs(problems[0], range(len(self.request.form.places)))
        for problem in problems:
            ENUMERATOR.load(self.watcher)
            if part := self.checkpoint and self.checkpoint.parts.get(problem.placed):
                plan = make_plan(problem, part.order, part.mirror_rule, Indexer(problem), listing)
                yield plan, weigh(plan, self.watcher, self._threads)
            else:
                yield from choose_plan(problem, listing, rule, self.watcher, self._threads)

    def _finds(self, within: Problem | None, limit: int | None, listing: bool) -> Generator[Finds]:
        found, checkpoint = 0, self.checkpoint
        try:
            for finds in checkpoint.replay() if checkpoint else ():
                found += finds.found
                yield finds
            if checkpoint and checkpoint.is_complete:
                return
            if whole := within or self.whole_problem():
                with closing(self._steps(whole, within is None, limit, listing)) as steps:
                    for finds, progress, _ in steps:
                        found += finds.found
                        yield finds
                        self.watcher(progress._replace(found=found))
            if checkpoint:
                checkpoint.complete()
        finally:
            if checkpoint:
                checkpoint.close()

    def _steps(
        self, whole: Problem, is_all: bool, limit: int | None, listing: bool
    ) -> Generator[Step]:
        """Who searches: the enumerator alone, or in turns with the filler."""
        request, form = self.request, self.request.form
        is_few = listing or (limit is not None and limit <= _MOST_LISTED_TO_COUNT)
        # A checkpoint and a cluster know only the enumerator's tasks.
        can_fill = has_gaps(form) and not self.checkpoint and self.cluster is None
        if can_fill and is_few:
            turns = Turns(Filling(request, whole, self.watcher), form, limit)
            with closing(self._enumerate(whole, is_all, limit, listing=True)) as steps:
                yield from turns.among(steps)
            return
        if can_fill and is_loose(form):
            filling, found = Filling(request, whole, self.watcher), 0
            for step in Turns(filling, form, None).turn():
                found += step.finds.found
                yield Step(NOTHING, SEARCHING)
            if filling.is_exhausted:
                yield Step(Finds(found, 0, 0, None), SEARCHING)
                return
        yield from self._enumerate(whole, is_all, limit, listing)

    def _enumerate(
        self, whole: Problem, is_all: bool, limit: int | None, listing: bool
    ) -> Generator[Step]:
        streams = (listing or limit is not None) and not self.checkpoint
        listing |= self.request.has_some_mirrors
        problems = []
        for problem in self.placings(whole):
            problems.append(standing_for_mirrors(problem, self.request) if is_all else problem)
            yield _planned(_WORK_TO_PLACE_A_SLOT * len(problem.domains))
        planning, plans = self._planning(problems, listing), []
        for each in planning:
            if not isinstance(each, tuple):
                yield _planned(each)
                continue
            plans.append(each)
            if len(problems) > _PLANNED_AHEAD:
                break
        costs = [cost_of(*each) for each in plans]
        shares = [cost / sum(costs) * len(plans) / len(problems) for cost in costs]
        later = (x for x in planning if isinstance(x, tuple))
        tasks = self._assignments(chain(plans, later), cycle(shares))
        expected = sum(costs) * len(problems) / max(len(plans), 1)
        with closing(self._workers(streams)) as workers:
            for tick in in_order(tasks, workers):
                if tick.finds and self.checkpoint:
                    self.checkpoint.record(tick.assignment, tick.finds)
                activity = SEARCHING if workers.threads() else _WAITING
                progress = activity._replace(share=tick.share_done)
                yield Step(tick.finds or NOTHING, progress, expected)

    def _assignments(
        self, plans: Iterator[tuple[Plan, Sample]], shares: Iterator[float]
    ) -> Iterator[Assignment | float]:
        for (plan, sample), share in zip(plans, shares, strict=False):
            part = self.checkpoint.parts.get(plan.problem.placed) if self.checkpoint else None
            yield from assignments_of(plan, sample, share, part.done if part else None)

    def _workers(self, streams: bool) -> Workers:
        if self.cluster is None:
            return Threads(self._threads, finisher(self.request), streams)
        from wordsquares.search.run.cluster import ClusterWorkers

        return ClusterWorkers(self.cluster, self._threads, self.request, self.watcher)


def _planned(work: float) -> Step:
    return Step(NOTHING._replace(work=int(work)), PLANNING)
