"""Crossword clues: derived from dictionaries on first use, then read from the cache."""

from wordsquares.words.clues.loading import builtin_clues, clue_credit
from wordsquares.words.clues.stems import gives_away

__all__ = ["builtin_clues", "clue_credit", "gives_away"]
