"""A sieve throws out partial grids that are bound to fail a few rows later, in one step.

Two crossing slots "meet" in a cell that is still empty, and must allow some common letter there.
For each trie node and next letter, a slot's table holds one mask for each meeting: the letters
that the slot would then allow in that cell, or all letters if the meeting is not its own. An AND
over the slots leaves an empty mask wherever a meeting fails.

Masks have 16 bits, so rare letters share one. That can let a dead grid through, never lose one.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordsquares.search.kernel.layout import SIEVE_MEETINGS, SIEVE_SLOTS, SYMBOLS
from wordsquares.search.plan.index import Trie

_BITS = 16


class Sieved(NamedTuple):
    """A slot that gets one letter at this level."""

    trie: Trie
    depth: int  # How many letters it has before that one.
    letters: NDArray[np.uint8]  # By the driver's row.
    positions: dict[int, int]  # By meeting: the position of that meeting's cell in this slot.


def sieve_tables(slots: Sequence[Sieved]) -> tuple[NDArray[np.uint16], NDArray[np.uint32]]:
    """All the masks, and where to start reading them for each driver's row and each slot."""
    folding = _folding(np.concatenate([slot.letters for slot in slots]))
    places = np.empty((len(slots[0].letters), SIEVE_SLOTS), np.uint32)
    tables, start = [], 0
    for number, (trie, depth, letters, positions) in enumerate(slots):
        children = trie.children(depth).T[: int(letters.max()) + 1]
        count = trie.first_nodes[depth + 2] - trie.first_nodes[depth + 1]
        masks = np.full((count, SIEVE_MEETINGS), (1 << _BITS) - 1, np.uint16)
        for meeting, position in positions.items():
            at = trie.masks_at(depth + 1, position)
            octets = trie.masks[at : at + (count << trie.wide)].view(np.uint8).reshape(count, -1)
            masks[:, meeting] = np.bitwise_or.reduce([*map(np.take, folding, octets.T)])
        tables.append(masks.take(children.ravel(), axis=0))
        stride = children.shape[1] * SIEVE_MEETINGS
        # The kernel reads a fixed number of slots. Repeating the last one does not alter the AND.
        places[:, number:] = (start + stride * letters.astype(np.uint32))[:, None]
        start += tables[-1].size
    return np.concatenate(tables), places


def _folding(letters: NDArray[np.uint8]) -> NDArray[np.uint16]:
    """Tables that shorten a mask to 16 bits: one for each of its bytes, by the byte's value."""
    counts = np.bincount(letters, minlength=SYMBOLS)
    loads, bits = [0] * _BITS, np.zeros(SYMBOLS, np.uint16)
    for letter in np.argsort(-counts, kind="stable"):
        lightest = loads.index(min(loads))
        loads[lightest] += counts[letter]
        bits[letter] = 1 << lightest
    present = np.unpackbits(np.arange(256, dtype=np.uint8)[None], axis=0, bitorder="little")
    return np.asarray(np.bitwise_or.reduce(bits.reshape(-1, 8, 1) * present, axis=1))
