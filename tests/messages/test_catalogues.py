"""Each catalogue is complete, current and well formed."""

import io

import pytest
from babel.messages.pofile import read_po

import catalogues
from wordsquares.messages.catalogue import spoken_languages
from wordsquares.messages.message import PLACEHOLDER

TRANSLATED = spoken_languages()[1:]


def entries(language):
    data = (catalogues.SOURCE / "messages" / f"{language}.po").read_bytes()
    catalogue = read_po(io.BytesIO(data))
    assert not catalogue.obsolete
    return catalogue.num_plurals, [entry for entry in catalogue if entry.id]


def test_the_promised_languages_are_there():
    assert {"en", "ru", "de"} <= set(spoken_languages())


@pytest.mark.parametrize("language", TRANSLATED)
def test_no_entry_is_missing_or_stale(language):
    held = {entry.id for entry in entries(language)[1]}
    assert held == set(catalogues.extracted()), "Run: python tools/catalogues.py"


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_entry_is_translated_with_its_values_and_options(language):
    plurals, held = entries(language)
    for entry in held:
        english, forms = (
            (entry.id[1], entry.string) if entry.pluralizable else (entry.id, [entry.string])
        )
        assert all(forms) and not entry.fuzzy, english
        assert len(forms) == (plurals if entry.pluralizable else 1), english
        count = {"n"} if entry.pluralizable else set()  # "The only word" needs no number.
        for form in forms:
            assert {*PLACEHOLDER.findall(form)} | count == {*PLACEHOLDER.findall(english)}, english


def test_a_flag_is_never_written_into_a_message():
    english = [x if isinstance(x, str) else x[1] for x in catalogues.extracted()]
    bare = [text for text in english if "--" in PLACEHOLDER.sub("", text)]
    assert [text for text in bare if "wordsquares " not in text] == []


def test_the_players_own_files_are_current():
    for path, text in catalogues.wanted_files():
        if path.suffix == ".js":
            assert path.read_text("utf-8") == text, "Run: python tools/catalogues.py"
