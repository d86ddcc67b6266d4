"""Make one entry a word, or say why it is none."""

import re
import unicodedata

from wordsquares.messages import msg
from wordsquares.words.guessing import script_of_language
from wordsquares.words.reading.headings import is_word
from wordsquares.words.reading.report import Tally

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
_TOO_LONG = msg("of more than {most} letters", most=LONGEST)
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


class Mender:
    def __init__(self, skipped: Tally, mended: Tally, language: str | None, phrases: bool) -> None:
        self._skipped, self._mended, self._phrases = skipped, mended, phrases
        self._language = language

    def word(self, entry: str, has_full_stops: bool) -> str:
        """The entry as a word; empty if it is skipped."""
        if len(entry := entry.strip()) > LONGEST:
            return self._skip(_TOO_LONG, entry)
        mends = []
        if (word := _INVISIBLE.sub("", entry).strip()) != entry:
            mends.append(_HAD_INVISIBLE)
        if not word:
            return ""
        # A lone "etc." is an abbreviation, but a stop after each entry is only punctuation.
        bare = word.rstrip(",;।.!?" if has_full_stops else ",;।")
        for pattern in (_ASIDE, _WRAPPED):
            bare = match[1].strip() if (match := pattern.fullmatch(bare)) else bare
        if bare != word:
            mends.append(_WAS_WRAPPED)
        word = bare
        if self._phrases and "\ufffd" not in word and not _is_plain(word):
            joined = re.sub(r"[.,!?:&]", "", word)
            for pattern in JOINABLE.values():
                joined = pattern.sub("", joined)
            if _is_plain(joined):
                mends.append(_WAS_PHRASE)
            word = joined
        if not _is_plain(word):
            return self._skip(_fault(word), entry)
        if MIXED.search(word):
            if not (word := in_one_alphabet(word, self._language)):
                return self._skip(msg("with letters of two alphabets"), entry)
            mends.append(msg("with look-alike letters of another alphabet"))
        for mend in mends:
            self._mended.add(mend, entry)
        return word

    def _skip(self, reason: str, entry: str) -> str:
        self._skipped.add(reason, entry)
        return ""


def _is_plain(word: str) -> bool:
    # Unicode counts this apostrophe as a letter.
    return is_word(word) and "ʼ" not in word


def _fault(entry: str) -> str:
    return next(reason for reason, pattern in _FAULTS.items() if pattern.search(entry))
