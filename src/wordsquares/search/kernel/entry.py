"""The enumerator's entry. A frame starts with the job, and goes on with that job's arguments."""

from typing import Any

import numpy as np

from wordsquares.search.kernel.frame import array_in, items_of, number_in
from wordsquares.search.kernel.layout import (
    CELL,
    COUNTERS,
    CROSSER,
    LEVEL,
    LINE,
    STATE,
    STEP,
    Job,
    Program,
    Scratch,
)
from wordsquares.search.kernel.parts import part
from wordsquares.search.kernel.schedule import sample, search
from wordsquares.search.kernel.trie import fill_trie


def enter(frame: int, number: int) -> int:
    """`number` is the words' length for a trie, a sample's seed, or a search's budget."""
    items = items_of(frame)
    if number_in(items, 0) == Job.INDEX:
        _index(items, number)
        return 1
    program, scratch = _program(items), _scratch(items)
    if number_in(items, 0) == Job.SAMPLE:
        sample(program, scratch, number, array_in(items, 24, np.float64))
        return 1
    return int(search(program, scratch, number))


@part
def _index(items: Any, length: int) -> None:
    fill_trie(
        array_in(items, 1, np.uint8),
        length,
        array_in(items, 2, np.uint8),
        array_in(items, 3, np.int64),
        array_in(items, 4, np.int64),
        array_in(items, 5, np.int64),
        array_in(items, 6, np.uint32),
        array_in(items, 7, np.uint32),
        number_in(items, 8),
    )


@part
def _program(items: Any) -> Program:
    return Program(
        array_in(items, 1, np.uint32),
        array_in(items, 2, np.uint32),
        number_in(items, 3),
        array_in(items, 4, np.uint8),
        array_in(items, 5, np.uint32),
        array_in(items, 6, np.uint16),
        array_in(items, 7, LEVEL),
        array_in(items, 8, CELL),
        array_in(items, 9, CROSSER),
        array_in(items, 10, STEP),
        array_in(items, 11, LINE),
    )


@part
def _scratch(items: Any) -> Scratch:
    return Scratch(
        array_in(items, 12, np.uint32),
        array_in(items, 13, STATE),
        array_in(items, 14, COUNTERS),
        array_in(items, 15, np.int64),
        array_in(items, 16, np.uint16),
        array_in(items, 17, np.int64),
        array_in(items, 18, np.int64),
        array_in(items, 19, np.uint8),
        array_in(items, 20, np.uint32),
        array_in(items, 21, np.int64),
        array_in(items, 22, np.int64),
        array_in(items, 23, np.int16),
    )
