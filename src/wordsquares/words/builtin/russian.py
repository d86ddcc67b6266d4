"""Russian: which of OpenCorpora's words each list takes, and how familiar they are."""

from collections.abc import Iterable, Iterator
from functools import cache

from wordsquares.words.builtin.corrections import DEMOTED_CEILING, NO_CEILING, read_corrections
from wordsquares.words.builtin.opencorpora import Inflection, Lexeme, OpenCorpora
from wordsquares.words.builtin.russian_usage import Usage, plain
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
    usage = Usage(dictionary, stems, lambda done: report(0.2 + (counted - 0.2) * done))
    for number, paradigm in reporting(list(enumerate(dictionary.paradigms)), report, counted, 1):
        if affixes := _taken(name, paradigm):
            for stem in stems[number]:
                lexeme = Lexeme(stem, number)
                yield from _scored_forms(lexeme, paradigm[0], affixes, usage, name != "ru-forms")


def _scored_forms(
    lexeme: Lexeme, first: Inflection, affixes: list[tuple[str, str]], usage: Usage, as_lemma: bool
) -> Iterator[tuple[str, int]]:
    corrections = read_corrections("ru")
    lemma, grammemes = plain(lexeme.stem + first.suffix), _grammemes(first.tag)
    is_noun = "NOUN" in grammemes
    if "-" in lemma or (is_noun and lemma in corrections.junk):
        return
    overrated = is_noun and (lemma in corrections.homographs or lemma in corrections.demoted)
    ceiling = DEMOTED_CEILING if overrated else NO_CEILING
    penalty = _MARGINAL_PENALTY if grammemes & _MARGINAL else 0
    in_all_forms = centizipf(usage.of_lexeme(lexeme))
    for prefix, suffix in affixes:
        word = prefix + lexeme.stem + suffix
        if len(word) > 2 or plain(word) in corrections.short:
            score = in_all_forms and centizipf(usage.of_form(lexeme, word))
            if as_lemma:
                # A lemma is known through all its forms, but must be known in this one too.
                score = (score + in_all_forms) // 2
            yield word, score and max(0, min(score - penalty, ceiling))


def inflect(headwords: Iterable[str]) -> tuple[set[str], set[str]]:
    dictionary = OpenCorpora()
    own, shared = set(headwords), set[str]()
    lexemes = {lexeme for word in own for lexeme, place in dictionary.parse(word) if place == 0}
    lexemes = {lexeme for lexeme in lexemes if not _is_name(dictionary, lexeme)}
    for form in {form for lexeme in lexemes for form in dictionary.forms(lexeme)}:
        others = {lexeme for lexeme, _ in dictionary.parse(plain(form))} - lexemes
        (own if all(_is_name(dictionary, other) for other in others) else shared).add(plain(form))
    return own, shared - own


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
