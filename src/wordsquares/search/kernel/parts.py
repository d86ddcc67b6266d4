"""What the kernel's files share: how a part is compiled, and how it reaches its arrays."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, cast

from numba import njit

from wordsquares.search.kernel.layout import COLUMN, VECTOR, Program, Scratch
from wordsquares.search.kernel.machine import Record, Span, span, two_halves

Function = TypeVar("Function", bound=Callable[..., Any])


def part(function: Function) -> Function:
    """Compile a function that only the kernel calls. It needs no wrappers, which compile slowly."""
    options = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "error_model": "numpy"}
    return cast(Function, njit(**options)(function))


@part
def tail(array: Any, start: int) -> Span:
    return span(array, start, len(array) - start)


@part
def column(pool: Any, start: int) -> Span:
    return span(pool, start, COLUMN)


@part
def entries_of(scratch: Scratch, level: Record, state: Record) -> tuple[Span, Span]:
    rows = span(scratch.entry_rows, level.entries_at, state.entries)
    return rows, span(scratch.entry_vectors, level.entries_at * VECTOR, state.entries * VECTOR)


class Masks(NamedTuple):
    """One position's masks, for the nodes of one depth."""

    halves: Span
    wide: int


@part
def masks_at(program: Program, start: int) -> Masks:
    return Masks(tail(program.masks, start), program.wide)


@part
def mask_of(masks: Masks, node: int) -> int:
    """Unless masks are wide, the high half is the next node's, and must be ignored."""
    return int(two_halves(masks.halves, node << masks.wide))
