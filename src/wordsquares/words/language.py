"""Guess a language from letters, or from the computer's settings."""

import locale
import os
import re
import sys
import unicodedata
from collections import Counter

from wordsquares.errors import InputError

_SCRIPTS = {
    "CYRILLIC": "ru", "LATIN": "en", "GREEK": "el", "HEBREW": "he", "DEVANAGARI": "hi",
    "ARABIC": "ar", "HIRAGANA": "ja", "KATAKANA": "ja", "HANGUL": "ko", "CJK": "zh",
    "BENGALI": "bn", "TAMIL": "ta", "ARMENIAN": "hy", "GEORGIAN": "ka", "THAI": "th",
}  # fmt: skip
# Within a script, the marked letters of each language. The one that explains most wins.
_MARKED_LETTERS = {
    "en": {
        "de": "äöüß", "es": "ñáéíóúü", "fr": "éèêëàâçîïôûùœ", "sv": "åäöé",
        "pt": "ãõçáéíóúâêôà", "pl": "ąćęłńóśźż", "cs": "áčďéěíňóřšťúůýž", "da": "æøåé",
        "hu": "áéíóöőúüű", "ro": "ăâîșțşţ",
        "tr": "ıİğşçöüâ",  # Last, so that it wins no tie: it alone changes how I is folded.
    },
    "ru": {"uk": "іїєґ"},
}  # fmt: skip
_LOAN_SHARE = 0.004  # English lists hold a few words like café.
_SAMPLE = 20_000


def script_of(character: str) -> str:
    return unicodedata.name(character, "?").split()[0]


def guess_language(text: str) -> str | None:
    """The likeliest language of some words, or None if their letters do not tell."""
    step = max(1, len(text) // _SAMPLE) | 1
    counts = Counter(filter(str.isalpha, unicodedata.normalize("NFC", _sample(text, step))))
    scripts: Counter[str] = Counter()
    for letter, count in counts.items():
        scripts[script_of(letter)] += count
    if not scripts:
        return None
    language = _SCRIPTS.get(scripts.most_common(1)[0][0])
    explained = {
        name: sum(count for letter, count in counts.items() if {letter, letter.lower()} & {*marked})
        for name, marked in _MARKED_LETTERS.get(language or "", {}).items()
    }
    best = max(explained, key=explained.__getitem__, default=None)
    return best if best and explained[best] > _LOAN_SHARE * counts.total() else language


def _sample(text: str, step: int) -> str:
    """Short stretches from all over a long text."""
    return "".join(text[start : start + 100] for start in range(0, len(text), 100 * step))


def request_language(typed: str) -> str | None:
    """The language of a few typed letters: Cyrillic is Russian, Latin is German or English."""
    language = guess_language(typed)
    if language in ("en", *_MARKED_LETTERS["en"]):
        return "de" if re.search("[äöüß]", unicodedata.normalize("NFC", typed).lower()) else "en"
    return "ru" if language == "uk" else language


def locale_language() -> str | None:
    for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(name):
            return value[:2].lower()
    if sys.platform == "win32":
        import ctypes

        code = ctypes.windll.kernel32.GetUserDefaultUILanguage()
        return locale.windows_locale.get(code, "")[:2] or None
    return (locale.getlocale()[0] or "")[:2].lower() or None


def read_language(code: str) -> str:
    """`ru`, `RU` and `ru_RU` are all Russian."""
    if not (match := re.fullmatch(r"([a-z]{2,3})([-_]\w+)?", code.lower())):
        raise InputError(f"--language takes a code such as en, ru or de, not '{code}'.")
    return match[1]
