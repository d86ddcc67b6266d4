"""How a kernel gets its arguments: a frame holds each array's address and size, or a number."""

from typing import Any

import numpy as np
from numba import carray

from wordsquares.search.kernel.machine import pointer_to
from wordsquares.search.kernel.parts import part

_MOST_ITEMS = 32


@part
def items_of(frame: int) -> Any:
    return carray(pointer_to(frame), 2 * _MOST_ITEMS, np.int64)


@part
def array_in(items: Any, index: int, kind: Any) -> Any:
    return carray(pointer_to(items[2 * index]), items[2 * index + 1], kind)


@part
def number_in(items: Any, index: int) -> int:
    return int(items[2 * index])
