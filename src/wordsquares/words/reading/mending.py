"""Make one entry a word, or say why it is none."""

import re
import unicodedata

from wordsquares.words.reading.headings import is_word
from wordsquares.words.reading.report import Tally

LONGEST = 100
JOINABLE = {
    "with a space": re.compile(r"\s"),
    "with a hyphen": re.compile("[-‐‑–—־]"),
    "with an apostrophe": re.compile("['’‘ʼ`´׳]"),
    "with a digit": re.compile(r"\d"),
}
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
    if language not in ("ru", "uk", "el"):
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
            return self._skip(f"of more than {LONGEST} letters", entry)
        mends = []
        if (word := _INVISIBLE.sub("", entry).strip()) != entry:
            mends.append("with an invisible character")
        if not word:
            return ""
        # A lone "etc." is an abbreviation, but a stop after each entry is only punctuation.
        bare = word.rstrip(",;।.!?" if has_full_stops else ",;।")
        for pattern in (_ASIDE, _WRAPPED):
            bare = match[1].strip() if (match := pattern.fullmatch(bare)) else bare
        if bare != word:
            mends.append("with punctuation or a remark around it")
        word = bare
        if self._phrases and "\ufffd" not in word and not _is_plain(word):
            joined = re.sub(r"[.,!?:&]", "", word)
            for reason, pattern in JOINABLE.items():
                # Dropping a digit would make another word: B2B is not BB.
                joined = joined if reason == "with a digit" else pattern.sub("", joined)
            if _is_plain(joined):
                mends.append("by joining a phrase")
            word = joined
        if not _is_plain(word):
            return self._skip(_fault(word), entry)
        if MIXED.search(word):
            if not (word := in_one_alphabet(word, self._language)):
                return self._skip("with letters of two alphabets", entry)
            mends.append("with look-alike letters of another alphabet")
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
    if "\ufffd" in entry:
        return "with a damaged character"
    reasons = (reason for reason, pattern in JOINABLE.items() if pattern.search(entry))
    return next(reasons, "with a sign that is not a letter")
