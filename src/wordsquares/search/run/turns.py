"""How the two engines share a search of a figure with gaps.

The enumerator never undoes an early choice that only a distant corner refutes, and the filler is
slow to list many squares. Counted work decides whose turn it is, never the clock.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

from wordsquares.forms.form import Form
from wordsquares.messages import msg
from wordsquares.search.run.filling import Filling, is_loose
from wordsquares.search.run.walker import Finds
from wordsquares.watcher import Progress

SEARCHING = Progress(msg("Searching"))
NOTHING = Finds(0, 0, 0, None)
_FEW_GRIDS = 20_000  # After so many, an enumerator that can finish goes on alone.

_OPENING_A_SLOT = 2e7  # The filler's lead on a loose figure: about what planning it would cost.
_HEAD_START = 2e8  # The enumerator's lead on a small one, which most searches never use up.
_EVEN_UNTIL = 5e8  # After this much work, the filler's share shrinks with the square root.
_HOPELESS, _SHARE_IF_HOPELESS = 1e12, 4
_MOST_BYTES_HELD, _BYTES_A_KEY = 256 << 20, 100  # Of the grids given.


class Step(NamedTuple):
    finds: Finds
    progress: Progress
    expected: float = 0  # The enumerator's work in all, once it has been sampled.


class Turns:
    def __init__(self, filling: Filling, form: Form, limit: int | None) -> None:
        self._filling, self._limit, self._cells = filling, limit, len(form.places)
        self._credit = _OPENING_A_SLOT * len(form.slots) if is_loose(form) else -_HEAD_START
        self._has_found = self._has_left = self._is_hopeless = False
        self._progress = SEARCHING

    def among(self, enumerator: Iterator[Step]) -> Iterator[Step]:
        """The steps of both, until one of them is through."""
        filling, enumerated = self._filling, 1.0
        while True:
            yield from self.turn()
            if filling.is_exhausted or (step := next(enumerator, None)) is None:
                return
            finds, self._progress, expected = step
            if not (finds.work or finds.found):  # These come by the clock, so they decide nothing.
                yield Step(NOTHING, self._shown)
                continue
            self._is_hopeless = expected > _HOPELESS
            enumerated += finds.work
            shrinking = min(math.sqrt(_EVEN_UNTIL / enumerated), 1)
            self._credit += finds.work * (_SHARE_IF_HOPELESS if self._is_hopeless else shrinking)
            if finds.found and not self._has_left and self._is_full:
                self._has_left = True
                if self._has_found:
                    filling.given.close(self._cells)
            if self._has_found or not self._has_left:
                finds = filling.given.without(finds)
            yield Step(finds, self._shown)

    def turn(self) -> Iterator[Step]:
        filling = self._filling
        while self._credit > 0 and not (filling.is_exhausted or self._has_left or self._is_full):
            # A few at first, so that a small limit is met at once.
            finds = filling.step(wanted=1 + len(filling.given))
            self._credit -= finds.work
            self._has_found |= finds.found > 0
            yield Step(finds, self._shown)

    @property
    def _shown(self) -> Progress:
        """The enumerator's share says nothing of when the filler will reach a limit."""
        is_filling = self._limit and self._is_hopeless and not (self._has_left or self._is_full)
        return SEARCHING if is_filling else self._progress

    @property
    def _is_full(self) -> bool:
        most = _MOST_BYTES_HELD // (_BYTES_A_KEY + 2 * self._cells)
        enough = most if self._is_hopeless else min(max(_FEW_GRIDS, self._limit or 0), most)
        return len(self._filling.given) >= enough
