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
# The commonest first.
_ALPHABETS = ["αοετνρικσμπλυηςίόάέγδωήύχθφώβξζψϊΐϋ", "יוהלמרתבאשנםעדקחפכסןטגצזךףץ",
              "اليمرونتبةدعسفهقكحأجشطصخىإزضثذغئءظؤآ"]  # fmt: skip
# A list is in one language, so its marked Latin letters come from one of these, commonest first.
_MARKED = (
    "üäößé", "éèêçîâôûàïœëù", "óíáéñúü", "ãçáíéóêõúâôà", "àòìéèù", "äöåé", "æøåé", "ðáíóæöþúéý",
    "ëéïèö", "łęąóżśćńź", "íáěéřýčžšůúňťďó", "áíýčžéúšťľôňóďäĺŕ", "éáóöőíüúű", "čšžćđ", "ăţşîâ",
    "ıüşçğöâî", "ėšųąžįūčę", "āīēšūņļžķģč", "äõüöšž",
)  # fmt: skip
_LATIN = [{x: 2.6 + 0.7 * math.log(n) for n, x in enumerate(each, 1)} for each in _MARKED]
_ALL_MARKED = frozenset("".join(_MARKED))
_COSTS = {
    **{x: 2.2 + 3.0 * n / len(each) for each in _ALPHABETS for n, x in enumerate(each)},
    **dict.fromkeys("\xa0–—‘’“”„«»…•№°", 4.5),
    **{letter: -math.log(share / 1000) for letter, share in _CYRILLIC.items()},
    "\ufffd": 11.0,
}
_LOAN_LETTER, _OTHER_LETTER, _OTHER_SIGN = 6.0, 9.0, 12.0
_VOWEL, _CONSONANT = "[аеёиоуыэюяіїє]", "[бвгджзклмнпрстфхцчшщ]"
_NOT_LATIN, _ACCENTED = "[а-яёіїєґўΐ-ώא-תء-ي]", "[ß-öø-ž]"
_GREEK_VOWEL, _GREEK_CONSONANT = "[αεηιουωάέήίόύώ]", "[βγδζθκλμνξπρστφχψ]"
_ODDITIES = {
    f"[a-zß-öø-ž](?={_NOT_LATIN})|{_NOT_LATIN}(?=[a-zß-öø-ž])": 6.0,
    f"{_ACCENTED}(?={_ACCENTED})": 2.5,
    f"(?<!{_CONSONANT})[ьъы]|(?<!{_VOWEL})й(?!о)|ъ(?![еёюя])|ь[ауыэ]|[жшчщ][ыяю]": 5.0,
    f"{_CONSONANT}(?={_CONSONANT}{{3}})|{_VOWEL}(?={_VOWEL}{{2}})": 2.5,
    f"{_VOWEL}(?=[аиоуэ])|[цчшщжфх](?=[бгджзпсфхцчшщ])|[бпгкдт](?=[бпгфхщ])": 2.0,
    rf"\b{_CONSONANT}+\b": 3.0,
    f"{_CONSONANT}(?={_VOWEL})": -0.5,
    r"\w[‘“”„«»…•№°](?=\w)": 5.0,
    r"[ςםןךףץةى]\w|[σמנכצ]\b|[άέήίόύώ](?=\w*[άέήίόύώ])|\bý|ù(?=\w)": 5.0,
    rf"[βγδζθκλμξπτφχψ]\b|{_GREEK_CONSONANT}(?={_GREEK_CONSONANT}{{3}})": 3.0,
    f"{_GREEK_CONSONANT}(?={_GREEK_VOWEL})": -0.5,
}


def strangeness(text: str) -> float:
    lower = text.replace("İ", "ı").lower()
    counts = Counter(sign for sign in lower if not sign.isascii())
    marked = {letter: counts.pop(letter) for letter in _ALL_MARKED & counts.keys()}
    cost = min(sum(n * costs.get(x, _LOAN_LETTER) for x, n in marked.items()) for costs in _LATIN)
    cost += sum(
        count * _COSTS.get(sign, _OTHER_LETTER if sign.isalpha() else _OTHER_SIGN)
        for sign, count in counts.items()
    )
    cost += sum(weight * len(re.findall(oddity, lower)) for oddity, weight in _ODDITIES.items())
    cost += 4.0 * len(re.findall("[А-ЯЁ]{2}[а-яё]", text))
    # A capital after a small letter. ß has no capital in the code pages, so it does not count.
    return cost + 5.0 * len(re.findall("[a-zа-яёà-ÿά-ώ][А-ЯЁÀ-ÞΆ-Ϋİ]|[а-яёà-ÿ][A-Z]", text))
