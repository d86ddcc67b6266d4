import re
from pathlib import Path

import pytest

import wordsquares
from wordsquares.web.wording import in_language
from wordsquares.web.wording_en import ENGLISH
from wordsquares.web.wording_ru import RUSSIAN

FIELD = r"\{\w\}"


def test_the_templates_phrases_are_still_in_the_source():
    files = Path(wordsquares.__file__).parent.rglob("*.py")
    source = " ".join(x.read_text("utf-8") for x in files if not x.name.startswith("wording_"))
    source = re.sub(r'"\s*\n\s*f?"', "", source)
    for template, wording in [*ENGLISH.items(), *RUSSIAN.items()]:
        assert set(re.findall(FIELD, wording)) <= set(re.findall(FIELD, template))
    # Messages are put together from parts, so each phrase is looked for, less its last word.
    stale = [
        (template, phrase)
        for template in {*ENGLISH, *RUSSIAN}
        for phrase in re.findall(
            r"[a-zA-Z]+(?: [a-zA-Z]+){2,}(?= [a-z])", re.sub(FIELD, "|", template)
        )
        if phrase not in source and phrase not in ("size has a side", "Only letters may be")
    ]
    assert not stale


@pytest.mark.parametrize(
    ("message", "russian"),
    [
        (
            "searched all 5,037 words of 7 letters; a 7-square usually needs about ten thousand.",
            "проверены все слова (5\xa0037) из 7 букв; "
            "для квадрата 7×7 обычно нужно около десяти тысяч.",
        ),
        ("searched all 90 words of 2 to 5 letters.", "проверены все слова (90) из 2–5 букв."),
        (
            "row 4 is 'Ь....' but no word of 5 letters starts with Ь.",
            "строка 4 — «Ь....», но ни одно слово из 5 букв не начинается на Ь.",
        ),
        (
            "Words: {a}.txt: 9 words; skipped 1 with a hyphen ('x-y'), 2 with a digit ('b2')",
            "Слова: {a}.txt — 9; пропущено с дефисом — 1 ('x-y'), с цифрой — 2 ('b2')",
        ),
        ("Words: 9; 2 with a clue; 1 repeated", "Слова: 9; с толкованием — 2; повторов — 1"),
        (
            "Layout: separated by commas, words in column 1 ('a'), clues in column 2",
            "Формат: через запятую, слова — столбец 1 ('a'), толкования — столбец 2",
        ),
        (
            "among the words that the options leave, no word fits row 2, 'АГ...'.",
            "строка 2: под «АГ...» не подходит ни одно слово. Исключённые слова не в счёт.",
        ),
        (
            "A .puz grid holds only Western European letters, not Cyrillic or others such as "
            "'П' (U+041F CYRILLIC CAPITAL LETTER PE). Write .ipuz instead.",
            "Формат .puz допускает в сетке только западноевропейские буквы, а здесь есть «П». "
            "Выберите формат .ipuz.",
        ),
        ("Something else. And more.", "Something else. And more."),
    ],
)
def test_messages_made_of_parts(message, russian):
    assert in_language(message, "ru") == russian


def test_a_message_of_very_many_parts():
    assert in_language("; " * 1400, "ru")
