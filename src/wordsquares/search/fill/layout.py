"""The arrays that `filler.py` fills and its kernel reads. Importing this does not load Numba.

Words of one length share a table, in order of preference, and a word is its row there. A domain
holds rows as blocks: pairs of a block's number and 64 bits, with no pair for an empty block. So
rows 1 and 130 are the pairs (0, 0b10) and (2, 0b100). A set of letters is one 64-bit mask.
"""

from enum import IntEnum
from typing import Any, NamedTuple

from wordsquares.search.kernel.layout import fields

# A slot's part of the state starts with these. Then come its letters by position, and its blocks.
SIZE, BLOCKS, SAVED_AT_DEPTH, HEAD = range(4)
UNIT = 1024  # Of a cell's weight.
MOST_FOUND = 256  # In one call.
FIRST_PATIENCE, FIRST_BREADTH = 50, 6
FIRST_TRAIL = 8  # Times the size of the state.

# Slots are sorted by length, so `first_peer` to `end_peer` are those that share a table.
SLOT = fields(
    "at", "length", "cells_at", "spellings_at", "masks_at", "rows", "first_peer", "end_peer",
    "is_queued",
)  # fmt: skip
# The search restarts after `patience` failures, and weighs `breadth` words for each choice.
COUNTERS = fields(
    "symbols", "is_distinct", "depth", "trail_top", "queued", "failures", "patience", "breadth",
    "noise", "wanted", "found", "work",
)  # fmt: skip


class Outcome(IntEnum):
    PAUSED = 0
    EXHAUSTED = 1
    NEEDS_ROOM = 2  # On the trail.


INDEX = -1  # In place of a budget: fill `masks` from `spellings`.


class Board(NamedTuple):
    """The whole state of a search, so it can be resumed. The kernel holds most of it as spans."""

    counters: Any
    slots: Any
    cells: Any  # Each slot's, in turn.
    first_crosser: Any  # By cell, and one more for the end.
    crossers: Any
    spellings: Any  # By row, then position.
    masks: Any  # By block, position and letter: the rows that have that letter there.
    state: Any  # Each cell's letters, and then each slot's part.
    trail: Any  # Saved runs of the state, each followed by its place and length.
    decisions: Any  # For each depth: the slot, the word, and the top of the trail.
    queue: Any
    weights: Any  # By cell: how often it has emptied a domain.
    required: Any  # Pairs: the first slot of a word's table, and the word or -1 if none has it.
    bag: Any  # A count for each letter, and then what each cell takes. Empty if there is no bag.
    scratch: Any
    found: Any  # A letter for each cell of each grid.
