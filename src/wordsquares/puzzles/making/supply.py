"""Which other figures have more puzzles, for a batch that falls short."""

from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace
from itertools import combinations

from wordsquares.errors import InputError
from wordsquares.forms.form import Form
from wordsquares.forms.shapes import SHAPES, outline_of
from wordsquares.messages import Message, in_app, joined, option
from wordsquares.puzzles.making.brief import Brief
from wordsquares.request.request import Request
from wordsquares.search.run.search import Search
from wordsquares.words.lexicon import row_keys

_MOST_NAMED, _MOST_SLOTS = 3, 8
_SQUARES_FOR_A_PUZZLE = 40  # Most squares have near twins, which a batch cannot use.


def richer_figures(brief: Brief, made: int, floor: float = -1) -> list[Message]:
    """The options for figures seen to have at least a quarter more, from the best words alone."""
    richer, enough = list[Message](), max(made + made // 4 + 1, min(brief.count or 1, 4))
    for name, form in _neighbours(brief):
        plain = replace(brief.request, form=form, givens={}, bag=None, required=())
        if _has_different(
            brief, brief.choice.within(plain, brief.choice.reaches[0], floor), enough
        ):
            richer.append(name)
        if len(richer) == _MOST_NAMED:
            break
    return richer


def _neighbours(brief: Brief) -> Iterator[tuple[Message, Form]]:
    """The same shape in smaller sizes, and then the other shapes."""
    own, side = brief.figure.shape or "square", len(brief.request.form.grid)
    figure = brief.figure._replace(double=brief.request.form.double)
    figures = [(own, size) for size in range(side - 1, 2, -1)]
    figures += [(name, size) for size in (side, 5) for name in SHAPES if name != own]
    for name, size in dict.fromkeys(figures):
        with suppress(InputError):  # The shape does not come in this size.
            form = figure.form(outline_of(name, size, size))
            flags = option("--size", size)
            if name != own:  # The app makes batches of squares only.
                flags = in_app("", joined(" ", [option("--shape", name), flags]))
            if len(form.slots) <= _MOST_SLOTS:
                yield flags, form


def _has_different(brief: Brief, request: Request, enough: int) -> bool:
    """Whether so many squares are found of which no two share over half their words."""
    slots, taken, count = request.form.slots, set[tuple[bytes, ...]](), 0
    search = Search(request, brief.jobs, brief.watcher)
    with closing(search.grids(max(enough * _SQUARES_FOR_A_PUZZLE, 20_000))) as tables:
        for grids in tables:
            columns = [row_keys(grids[:, slot.cells]).tolist() for slot in slots]
            for words in zip(*columns, strict=True):
                if taken.isdisjoint(parts := [*combinations(sorted(words), len(slots) // 2 + 1)]):
                    taken.update(parts)
                    if (count := count + 1) == enough:
                        return True
    return False
