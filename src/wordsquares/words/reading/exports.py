"""Files that say what they are: Hunspell dictionaries, Anki exports, and Excel's `sep=` line."""

import html
import re
from collections.abc import Iterator

from wordsquares.messages import msg
from wordsquares.words.reading.headings import COMMENT, is_word
from wordsquares.words.reading.tables import read_delimited, read_table, split_rows
from wordsquares.words.reading.text import Text, lines_of

_COUNT = re.compile(r"\A\s*\d+[ \t]*(#.*)?\n")
_STEM = re.compile(r"(.*?)(?:(?<!\\)/(\S*)|\t| +\w\w:|$)")
_NOT_WORDS = ("FORBIDDENWORD", "NEEDAFFIX", "PSEUDOROOT", "ONLYINCOMPOUND")
_FLAG_SHAPES = {"long": "..", "num": r"\d+"}
_ANKI_KEYS = (
    "separator|html|columns|tags|deck|notetype|if matches|(?:tags|deck|notetype|guid) column"
)
_ANKI_HEADER = re.compile(rf"(?i)\A(?:#(?:{_ANKI_KEYS}):.*\n)+")
_ANKI_SIGNS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}


def is_hunspell(text: Text) -> bool:
    has_count, is_named = bool(_COUNT.match(text.head)), text.name.endswith(".dic")
    has_flags = bool(re.search(r"(?m)^[^\s/;,]+/\S", text.head))
    return has_count + has_flags + is_named > 1 and (has_flags or ";" not in text.head)


def read_hunspell(text: Text) -> None:
    entries = text.entries
    affixes = text.affixes.decode(entries.encoding or "utf-8", "replace").lstrip("\ufeff")
    rules = re.findall(r"(?m)^([A-Z]+)[ \t]+(\S+)", affixes)
    barred = {flag for name, flag in rules if name in _NOT_WORDS}
    shape = re.compile(_FLAG_SHAPES.get(dict(rules).get("FLAG", ""), "."))
    # The first AF line is a count, so the aliases are numbered from 1.
    aliases = {str(n): flags for n, flags in enumerate(x for name, x in rules if name == "AF")}

    def stems() -> Iterator[str]:
        for line in filter(str.strip, lines_of(_COUNT.sub("", text.body))):
            stem, flags = _STEM.findall(line.strip())[0]
            if line.startswith(("#", "/", "\t", " ")) and not is_word(stem):
                entries.skipped.add(COMMENT, line.strip())
            elif barred.isdisjoint(shape.findall(aliases.get(flags, flags))):
                yield stem
            else:
                entries.skipped.add(msg("that the .aff file bars as words"), line.strip())

    entries.text = "\n".join(stems())
    entries.advice.append(msg("Only the stems are read; the affix rules are not applied."))
    if not affixes and "/" in text.head:
        entries.doubts.append(msg("with no .aff file beside it, some stems may not be words"))


def is_anki(text: Text) -> bool:
    return bool(_ANKI_HEADER.match(text.head))


def read_anki(text: Text) -> None:
    _, body = _ANKI_HEADER.split(text.body, 1)
    lines = text.body[: len(text.body) - len(body)].splitlines()
    said = {key.lower(): value for key, _, value in (x[1:].partition(":") for x in lines)}
    sign = _ANKI_SIGNS.get((name := said.get("separator", "tab")).strip().lower(), name[:1] or "\t")
    markup = said.get("html", "true").strip().lower()
    aside = {value.strip() for key, value in said.items() if key.endswith(" column")}

    def plain(number: int, cell: str) -> str:
        cell = re.sub(r"\[sound:[^][]*\]|\{\{c\d+::|(?:::[^{}]*)?\}\}", "", cell)
        if markup != "false":
            cell = re.sub(r"(?i)</?(?:br|div|p|li)\b[^<>]*>", " ", cell)
            cell = html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", cell))
        return "" if str(number) in aside else cell

    rows = ([plain(*each) for each in enumerate(row, 1)] for row in split_rows(body, sign))
    header = said["columns"].split(sign) if "columns" in said else []
    read_table(rows, text.entries, text.choices._replace(role="clues"), header)


def named_separator(text: Text) -> re.Match[str] | None:
    return re.match(r'(?i)"?sep=(.)"?\n', text.head)


def read_excel_csv(text: Text) -> None:
    line, _, text.body = text.body.partition("\n")
    read_delimited(text, line.lstrip('"')[4])
