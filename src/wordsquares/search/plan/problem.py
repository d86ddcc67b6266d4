"""A request in numbers: for each slot, the words that can still fill it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordsquares.forms.form import Form, Slot
from wordsquares.request.request import Request
from wordsquares.request.vocabulary import Vocabulary

# Slots with the same words share a trie, which is worth more than dropping a few dead words.
_WORTH_DROPPING = 0.2


@dataclass(frozen=True, eq=False)
class Domain:
    """The words of one slot."""

    columns: NDArray[np.uint16]  # Letters, by the slot's distinct cell and then by word.
    ids: NDArray[np.uint32]  # Each word's row on its shelf; past the end for an unlisted word.
    alphabet_size: int

    def __len__(self) -> int:
        return len(self.ids)

    def select(self, wanted: NDArray[np.bool_]) -> "Domain":
        if wanted.all():
            return self
        rows = np.flatnonzero(wanted)
        return Domain(self.columns.take(rows, axis=1), self.ids[rows], self.alphabet_size)

    @cached_property
    def histogram(self) -> NDArray[np.intp]:
        """How many words have each letter in each cell."""
        return np.array([np.bincount(c, minlength=self.alphabet_size) for c in self.columns])


class Bag(NamedTuple):
    counts: dict[int, int]  # By letter.
    weights: tuple[int, ...]  # By cell: how many of the bag's letters it takes.


@dataclass(frozen=True, eq=False)
class Problem:
    form: Form
    vocabulary: Vocabulary
    domains: tuple[Domain, ...]  # One for each slot of the form.
    givens: dict[int, int]
    distinct: bool
    bag: Bag | None
    # Set when every answer's mirror is an answer, and only one of the two is wanted.
    mirror: tuple[int, ...] | None
    both_mirrors: bool = False  # Both are wanted: one is searched, and its mirror is added to it.
    placed: tuple[int, ...] = ()  # For each required word, the first slot that has it.

    @property
    def alphabet(self) -> tuple[str, ...]:
        return self.vocabulary.lexicon.alphabet

    @cached_property
    def slots(self) -> tuple[tuple[int, ...], ...]:
        """Each slot's distinct cells."""
        return tuple(tuple(dict.fromkeys(slot.cells)) for slot in self.form.slots)

    def with_domains(self, domains: Sequence[Domain]) -> "Problem | None":
        """This problem with other words, narrowed. None if that leaves a slot empty."""
        narrowed = _narrow(self.slots, list(domains), len(self.form.places))
        return None if narrowed is None else replace(self, domains=narrowed)

    def possible_letters(self) -> list[list[int]]:
        """For each cell, the letters that all its slots have there."""
        possible = np.ones((len(self.form.places), len(self.alphabet)), bool)
        for cell, letter in self.givens.items():
            possible[cell] = np.arange(len(self.alphabet)) == letter
        for cells, domain in zip(self.slots, self.domains, strict=True):
            possible[list(cells)] &= domain.histogram > 0
        return [np.flatnonzero(letters).tolist() for letters in possible]

    def with_letter(self, cell: int, letter: int) -> "Problem | None":
        return self.with_domains(
            [
                each.select(each.columns[cells.index(cell)] == letter) if cell in cells else each
                for cells, each in zip(self.slots, self.domains, strict=True)
            ]
        )

    def unplaced(self, request: Request) -> Sequence[tuple[int, int]]:
        """The required words that have no slot yet, each as (length, id)."""
        return self.vocabulary.rows_of(request.required)[len(self.placed) :]

    def placings(self, length: int, word: int) -> Iterator["Problem"]:
        """A problem for each slot that can be the first to hold a word, so none overlap."""
        domains = list(self.domains)
        for index, slot in enumerate(self.form.slots):
            if len(slot.cells) == length and (is_word := domains[index].ids == word).any():
                placed = [*domains[:index], domains[index].select(is_word), *domains[index + 1 :]]
                if problem := self.with_domains(placed):
                    yield replace(problem, placed=(*self.placed, index))
                if not self.distinct:
                    domains[index] = domains[index].select(~is_word)


def problems_of(request: Request) -> Iterator[Problem]:
    """Split a request into problems. Each answer belongs to exactly one of them."""
    if whole := whole_problem(request):
        yield from holding(whole, whole.unplaced(request))


def standing_for_mirrors(problem: Problem, request: Request) -> Problem:
    """Where both mirrors are wanted, search one and let it stand for the two.

    This is right only if all the request's problems are searched, and none is narrowed further.
    """
    mirror = request.form.mirror or ()
    has_pairs = any(
        cell != other and cell not in problem.givens for cell, other in enumerate(mirror)
    )
    if has_pairs and request.mirrors and request.is_symmetric:
        return replace(problem, mirror=mirror, both_mirrors=True)
    return problem


def holding(problem: Problem, words: Sequence[tuple[int, int]]) -> Iterator[Problem]:
    """The problems whose answers hold all these words, each given as (length, id)."""
    if not words:
        yield problem
        return
    for placed in problem.placings(*words[0]):
        yield from holding(placed, words[1:])


def bag_of(request: Request) -> Bag | None:
    if request.bag is None:
        return None
    numbers = request.vocabulary.lexicon.numbers
    counts = {numbers[letter]: count for letter, count in request.bag.items()}
    return Bag(counts, request.form.open_places(request.givens))


def whole_problem(request: Request) -> Problem | None:
    """The request without its required words; None if it plainly has no answer."""
    form, lexicon = request.form, request.vocabulary.lexicon
    givens = {cell: lexicon.numbers[letter] for cell, letter in request.givens.items()}
    bag = bag_of(request)
    mirror = form.mirror if not request.mirrors and request.is_symmetric else None
    problem = Problem(form, request.vocabulary, (), givens, not request.repeats, bag, mirror)

    alike: dict[tuple[object, ...], Domain] = {}
    domains = []
    for slot in form.slots:
        key = tuple(
            (slot.cells.index(cell), givens.get(cell), bag and bag.weights[cell])
            for cell in slot.cells
        )
        if key not in alike:
            alike[key] = affordable(fitting_words(request, slot), slot, bag)
        domains.append(alike[key])
    return problem.with_domains(domains)


def fitting_words(request: Request, slot: Slot) -> Domain:
    """The words that agree with a slot's given letters, and with any cell that it holds twice."""
    vocabulary, lexicon = request.vocabulary, request.vocabulary.lexicon
    firsts = [slot.cells.index(cell) for cell in dict.fromkeys(slot.cells)]
    shelf = lexicon.shelf(len(slot.cells)).letters
    if (word := request.given_word(slot)) is not None:
        row = lexicon.row_of(word)
        if row is None:
            row = len(shelf) + [*map(request.given_word, request.form.slots)].index(word)
        letters = [[lexicon.numbers[request.givens[slot.cells[at]]]] for at in firsts]
        given = Domain(
            np.array(letters, np.uint16), np.array([row], np.uint32), len(lexicon.alphabet)
        )
        return given.select(np.array([word not in request.banned]))
    fits = vocabulary.usable(len(slot.cells)).copy()
    for at, cell in enumerate(slot.cells):
        if cell in request.givens:
            fits &= shelf[:, at] == lexicon.numbers[request.givens[cell]]
        elif (first := slot.cells.index(cell)) < at:
            fits &= shelf[:, at] == shelf[:, first]
    rows = np.flatnonzero(fits)
    columns = np.ascontiguousarray(shelf.take(rows, axis=0).T[firsts])
    return Domain(columns, rows.astype(np.uint32), len(lexicon.alphabet))


def affordable(domain: Domain, slot: Slot, bag: Bag | None) -> Domain:
    if bag is None:
        return domain
    weights = np.array([bag.weights[cell] for cell in dict.fromkeys(slot.cells)])
    counts = np.zeros(domain.alphabet_size, np.int64)
    counts[list(bag.counts)] = list(bag.counts.values())
    for position, weight in enumerate(weights):
        domain = domain.select((counts >= weight)[domain.columns[position]])
    for letter, count in bag.counts.items():
        if count < weights.sum():
            domain = domain.select(weights @ (domain.columns == letter) <= count)
    return domain


def _narrow(
    slots: Sequence[tuple[int, ...]], domains: list[Domain], cell_count: int
) -> tuple[Domain, ...] | None:
    """Drop words that put a letter where a crossing slot cannot have it, until few are dropped."""
    possible = np.ones((cell_count, domains[0].alphabet_size), bool)
    changed = True
    while changed:
        changed = False
        for cells, domain in zip(slots, domains, strict=True):
            possible[list(cells)] &= domain.histogram > 0
        for index, (cells, domain) in enumerate(zip(slots, domains, strict=True)):
            allowed = possible[list(cells)]
            misfits = (domain.histogram * ~allowed).sum(axis=1)
            if misfits.sum() >= _WORTH_DROPPING * len(domain):
                for position in np.argsort(-misfits)[: np.count_nonzero(misfits)]:
                    domain = domain.select(allowed[position][domain.columns[position]])
                if not len(domain):
                    return None
                possible[list(cells)] &= domain.histogram > 0
                domains[index], changed = domain, True
    return tuple(domains)
