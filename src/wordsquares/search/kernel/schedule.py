"""The two ways to walk a task: in full, a budget at a time, or by sampling."""

import numpy as np
from numpy.typing import NDArray

from wordsquares.search.kernel.expand import expand
from wordsquares.search.kernel.join import join
from wordsquares.search.kernel.layout import BATCH, COLUMN, LANES, PAIRS, Program, Scratch
from wordsquares.search.kernel.machine import Record
from wordsquares.search.kernel.parts import column, part
from wordsquares.search.kernel.unpack import count_pairs, unpack_next, unpack_sample

_MOST_ROUNDS = 16


@part
def search(program: Program, scratch: Scratch, budget: int) -> bool:
    """Go on until the budget is spent or a batch is full. Returns whether the task is done."""
    counters, last = scratch.counters[0], len(program.levels) - 1
    finished = scratch.states[last + 1]
    # A plan that only counts has no columns for finished squares.
    keeps_squares = program.levels[last].first_column < program.levels[last].end_column
    limit = counters.work + budget
    while counters.work < limit and finished.waiting < BATCH:
        depth = counters.depth
        level, state = program.levels[depth], scratch.states[depth]
        if state.expanded < state.entries:
            if depth == last and level.first_step == level.end_step:
                kept, work = count_pairs(scratch, level, state), state.entries
                state.expanded = state.entries
            else:
                kept, work = expand(program, scratch, depth, unpack_next(scratch, level, state))
            counters.nodes += kept
            counters.work += work
            if depth < last:
                counters.depth += 1
            else:
                counters.found += kept
                finished.waiting *= keeps_squares
        elif state.waiting >= LANES or (state.waiting and depth == counters.flushed):
            counters.work += join(program, scratch, depth)
        elif depth > counters.flushed:
            counters.depth -= 1
        elif depth < last:
            counters.depth = counters.flushed = depth + 1
        else:
            return True
    return False


@part
def sample(program: Program, scratch: Scratch, seed: int, report: NDArray[np.float64]) -> None:
    """Follow an even sample of each level. Reports the work, the squares, and the squares seen."""
    weight = 1.0  # How many partial grids each lane stands for.
    for depth in range(len(program.levels)):
        level, state, below = (
            program.levels[depth],
            scratch.states[depth],
            scratch.states[depth + 1],
        )
        report[0] += weight * join(program, scratch, depth)
        pairs = count_pairs(scratch, level, state)
        if pairs == 0:
            return
        stride = (pairs + PAIRS - 1) // PAIRS
        rounds = min(stride, _MOST_ROUNDS)
        seed = (seed * 48271 + 11) % 0x7FFFFFFF
        taken = work = 0
        for turn in range(rounds):
            first = (seed + turn * stride // rounds) % stride
            unpacked = unpack_sample(scratch, level, state, first, stride)
            work += expand(program, scratch, depth, unpacked)[1]
            taken += unpacked
            if below.waiting >= LANES:
                break
        weight *= pairs / taken
        report[0] += weight * work
        if below.waiting > LANES and depth + 1 < len(program.levels):
            weight *= below.waiting / LANES
            _thin(scratch, level, below)
    report[2] = scratch.states[len(program.levels)].waiting
    report[1] = weight * report[2]


@part
def _thin(scratch: Scratch, level: Record, below: Record) -> None:
    """Keep LANES evenly spaced lanes of those that a level passed on."""
    for start in range(level.first_column, level.end_column, COLUMN):
        lanes = column(scratch.pool, start)
        for lane in range(LANES):
            lanes[lane] = lanes[lane * below.waiting // LANES]
    below.waiting = LANES
