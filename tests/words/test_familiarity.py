"""Frequencies for a user's own words."""

import pytest

from wordsquares.errors import InputError
from wordsquares.words.familiarity import frequencies
from wordsquares.words.letters import fold_text


def test_values_are_zipf_with_zero_for_unknown_words():
    values = frequencies(["the", "heart", "qqqqqzx", "ted", "rape"], "en")
    assert values.tolist() == [7.73, 5.31, 0, 1.5, 0.5]


def test_no_words():
    assert frequencies([], "is").shape == (0,)


def test_sharp_s_and_umlauts():
    sharp, double, umlaut = frequencies(["straße", "strasse", "mädchen"], "de")
    assert sharp == double > 5
    assert frequencies(["maedchen"], "de", "german")[0] == pytest.approx(umlaut, abs=0.02)


def test_yo_is_counted_under_both_spellings():
    with_yo, without = frequencies(["ещё", "еще"], "ru", "none")
    assert with_yo == without > 6


@pytest.mark.parametrize(
    ("language", "word", "fold"),
    [
        ("el", "ΚΌΣΜΟΣ", "default"),
        ("tr", "IŞIK", "default"),
        ("sr", "човек", "default"),
        ("ro", "ţară", "default"),
        ("HU-hu", "kérdés", "accents"),
    ],
)
def test_folded_words_meet_wordfreqs_own_spelling(language, word, fold):
    assert frequencies([fold_text(word, fold, language)], language, fold)[0] > 4.5


@pytest.mark.parametrize("language", ["la", "", "no such thing"])
def test_a_language_without_frequencies_is_refused(language):
    with pytest.raises(InputError, match=f"no word frequencies for the language '{language}'"):
        frequencies(["sator"], language)
