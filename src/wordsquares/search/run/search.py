"""A request's search from end to end: its squares as they are found, or their number."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace

from wordsquares.messages import msg
from wordsquares.request.request import Request
from wordsquares.search.kernel.compiled import kernel
from wordsquares.search.plan.index import Indexer
from wordsquares.search.plan.mirrors import MirrorRule, rule_by_pairs
from wordsquares.search.plan.plan import Plan, make_plan
from wordsquares.search.plan.problem import Problem, problems_of, standing_for_mirrors
from wordsquares.search.run.checkpoint import Checkpoint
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
from wordsquares.search.run.walker import Finds, Grids, Sample
from wordsquares.watcher import Progress, Watcher, unwatched

# With more problems than this, each is planned only when its turn comes.
_PLANNED_AHEAD = 32
SEARCHING, _WAITING = Progress(msg("Searching")), Progress(msg("Waiting for workers"))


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

    def problems(self) -> list[Problem]:
        problems = []
        self.watcher(PLANNING)
        for problem in () if self.proven_empty else problems_of(self.request):
            problems.append(problem)
            self.watcher(PLANNING)
        return problems

    def whole_problems(self) -> list[Problem]:
        """For a caller that searches every problem: only then can a grid stand for its mirror."""
        return [standing_for_mirrors(each, self.request) for each in self.problems()]

    def grids(
        self, limit: int | None = None, problems: Sequence[Problem] | None = None
    ) -> Generator[Grids]:
        """The squares in arrays that are never empty. With `problems`, only their squares."""
        with closing(self._finds(True, problems, hurry=True)) as stream:
            for finds in stream:
                if finds.grids is not None and finds.found:
                    yield finds.grids[:limit]
                    if limit is not None and (limit := limit - finds.found) <= 0:
                        return

    def count(self, limit: int | None = None, problems: Sequence[Problem] | None = None) -> int:
        total = 0
        listing = self.request.has_some_mirrors
        with closing(self._finds(listing, problems, hurry=limit is not None)) as stream:
            for finds in stream:
                total += finds.found
                if limit is not None and total >= limit:
                    return limit
        return total

    def plans(self, problems: Sequence[Problem], listing: bool) -> Iterator[tuple[Plan, Sample]]:
        rule: MirrorRule | None = None
        if problems and (len(problems) > 1 or self.mirrors_in_reading_order):
            # A grid and its mirror may belong to different problems, so all need the same rule.
            rule = rule_by_pairs(problems[0], range(len(self.request.form.places)))
        for problem in problems:
            kernel(self.watcher)
            if part := self.checkpoint and self.checkpoint.parts.get(problem.placed):
                plan = make_plan(problem, part.order, part.mirror_rule, Indexer(problem), listing)
                yield plan, weigh(plan, self.watcher, self._threads)
            else:
                yield choose_plan(problem, listing, rule, self.watcher, self._threads)

    def _assignments(
        self, problems: Sequence[Problem], listing: bool
    ) -> Iterator[Assignment | float]:
        shared: Iterator[tuple[Plan, Sample, float]]
        if len(problems) > _PLANNED_AHEAD:
            shared = ((*each, 1 / len(problems)) for each in self.plans(problems, listing))
        else:
            plans = list(self.plans(problems, listing))
            total = sum(cost_of(*each) for each in plans)
            shared = ((*each, cost_of(*each) / total) for each in plans)
        for plan, sample, share in shared:
            part = self.checkpoint.parts.get(plan.problem.placed) if self.checkpoint else None
            yield from assignments_of(plan, sample, share, part.done if part else None)

    def _finds(
        self, listing: bool, problems: Sequence[Problem] | None, hurry: bool
    ) -> Generator[Finds]:
        """`hurry` yields squares before their task ends, except with a checkpoint or cluster."""
        found, checkpoint = 0, self.checkpoint
        try:
            for finds in checkpoint.replay() if checkpoint else ():
                found += finds.found
                yield finds
            if checkpoint and checkpoint.is_complete:
                return
            tasks = self._assignments(
                self.whole_problems() if problems is None else problems, listing
            )
            with closing(self._workers(streams=hurry and not checkpoint)) as workers:
                for tick in in_order(tasks, workers):
                    if tick.finds:
                        if checkpoint:
                            checkpoint.record(tick.assignment, tick.finds)
                        found += tick.finds.found
                        yield tick.finds
                    activity = SEARCHING if workers.threads() else _WAITING
                    self.watcher(activity._replace(share=tick.share_done, found=found))
            if checkpoint:
                checkpoint.complete()
        finally:
            if checkpoint:
                checkpoint.close()

    def _workers(self, streams: bool) -> Workers:
        if self.cluster is None:
            return Threads(self._threads, finisher(self.request), streams)
        from wordsquares.search.run.cluster import ClusterWorkers

        return ClusterWorkers(self.cluster, self._threads, self.request, self.watcher)
