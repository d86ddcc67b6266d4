"""What is left to do to a batch after the kernel: settle its mirrors, and sort it."""

import threading
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from wordsquares.request.check import are_answers
from wordsquares.request.request import Request
from wordsquares.search.walker import Batch, Grids
from wordsquares.words.lexicon import sort_rows


def finisher(request: Request) -> Callable[[Batch], Batch]:
    mirror = [] if request.mirrors else list(request.form.mirror or ())
    symmetric, has_some_mirrors = request.is_symmetric, request.has_some_mirrors
    # The check is hundreds of small NumPy calls. Many threads at once only fight over the GIL.
    checking = threading.Lock()

    def finish(batch: Batch) -> Batch:
        if (grids := batch.grids) is None or not batch.found:
            return batch
        if mirror and symmetric:
            grids = np.where(_precedes(grids[:, mirror], grids)[:, None], grids[:, mirror], grids)
        elif has_some_mirrors:
            later = np.flatnonzero(_precedes(grids[:, mirror], grids))
            with checking:
                reported_as_mirror = are_answers(request, grids[later][:, mirror])
            grids = np.delete(grids, later[reported_as_mirror], axis=0)
        return batch._replace(found=len(grids), grids=grids[sort_rows(grids)])

    return finish


def _precedes(a: Grids, b: Grids) -> NDArray[np.bool_]:
    rows, first_difference = np.arange(len(a)), (a != b).argmax(axis=1)
    return np.asarray(a[rows, first_difference] < b[rows, first_difference])
