"""Make one entry a word, or say why it is none."""

import re
import unicodedata

from wordsquares.messages import msg
from wordsquares.words.guessing import script_of_language
from wordsquares.words.reading.text import is_word

LONGEST = 100
JOINABLE = {
    msg("with a space"): re.compile(r"\s"),
    msg("with a hyphen"): re.compile("[-‐‑–—־]"),
    msg("with an apostrophe"): re.compile("['’‘ʼ`´׳]"),
}
# A digit is never joined over, since that would make another word: B2B is not BB.
_FAULTS = {
    msg("with a damaged character"): re.compile("\ufffd"),
    **JOINABLE,
    msg("with a digit"): re.compile(r"\d"),
    msg("with a sign that is not a letter"): re.compile(""),
}
_JOINTS = re.compile("|".join(["[.,!?:&]", *(each.pattern for each in JOINABLE.values())]))
_HAD_INVISIBLE = msg("with an invisible character")
_WAS_WRAPPED = msg("with punctuation or a remark around it")
_WAS_PHRASE = msg("by joining a phrase")
LATIN, LIKE_LATIN = "[a-zA-ZÀ-ÿ]", "[Ѐ-џΆ-ώ]"
MIXED = re.compile(f"{LATIN}[\u0300-\u036f]*{LIKE_LATIN}|{LIKE_LATIN}[\u0300-\u036f]*{LATIN}")
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060\ufeff]")
_WRAPPED = re.compile(r"""(?:["“„«*_`]+|['‘](?=.*['’]$))(.+?)["”“»*_`'’]+""")
_ASIDE = re.compile(r"(.+?)\s+[(\[][^()]*[)\]]")
_LATIN, _CYRILLIC = "aceopxykABCEHKMOPTXY", "асеорхукАВСЕНКМОРТХУ"
_LATIN_FOR_GREEK, _GREEK = "ovABEZHIKMNOPTYX", "ονΑΒΕΖΗΙΚΜΝΟΡΤΥΧ"


def in_one_alphabet(word: str, language: str | None) -> str:
    """A mixed word with its look-alike letters exchanged; empty if that leaves it mixed."""
    latin, other = _LATIN + "iI" * (language == "uk"), _CYRILLIC + "іІ" * (language == "uk")
    if re.search("[Ά-ώ]", word):
        latin, other = _LATIN_FOR_GREEK, _GREEK
    swaps = [str.maketrans(latin, other), str.maketrans(other, latin)]
    if script_of_language(language) not in ("CYRILLIC", "GREEK"):
        swaps.reverse()
    swapped = (unicodedata.normalize("NFD", word).translate(swap) for swap in swaps)
    return next((x for x in swapped if not MIXED.search(x)), "")


def mend(entry: str, stops: str, language: str | None, phrases: bool) -> tuple[str, list[str]]:
    """The entry as a word and what was mended, or no word and why. `stops` may end an entry."""
    if len(entry) > LONGEST:
        return "", [msg("of more than {most} letters", most=LONGEST)]
    if not (visible := _INVISIBLE.sub("", entry).strip()):
        return "", []
    word = visible.rstrip(stops)
    for pattern in (_ASIDE, _WRAPPED):
        word = match[1].strip() if (match := pattern.fullmatch(word)) else word
    mends = {_HAD_INVISIBLE: visible != entry, _WAS_WRAPPED: word != visible}
    if phrases and "\ufffd" not in word and not is_plain(word):
        word, mends[_WAS_PHRASE] = _JOINTS.sub("", word), True
    if not is_plain(word):
        return "", [next(reason for reason, pattern in _FAULTS.items() if pattern.search(word))]
    if MIXED.search(word):
        if not (word := in_one_alphabet(word, language)):
            return "", [msg("with letters of two alphabets")]
        mends[msg("with look-alike letters of another alphabet")] = True
    return word, [*filter(mends.get, mends)]


def is_plain(word: str) -> bool:
    # Unicode counts this apostrophe as a letter.
    return is_word(word) and "ʼ" not in word
