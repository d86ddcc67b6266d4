"""Whether a slot can take a word: one problem, asked of both engines in turn."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import cycle, islice

from wordsquares.search.plan.index import Indexer
from wordsquares.search.plan.mirrors import MirrorRule
from wordsquares.search.plan.order import arrange
from wordsquares.search.plan.plan import make_plan
from wordsquares.search.plan.problem import Problem
from wordsquares.search.run.filling import Filling, is_loose
from wordsquares.search.run.search import Search
from wordsquares.search.run.task import Task
from wordsquares.search.run.walker import Walker

_WORK_A_TURN = 2_000_000  # Between looks at the clock.
_FILLERS_LEAD = 25  # Turns. Most words of a loose figure need no plan at all.

Turns = Iterator[bool]  # For each turn, whether it found a square. It ends when there is none.


class Prover:
    def __init__(self, search: Search, problem: Problem, slot: int) -> None:
        self._search, self._problem, self._slot = search, problem, slot
        self._walkers: dict[int, Walker] = {}

    @cached_property
    def filling(self) -> Filling:
        return Filling(self._search.request, self._problem, self._search.watcher)

    @cached_property
    def _indexer(self) -> Indexer:
        return Indexer(self._problem)

    def walker(self, first: int) -> Walker:
        """One whose first driver is this slot, so that each of its words is a task."""
        if first not in self._walkers:
            problem, slots = self._problem, self._problem.form.slots
            family = [n for n, x in enumerate(slots) if x.direction == slots[first].direction]
            settled = [n for n, domain in enumerate(problem.domains) if len(domain) == 1]
            order = arrange(problem, [first, *settled, *family, *range(len(slots))])
            # When listing, the kernel comes back as soon as it has some squares.
            plan = make_plan(problem, order, MirrorRule(), self._indexer, True, is_brief=True)
            self._walkers[first] = Walker(plan)
        return self._walkers[first]

    def turns(self, word: int, letters: Sequence[int]) -> Turns:
        """`word` is the id of the word that has these letters."""
        enumerator = self._enumerated(letters)
        if not is_loose(self._problem.form):
            yield from enumerator
        elif word in self._problem.domains[self._slot].ids:
            filler = self._filled(word)
            yield from islice(filler, _FILLERS_LEAD)
            for engine in cycle([filler, enumerator]):
                if (has_found := next(engine, None)) is None:
                    return
                yield has_found

    def _filled(self, word: int) -> Turns:
        self.filling.restart((self._slot, word))
        while not self.filling.is_exhausted:
            yield self.filling.step(1, _WORK_A_TURN).found > 0

    def _enumerated(self, letters: Sequence[int]) -> Turns:
        walker, problem = self.walker(self._slot), self._problem
        in_cell = dict(zip(problem.form.slots[self._slot].cells, letters, strict=True))
        bound = "".join(problem.alphabet[in_cell[cell]] for cell in walker.plan.order[0].cells)
        for finds in walker.run(Task(bound, bound), _WORK_A_TURN):
            yield finds.found > 0
