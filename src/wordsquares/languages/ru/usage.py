"""Share out the uses of each Russian spelling among the words that have it.

wordfreq counts spellings, so alone it gives the rare noun ПЕРЕД the uses of the preposition.
"""

from collections import defaultdict
from itertools import compress, count
from math import fsum

from wordsquares.languages.ru.opencorpora import Lexeme, OpenCorpora
from wordsquares.words.builtin.source import Report, reporting
from wordsquares.words.familiarity import usage_rates

# The chance, in millionths, given to a reading that the annotated corpus never saw.
_UNSEEN = 1000

# Half of wordfreq's spellings are rarer than this centizipf: slow to parse, and little but noise.
_LEAST_COUNTED = 150

# For each lexeme, the uses in a billion words of each of its forms, written without Ё.
Uses = dict[Lexeme, dict[str, float]]
# A lexeme that has some spelling, and the tags that it has there.
_Reading = tuple[Lexeme, list[str]]


def plain(word: str) -> str:
    return word.replace("ё", "е")


def count_uses(dictionary: OpenCorpora, stems: list[list[str]], report: Report) -> Uses:
    rates = usage_rates("ru", least=_LEAST_COUNTED)
    uses: Uses = defaultdict(dict)
    contested = []
    for word, readings in _readings(dictionary, stems, rates, report).items():
        if len(readings) == 1:
            uses[readings[0][0]][word] = rates[word]
        else:
            contested.append((word, readings))
    # The forms that a lexeme has to itself show how common it is.
    evidence = {lexeme: fsum(forms.values()) for lexeme, forms in uses.items()}
    for word, readings in reporting(contested, report, 0.7, 1):
        if chances := dictionary.chances(word, [tags for _, tags in readings]):
            # The corpus's chances are smoothed, which flatters rare readings; squares undo it.
            weights = [float((chance + _UNSEEN) ** 2) for chance in chances]
        else:
            weights = [evidence.get(lexeme, 0) + rates[word] / 20 for lexeme, _ in readings]
        unit = rates[word] / fsum(weights)
        for (lexeme, _), weight in zip(readings, weights, strict=True):
            uses[lexeme][word] = unit * weight
    return uses


def _readings(
    dictionary: OpenCorpora, stems: list[list[str]], rates: dict[str, float], report: Report
) -> dict[str, list[_Reading]]:
    """The readings of every spelling that is in use."""
    readings: dict[str, list[_Reading]] = defaultdict(list)
    for number, paradigm in reporting(list(enumerate(dictionary.paradigms)), report, 0.2, 0.7):
        tags_by_affixes = defaultdict(list)
        for prefix, suffix, tag in paradigm:
            tags_by_affixes[prefix, plain(suffix)].append(tag)
        lexemes = [Lexeme(stem, number) for stem in stems[number]]
        plain_stems = [plain(stem) for stem in stems[number]]
        for (prefix, suffix), tags in tags_by_affixes.items():
            words = [f"{prefix}{stem}{suffix}" for stem in plain_stems]
            for row in compress(count(), map(rates.__contains__, words)):
                readings[words[row]].append((lexemes[row], tags))
    return readings
