"""How unlike words a decoded text is: roughly its surprise in nats, beyond what is ASCII."""

import math
import re
from collections import Counter

# Letters in a thousand of Russian dictionary words, and the Ukrainian and Belarusian ones.
_CYRILLIC = {
    "о": 95, "а": 92, "е": 78, "и": 78, "н": 64, "т": 60, "р": 60, "с": 52, "к": 48, "л": 44,
    "в": 38, "п": 29, "м": 28, "д": 26, "у": 25, "ь": 20, "б": 17, "з": 17, "г": 16, "я": 16,
    "ы": 12, "ч": 12, "й": 9, "ц": 9, "ш": 9, "ж": 8, "х": 8, "ф": 6, "щ": 5, "ю": 4, "ё": 4,
    "э": 3, "ъ": 1, "і": 15, "ї": 3, "є": 3, "ґ": 1, "ў": 1,
}  # fmt: skip
_COSTS = {
    **dict.fromkeys("åæìòùëîïôûõøœýšžðþÿ", 5.0),
    **dict.fromkeys("áàâãçèêíñóú", 3.8),
    **dict.fromkeys("äöüßé", 2.8),
    **dict.fromkeys("\xa0–—‘’“”„«»…•№°", 4.5),
    **{letter: -math.log(share / 1000) for letter, share in _CYRILLIC.items()},
    "\ufffd": 11.0,
}
_OTHER_LETTER, _OTHER_SIGN = 9.0, 12.0
_VOWEL, _CONSONANT = "[аеёиоуыэюяіїє]", "[бвгджзклмнпрстфхцчшщ]"
_RUSSIAN, _ACCENTED = "[а-яёіїєґў]", "[ß-öø-ÿ]"
_ODDITIES = {
    f"[a-z](?={_RUSSIAN})|{_RUSSIAN}(?=[a-z])": 6.0,
    f"{_ACCENTED}(?={_ACCENTED})": 2.5,
    f"(?<!{_CONSONANT})[ьъы]|(?<!{_VOWEL})й(?!о)|ъ(?![еёюя])|ь[ауыэ]|[жшчщ][ыяю]": 5.0,
    f"{_CONSONANT}(?={_CONSONANT}{{3}})|{_VOWEL}(?={_VOWEL}{{2}})": 2.5,
    f"{_VOWEL}(?=[аиоуэ])|[цчшщжфх](?=[бгджзпсфхцчшщ])|[бпгкдт](?=[бпгфхщ])": 2.0,
    rf"\b{_CONSONANT}+\b": 3.0,
    f"{_CONSONANT}(?={_VOWEL})": -0.5,
    r"\w[‘“”„«»…•№°](?=\w)": 5.0,
}


def strangeness(text: str) -> float:
    lower = text.lower()
    cost = sum(
        count * _COSTS.get(sign, _OTHER_LETTER if sign.isalpha() else _OTHER_SIGN)
        for sign, count in Counter(lower).items()
        if not sign.isascii()
    )
    cost += sum(weight * len(re.findall(oddity, lower)) for oddity, weight in _ODDITIES.items())
    # A capital after a small letter. ß has no capital in the code pages, so it does not count.
    return cost + 5.0 * len(re.findall("[a-zа-яёà-ÿ][А-ЯЁÀ-Þ]|[а-яёà-ÿ][A-Z]", text))
