"""What the kernel's files share: how a part is compiled, and how it reaches its arrays."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit

from wordsquares.search.kernel.layout import COLUMN
from wordsquares.search.kernel.machine import Span, span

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
