"""What a typed letter becomes, as a table, so that the player does no folding of its own."""

from collections.abc import Mapping
from functools import cache

from wordsquares.puzzles.puzzle import Puzzle
from wordsquares.words.guessing import script_of
from wordsquares.words.letters import Fold, fold_text, upper_text

# The letters on Latin, Greek, Cyrillic and Georgian keyboards, which case or folding may change.
_BLOCKS = [(0x41, 0x17F), (0x1A0, 0x1B0), (0x218, 0x21B), (0x386, 0x45F), (0x10D0, 0x10F0)]
_KEYS = [
    chr(code) for first, last in [*_BLOCKS, (0x1E9E, 0x1EF9)] for code in range(first, last + 1)
]
_STRESSED = [vowel + "\u0301" for vowel in "аеиоуыэюяАЕИОУЫЭЮЯ"]


def typing_table(puzzle: Puzzle) -> Mapping[str, str]:
    """Only the letters of the puzzle's scripts for which plain upper case would be wrong."""
    scripts = frozenset(script_of(x) for x in puzzle.solution or "" if x.isalpha())
    return _table(scripts, puzzle.fold, puzzle.language)


@cache
def _table(scripts: frozenset[str], fold: Fold, language: str) -> Mapping[str, str]:
    keys = (key for key in _KEYS + _STRESSED if key[0].isalpha() and script_of(key[0]) in scripts)
    folded = {key: upper_text(fold_text(key, fold, language), language) for key in keys}
    return {key: text for key, text in folded.items() if text != key.upper()}
