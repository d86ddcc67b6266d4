"""A request's search from end to end: its squares as they are found, or their number."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from wordsquares.request.check import are_answers
from wordsquares.request.request import Request
from wordsquares.search.kernel.compiled import kernel
from wordsquares.search.plan import MirrorPairs, Plan, mirror_pairs
from wordsquares.search.planner import Piece, choose_plan, cost_of, pieces_of
from wordsquares.search.problem import Problem, problems_of
from wordsquares.search.threads import Threads, all_cores
from wordsquares.search.walker import Batch, Grids, Sample
from wordsquares.watcher import Progress, Watcher, unwatched
from wordsquares.words.lexicon import sort_rows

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
    nodes: int = 0  # Partial grids kept so far, which compares methods on any machine.

    def as_part_of(self, work: Progress) -> "Search":
        """The same search, reporting as a step of some larger work."""
        return replace(self, watcher=lambda step: self.watcher(step if step.once else work))

    def problems(self) -> list[Problem]:
        problems = []
        self.watcher(Progress("Planning the search"))
        for problem in () if self.proven_empty else problems_of(self.request):
            problems.append(problem)
            self.watcher(Progress("Planning the search"))
        return problems

    def grids(
        self, limit: int | None = None, problems: Sequence[Problem] | None = None
    ) -> Generator[Grids]:
        """The squares in batches, none of them empty: all, or those of some of the problems."""
        with closing(self._batches(True, problems)) as batches:
            for batch in batches:
                if batch.grids is not None and batch.found:
                    yield batch.grids[:limit]
                    if limit is not None and (limit := limit - batch.found) <= 0:
                        return

    def count(self, limit: int | None = None, problems: Sequence[Problem] | None = None) -> int:
        total = 0
        with closing(self._batches(self.request.has_some_mirrors, problems)) as batches:
            for batch in batches:
                total += batch.found
                if limit is not None and total >= limit:
                    return limit
        return total

    def plans(self, problems: Sequence[Problem], listing: bool) -> Iterator[tuple[Plan, Sample]]:
        pairs: MirrorPairs | None = None
        if problems and (len(problems) > 1 or self.mirrors_in_reading_order):
            # A grid and its mirror may belong to different problems, so all need the same rule.
            pairs = mirror_pairs(problems[0], range(len(self.request.form.places)))
        for problem in problems:
            kernel(self.watcher)
            yield choose_plan(problem, listing, pairs, self.watcher)

    def _pieces(self, problems: Sequence[Problem], listing: bool) -> Iterator[Piece]:
        if len(problems) > _PLANNED_AHEAD:
            for plan, sample in self.plans(problems, listing):
                yield from pieces_of(plan, sample, 1 / len(problems))
            return
        plans = list(self.plans(problems, listing))
        total = sum(cost_of(*each) for each in plans)
        for plan, sample in plans:
            yield from pieces_of(plan, sample, cost_of(plan, sample) / total)

    def _batches(self, listing: bool, problems: Sequence[Problem] | None) -> Generator[Batch]:
        problems = self.problems() if problems is None else problems
        threads = Threads(self.jobs or all_cores(), finisher(self.request))
        found = 0
        with closing(threads.run(self._pieces(problems, listing))) as batches:
            for batch in batches:
                if batch:
                    found += batch.found
                    self.nodes += batch.nodes
                    yield batch
                self.watcher(Progress("Searching", min(threads.share_done, 1), found))


def finisher(request: Request) -> Callable[[Batch], Batch]:
    """What is left to do to a batch: settle which of two mirrors is reported, and sort it."""
    mirror = [] if request.mirrors else list(request.form.mirror or ())
    symmetric, has_some_mirrors = request.is_symmetric, request.has_some_mirrors

    def finish(batch: Batch) -> Batch:
        if (grids := batch.grids) is None or not batch.found:
            return batch
        if mirror and symmetric:
            grids = np.where(_precedes(grids[:, mirror], grids)[:, None], grids[:, mirror], grids)
        elif has_some_mirrors:
            later = np.flatnonzero(_precedes(grids[:, mirror], grids))
            grids = np.delete(grids, later[are_answers(request, grids[later][:, mirror])], axis=0)
        return batch._replace(found=len(grids), grids=grids[sort_rows(grids)])

    return finish


def _precedes(a: Grids, b: Grids) -> NDArray[np.bool_]:
    rows, first_difference = np.arange(len(a)), (a != b).argmax(axis=1)
    return np.asarray(a[rows, first_difference] < b[rows, first_difference])
