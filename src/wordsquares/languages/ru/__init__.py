"""Russian."""

import re

from wordsquares.messages import msg
from wordsquares.words.credits import CC_BY_SA_3, WORDFREQ
from wordsquares.words.languages import BuiltinList, Language, Roots

_CREDIT = msg(
    "OpenCorpora ({licence}); ranked with {wordfreq}", licence=CC_BY_SA_3, wordfreq=WORDFREQ
)
_NOUNS = msg("Russian: nouns"), msg("Russian common nouns in the nominative")
_LEMMAS = msg("Russian: dictionary forms"), msg("Russian words in their dictionary forms")
_FORMS = msg("Russian: all forms"), msg("Russian words in all their forms")
_FLEETING_VOWEL = re.compile("(?<=[^аеиоуыэюя])[ео](?=[^аеиоуыэюяй]ь?$)")

LANGUAGE = Language(
    "ru",
    "CYRILLIC",
    lists=(
        BuiltinList("ru", "ru", *_NOUNS, _CREDIT, "nouns"),
        BuiltinList("ru-lemmas", "ru", *_LEMMAS, _CREDIT, "lemmas"),
        BuiltinList("ru-forms", "ru", *_FORMS, _CREDIT, "words"),
    ),
    packages=("pymorphy3-dicts-ru", "wordfreq"),
    gloss_packages=("wiki-ru-wordnet", "pymorphy3-dicts-ru", "wordfreq"),
    gloss_credit=f"Определения по материалам Викисловаря, ru.wiktionary.org ({CC_BY_SA_3})",
    fold_note=msg("Ё is written Е."),
    roots=Roots(
        "без|бес|в|вз|воз|вос|вы|до|за|из|ис|на|над|не|о|об|от|пере|по|под|пре|пред|при|про|раз"
        "|рас|с|со|у",
        "а я о е ь й ы и ие ия ье ья ий ый ой ка ко ки ок ек ик ец ца ица ник ница чик щик ист "
        "изм ость ство ние ание ение ация тель ота ина арь ак ач ун ня ть ать ить еть ять ться "
        "аться иться ный ной ский овый очка ечка ушка ышко ишка енок онок",
        r"[аяоеыиуюьй]|[ое][мйвю]|[ая](м|ми|х)|ь?(н|ов|ев|ск|ин)?([ыио][йемх]|ая|ую|ого|ому|ыми)"
        r"|[ои]?к[аиуе]?|[аиея]ть(ся)?|([иеуюя]|[ая][ею])т(ся)?|и[яиюей]|[аие]ни[еяйию]",
        plain=str,
        other_stems=lambda word, stems: {_FLEETING_VOWEL.sub("", word).removesuffix("ь")},
        has_short_stems=True,
    ),
    headers={
        "other": "номер ранг место длина букв тип категория уровень класс тема дата речи род автор",
        "score": "частота частотность оценка балл баллы вес очки рейтинг количество",
        "clue": "подсказка подсказки определение значение толкование описание вопрос загадка",
        "aside": "перевод пример примечание комментарии комментарий",
        "word": "слово слова слов словарь ответ ответы лемма словоформа",
        "term": "термин название список",
        "small": "в на и с для из не или",
        "total": "итого всего сумма",
    },
)
