"""From a list's name to its words, by way of the cache."""

import hashlib
import os
from functools import cache
from pathlib import Path
from typing import get_args

from wordsquares.errors import InputError
from wordsquares.storage import cache_folder
from wordsquares.watcher import Progress, Watcher, unwatched
from wordsquares.words.builtin.building import BUILD_VERSION, PACKAGES, build, marked_forms
from wordsquares.words.builtin.cache import Contents, cached
from wordsquares.words.builtin.catalogue import BUILTIN_LISTS, DEFAULT_LISTS
from wordsquares.words.builtin.corrections import corrections_text
from wordsquares.words.builtin.source import package_version
from wordsquares.words.letters import Fold, fold_text
from wordsquares.words.lexicon import Lexicon


def load_builtin(
    name: str,
    fold: Fold = "default",
    allow_offensive: bool = False,
    watcher: Watcher = unwatched,
) -> Lexicon:
    """A built-in list, whose scores are familiarity on the Zipf scale."""
    if name not in BUILTIN_LISTS:
        raise InputError(f"No built-in list is named '{name}'. Use {', '.join(BUILTIN_LISTS)}.")
    if fold not in get_args(Fold):
        raise InputError(f"No fold is named '{fold}'. Use {', '.join(get_args(Fold))}.")
    language = BUILTIN_LISTS[name].language

    def report(share: float) -> None:
        watcher(Progress(f"Building the list {name}", share, once=True))

    def make() -> Contents:
        return build(name, fold, allow_offensive, report)

    alphabet, shelves = cached(_path(name, fold, allow_offensive), make)
    return Lexicon(alphabet, shelves, name, language, fold)


def is_quick_to_load(name: str, fold: Fold, allow_offensive: bool) -> bool:
    """Whether a list can be had in about a second: `en` can, and any that is already built."""
    return name == "en" or os.path.isfile(_path(name, fold, allow_offensive))  # noqa: PTH113


def _path(name: str, fold: Fold, allow_offensive: bool) -> Path:
    variant = f"{name}.{fold}.{'unfiltered' if allow_offensive else 'filtered'}"
    fingerprint = _fingerprint(BUILTIN_LISTS[name].language)
    return cache_folder() / "lists" / f"{variant}.{fingerprint}.words"


@cache
def unprintable_words(language: str, fold: Fold) -> frozenset[str]:
    """Real words, in every form, that are offensive or unfit for a family page."""
    if language not in DEFAULT_LISTS:
        return frozenset()
    offensive, unfit = marked_forms(language)
    return frozenset(fold_text("\n".join(offensive | unfit), fold, language).split("\n"))


def _fingerprint(language: str) -> str:
    """Changes with anything that a language's lists are made from."""
    parts = [
        str(BUILD_VERSION),
        *map(package_version, PACKAGES[language]),
        corrections_text(language),
    ]
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:16]
