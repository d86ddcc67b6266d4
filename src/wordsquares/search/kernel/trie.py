"""Build one slot's trie from its sorted words, in the two layouts that `Program` describes."""

import numpy as np
from numpy.typing import NDArray

from wordsquares.search.kernel.layout import SYMBOL_BITS


def fill_trie(
    words: NDArray[np.uint8],
    shared: NDArray[np.int64],
    ids: NDArray[np.uint32],
    next_node: NDArray[np.int64],
    next_record: NDArray[np.int64],
    nodes: NDArray[np.uint32],
    records: NDArray[np.int64],
) -> None:
    """Fill `nodes` and the zeroed `records`.

    `words` has a column for each word, which begins with `shared` letters of the one before it.
    The two cursors start at each depth's first place. `next_record` ends one depth past the last
    that needs records.
    """
    length, record_depth = len(words), len(next_record) - 2
    for row in range(len(ids)):
        for depth in range(shared[row] + 1 if row else 0, length + 1):
            letter = np.int64(words[depth - 1, row]) if depth else 0
            nodes[next_node[depth]] = next_node[depth + 1] << SYMBOL_BITS | letter
            if depth <= record_depth:
                header = next_record[depth + 1] << 32 | next_node[depth]
                records[next_record[depth]] = header if depth < length else np.int64(ids[row])
                next_record[depth] += 1 + length - depth
            next_node[depth] += 1
        for position in range(shared[row], length):
            bit = 1 << np.int64(words[position, row])
            for depth in range(min(position, record_depth) + 1):
                # The cursor stands just past the record, whose last word is the last position's.
                records[next_record[depth] - length + position] |= bit
