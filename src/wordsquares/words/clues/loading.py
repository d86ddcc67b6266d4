"""From a language to its clues, by way of the cache."""

import hashlib
from collections.abc import Mapping
from types import MappingProxyType
from typing import get_args

from wordsquares.errors import InputError
from wordsquares.storage import cache_folder
from wordsquares.watcher import Progress, Watcher, unwatched
from wordsquares.words.clues.cache import cached
from wordsquares.words.clues.sources import SOURCES
from wordsquares.words.clues.written import written_text
from wordsquares.words.letters import Fold

# Raise this with any change of code that alters a clue or the file, so that caches are made anew.
BUILD_VERSION = 4


def builtin_clues(
    language: str, fold: Fold = "default", watcher: Watcher = unwatched
) -> Mapping[str, str]:
    """One clue for each folded word that has one. Empty for a language with no dictionary."""
    if fold not in get_args(Fold):
        raise InputError(f"No fold is named '{fold}'. Use {', '.join(get_args(Fold))}.")
    if language not in SOURCES:
        return MappingProxyType({})

    def report(share: float) -> None:
        watcher(Progress(f"Building the clues for {language}", share, once=True))

    def make() -> dict[str, str]:
        from wordsquares.words.clues.building import build

        return build(language, fold, report)

    path = cache_folder() / "clues" / f"{language}.{fold}.{_fingerprint(language)}.clues"
    return MappingProxyType(cached(path, make))


def _fingerprint(language: str) -> str:
    """Changes with anything that a language's clues are made from."""
    from wordsquares.words.builtin.corrections import corrections_text
    from wordsquares.words.builtin.source import package_version

    versions = map(package_version, SOURCES[language].packages)
    parts = [str(BUILD_VERSION), *versions, corrections_text(language), written_text(language)]
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:16]
