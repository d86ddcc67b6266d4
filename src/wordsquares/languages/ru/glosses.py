"""Russian clues: Wiktionary's first senses, from wiki-ru-wordnet."""

import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import PurePath
from urllib.parse import quote

from wordsquares.languages.ru.wikitext import plain_text
from wordsquares.words.builtin.source import Report, data_folder, reporting
from wordsquares.words.clues.cleaning import Cleaner, Style

STYLE = Style(
    "ru",
    parts=2,
    junk=re.compile(
        r"(?i)то же|по значению|\b(такой|такого|такая|такое|таких|такие|таким|этого|этой|этих|этот"
        r"|см|знач|гл|прил|имя|фамилия|вариант|сокращение|атомным номером)\b"
        r"|^(и|а|или|также|тж|к|от|о|об|его|её|их|обычно|часто|чаще|в том числе|особенно|ныне)\b"
        r"|\b(и|или|в|на|с|из|для|от|к|по|при|как|то|тот|того|том|т|что|\w+[ую]щ[иеа][йея])$"
        r"|[a-z]|^употребляется|^разновидность \w+$|^один из \w+ \w+$|^вообще "
    ),
    unfit=re.compile(
        r"секс|полов(?:ой|ого|ым|ых|ые|ое|ому|ую|ая)\b|совокупл|проститу|наркот|испражн|экскрем"
        r"|\bказн[ьи]|эроти|бранн|ругательств|ягодиц|мочеисп|умственно отстал|фекал"
    ),
    asides=re.compile(
        r",? (?:а также|в том числе|в частности|то есть|т\. ?е\.)|, также "
        r"|, (?:например|напр\.|особенно) [^,]*$"
    ),
    clauses=re.compile(
        r", (?:(?:(?:в|на|с|из|для|при|по|у|от|через) )?котор|где |обычно |как правило|часто |чаще "
        r"|\w+(?:[ауюя]щ|вш|нн|[еи]м)(?:[иы][йех]|ая|[ео]е)(?:ся)? )"
        r"| (?:из )?(?:семейства|отряда|надотряда) (?=[^,]*$)"
    ),
    vague=re.compile(
        r"^[\w-]+(?: [\w-]+)?(?:, [\w-]+)* (?:или|и) [\w-]+$"
        r"|^(?:[\w-]+,? ){0,3}(?:действие|обстоятельство|явление|предмет|объект|устройство|лицо"
        r"|человек|приспособление|состояние|свойство|процесс|место|понятие|величина|средство)$"
    ),
)

_OFFENSIVE = re.compile("обсц|мат$|вульг|груб|бран|пренебр|презр|унич|сексол|эвф|нарк")
_MARGINAL = re.compile(
    r"устар|уст\.|старин|рег\.|обл\.|диал|местн|.*жарг|сленг|прост|крим|мол\.|редк|сниж|церк\.-"
)
_LEAD_IN = re.compile(r"^(?:(?:или|и|также|тж\.|часто|обычно)[ ,]+)+|^то же,? что(?: и)? ")
_FIGURATIVE = re.compile(r"п\.|перен|шутл|ирон")
# Uses in a billion words. So common a word has an everyday sense, even if the file lacks it.
_COMMON = 500
# A common word that is also a people, a language or an old letter is seldom meant as one.
_NAMESAKE = re.compile(r"(?:народ|народность|племя|язык) (?:в|на) |название буквы")
_AND_SO_ON = re.compile(r",? и (?:т\. ?[пд]|др|пр)\b\.?|,? [A-Za-z][a-z]+(?: [a-z]+)?(?=\.?$|;)")
_SOMEONE = re.compile(r"(?<=\w)-л\.")
# The examples that follow a definition are most of the file.
_QUERY = "SELECT lemma, substr(definition, 1, 700) FROM synsets ORDER BY rowid"


def clues(cleaner: Cleaner, report: Report) -> Iterator[tuple[str, str]]:
    for word, senses in reporting(list(_senses().items()), report, 0.2, 1):
        is_common = cleaner.rates.get(word.replace("ё", "е"), 0) >= _COMMON
        if clue := cleaner.clue(word, _everyday_sense(senses, is_common)):
            yield word, clue


def _senses() -> dict[str, list[str]]:
    """Each common word's definitions, in the order of its page."""
    path = data_folder("wiki_ru_wordnet").with_name("database") / "wikiwordnet.db"
    senses: dict[str, list[str]] = {}
    with closing(sqlite3.connect(sqlite_address(path), uri=True)) as database:
        for word, record in database.execute(_QUERY):
            if word.islower() and word.isalpha():
                senses.setdefault(word, []).append(record.split("~", 4)[-1].partition("~")[0])
    return senses


def sqlite_address(path: PurePath) -> str:
    """Not `as_uri`, which makes a network share's server the host, and SQLite takes no host."""
    escaped = quote(os.fsencode(path.as_posix()), safe="/:")
    # Immutable, so that SQLite takes no lock and needs no right to write beside the file.
    return f"file:///{escaped.removeprefix('/')}?immutable=1"


def _everyday_sense(senses: list[str], is_common: bool) -> str:
    """The first sense in general use; for a rare word with none, its first. Else nothing."""
    fallback = ""
    for markup in senses:
        text, labels = plain_text(markup)
        # The file lacks many first senses. A figurative one here means that the plain one is lost.
        if any(_OFFENSIVE.match(label) or _FIGURATIVE.match(label) for label in labels):
            break
        text = _SOMEONE.sub("-либо", _LEAD_IN.sub("", text)).replace("и/или", "или")
        text = _AND_SO_ON.sub("", text)
        if is_common and _NAMESAKE.match(text):
            break
        if not any(map(_MARGINAL.match, labels)):
            return text
        fallback = fallback or text
    return "" if is_common else fallback
