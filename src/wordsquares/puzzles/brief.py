"""What a batch is asked to be: the options of `make`, read and checked."""

import datetime
from collections import ChainMap
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from wordsquares.errors import InputError
from wordsquares.puzzles.draft import FAMILIAR, GRADES, OBSCURE
from wordsquares.puzzles.file import named_puzzles
from wordsquares.puzzles.pool import zipf_of
from wordsquares.puzzles.proof import Dictionary, load_dictionary
from wordsquares.puzzles.puzzle import Puzzle
from wordsquares.puzzles.solve import each_list
from wordsquares.request.build import load_lists
from wordsquares.request.options import Kind, MakeOptions
from wordsquares.request.request import Request
from wordsquares.search.job import prepare
from wordsquares.watcher import Watcher
from wordsquares.words import Words
from wordsquares.words.builtin import DEFAULT_LISTS, unprintable_words
from wordsquares.words.clues import builtin_clues
from wordsquares.words.letters import Fold
from wordsquares.words.wordlist import Note, is_builtin, lexicon_of, load_words, notes_on

DEFAULT_SIZE = 5
_FIGURE_OPTIONS = ("size", "pattern", "letters")


@dataclass(frozen=True)
class Brief:
    kind: Kind
    options: MakeOptions
    request: Request
    is_figure_free: bool  # Whether each theme word may choose its own.
    language: str
    dictionary: Dictionary
    own_clues: Mapping[str, str]
    clues: Mapping[str, str]
    published: list[Puzzle]
    start_date: datetime.date | None
    seed: int
    watcher: Watcher
    notes: list[Note]

    @property
    def count(self) -> int | None:
        return self.options.get("count")

    @property
    def level(self) -> int | None:
        return GRADES.index(grade) if (grade := self.options.get("grade")) else None

    @property
    def may_lack_clues(self) -> bool:
        return self.options.get("missing_clues") is not None

    def requests(self, request: Request, floor: float = -1) -> Iterator[Request]:
        """The request held to words that suit the batch; then, if the user's own list has words
        unfit for a family page, with those too, since a user's list is never filtered."""
        if self.level is not None:
            floor = max(floor, (FAMILIAR, OBSCURE, -1)[self.level])
        words = request.vocabulary
        unprintable = unprintable_words(self.language, words.lexicon.fold)

        def narrowed(family: bool) -> Request:
            def suits(length: int) -> NDArray[np.bool_]:
                fit = zipf_of(words, length) >= floor
                if family:
                    fit &= ~words.marked("unfit", unprintable, length)
                if self.kind == "crossword" and not self.may_lack_clues:
                    fit &= words.marked("clued", self.clues, length)
                return fit | words.among(words.preferred | words.required, length)

            return replace(request, vocabulary=replace(words, suits=suits))

        yield narrowed(not self.options.get("allow_offensive"))
        if not self.options.get("allow_offensive") and not is_builtin(words.source):
            yield narrowed(False)


def read_brief(kind: Kind, word: str | None, options: MakeOptions, watcher: Watcher) -> Brief:
    if kind not in get_args(Kind):
        raise InputError(f"There is no kind '{kind}'. Use one of {', '.join(get_args(Kind))}.")
    _refuse_what_would_be_ignored(kind, options)
    start_date = _start_date(options)
    if (sheet := options.get("missing_clues")) and not (folder := Path(sheet).parent).is_dir():
        raise InputError(f"Cannot write --missing-clues {sheet}: there is no folder {folder}.")
    is_figure_free = word is None and all(options.get(name) is None for name in _FIGURE_OPTIONS)
    sized = options.copy()
    word_sets_size = word is not None and options.get("shape") in (None, "square", "triangle")
    if options.get("size") is None and options.get("pattern") is None and not word_sets_size:
        sized["size"] = DEFAULT_SIZE
    job = prepare(word, sized, watcher)
    request, watcher = job.search.request, job.search.watcher
    if request.form.layers > 1:
        raise InputError("Puzzles are flat: make cannot be combined with --shape cube.")
    words = request.vocabulary
    language, fold = words.lexicon.language or "en", words.lexicon.fold
    notes = list(request.notes)

    others = each_list(options.get("prove_with"))
    if not others and words.lexicon.language in DEFAULT_LISTS and kind in ("grid", "jigsaw"):
        others = [DEFAULT_LISTS[language]]
    dictionary = load_dictionary([words.source, *others], language, fold, watcher)
    if options.get("prove_with") is not None:
        notes += notes_on(dictionary.source, "Proof")
    given = {text for slot in request.form.slots if (text := request.given_word(slot))}
    dictionary = dictionary.with_words(given | words.preferred | words.required)

    own_clues: dict[str, str] = {}
    clues: Mapping[str, str] = own_clues
    if kind == "crossword":
        own_clues |= words.lexicon.clues
        own_clues |= _theme_clues(options, language, fold)
        own_clues |= read_clues(options.get("clues"), language, fold, notes.append)
        clues = ChainMap(own_clues, dict(builtin_clues(language, fold, watcher)))
    published = [each for _, each in named_puzzles(options.get("avoid") or [])]
    return Brief(
        kind, options, request, is_figure_free, language, dictionary, own_clues, clues,
        published, start_date, job.seed, watcher, notes,
    )  # fmt: skip


def read_clues(
    files: Words | None, language: str, fold: Fold, note: Callable[[Note], None]
) -> dict[str, str]:
    clues: dict[str, str] = {}
    for file in each_list(files):
        loaded = load_words([file], language, fold, role="clues")
        if not (found := {word: text for word, text in lexicon_of(loaded).clues.items() if text}):
            raise InputError(f"{loaded.name} has no clues. Write each as a line of word,clue.")
        clues |= found
        for each in notes_on(loaded, "Clues"):
            note(each)
    return clues


def _theme_clues(options: MakeOptions, language: str, fold: Fold) -> dict[str, str]:
    """The clue column of --prefer. A stream is passed over, since it cannot be read again."""
    theme = options.get("prefer")
    if theme is None or any(map(_is_stream, each_list(theme))):
        return {}
    like_list = options.copy()
    like_list.update({"language": language, "fold": fold})
    clues = lexicon_of(load_lists(theme, like_list, role="prefer")).clues
    return {word: text for word, text in clues.items() if text}


def _is_stream(words: Words) -> bool:
    if isinstance(words, str | PathLike):
        return not Path(words).is_file()
    return isinstance(words, Iterator)


def _refuse_what_would_be_ignored(kind: Kind, options: MakeOptions) -> None:
    kinds = {
        "clues": ("crossword",),
        "missing_clues": ("crossword",),
        "prove_with": ("grid", "jigsaw", "fill-in"),
    }
    for name, users in kinds.items():
        if options.get(name) is not None and kind not in users:
            flag = "--" + name.replace("_", "-")
            raise InputError(
                f"{flag} cannot be combined with a {kind}; it is for: {', '.join(users)}."
            )
    if options.get("slots") is not None:
        raise InputError("make cannot be combined with slots. Draw the figure as a pattern.")


def _start_date(options: MakeOptions) -> datetime.date | None:
    if (value := options.get("start_date")) is None:
        return None
    try:
        date = datetime.date.fromisoformat(str(value))
        date + datetime.timedelta(options.get("count") or 1000)
    except (ValueError, OverflowError):
        raise InputError(f"--start-date takes a date such as 2030-01-31, not '{value}'.") from None
    return date
