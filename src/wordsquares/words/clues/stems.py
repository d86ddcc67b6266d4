"""Whether a clue shows its own answer. Spelling decides, so the test errs towards yes."""

import re
from functools import lru_cache

from wordsquares.words.languages import Roots, language_of
from wordsquares.words.letters import fold_text

_WORD = re.compile(r"[^\W\d_]+")


def gives_away(word: str, clue: str, language: str | None) -> bool:
    """Whether the clue holds the answer or its stem, alone, inflected or in a compound."""
    roots = language_of(language).roots
    word, text = (roots.plain(fold_text(each, "default", language)) for each in (word, clue))
    for stem in _stems(word, roots):
        if stem in text and (
            len(stem) > 4 or any(_holds(each, stem, word, roots) for each in _WORD.findall(text))
        ):
            return True
    # The other way about: BOAT in the clue for SAILBOAT.
    root = re.sub(f"^({roots.prefixes})", "", word)
    return len(word) > 4 and any(
        len(each) > 3 and (word.startswith(each) or word.endswith(each) or root.startswith(each))
        for each in _WORD.findall(text)
    )


@lru_cache(64)
def _stems(word: str, roots: Roots) -> frozenset[str]:
    stems = {word.removesuffix(end) for end in roots.suffixes.split() if word.endswith(end)}
    stems |= roots.other_stems(word, stems)
    shortest = 2 if len(word) == 3 and roots.has_short_stems else 3
    return frozenset({stem for stem in stems if len(stem) >= shortest} | {word} - {""})


def _holds(text: str, stem: str, word: str, roots: Roots) -> bool:
    """Whether one word of a clue is built on a stem of up to four letters."""
    if stem not in text:
        return False
    if stem == word and len(stem) == 4:
        return True
    # As EIS is in "Speiseeis".
    is_joinable = roots.joins_short_words and stem == word and len(stem) == 3
    if is_joinable and (text.startswith(stem) or text.endswith(stem)):
        return True
    before, _, after = text.partition(stem)
    if before and (len(stem) < 3 or not re.fullmatch(roots.prefixes, before)):
        return False
    if len(stem) < 3 and not roots.has_short_stems:
        return re.fullmatch("(e?s|e[rn]|ing)?", after) is not None
    return not after or len(stem) == 4 or re.fullmatch(roots.endings, after) is not None
