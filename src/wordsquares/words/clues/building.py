"""Make a language's clues: take its adapter's, lay the written and edited ones over them."""

from collections.abc import Iterator
from typing import Protocol

from wordsquares.words.builtin.building import LENGTHS, marked_forms
from wordsquares.words.builtin.corrections import FIRST_EDITION
from wordsquares.words.builtin.source import Report
from wordsquares.words.clues.cleaning import Cleaner, Style
from wordsquares.words.clues.written import written_clues
from wordsquares.words.edited import edited_words
from wordsquares.words.familiarity import usage_rates
from wordsquares.words.languages import language_of
from wordsquares.words.letters import Fold, fold_text

# Rarer words than this, in centizipf, need no frequency: all count as unknown.
_LEAST_FREQUENCY = 200


class Adapter(Protocol):
    """The module that knows one language's dictionary."""

    STYLE: Style

    def clues(self, cleaner: Cleaner, report: Report) -> Iterator[tuple[str, str]]:
        """Lower-case words, each once, with their clues."""


def build(language: str, fold: Fold, report: Report) -> dict[str, str]:
    report(0)
    adapter: Adapter = language_of(language).module("glosses")
    # A word that was marked unfit later keeps its clue, for the own lists that have relied on it.
    unfit = marked_forms(language).offensive | marked_forms(language, FIRST_EDITION).unfit
    cleaner = Cleaner(adapter.STYLE, unfit, usage_rates(language, least=_LEAST_FREQUENCY))
    clues: dict[str, str] = {}
    for word, clue in adapter.clues(cleaner, lambda share: report(0.1 + 0.85 * share)):
        if len(word) in LENGTHS and word.isalpha() and fold_text(word) not in unfit:
            key = fold_text(word, fold, language)
            # Of words that fold alike, the one that is spelled so wins: НЕБО over НЁБО.
            if key == word or key not in clues:
                clues[key] = clue[0].upper() + clue[1:]
    for word, clue in written_clues(language).items():
        clues[fold_text(word, fold, language)] = clue
    clues |= {word: each.clues[0] for word, each in edited_words(language, fold).items()}
    report(1)
    return {
        word: clue for word, clue in sorted(clues.items()) if clue and fold_text(word) not in unfit
    }
