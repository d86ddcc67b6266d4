"""A problem's words as the filler takes them: a table for each length, in order of preference."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordsquares.search.plan.problem import Domain, Problem

# For a length, a number for each word of that shelf. The higher ones are tried first.
Preference = Callable[[int], NDArray[np.float64]]


class WordTable(NamedTuple):
    letters: NDArray[np.uint16]  # By row, then position.
    rows: NDArray[np.intp]  # By word id; -1 where no slot has the word.

    def blocks(self, domain: Domain) -> NDArray[np.int64]:
        held = np.zeros(-(-len(self.letters) // 64) * 64, bool)
        held[self.rows[domain.ids]] = True
        bits = np.packbits(held, bitorder="little").view("<i8")
        numbers = np.flatnonzero(bits)
        return np.stack([numbers, bits[numbers]], axis=1).ravel()


def word_table(problem: Problem, slots: Sequence[int], preference: Preference) -> WordTable:
    """For some slots of one length."""
    length = len(problem.form.slots[slots[0]].cells)
    shelf = problem.vocabulary.lexicon.shelf(length).letters
    # A given word that the list lacks has an id past the end of the shelf.
    is_held = np.zeros(len(shelf) + len(problem.domains), bool)
    for domain in {problem.domains[slot] for slot in slots}:
        is_held[domain.ids] = True
    listed = np.flatnonzero(is_held[: len(shelf)])
    listed = listed[np.argsort(-preference(length)[listed], kind="stable")]
    unlisted = np.flatnonzero(is_held[len(shelf) :])
    given = [[problem.givens[cell] for cell in problem.form.slots[x].cells] for x in unlisted]
    rows = np.full(len(is_held), -1)
    rows[np.append(listed, unlisted + len(shelf))] = np.arange(len(listed) + len(unlisted))
    letters = [shelf.take(listed, axis=0), np.array(given, np.uint16).reshape(-1, length)]
    return WordTable(np.concatenate(letters), rows)


def scattered(count: int, seed: int = 0) -> NDArray[np.float64]:
    """Numbers from 0 to 1 in no order, the same on any machine."""
    mixed = (np.arange(count, dtype=np.uint64) + np.uint64(seed % 2**32 << 32)) * _MIXER
    return np.asarray(((mixed ^ mixed >> np.uint64(31)) * _MIXER >> np.uint64(11)) / 2.0**53)


_MIXER = np.uint64(0x9E3779B97F4A7C15)
