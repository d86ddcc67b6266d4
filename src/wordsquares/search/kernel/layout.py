"""The arrays that the planner fills and the kernel reads. Importing this does not load Numba."""

from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

LANES = 512  # Partial grids that advance together, one to a bit.
VECTOR = 8  # 64-bit words in a vector of lanes.
SYMBOL_BITS = 6
SYMBOLS = 1 << SYMBOL_BITS  # Letters that fit one mask.
PAIRS = 1024  # (lane, word) pairs that one expansion aims at; it may take LANES - 1 more.
COLUMN = PAIRS + 2 * LANES + 16  # Room for a pool's worst case; the 16 staggers cache sets.
BATCH = 8192  # Finished squares after which the kernel hands them over.
RESULT_COLUMN = BATCH + COLUMN
# As a step's `first_child`: `trie_at` is a table of children, by node * SYMBOLS + letter.
TABLED = -1
LOW_HALF = 0xFFFFFFFF
_CACHE_LINE = 64
SIEVE_SLOTS, SIEVE_MEETINGS = 6, 16
CORNER = 3  # The drivers that are weighed against their mirrors.

# The first columns of the pool describe the pairs being expanded.
PAIR_LANE, PAIR_ROW, PAIR_SELF, SELECTION = (index * COLUMN for index in range(4))
FIRST_FREE_COLUMN = 4 * COLUMN


class Job(IntEnum):
    INDEX = 0
    SAMPLE = 1
    SEARCH = 2


class Op(IntEnum):
    """A step of an expansion: one loop over the selected pairs. Fields are those of `STEP`."""

    FETCH = 0  # target = a, from the pair's lane
    ADVANCE = 1  # target = the child of node a by the pair's letter
    REQUIRE = 2  # Keep the pair if node a has a child by the pair's letter.
    MEET = 3  # Keep it if a mask of node a and a mask of node b share a letter.
    LOOK_UP = 4  # target = a value of word a
    DIFFER = 5  # Keep it if a and b differ.
    SPEND = 6  # target = budget a less the cost of the pair's word; keep it if that is not owed.
    ORDER = 7  # While `target` marks a tie, keep it if a letter of word a <= one of word b.
    TALLY = 8  # Count the pairs whose a marks a tie.
    KEEP = 9  # Copy a to column `target` of the next level.
    ADVANCE_KEEP = 10  # ADVANCE, straight into that column.
    WEIGH = 11  # target = whether the two sides of the corner weigh the same
    SIEVE = 12  # Many MEETs at once, from the lanes' nodes. It is a level's first step.


def fields(*names: str) -> np.dtype[np.void]:
    return np.dtype([(name, np.int64) for name in names], align=True)


# `target`, `a`, `b` and `via` are places in the pool; `via` is PAIR_LANE or PAIR_SELF, and says
# how a pair finds its value in column `a`. The `_at` fields are offsets in the program's arrays.
STEP = fields(
    "op",
    "target",
    "a",
    "via",
    "a_at",
    "b",
    "b_at",
    "letters_at",
    "trie_at",
    "first_child",
    "guards",
    "first_crosser",
)
# A slot that crosses the driver: its column, and where its masks for that cell are. A sieve
# lists its slots here too, for their columns.
CROSSER = fields("column", "mask_at")
CELL = fields("first_crosser", "end_crosser")
# A driver of the corner, and its mirror, which has `nodes` nodes before its last corner letter.
LINE = fields(
    "row_column", "driver_weights_at", "node_column", "mirror_weights_at", "nodes", "letters_at"
)
LEVEL = fields(
    "node_column", "trie_at", "first_node", "first_leaf", "rows", "entries_at", "symbols",
    "first_cell", "end_cell", "first_step", "end_step", "first_column", "end_column",
)  # fmt: skip
# `waiting` lanes sit in the pool. The last join took those from `base` up, and made `entries`,
# of which `expanded` are done. The task allows the driver's rows from `first_row` to `end_row`.
STATE = fields("waiting", "base", "entries", "expanded", "first_row", "end_row")
# Levels up to `flushed` get no more lanes. `nodes` are the partial grids that were kept, and
# `tied` the squares found that the mirror rule does not tell from their mirrors.
COUNTERS = fields("depth", "flushed", "found", "tied", "nodes", "work")


def aligned(count: int, kind: type[np.generic]) -> NDArray[Any]:
    """Room for numbers, starting on a cache line."""
    room = np.empty(count + _CACHE_LINE, kind)
    skip = -room.ctypes.data % _CACHE_LINE // room.itemsize
    return room[skip : skip + count]


class Program(NamedTuple):
    """One plan, shared by all threads. `entry.py` reads these fields, and a scratch's, in order.

    The pool names a node by its place among those of its depth, so a leaf is its word's row.
    """

    tries: NDArray[np.uint32]  # Nodes in level order: first child << 6 | letter.
    # For each depth and each position from there on, the letters possible under each node. A step
    # reads one such run, which is small enough to stay in the cache.
    masks: NDArray[np.uint32]
    wide: int  # 1 if a mask takes two numbers, for more than 32 letters.
    letters: NDArray[np.uint8]  # Drivers' words, a run for each position.
    values: NDArray[np.uint32]  # Words' ids, costs, weights and places in a sieve.
    sieves: NDArray[np.uint16]
    levels: NDArray[Any]
    cells: NDArray[Any]
    crossers: NDArray[Any]
    steps: NDArray[Any]
    corner: NDArray[Any]  # Its lines, or none.


class Scratch(NamedTuple):
    """One thread's memory. It holds the whole state of a task, so the kernel can be resumed."""

    pool: NDArray[np.uint32]
    states: NDArray[Any]  # One a level, and a last one for finished squares.
    counters: NDArray[Any]
    masks: NDArray[np.int64]
    groups: NDArray[np.uint16]
    items: NDArray[np.int64]  # Two frontiers of (parent's vector << 32 | node).
    vectors: NDArray[np.int64]  # Two frontiers of vectors.
    verdicts: NDArray[np.uint8]  # A filter's, for each selected pair.
    entry_rows: NDArray[np.uint32]
    entry_vectors: NDArray[np.int64]
    pending: NDArray[np.int64]
    weights: NDArray[np.int16]
