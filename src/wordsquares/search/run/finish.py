"""What is left to do to squares after the kernel: choose between mirrors, and sort."""

import threading
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from wordsquares.request.check import are_answers
from wordsquares.request.request import Request
from wordsquares.search.run.walker import Finds, Grids
from wordsquares.words.lexicon import sort_rows


def finisher(request: Request) -> Callable[[Finds], Finds]:
    mirror = [] if request.mirrors else list(request.form.mirror or ())
    symmetric, has_some_mirrors = request.is_symmetric, request.has_some_mirrors
    # The check is hundreds of small NumPy calls. Many threads at once only fight over the GIL.
    checking = threading.Lock()

    def finish(finds: Finds) -> Finds:
        if (grids := finds.grids) is None or not finds.found:
            return finds
        if mirror and symmetric:
            grids = np.where(_precedes(grids[:, mirror], grids)[:, None], grids[:, mirror], grids)
        elif has_some_mirrors:
            later = np.flatnonzero(_precedes(grids[:, mirror], grids))
            with checking:
                reported_as_mirror = are_answers(request, grids[later][:, mirror])
            grids = np.delete(grids, later[reported_as_mirror], axis=0)
        return finds._replace(found=len(grids), grids=grids[sort_rows(grids)])

    return finish


def _precedes(a: Grids, b: Grids) -> NDArray[np.bool_]:
    rows, first_difference = np.arange(len(a)), (a != b).argmax(axis=1)
    return np.asarray(a[rows, first_difference] < b[rows, first_difference])
