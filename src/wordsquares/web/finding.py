"""A search as lines of JSON."""

import time
from collections.abc import Generator
from contextlib import closing
from typing import cast

import numpy as np
from pydantic import BaseModel

from wordsquares.errors import Stopped
from wordsquares.request.options import FindOptions
from wordsquares.request.request import Request
from wordsquares.search.job import chosen_grids, prepare
from wordsquares.search.next_step import next_step
from wordsquares.search.reasons import why_none
from wordsquares.search.walker import Grids
from wordsquares.watcher import Progress
from wordsquares.web.library import Library
from wordsquares.web.limits import MOST_SQUARES
from wordsquares.web.models import Ended, Progressed, SearchQuestion, Started, Step
from wordsquares.web.questions import options_of, pattern_of, remarks_of, runs_of
from wordsquares.web.wording import in_language
from wordsquares.web.work import Work, Write

_PROGRESS_SECONDS = 0.2
_SQUARES_A_LINE = 5000
_FIRST_CELL = 0xF0000  # Private-use characters stand for cells in a template.


class Finding:
    def __init__(self, work: Work, write: Write, language: str) -> None:
        self._work, self._write, self._language = work, write, language
        self._began = self._reported = time.monotonic()
        self._total = 0

    def run(self, question: SearchQuestion, library: Library) -> None:
        options: FindOptions = options_of(
            question, FindOptions, library, self._watch, self._language
        )
        limit = min(question.limit or MOST_SQUARES, MOST_SQUARES)
        options.update({"jobs": self._work.jobs, "limit": limit})
        try:
            job = prepare(question.word or None, options, self._watch)
            request = (search := job.drawn()).request
            self._send(self._started(question, request, job.seed))
            # Closed here, so that its threads have ended when this one does.
            with closing(cast(Generator[Grids], chosen_grids(search, options))) as batches:
                for grids in batches:
                    self._send_squares(request, grids)
        except Stopped as stop:
            return self._send(self._ended(str(stop)))
        if self._total == limit:
            return self._send(self._ended(f"Stopped at the limit of {limit:,} squares."))
        ended = self._ended(None)
        if not self._total:
            ended.reason = in_language(why_none(request), self._language)
            ended.next_step = self._step(request)
        return self._send(ended)

    def _send(self, event: BaseModel) -> None:
        self._write(event.model_dump_json().encode() + b"\n")

    def _watch(self, progress: Progress) -> None:
        self._work.watch(progress)
        if time.monotonic() > self._reported + _PROGRESS_SECONDS:
            text = in_language(progress.activity, self._language)
            self._send(Progressed(text=text, share=progress.share, once=progress.once))
            self._reported = time.monotonic()

    def _started(self, question: SearchQuestion, request: Request, seed: int) -> Started:
        word, source = request.given_word(request.form.slots[0]), request.vocabulary.source
        return Started(
            words=question.words or source.name,
            language=source.language,
            word=word and request.upper(word),
            drawn=question.random and word is not None,
            seed=seed,
            pattern=pattern_of(request),
            double=request.form.double,
            runs=runs_of(request.form),
            notes=remarks_of(request.notes, self._language),
        )

    def _send_squares(self, request: Request, grids: Grids) -> None:
        for start in range(0, len(grids), _SQUARES_A_LINE):
            self._work.watch(Progress("Searching"))
            part = grids[start : start + _SQUARES_A_LINE]
            line = b'{"type":"squares","first":%d,"squares":[%b]}\n'
            self._write(line % (self._total + 1, _as_strings(request, part)))
            self._total += len(part)

    def _ended(self, message: str | None) -> Ended:
        return Ended(
            outcome="stopped" if message else "complete",
            total=self._total,
            seconds=round(time.monotonic() - self._began, 3),
            message=message and in_language(message, self._language),
        )

    def _step(self, request: Request) -> Step | None:
        if (step := next_step(request, self._work.jobs)) is None:
            return None
        option, value, _ = step.change
        change: dict[str, str | bool | None] = {option: value or True}
        if option == "pattern":
            change |= {"word": None, "size": None}
        return Step(
            text=in_language(str(step), self._language), change=change, example=str(step.example)
        )


def _as_strings(request: Request, grids: Grids) -> bytes:
    """JSON strings with commas between. Python would take longer to write than to find them."""
    cells = len(request.form.places)
    template = f'"{request.form.write([chr(_FIRST_CELL + cell) for cell in range(cells)])}",'
    marks = sorted({x for x in template if ord(x) < _FIRST_CELL})
    table = np.array([text.encode() for text in (*request.capitals, *marks)])
    symbols = np.empty((len(grids), cells + len(marks)), np.intp)
    symbols[:, :cells] = grids
    symbols[:, cells:] = len(request.capitals) + np.arange(len(marks))
    columns = [cells + marks.index(x) if x in marks else ord(x) - _FIRST_CELL for x in template]
    return table.take(symbols[:, columns]).tobytes().translate(None, b"\0")[:-1]
