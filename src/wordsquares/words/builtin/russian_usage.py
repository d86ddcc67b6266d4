"""Share out the uses of each Russian spelling among the words that have it.

wordfreq counts spellings, so alone it gives the rare noun ПЕРЕД the uses of the preposition.
"""

from collections import defaultdict
from math import fsum

from wordsquares.words.builtin.opencorpora import Lexeme, OpenCorpora
from wordsquares.words.builtin.source import Report, reporting
from wordsquares.words.familiarity import usage_rates

# The chance, in millionths, given to a reading that the annotated corpus never saw.
_UNSEEN = 1000

# Half of wordfreq's spellings are rarer than this centizipf: slow to parse, and little but noise.
_LEAST_COUNTED = 150

# A lexeme that has some spelling, and the tags that it has there.
_Reading = tuple[Lexeme, list[str]]


def plain(word: str) -> str:
    return word.replace("ё", "е")


class Usage:
    """Uses in a billion words, of lexemes and of their forms."""

    def __init__(self, dictionary: OpenCorpora, stems: list[list[str]], report: Report) -> None:
        self._rates = usage_rates("ru", least=_LEAST_COUNTED)
        self._totals: dict[Lexeme, float] = defaultdict(float)
        self._shares: dict[str, dict[Lexeme, float]] = {}
        contested = []
        for word, readings in self._readings(dictionary, stems, report).items():
            if len(readings) == 1:
                self._totals[readings[0][0]] += self._rates[word]
            else:
                contested.append((word, readings))
        # The forms that a lexeme has to itself show how common it is.
        evidence = dict(self._totals)
        for word, readings in reporting(contested, report, 0.7, 1):
            lexemes = [lexeme for lexeme, _ in readings]
            if chances := dictionary.chances(word, [tags for _, tags in readings]):
                # The corpus's chances are smoothed, which flatters rare readings; squares undo it.
                weights = [float((chance + _UNSEEN) ** 2) for chance in chances]
            else:
                weights = [evidence.get(lexeme, 0) + self._rates[word] / 20 for lexeme in lexemes]
            self._share_out(word, lexemes, weights)

    def of_lexeme(self, lexeme: Lexeme) -> float:
        return self._totals.get(lexeme, 0)

    def of_form(self, lexeme: Lexeme, form: str) -> float:
        word = plain(form)
        if word in self._shares:
            return self._shares[word][lexeme]
        return self._rates.get(word, 0)

    def _share_out(self, word: str, lexemes: list[Lexeme], weights: list[float]) -> None:
        unit = self._rates[word] / fsum(weights)
        shares = self._shares[word] = {}
        for lexeme, weight in zip(lexemes, weights, strict=True):
            shares[lexeme] = unit * weight
            self._totals[lexeme] += unit * weight

    def _readings(
        self, dictionary: OpenCorpora, stems: list[list[str]], report: Report
    ) -> dict[str, list[_Reading]]:
        """The readings of every spelling that is in use."""
        rates = self._rates
        readings: dict[str, list[_Reading]] = defaultdict(list)
        for number, paradigm in reporting(list(enumerate(dictionary.paradigms)), report, 0.2, 0.7):
            tags_by_affixes = defaultdict(list)
            for prefix, suffix, tag in paradigm:
                tags_by_affixes[prefix, plain(suffix)].append(tag)
            lexemes = [(plain(stem), Lexeme(stem, number)) for stem in stems[number]]
            for (prefix, suffix), tags in tags_by_affixes.items():
                for stem, lexeme in lexemes:
                    if (word := f"{prefix}{stem}{suffix}") in rates:
                        readings[word].append((lexeme, tags))
        return readings
