"""From bytes to text. charset-normalizer chooses among Unicode and a few code pages."""

import codecs
import re
from typing import NamedTuple

from wordsquares.errors import InputError
from wordsquares.words.guessing import locale_language
from wordsquares.words.reading.entries import Unreadable

_UNICODE = ["utf_8", "utf_16", "utf_32"]  # The last two match only with a byte-order mark.
_UNMARKED = ["utf_16_le", "utf_16_be"]
_COMMON = "cp1251 koi8_r cp866 cp1253 cp1255"
# Code pages, and the languages that use them. Most are too like cp1252 to be told from it.
_PAGES = {
    "cp1251 koi8_r cp866": "ru uk be bg", "cp1250": "pl cs sk hu ro hr sl bs sq", "cp1254": "tr az",
    "cp1257": "lt lv et", "cp1253": "el", "cp1255": "he", "cp1256": "ar fa ur", "cp874": "th",
    "cp932": "ja", "gb18030": "zh", "cp949": "ko",
}  # fmt: skip
_MOST_CHAOS = 0.5  # The library's default refuses some short tables.


class Decoded(NamedTuple):
    text: str
    encoding: str
    guessed_word: str | None  # If the encoding is a guess, a word that depends on it.


def read_encoding(name: str) -> str:
    """Python's name for an encoding."""
    try:
        b"word".decode(name, "replace")
        return codecs.lookup(name).name
    except (LookupError, ValueError):
        raise InputError(
            "{--encoding} takes a name such as utf-8, utf-16, cp1251 or koi8-r, not '{name}'.",
            name=name,
        ) from None


def code_pages(language: str | None) -> list[str]:
    """The language's own, or else the common ones with those of the system's language."""
    by_code = {code: pages for pages, codes in _PAGES.items() for code in codes.split()}
    system = by_code.get(locale_language() or "", "")
    common = f"{system if system not in _COMMON else 'cp1252'} {_COMMON}"
    return by_code.get(language or "", common).split()


def decode(data: bytes, named: str | None, pages: list[str]) -> Decoded:
    """A named encoding gives way to Unicode, since one --encoding serves all of a request's lists.

    Bytes that are not of it become U+FFFD, so that their entries are reported.
    """
    from charset_normalizer import from_bytes

    others = [] if named else _UNMARKED + pages
    matches = from_bytes(data, cp_isolation=_UNICODE + others, threshold=_MOST_CHAOS)
    # No code page spells words as valid UTF-8, though one may score better.
    match = min(matches, key=lambda x: "utf_8" not in x.could_be_from_charset, default=None)
    if named and not (match and (match.bom or not data.isascii())):
        return Decoded(data.decode(named, "replace"), named, None)
    if match is None:
        raise Unreadable(
            "is binary, or in an encoding that cannot be guessed. "
            "Save it as UTF-8, or name it with {--encoding}."
        )
    text, is_sure = str(match), match.bom or "utf_8" in match.could_be_from_charset
    if is_sure:
        return Decoded(text, read_encoding(match.encoding if match.bom else "utf-8"), None)
    odd = re.search("[^\0-\x7f]", text)
    before, after = text[: (at := odd.start() if odd else 0)][-30:], text[at : at + 30]
    word = re.split(r"[\s,;]", before)[-1] + re.split(r"[\s,;]", after)[0]
    return Decoded(text, read_encoding(match.encoding), word)
