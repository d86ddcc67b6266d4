"""The built-in clues, as a solver meets them."""

import re

import pytest

from wordsquares.errors import InputError
from wordsquares.words.builtin import unprintable_words
from wordsquares.words.builtin.building import marked_forms
from wordsquares.words.clues import builtin_clues, clue_credit, gives_away
from wordsquares.words.clues.written import written_clues
from wordsquares.words.edited import edited_words
from wordsquares.words.languages import language_of
from wordsquares.words.letters import fold_text

EXPECTED = {
    "en": {
        "bassoon": "Double-reed instrument",
        "bassoons": "Double-reed instrument (plural)",
        "erased": "Rubbed out",
        "erases": "Rubs out",
        "erasing": "Rubbing out",
        "annoyed": "Disturbed",
        "visualised": "Imagined",
    },
    "ru": {"аэростат": "Летательный аппарат легче воздуха, не имеющий двигателя"},
    "de": {"fagott": "Holzblasinstrument mit Doppelrohrblatt"},
}
ABSENT = {"en": ["murder", "murders"], "ru": ["аборт", "лобок"], "de": ["mord", "arier"]}
SPELLING_WORDS = {
    "en": "because government february embarrass neighbour rhythm necessary separate colour",
    "ru": "автомобиль ворона карандаш пассажир электричество яблоко охрана утенок",
    "de": "rhythmus fahrrad bibliothek februar maschine",
}
UNFIT = {"en": "twerk erect labia cannabis", "ru": "гарем трусы казнь", "de": "harem rotz galgen"}
FEWEST = {"en": 44_000, "ru": 30_000, "de": 60_000}


# One test a language, so that parallel runs do not build the same clues twice.
@pytest.mark.parametrize("language", EXPECTED)
def test_clues_are_right_and_printable(language):
    clues = builtin_clues(language)
    assert {word: clues.get(word) for word in EXPECTED[language]} == EXPECTED[language]
    assert all(clues[x] == each.clues[0] for x, each in edited_words(language, "default").items())
    assert not clues.keys() & {*ABSENT[language], *marked_forms(language).offensive}
    assert not clues.keys() & marked_forms(language, 1).unfit
    assert set(SPELLING_WORDS[language].split()) <= clues.keys()
    assert set(UNFIT[language].split()) <= set(unprintable_words(language, "default"))
    assert len(clues) > FEWEST[language]
    assert fold_text(" ".join(clues)) == " ".join(clues)
    assert [clue for clue in clues.values() if len(clue) > 90 or clue[0].islower()] == []
    assert re.findall(r"[][{}<>|*~;\t]|==|  | ,", "\n".join(clues.values())) == []
    short = {word: clue for word, clue in clues.items() if len(word) < 7}
    assert [word for word, clue in short.items() if gives_away(word, clue, language)] == []


@pytest.mark.parametrize("language", EXPECTED)
def test_written_clues_keep_the_rules(language):
    clues = written_clues(language)
    lines = [
        line
        for line in language_of(language).text("glosses.txt").splitlines()
        if line[0] not in "#["
    ]
    assert len({fold_text(word) for word in clues}) == len(lines)
    assert [word for word, clue in clues.items() if gives_away(word, clue, language)] == []
    assert max(map(len, clues.values())) <= 70


def test_other_languages_have_no_clues():
    assert dict(builtin_clues("fr")) == {}
    assert clue_credit("fr") == ""


def test_unknown_fold_is_refused():
    with pytest.raises(InputError, match="No fold is named 'odd'"):
        builtin_clues("en", "odd")


@pytest.mark.parametrize(
    ("language", "source"), [("en", "Wordnet"), ("ru", "Викисловаря"), ("de", "Wiktionary")]
)
def test_credit_names_source_and_licence(language, source):
    assert source in clue_credit(language)
    assert "CC BY" in clue_credit(language)


@pytest.mark.parametrize(
    ("language", "word", "clue", "expected"),
    [
        ("en", "RUN", "The act of running", True),
        ("en", "baker", "One who bakes", True),
        ("en", "cities", "A city and another", True),
        ("en", "sailboat", "Boat with a mast", True),
        ("en", "unhappy", "Not happy", True),
        ("en", "ear", "Organ of hearing", False),
        ("en", "art", "Part of a party", False),
        ("ru", "лесник", "Сторож леса", True),
        ("ru", "ЁЖИК", "Маленький ежик", True),
        ("ru", "ловец", "Тот, кто ловит", True),
        ("ru", "коза", "Мать козы", True),
        ("ru", "рот", "Поворот дороги", False),
        ("ru", "улика", "Доказательство вины", False),
        ("de", "apfel", "Baum mit Äpfeln", True),
        ("de", "baer", "Großer Braunbär", True),
        ("de", "maler", "Er malt Bilder", True),
        ("de", "ei", "Ein kleines Ding", False),
        ("fr", "été", "Un bel ÉTÉ", True),
        (None, "chat", "Animal qui miaule", False),
        ("en", "", "Anything", False),
    ],
)
def test_gives_away(language, word, clue, expected):
    assert gives_away(word, clue, language) is expected
