import pytest

from wordsquares.words.guessing import guess_language, request_language
from wordsquares.words.letters import alphabetical, fold_text, split_letters, upper_text


@pytest.mark.parametrize(
    ("text", "fold", "language", "folded"),
    [
        ("Ёлка Е\u0308ж", "default", None, "елка еж"),
        ("Ёлка ко\u0301т", "none", None, "ёлка кот"),
        ("и\u0306од ѝ ѓ", "default", None, "йод и ѓ"),
        ("Йод Éte\u0301 Ørn", "accents", None, "йод ete orn"),
        ("STRAẞE Ba\u0308r", "default", None, "straße bär"),
        ("Größe Bär Tür", "german", None, "groesse baer tuer"),
        ("ΛΌΓΟΣ λόγος προϊόν", "default", None, "λογοσ λογοσ προϊον"),
        ("IŞIK İki", "default", "tr", "ışık iki"),
        ("İki ﬁn", "default", "en", "iki fin"),
        ("がき किताब", "accents", None, "がき किताब"),
    ],
)
def test_folding(text, fold, language, folded):
    assert fold_text(text, fold, language) == folded


def test_upper_case_keeps_one_letter_a_cell():
    assert upper_text("maß") == "MAß"
    assert upper_text("ışıki", "tr") == "IŞIKİ"


def test_a_cell_holds_a_letter_with_its_marks():
    assert split_letters("किताब") == ["कि", "ता", "ब"]


@pytest.mark.parametrize("alphabet", ["aäbosßtz", "деёжийя", "гґдеєжиійк", "ghıij"])
def test_alphabetical_order(alphabet):
    assert "".join(sorted(sorted(alphabet), key=alphabetical)) == alphabet


def test_languages_are_guessed_from_letters():
    lists = ["кот дом", "кіт їжак", "Haus Tür", "heart", "ışık göz", "niño", "λόγος", "12"]
    assert [*map(guess_language, lists)] == ["ru", "uk", "de", "en", "tr", "es", "el", None]
    assert guess_language("heart " * 100 + "café") == "en"
    assert [*map(request_language, ["МОСКВА", "Größe", "café", "..."])] == ["ru", "de", "en", None]
