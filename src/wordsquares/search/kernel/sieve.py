"""Look ahead at many cells in one step, through the tables of `search/plan/sieve.py`."""

from wordsquares.search.kernel.layout import (
    LANES,
    PAIR_LANE,
    PAIR_ROW,
    SIEVE_MEETINGS,
    SIEVE_SLOTS,
    Program,
    Scratch,
)
from wordsquares.search.kernel.machine import Record, all_meet, span
from wordsquares.search.kernel.parts import column, part, tail


@part
def place_lanes(program: Program, scratch: Scratch, step: Record, base: int, lanes: int) -> None:
    """Put each lane's nodes side by side, which leaves the sieve's loop enough registers."""
    by_lane = span(scratch.pool, step.target, LANES * SIEVE_SLOTS)
    for slot in range(SIEVE_SLOTS):
        nodes = span(scratch.pool, program.crossers[step.first_crosser + slot].column + base, lanes)
        for lane in range(lanes):
            by_lane[lane * SIEVE_SLOTS + slot] = nodes[lane] * SIEVE_MEETINGS


@part
def sift(program: Program, scratch: Scratch, step: Record, base: int, pairs: int) -> None:
    """Leave a verdict on every pair."""
    lanes, rows = column(scratch.pool, PAIR_LANE), column(scratch.pool, PAIR_ROW)
    masks, by_row = tail(program.sieves, step.a_at), tail(program.values, step.b_at)
    by_lane, verdicts = (
        tail(scratch.pool, step.target - base * SIEVE_SLOTS),
        tail(scratch.verdicts, 0),
    )
    for pair in range(pairs):
        lane_at, row_at = lanes[pair] * SIEVE_SLOTS, rows[pair] * SIEVE_SLOTS
        verdicts[pair] = all_meet(masks, by_lane, lane_at, by_row, row_at)
