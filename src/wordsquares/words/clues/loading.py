"""From a language to its clues, by way of the cache."""

from collections.abc import Mapping
from itertools import chain
from types import MappingProxyType

from wordsquares.cache import Blocks, cached
from wordsquares.messages import msg
from wordsquares.watcher import Progress, Watcher, unwatched
from wordsquares.words.builtin.source import package_version
from wordsquares.words.languages import language_of
from wordsquares.words.letters import Fold, check_fold

# Raise this with any change of code that alters a clue or the file, so that caches are made anew.
BUILD_VERSION = 6


def builtin_clues(
    language: str, fold: Fold = "default", watcher: Watcher = unwatched
) -> Mapping[str, str]:
    """One clue for each folded word that has one. Empty for a language with no dictionary."""
    check_fold(fold)
    if not (record := language_of(language)).gloss_credit:
        return MappingProxyType({})

    def report(share: float) -> None:
        watcher(Progress(msg("Building the clues for {code}", code=language), share, once=True))

    def make() -> Blocks:
        from wordsquares.words.clues.building import build

        pairs = build(language, fold, report).items()
        return {"clues": "\n".join(chain.from_iterable(pairs)).encode()}

    versions = [str(BUILD_VERSION), *map(package_version, record.gloss_packages)]
    sources = [*versions, *map(record.text, ("corrections.txt", "glosses.txt", "edited.txt"))]
    lines = iter(cached(f"clues/{language}.{fold}", sources, make)["clues"].decode().split("\n"))
    return MappingProxyType(dict(zip(lines, lines, strict=False)))


def clue_credit(language: str) -> str:
    """A line for a page that prints a dictionary's clues. Empty where there is no dictionary."""
    return language_of(language).gloss_credit
