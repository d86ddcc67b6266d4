"""Build one slot's trie from its sorted words, in the layout that `Program` describes."""

import numpy as np
from numpy.typing import NDArray

from wordsquares.search.kernel.layout import SYMBOL_BITS
from wordsquares.search.kernel.parts import part


@part
def fill_trie(
    words: NDArray[np.uint8],
    length: int,
    shared: NDArray[np.uint8],
    first_nodes: NDArray[np.int64],
    next_node: NDArray[np.int64],
    first_masks: NDArray[np.int64],
    nodes: NDArray[np.uint32],
    masks: NDArray[np.uint32],
    wide: int,
) -> None:
    """Fill `nodes` and the zeroed `masks`.

    `words` has a run for each position. A word begins with `shared` letters of the one before it.
    `first_masks` has a place for each depth that needs masks.
    `next_node` is a copy of `first_nodes`, since a kernel cannot make an array.
    """
    count = len(shared)
    for row in range(count):
        common = np.int64(shared[row])
        for depth in range(common + 1 if row else 0, length + 1):
            letter = np.int64(words[(depth - 1) * count + row]) if depth else 0
            nodes[next_node[depth]] = next_node[depth + 1] << SYMBOL_BITS | letter
            next_node[depth] += 1
        for position in range(common, length):
            letter = np.int64(words[position * count + row])
            for depth in range(min(position + 1, len(first_masks))):
                width = first_nodes[depth + 1] - first_nodes[depth]
                place = (position - depth) * width + next_node[depth] - 1 - first_nodes[depth]
                masks[first_masks[depth] + (place << wide) + (letter >> 5)] |= 1 << (letter & 31)
