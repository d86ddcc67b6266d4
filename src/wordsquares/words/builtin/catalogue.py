"""Which built-in lists there are, and whom they come from."""

from typing import NamedTuple


class BuiltinList(NamedTuple):
    name: str
    language: str
    description: str
    credit: str


_RANKED = "ranked with wordfreq (CC BY-SA 4.0)"
_ENGLISH = (
    f"SCOWL by Kevin Atkinson (SCOWL licence); {_RANKED} "
    "and the Leipzig Corpora Collection (CC BY 4.0)"
)
_RUSSIAN = f"OpenCorpora (CC BY-SA 3.0); {_RANKED}"
_GERMAN = f"Wikidata Lexemes (CC0) and German Wiktionary (CC BY-SA 4.0); {_RANKED}"

BUILTIN_LISTS = {
    entry.name: entry
    for entry in [
        BuiltinList("en", "en", "English words in all their forms, US spelling", _ENGLISH),
        BuiltinList("ru", "ru", "Russian common nouns in the nominative", _RUSSIAN),
        BuiltinList("ru-lemmas", "ru", "Russian words in their dictionary forms", _RUSSIAN),
        BuiltinList("ru-forms", "ru", "Russian words in all their forms", _RUSSIAN),
        BuiltinList("de", "de", "German common nouns in the nominative", _GERMAN),
        BuiltinList("de-forms", "de", "German words in all their forms", _GERMAN),
    ]
}

DEFAULT_LISTS = {"en": "en", "ru": "ru", "de": "de"}
