"""Russian: which of OpenCorpora's words each list takes, and how familiar they are."""

from collections.abc import Iterable, Iterator
from functools import cache
from math import fsum

from wordsquares.languages.ru.opencorpora import Inflection, Lexeme, OpenCorpora
from wordsquares.languages.ru.usage import count_uses, plain
from wordsquares.words.builtin.corrections import DEMOTED_CEILING, NO_CEILING, read_corrections
from wordsquares.words.builtin.source import Report, reporting
from wordsquares.words.familiarity import centizipf

_NAMES = frozenset({"Name", "Surn", "Patr", "Geox", "Orgn", "Trad", "Init"})
_NOT_WORDS = _NAMES | {"Abbr", "Erro", "Dist"}
_MARGINAL = frozenset({"Slng", "Arch", "Infr"})
_MARGINAL_PENALTY = 50


def scored_words(name: str, report: Report) -> Iterator[tuple[str, int]]:
    dictionary = OpenCorpora()
    stems = dictionary.stems(lambda done: report(0.2 * done))
    counted = 0.5 if name == "ru-forms" else 0.9
    uses = count_uses(dictionary, stems, lambda done: report(0.2 + (counted - 0.2) * done))
    corrections = read_corrections("ru")
    for number, paradigm in reporting(list(enumerate(dictionary.paradigms)), report, counted, 1):
        affixes = _taken(name, paradigm)
        grammemes = _grammemes(paradigm[0].tag)
        penalty = _MARGINAL_PENALTY if grammemes & _MARGINAL else 0
        for stem in stems[number] if affixes else []:
            noun = plain(stem + paradigm[0].suffix) if "NOUN" in grammemes else None
            if "-" in stem or noun in corrections.junk:
                continue
            words = [f"{prefix}{stem}{suffix}" for prefix, suffix in affixes]
            if len(stem) <= 2:
                words = [
                    word for word in words if len(word) > 2 or plain(word) in corrections.short
                ]
            overrated = noun in corrections.homographs or noun in corrections.demoted
            ceiling = DEMOTED_CEILING if overrated else NO_CEILING
            scores = _familiarity(words, uses.get(Lexeme(stem, number), {}), name != "ru-forms")
            scores = [score and max(0, min(score - penalty, ceiling)) for score in scores]
            yield from zip(words, scores, strict=True)


def _familiarity(words: list[str], uses: dict[str, float], as_lemmas: bool) -> list[int]:
    if not uses:
        return [0] * len(words)
    scores = [centizipf(uses[key]) if key in uses else 0 for key in map(plain, words)]
    if not as_lemmas:
        return scores
    # A lemma is known through all its forms, but must be known in its own form too.
    in_all_forms = centizipf(fsum(uses.values()))
    return [(score + in_all_forms) // 2 for score in scores]


def inflect(headwords: Iterable[str]) -> tuple[set[str], set[str]]:
    dictionary = OpenCorpora()
    listed = set(headwords)
    lexemes = {
        lexeme
        for _, lexeme, place in dictionary.parse(listed)
        if place == 0 and not _is_name(dictionary, lexeme)
    }
    forms = {plain(form) for lexeme in lexemes for form in dictionary.forms(lexeme)}
    shared = {
        form
        for form, lexeme, _ in dictionary.parse(forms - listed)
        if lexeme not in lexemes and not _is_name(dictionary, lexeme)
    }
    return listed | (forms - shared), shared


def _taken(name: str, paradigm: list[Inflection]) -> list[tuple[str, str]]:
    """The prefixes and suffixes with which a paradigm's words enter a list."""
    lemma = paradigm[0]
    grammemes = _grammemes(lemma.tag)
    # An abbreviation that is declined, as ВУЗ is, has become a word.
    refused = (
        _NOT_WORDS if "Fixd" in grammemes or "NOUN" not in grammemes else _NOT_WORDS - {"Abbr"}
    )
    if grammemes & refused or (name == "ru" and not {"NOUN", "nomn"} <= grammemes):
        return []
    if "Abbr" not in grammemes:
        refused = _NOT_WORDS
    forms = [each for each in paradigm if not _grammemes(each.tag) & refused]
    if name != "ru-forms":
        forms = [lemma, *(each for each in forms if _is_plural_of_other_root(each, lemma))]
    return list(dict.fromkeys((each.prefix, each.suffix) for each in forms))


def _is_plural_of_other_root(form: Inflection, lemma: Inflection) -> bool:
    """ЛЮДИ and ДЕТИ: dictionaries list them apart from ЧЕЛОВЕК and РЕБЁНОК."""
    grammemes = _grammemes(form.tag)
    is_plural = {"NOUN", "plur", "nomn"} <= grammemes and not grammemes & _MARGINAL
    return is_plural and lemma.suffix in ("человек", "ребёнок") and form.suffix in ("люди", "дети")


def _is_name(dictionary: OpenCorpora, lexeme: Lexeme) -> bool:
    return bool(_grammemes(dictionary.paradigms[lexeme.paradigm][0].tag) & _NAMES)


@cache
def _grammemes(tag: str) -> frozenset[str]:
    return frozenset(tag.replace(" ", ",").split(","))
