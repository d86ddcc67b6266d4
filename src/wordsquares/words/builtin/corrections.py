"""The model-labelled corrections to each language's sources, from its corrections.txt."""

from functools import cache
from typing import NamedTuple

from wordsquares.words.languages import language_of, languages
from wordsquares.words.letters import fold_text

# A checkpoint holds the hash of its words, so every released edition of the lists can be rebuilt.
# A later edition only drops more words and marks more as unfit. All have the first one's scores.
FIRST_EDITION, EDITION = 1, 2

# Bounds on familiarity, in hundredths of a Zipf unit.
UNFIT_CEILING = 50
DEMOTED_CEILING = 150
PROMOTED_FLOOR = 350
NO_CEILING = 900


class Corrections(NamedTuple):
    """Default-folded words, by the section of the file in which they stand."""

    offensive: frozenset[str] = frozenset()  # Slurs and obscenities: dropped in every form.
    unfit: frozenset[str] = frozenset()  # Not for a family page: ranked low in every form.
    innocent: frozenset[str] = frozenset()  # Only look like a form of the two kinds above.
    junk: frozenset[str] = frozenset()  # Abbreviations, names and non-words: dropped.
    demoted: frozenset[str] = frozenset()  # Rare words that owe their frequency to something else.
    homographs: frozenset[str] = frozenset()  # The same, but common as another part of speech.
    promoted: frozenset[str] = frozenset()  # Everyday words that the rules rank too low.
    short: frozenset[str] = frozenset()  # The two-letter words that are real.


@cache
def read_corrections(language: str, edition: int = FIRST_EDITION) -> Corrections:
    sections: dict[str, set[str]] = {}
    for line in fold_text(language_of(language).text("corrections.txt")).splitlines():
        if line.startswith("["):
            name, _, since = line.strip("[]").partition(" ")
            is_in_force = int(since or FIRST_EDITION) <= edition
        elif line and not line.startswith("#") and is_in_force:
            sections.setdefault(name, set()).update(line.split())
    sections.get("unfit", set()).difference_update(sections.get("offensive", ()))
    return Corrections(**{name: frozenset(words) for name, words in sections.items()})


def headword_ceilings(language: str) -> dict[str, int]:
    """The highest score allowed to each listed word, whatever list it is in."""
    if language not in languages():
        return {}
    corrections = read_corrections(language)
    return {
        **dict.fromkeys(corrections.demoted | corrections.junk, DEMOTED_CEILING),
        **dict.fromkeys(corrections.unfit | corrections.offensive, UNFIT_CEILING),
    }
