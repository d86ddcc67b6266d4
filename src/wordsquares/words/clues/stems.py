"""Whether a clue shows its own answer. Spelling decides, so the test errs towards yes."""

import re
from functools import lru_cache
from typing import NamedTuple

from wordsquares.words.letters import fold_text


class _Affixes(NamedTuple):
    prefixes: str
    suffixes: str
    endings: str  # All that may follow a stem too short to be told from chance.


_AFFIXES = {
    "en": _Affixes(
        "un|re|dis|mis|non|over|under|out|pre|fore",
        "s es ed d ing er ers or ors est ly y ies ied ier iest ily e ness iness ment ion ions "
        "ation al ity ful less ish ive ic ous able ist ism ize ance ence en th",
        r"e|.?(e?s|ed|ings?|ers?|est|y|ies|en)|d|ly|ful|less|ness|ish|m[ae]n",
    ),
    "ru": _Affixes(
        "без|бес|в|вз|воз|вос|вы|до|за|из|ис|на|над|не|о|об|от|пере|по|под|пре|пред|при|про|раз"
        "|рас|с|со|у",
        "а я о е ь й ы и ие ия ье ья ий ый ой ка ко ки ок ек ик ец ца ица ник ница чик щик ист "
        "изм ость ство ние ание ение ация тель ота ина арь ак ач ун ня ть ать ить еть ять ться "
        "аться иться ный ной ский овый очка ечка ушка ышко ишка енок онок",
        r"[аяоеыиуюьй]|[ое][мйвю]|[ая](м|ми|х)|ь?(н|ов|ев|ск|ин)?([ыио][йемх]|ая|ую|ого|ому|ыми)"
        r"|[ои]?к[аиуе]?|[аиея]ть(ся)?|([иеуюя]|[ая][ею])т(ся)?|и[яиюей]|[аие]ни[еяйию]",
    ),
    "de": _Affixes(
        "ab|an|auf|aus|be|ein|ent|er|ge|um|un|ur|ver|vor|zer|zu",
        "e en n er ern s es in erin ung heit keit chen lein ling nis schaft tum lich ig isch ei "
        "erei el t ler ner ist ismus ion ation ieren um us a",
        r"e|e?[nst]|e[rm]|ern|te[nr]?|ung|chen|(ig|lich)(e[mnrs]?)?",
    ),
}
_NO_AFFIXES = _Affixes("", "", "")
_WORD = re.compile(r"[^\W\d_]+")
_RUSSIAN_FLEETING_VOWEL = re.compile("(?<=[^аеиоуыэюя])[ео](?=[^аеиоуыэюяй]ь?$)")


def gives_away(word: str, clue: str, language: str | None) -> bool:
    """Whether the clue holds the answer or its stem, alone, inflected or in a compound."""
    word, text = _plain(word, language), _plain(clue, language)
    affixes = _AFFIXES.get(language or "", _NO_AFFIXES)
    for stem in _stems(word, language or ""):
        if stem in text and (
            len(stem) > 4 or any(_holds(each, stem, word, language) for each in _WORD.findall(text))
        ):
            return True
    # The other way about: BOAT in the clue for SAILBOAT.
    root = re.sub(f"^({affixes.prefixes})", "", word)
    return len(word) > 4 and any(
        len(each) > 3 and (word.startswith(each) or word.endswith(each) or root.startswith(each))
        for each in _WORD.findall(text)
    )


def _plain(text: str, language: str | None) -> str:
    text = fold_text(text, "default", language)
    if language == "de":
        # An umlaut comes and goes with inflection, and the answer may have it written out.
        text = fold_text(text, "german").replace("ae", "a").replace("oe", "o").replace("ue", "u")
    return text if language == "ru" else fold_text(text, "accents", language)


@lru_cache(64)
def _stems(word: str, language: str) -> frozenset[str]:
    suffixes = _AFFIXES.get(language, _NO_AFFIXES).suffixes.split()
    stems = {word.removesuffix(suffix) for suffix in suffixes if word.endswith(suffix)}
    if language == "en":
        stems |= {stem[:-1] for stem in stems if stem[-1:] == stem[-2:-1]}
    if language == "ru":
        stems.add(_RUSSIAN_FLEETING_VOWEL.sub("", word).removesuffix("ь"))
    shortest = 2 if len(word) == 3 and language == "ru" else 3
    return frozenset({stem for stem in stems if len(stem) >= shortest} | {word} - {""})


def _holds(text: str, stem: str, word: str, language: str | None) -> bool:
    """Whether one word of a clue is built on a stem of up to four letters."""
    if stem not in text:
        return False
    affixes = _AFFIXES.get(language or "", _NO_AFFIXES)
    if stem == word and len(stem) == 4:
        return True
    # German joins even its shortest words into compounds: EIS in "Speiseeis".
    is_joinable = language == "de" and stem == word and len(stem) == 3
    if is_joinable and (text.startswith(stem) or text.endswith(stem)):
        return True
    before, _, after = text.partition(stem)
    if before and (len(stem) < 3 or not re.fullmatch(affixes.prefixes, before)):
        return False
    if len(stem) < 3 and language != "ru":
        return not after or after in ("s", "es", "er", "ing", "en")
    return not after or len(stem) == 4 or re.fullmatch(affixes.endings, after) is not None
