"""From entries to words: fold them, and account for each one that is skipped."""

from typing import NamedTuple

from wordsquares.errors import InputError
from wordsquares.words.letters import Fold, fold_text, is_letter, split_letters
from wordsquares.words.lexicon import Lexicon, shelve
from wordsquares.words.reading.entries import Entries


class Reading(NamedTuple):
    lexicon: Lexicon
    summary: str
    is_clean: bool = True


def sift(entries: Entries, fold: Fold, language: str | None) -> Reading:
    lines = fold_text(entries.text, fold, language).split("\n")
    lines = [stripped for line in lines if (stripped := line.strip())]
    words = [x for x in lines if x.isalpha() or all(map(is_letter, split_letters(x)))]
    if not words:
        raise InputError(f"{entries.name} holds no words.")
    lexicon = Lexicon(*shelve("\n".join(words)), entries.name, language, fold)
    summary = f"{entries.name}: {len(lexicon):,} words"
    if skipped := len(lines) - len(words):
        summary += f"; skipped {skipped:,} entries that are not all letters"
    return Reading(lexicon, summary, not skipped)
