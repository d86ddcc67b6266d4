"""A request's search from end to end: its squares as they are found, or their number."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace

from wordsquares.request.request import Request
from wordsquares.search.checkpoint import Checkpoint
from wordsquares.search.finish import finisher
from wordsquares.search.index import Indexer
from wordsquares.search.kernel.compiled import kernel
from wordsquares.search.mirrors import MirrorRule, rule_by_pairs
from wordsquares.search.plan import Plan, make_plan
from wordsquares.search.planner import PLANNING, Piece, choose_plan, cost_of, pieces_of, weigh
from wordsquares.search.problem import Problem, problems_of, standing_for_mirrors
from wordsquares.search.threads import Threads, all_cores
from wordsquares.search.walker import Batch, Grids, Sample
from wordsquares.search.whole_tasks import LocalWorkers, Workers, results_in_order
from wordsquares.watcher import Progress, Watcher, unwatched

# With more problems than this, each is planned only when its turn comes.
_PLANNED_AHEAD = 32


@dataclass
class Search:
    """Runs a request. Each method ends only when complete, or raises what the watcher raised."""

    request: Request
    jobs: int | None = None
    watcher: Watcher = unwatched
    proven_empty: bool = False  # By an earlier search, which need not be repeated.
    # Whether parts of the request, searched separately, must agree on which mirror they keep.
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
        """As `problems`, for a search of them all: then one of two mirrors can stand for both."""
        return [standing_for_mirrors(each, self.request) for each in self.problems()]

    def grids(
        self, limit: int | None = None, problems: Sequence[Problem] | None = None
    ) -> Generator[Grids]:
        """The squares in batches, none of them empty: all, or those of some of the problems."""
        with closing(self._batches(True, problems, hurry=True)) as batches:
            for batch in batches:
                if batch.grids is not None and batch.found:
                    yield batch.grids[:limit]
                    if limit is not None and (limit := limit - batch.found) <= 0:
                        return

    def count(self, limit: int | None = None, problems: Sequence[Problem] | None = None) -> int:
        total = 0
        listing = self.request.has_some_mirrors
        with closing(self._batches(listing, problems, hurry=limit is not None)) as batches:
            for batch in batches:
                total += batch.found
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

    def _pieces(self, problems: Sequence[Problem], listing: bool) -> Iterator[Piece | float]:
        shared: Iterator[tuple[Plan, Sample, float]]
        if len(problems) > _PLANNED_AHEAD:
            shared = ((*each, 1 / len(problems)) for each in self.plans(problems, listing))
        else:
            plans = list(self.plans(problems, listing))
            total = sum(cost_of(*each) for each in plans)
            shared = ((*each, cost_of(*each) / total) for each in plans)
        for plan, sample, share in shared:
            part = self.checkpoint.parts.get(plan.problem.placed) if self.checkpoint else None
            yield from pieces_of(plan, sample, share, part.done if part else None)

    def _batches(
        self, listing: bool, problems: Sequence[Problem] | None, hurry: bool
    ) -> Generator[Batch]:
        """In a hurry, squares are handed over before their task ends, unless it must be whole."""
        found, checkpoint = 0, self.checkpoint
        try:
            for batch in checkpoint.replay() if checkpoint else ():
                found += batch.found
                yield batch
            if checkpoint and checkpoint.is_complete:
                return
            pieces = self._pieces(self.whole_problems() if problems is None else problems, listing)
            streams = hurry and not (checkpoint or self.cluster)
            with closing(self._streamed(pieces) if streams else self._whole(pieces)) as steps:
                for step, progress in steps:
                    if step:
                        found += step.found
                        yield step
                    self.watcher(progress._replace(found=found))
            if checkpoint:
                checkpoint.complete()
        finally:
            if checkpoint:
                checkpoint.close()

    def _streamed(
        self, pieces: Iterator[Piece | float]
    ) -> Generator[tuple[Batch | None, Progress]]:
        threads = Threads(self._threads, finisher(self.request))
        with closing(threads.run(x for x in pieces if isinstance(x, Piece))) as batches:
            for batch in batches:
                yield batch, Progress("Searching", min(threads.share_done, 1))

    def _whole(self, pieces: Iterator[Piece | float]) -> Generator[tuple[Batch | None, Progress]]:
        share = 0.0

        def unfinished() -> Iterator[Piece]:
            nonlocal share
            for piece in pieces:
                if isinstance(piece, Piece):
                    yield piece
                else:
                    share += piece

        with closing(self._workers()) as workers:
            for result in results_in_order(unfinished(), workers):
                if result:
                    share += result[0].share
                    if self.checkpoint:
                        self.checkpoint.record(*result)
                activity = "Searching" if workers.threads() else "Waiting for workers"
                yield result[1] if result else None, Progress(activity, min(share, 1))

    def _workers(self) -> Workers:
        if self.cluster is None:
            return LocalWorkers(self._threads, finisher(self.request))
        from wordsquares.search.cluster import ClusterWorkers

        return ClusterWorkers(self.cluster, self._threads, self.request, self.watcher)
