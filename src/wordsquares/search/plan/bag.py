"""A bag of letters as budgets: several counters packed in each 32-bit value."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordsquares.search.plan.problem import Bag


class Budget(NamedTuple):
    start: int
    guards: int  # A set bit above each counter. Overspending borrows from it, and so shows.
    prices: NDArray[np.uint32]  # By letter.

    def costs(self, columns: NDArray[np.uint16], weights: Sequence[int]) -> NDArray[np.uint32]:
        """Each word's cost, packed. Words too dear for the bag are gone, so nothing overflows."""
        total = np.zeros(columns.shape[1], np.uint32)
        for letters, weight in zip(columns, weights, strict=True):
            total += self.prices[letters] * np.uint32(weight)
        return total


def budgets_of(bag: Bag | None, alphabet_size: int) -> list[Budget]:
    budgets: list[Budget] = []
    shift = 32
    # Scarce letters run out first, so they share the budget that is checked first.
    for count, letter in sorted((n, x) for x, n in bag.counts.items()) if bag else ():
        bits = count.bit_length()
        if shift + bits + 1 > 32:
            budgets.append(Budget(0, 0, np.zeros(alphabet_size, np.uint32)))
            shift = 0
        start, guards, prices = budgets[-1]
        guard = 1 << (shift + bits)
        prices[letter] = 1 << shift
        budgets[-1] = Budget(start | guard | count << shift, guards | guard, prices)
        shift += bits + 1
    return budgets
