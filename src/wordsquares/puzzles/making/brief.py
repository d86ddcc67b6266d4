"""What a batch is asked to be: the options of `make`, read and checked."""

import datetime
from collections import ChainMap
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from wordsquares.errors import InputError
from wordsquares.messages import msg, option
from wordsquares.puzzles.file.reading import named_puzzles
from wordsquares.puzzles.kinds import KIND_NAMES, kind_named
from wordsquares.puzzles.kinds.draft import FAMILIAR, GRADES, OBSCURE
from wordsquares.puzzles.kinds.kind import Kind
from wordsquares.puzzles.making.pool import zipf_of
from wordsquares.puzzles.making.theme import Figure
from wordsquares.puzzles.proof import Dictionary, load_dictionary
from wordsquares.puzzles.puzzle import Puzzle
from wordsquares.request.build import load_lists
from wordsquares.request.options import Grade, MakeOptions, each_list
from wordsquares.request.request import Request
from wordsquares.search.queries.job import prepare
from wordsquares.watcher import Watcher
from wordsquares.words import Words
from wordsquares.words.builtin import unprintable_words
from wordsquares.words.clues import builtin_clues
from wordsquares.words.languages import language_of
from wordsquares.words.letters import Fold
from wordsquares.words.wordlist import Note, is_builtin, lexicon_of, load_words, name_of, notes_on

DEFAULT_SIZE = 5
_FIGURE_OPTIONS = ("size", "pattern", "letters")


@dataclass(frozen=True)
class Brief:
    kind_name: str
    request: Request
    figure: Figure
    language: str
    dictionary: Dictionary
    count: int | None
    grade: Grade | None
    max_uses: int | None
    start_date: datetime.date | None
    published: list[Puzzle]
    allows_unfit: bool
    own_clues: Mapping[str, str]
    clues: Mapping[str, str]
    clue_sheet: Path | None  # Where to list the words that lack a clue, if such may be used.
    seed: int
    jobs: int | None
    watcher: Watcher
    notes: list[Note]

    @property
    def kind(self) -> Kind:
        return kind_named(self.kind_name)

    @property
    def level(self) -> int | None:
        return GRADES.index(self.grade) if self.grade else None

    @property
    def needs_clues(self) -> bool:
        return self.kind.has_clues and self.clue_sheet is None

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
                if self.needs_clues:
                    fit &= words.marked("clued", self.clues, length)
                return fit | words.among(words.preferred | words.required, length)

            return replace(request, vocabulary=replace(words, suits=suits))

        yield narrowed(not self.allows_unfit)
        if not self.allows_unfit and not is_builtin(words.source):
            yield narrowed(False)


def read_brief(name: str, word: str | None, options: MakeOptions, watcher: Watcher) -> Brief:
    if name not in KIND_NAMES:
        names = ", ".join(KIND_NAMES)
        raise InputError("There is no kind '{name}'. Use one of {names}.", name=name, names=names)
    kind = kind_named(name)
    _refuse_what_would_be_ignored(name, options)
    start_date = _start_date(options)
    if (sheet := options.get("missing_clues")) and not (folder := Path(sheet).parent).is_dir():
        raise InputError(
            "Cannot write {file}: there is no folder {folder}.",
            file=option("--missing-clues", sheet),
            folder=folder,
        )
    figure = Figure(
        options.get("shape"),
        bool(options.get("double")),
        bool(options.get("diagonals")),
        bool(options.get("palindromic")),
        is_drawn=options.get("pattern") is not None,
        is_free=word is None and all(options.get(each) is None for each in _FIGURE_OPTIONS),
    )
    sized = options.copy()
    word_sets_size = word is not None and options.get("shape") in (None, "square", "triangle")
    if options.get("size") is None and options.get("pattern") is None and not word_sets_size:
        sized["size"] = DEFAULT_SIZE
    job = prepare(word, sized, watcher)
    request, watcher = job.search.request, job.search.watcher
    if request.form.layers > 1:
        raise InputError("Puzzles are flat: make cannot be combined with {--shape cube}.")
    words = request.vocabulary
    language, fold = words.lexicon.language or "en", words.lexicon.fold
    notes = list(request.notes)

    others = each_list(options.get("prove_with"))
    if not others and kind.needs_dictionary:
        others = [each.name for each in language_of(words.lexicon.language).lists[:1]]
    dictionary = load_dictionary([words.source, *others], language, fold, watcher)
    if options.get("prove_with") is not None:
        notes += notes_on(dictionary.source, msg("Proof"))
    given = {text for slot in request.form.slots if (text := request.given_word(slot))}
    dictionary = dictionary.with_words(given | words.preferred | words.required)

    own_clues: dict[str, str] = {}
    clues: Mapping[str, str] = own_clues
    if kind.has_clues:
        own_clues |= words.lexicon.clues
        own_clues |= _theme_clues(options, language, fold)
        own_clues |= read_clues(options.get("clues"), language, fold, notes.append)
        clues = ChainMap(own_clues, dict(builtin_clues(language, fold, watcher)))
    published = [each for _, each in named_puzzles(options.get("avoid") or [])]
    return Brief(
        name, request, figure, language, dictionary, options.get("count"), options.get("grade"),
        options.get("max_uses"), start_date, published, bool(options.get("allow_offensive")),
        own_clues, clues, None if sheet is None else Path(sheet), job.seed, job.search.jobs,
        watcher, notes,
    )  # fmt: skip


def read_clues(
    files: Words | None, language: str, fold: Fold, note: Callable[[Note], None]
) -> dict[str, str]:
    clues: dict[str, str] = {}
    for file in each_list(files):
        loaded = load_words([file], language, fold, role="clues")
        if not (found := {word: text for word, text in lexicon_of(loaded).clues.items() if text}):
            raise InputError(
                "{file} has no clues. Write each as a line of word,clue.", file=name_of(loaded)
            )
        clues |= found
        for each in notes_on(loaded, msg("Clues")):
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


def _refuse_what_would_be_ignored(name: str, options: MakeOptions) -> None:
    has_clues = kind_named(name).has_clues
    for unused in ["prove_with"] if has_clues else ["clues", "missing_clues"]:
        if options.get(unused) is not None:
            raise InputError(
                "{option} cannot be combined with a {kind}; it is for: {kinds}.",
                option=option("--" + unused.replace("_", "-")),
                kind=name,
                kinds=", ".join(x for x in KIND_NAMES if kind_named(x).has_clues != has_clues),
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
        raise InputError(
            "{--start-date} takes a date such as 2030-01-31, not '{value}'.", value=value
        ) from None
    return date
