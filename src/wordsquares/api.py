"""The public functions."""

import warnings
from collections.abc import Iterable, Iterator
from typing import Unpack

from wordsquares.errors import InputError
from wordsquares.forms.square import Square
from wordsquares.request.build import load_lists
from wordsquares.request.check import check_square
from wordsquares.request.options import (
    CountOptions,
    FindOptions,
    ListOptions,
    RequestOptions,
    SearchOptions,
    Several,
    validate,
)
from wordsquares.search.estimate import Estimate, estimate_search
from wordsquares.search.job import Job, chosen_grids, prepare
from wordsquares.words import Words
from wordsquares.words.wordlist import Note, WordList, notes_on


def find(word: str | None = None, **options: Unpack[FindOptions]) -> Iterator[Square]:
    """Yield each square as it is found.

    The options are the command's, with `_` for `-`; `--with` and `--without` are `with_words` and
    `without_words`. Bad input raises `InputError` at once. A time-out raises `Stopped` from the
    iterator, so an iterator that ends has given every square, up to `limit`.
    """
    validate(options, FindOptions)
    job = prepare(word, options)
    _warn(job.search.request.notes)
    return _squares(job, options)


def _squares(job: Job, options: FindOptions) -> Iterator[Square]:
    search = job.drawn()
    for grids in chosen_grids(search, options):
        yield from map(search.request.square, grids.tolist())


def count(word: str | None = None, **options: Unpack[CountOptions]) -> int:
    """The exact number of squares, or `limit` if there are more. Options are as for `find`."""
    validate(options, CountOptions)
    job = prepare(word, options)
    _warn(job.search.request.notes)
    return job.drawn().count(options.get("limit"))


def estimate(word: str | None = None, **options: Unpack[SearchOptions]) -> Estimate:
    """About how many squares there are and how long they take to count, in a few seconds."""
    validate(options, SearchOptions)
    job = prepare(word, options)
    _warn(job.search.request.notes)
    return estimate_search(job.drawn())


def check(square: str | Square, **options: Unpack[RequestOptions]) -> bool:
    """Whether a square, such as "BIT/ICE/TEN", is right under the options."""
    validate(options, RequestOptions)
    request, faults = check_square(str(square), options)
    _warn(request.notes)
    return not faults


def load(*lists: Words, **options: Unpack[ListOptions]) -> WordList:
    """Read and merge built-in lists, files and iterables of words, for use in many requests."""
    validate(options, ListOptions)
    if not lists:
        raise InputError("load() needs at least one list: a built-in name, a path, or words.")
    words = load_lists(Several(lists), options)
    _warn(notes_on(words))
    return words


def _warn(notes: Iterable[Note]) -> None:
    """What was skipped or guessed must not pass without a word."""
    for note in notes:
        if note.is_warning:
            warnings.warn(note.text, stacklevel=3)
