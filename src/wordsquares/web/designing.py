"""What Design shows for a half-filled grid."""

from contextlib import suppress

from wordsquares.errors import InputError
from wordsquares.forms.form import NO_CELL, Form
from wordsquares.forms.pattern import GAP, OPEN
from wordsquares.forms.shapes import SHAPES, outline_of
from wordsquares.messages import Voice
from wordsquares.request.figure import read_size
from wordsquares.request.options import SearchOptions
from wordsquares.search.queries.familiar import fill_the_rest
from wordsquares.search.queries.job import prepare
from wordsquares.search.queries.reasons import why_none
from wordsquares.search.queries.suggest import suggest
from wordsquares.web.library import Library
from wordsquares.web.models import Count, Design, DesignQuestion, Filled, FillQuestion, ShapePattern
from wordsquares.web.questions import options_of, runs_of
from wordsquares.web.work import Work


def shape_patterns(size: int) -> list[ShapePattern]:
    height, width = read_size(size)
    patterns = []
    for name in SHAPES:
        with suppress(InputError):  # The shape does not come in this size.
            outline = outline_of(name, height, width)
            text = "/".join("".join(OPEN if x else GAP for x in row) for row in outline)
            patterns.append(ShapePattern.model_validate({"name": name, "pattern": text}))
    return patterns


def design(question: DesignQuestion, library: Library, work: Work, voice: Voice) -> Design:
    options: SearchOptions = options_of(
        question, SearchOptions, library, work.watch, voice.language
    )
    search = prepare(None, options, work.watch).search
    request, form = search.request, search.request.form
    runs, selected = runs_of(form), _selected(form, question)
    found = suggest(search, runs[selected].slot, question.start, question.page)
    is_empty = found.is_exact and not found.squares
    return Design(
        pattern=request.pattern,
        cells=[[None if cell == NO_CELL else cell for cell in row] for row in form.grid],
        double=form.double,
        runs=runs,
        selected=selected,
        count=Count(squares=found.squares, exact=found.is_exact),
        words=[request.upper(word) for word in found.words],
        next=found.next,
        share=found.share,
        reason=voice(why_none(request)) if is_empty else None,
    )


def fill(question: FillQuestion, library: Library, work: Work, voice: Voice) -> Filled:
    options: SearchOptions = options_of(
        question, SearchOptions, library, work.watch, voice.language
    )
    search = prepare(None, {**options, "jobs": work.jobs}, work.watch).search
    if (grid := fill_the_rest(search, question.seed)) is None:
        return Filled(square=None, reason=voice(why_none(search.request)))
    return Filled(square=str(search.request.square(grid[0])), reason=None)


def _selected(form: Form, question: DesignQuestion) -> int:
    through = [number for number, run in enumerate(form.runs) if question.at in run.places]
    return min(through, key=lambda n: form.runs[n].direction != question.direction, default=0)
