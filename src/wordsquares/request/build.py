"""Turn options into a request, or say what is wrong with them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import partial

from wordsquares.errors import InputError
from wordsquares.forms.form import Form
from wordsquares.forms.pattern import read_cells
from wordsquares.request.figure import read_figure
from wordsquares.request.options import ListOptions, RequestOptions, Several
from wordsquares.request.request import Request
from wordsquares.request.vocabulary import Vocabulary, extended
from wordsquares.watcher import Watcher, unwatched
from wordsquares.words import Words
from wordsquares.words.builtin import DEFAULT_LISTS
from wordsquares.words.language import locale_language, read_language, request_language, script_of
from wordsquares.words.letters import fold_text, split_letters
from wordsquares.words.lexicon import Lexicon, shelve
from wordsquares.words.reading.entries import Role, Upload
from wordsquares.words.reading.mending import MIXED, in_one_alphabet
from wordsquares.words.wordlist import (
    WordList,
    is_file,
    lexicon_of,
    load_words,
    notes_on,
    settings_of,
)


def load_lists(
    words: Words | Upload, options: ListOptions, watcher: Watcher = unwatched, role: Role = "words"
) -> WordList:
    """--encoding and --column describe the -w files, or the other files if there is none."""
    code, column = options.get("language"), options.get("column")
    if role == "words" and not _has_files(words, options.get("exclude"), options.get("prefer")):
        for name in ("encoding", "column"):
            if options.get(name) is not None:
                raise InputError(f"--{name} describes a file, and none is read here. Leave it out.")
    return load_words(
        words if isinstance(words, Several) else [words],
        None if code is None else read_language(code),
        options.get("fold"),
        options.get("allow_offensive"),
        watcher,
        encoding=options.get("encoding"),
        column=None if column is None else str(column),
        phrases=options.get("phrases"),
        role=role,
        are_hints=role != "words" and _has_files(options.get("words")),
    )


def _has_files(*values: object) -> bool:
    return any(
        is_file(x) for each in values for x in (each if isinstance(each, Several) else [each])
    )


def build_request(
    word: str | None, options: RequestOptions, watcher: Watcher = unwatched, typed: str = ""
) -> Request:
    """`typed` is any further text of the user's that hints at the language."""
    if not isinstance(word, str | None):
        raise InputError(f"The first word must be text, not {word!r}.")
    required = _word_option(options.get("with_words"), "--with")
    banned = _word_option(options.get("without_words"), "--without")
    for each in filter(None, [word, options.get("pattern"), *required, *banned]):
        _refuse_look_alikes(each)
    texts = [word, options.get("pattern"), options.get("letters"), *required, *banned, typed]
    as_given = options
    if (words := options.get("words")) is None:
        # A slip in the form should not wait for a built-in list to be built.
        read_figure(word, options, partial(fold_text, fold=options.get("fold") or "default"))
        if (theme := options.get("prefer")) is not None:
            # It may tell the language, and a pipe can be read only once.
            options = {**options, "prefer": load_lists(theme, options, watcher, "prefer")}
        words = _default_list(" ".join(filter(None, texts)), options)
    source = load_lists(words, as_given, watcher)
    fold = partial(fold_text, fold=settings_of(source).fold, language=source.language)
    form, givens = read_figure(word, options, fold)
    required = [_whole_word(each, "--with", fold) for each in required]
    banned = [_whole_word(each, "--without", fold) for each in banned]
    bag = None if (text := options.get("letters")) is None else _bag(fold(text), form, givens)

    notes = notes_on(source)

    def side_list(words: Words | None, label: str, role: Role) -> Lexicon:
        if words is None:
            return Lexicon((), {})
        like_source = options.copy()
        like_source.update({"language": source.language, "fold": settings_of(source).fold})
        loaded = load_lists(words, like_source, watcher, role)
        notes.extend(notes_on(loaded, label))
        return lexicon_of(loaded)

    excluded = side_list(options.get("exclude"), "Excluded", "exclude")
    preferred = frozenset(side_list(options.get("prefer"), "Preferred", "prefer"))
    for each in required:
        if each in banned or each in excluded:
            other = "--without" if each in banned else "--exclude"
            raise InputError(f"--with asks for '{each}', which {other} forbids. Leave one out.")
    vocabulary = Vocabulary(
        source,
        extended(lexicon_of(source), {*preferred, *required}, [*givens.values(), *(bag or ())]),
        options.get("rank"),
        options.get("top"),
        options.get("min_score"),
        preferred,
        frozenset(required),
        (excluded, Lexicon(*shelve("\n".join(banned)))),
    )
    return Request(
        form,
        vocabulary,
        givens,
        bool(options.get("repeats")),
        bool(options.get("mirrors")),
        bag,
        tuple(sorted(set(required))),
        frozenset(banned),
        tuple(notes),
    )


def _refuse_look_alikes(text: str) -> None:
    """A Latin o in a Russian word cannot be seen, and would give a false "no square"."""
    if MIXED.search(text) and (meant := in_one_alphabet(text, request_language(text))):
        pairs = zip(unicodedata.normalize("NFD", text), meant, strict=True)
        stray = next(typed for typed, letter in pairs if typed != letter)
        raise InputError(
            f"'{text}' mixes alphabets: its '{stray}' is {script_of(stray).title()}. "
            f"Type it as '{unicodedata.normalize('NFC', meant)}'."
        )


def _default_list(typed: str, options: RequestOptions) -> str:
    if code := options.get("language"):
        language = read_language(code)
    elif guessed := request_language(typed):
        language = guessed
    elif isinstance(theme := options.get("prefer"), WordList):
        language = theme.language or "en"
    else:
        return DEFAULT_LISTS.get(locale_language() or "", DEFAULT_LISTS["en"])
    if language not in DEFAULT_LISTS:
        raise InputError(
            f"There is no built-in list for the language '{language}', only for "
            f"{', '.join(DEFAULT_LISTS)}. Give your own with -w FILE."
        )
    return DEFAULT_LISTS[language]


def _word_option(value: object, flag: str) -> list[str]:
    if value is None:
        return []
    words = list(value) if isinstance(value, Iterable) and not isinstance(value, str) else [value]
    if not all(isinstance(word, str) for word in words):
        raise InputError(f"{flag} takes words as text, not {value!r}.")
    return [str(word) for word in words]


def _whole_word(word: str, flag: str, fold: Callable[[str], str]) -> str:
    if len(letters := read_cells(fold(word.strip()), f"{flag} '{word}'")) < 2:
        raise InputError(f"{flag} '{word}' is too short: a word has two letters or more.")
    return "".join(letters)


def _bag(folded: str, form: Form, givens: Mapping[int, str]) -> dict[str, int]:
    """Letters, each followed by its count unless that is one."""
    bag: Counter[str] = Counter()
    for text, count in re.findall(r"([^\d\s,;:=]*)[\s:=]*(\d{0,9})", folded):
        if count and not text:
            raise InputError(f"--letters has the count {count} with no letter before it, as in E2.")
        read_cells(text, f"'{text}' in --letters")
        letters = split_letters(text)
        bag.update(letters)
        if count:
            bag[letters[-1]] += int(count) - 1
    places = sum(form.open_places(givens))
    if bag.total() != places:
        raise InputError(
            f"--letters has {bag.total()} letters, but the grid has {places} open places. "
            "Count every place of the drawn grid that has no given letter."
        )
    return dict(+bag)
