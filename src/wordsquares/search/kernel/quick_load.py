"""Load cached machine code without Numba's whole compiler, which is a third of a short run."""

from typing import Any

import numba


def is_tried_version() -> bool:
    """The short cut leans on Numba's private parts, so other versions load in their own way."""
    return (0, 61) <= tuple(numba.version_info[:2]) <= (0, 68)


def load_quickly(dispatcher: Any) -> None:
    """Call this before a cached function is first compiled. A miss still starts the compiler."""
    if not is_tried_version():
        return
    from numba.core.runtime import rtsys

    cache = dispatcher._cache

    def load_overload(signature: Any, context: Any) -> Any:
        rtsys.initialize(context)  # All that the kernel needs of the compiler's set-up.
        with cache._guard_against_spurious_io_errors():
            return cache._load_overload(signature, context)

    cache.load_overload = load_overload
