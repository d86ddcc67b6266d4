"""Files that say what they are: Hunspell, Anki, CSV with a `sep=` line, and JSON."""

import html
import json
import re
from contextlib import suppress
from typing import Any

from wordsquares.messages import msg
from wordsquares.words.reading.entries import COMMENT, Choices, Entries, Unreadable, check_count
from wordsquares.words.reading.headers import WIDEST, kind_of
from wordsquares.words.reading.scores import as_cell
from wordsquares.words.reading.tables import SAMPLE, csv_rows, read_table
from wordsquares.words.reading.text import FEW, Text, are_words, is_word, lines_of, most

_COUNT = re.compile(r"\A\s*\d+[ \t]*(#.*)?\n")
_STEM = re.compile(r"(.*?)(?:(?<!\\)/(\S*)|\t| +\w\w:|$)")
_NOT_WORDS = ("FORBIDDENWORD", "NEEDAFFIX", "PSEUDOROOT", "ONLYINCOMPOUND")
_FLAG_SHAPES = {"long": "..", "num": r"\d+"}
_ANKI_KEYS = r"separator|html|columns|tags|deck|notetype|if matches|\w+ column"
ANKI_HEADER = re.compile(rf"(?i)\A((?:#(?:{_ANKI_KEYS}):.*\n)+)")
_ANKI_SIGNS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}

_WRAPPERS = ("data", "results", "rows", "records")
_COMMAS_AN_ENTRY = 8  # At the most, in a list of records.
_MOST_FIELDS = 5  # Of an object that is one record, and not a list keyed by word.
_COMMENT = r"(?:\s*(?:(?:#|//).*|/\*(?:(?!\*/)[\s\S])*\*/))*+\s*"
_FENCE = r"(?:(?:.*\n){0,5}?```\w*\s*)?"
_MAKER = r"(?:new )?(?:\[\])?[\w.]*(?:\((?=\[))?"  # As in new Set([, c( and []string{.
_ASSIGNMENT = rf"(?:\w[][\w.$ \t]*(?::[^=\n]*)?(?:=|<-)\s*{_MAKER}|export default\s+)?"
_OPENING = re.compile(rf"{_FENCE}{_COMMENT}{_ASSIGNMENT}(?=[\[{{(])")
_STRING = r"""[uU]?(?:"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)')"""
_ARRAY = re.compile(rf"[\[{{(](?:{_COMMENT}{_STRING}\s*,?)++{_COMMENT}[\]}})]")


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
    stems = []
    for line in filter(str.strip, lines_of(_COUNT.sub("", text.body))):
        stem, flags = _STEM.findall(line.strip())[0]
        if line.startswith(("#", "/", "\t", " ")) and not is_word(stem):
            entries.skipped.add(COMMENT, line.strip())
        elif barred.isdisjoint(shape.findall(aliases.get(flags, flags))):
            stems.append(stem)
        else:
            entries.skipped.add(msg("that the .aff file bars as words"), line.strip())
    entries.text = "\n".join(stems)
    entries.advice.append(msg("Only the stems are read; the affix rules are not applied."))
    if not affixes and "/" in text.head:
        entries.doubts.append(msg("with no .aff file beside it, some stems may not be words"))


def read_anki(text: Text) -> None:
    _, top, body = ANKI_HEADER.split(text.body, 1)
    said = {key.lower(): value for key, value in re.findall("#(.*?):(.*)", top)}
    sign = _ANKI_SIGNS.get((name := said.get("separator", "tab")).strip().lower(), name[:1] or "\t")
    markup = said.get("html", "true").strip().lower()
    aside = {value.strip() for key, value in said.items() if key.endswith(" column")}

    def plain(number: int, cell: str) -> str:
        cell = re.sub(r"\[sound:[^][]*\]|\{\{c\d+::|(?:::[^{}]*)?\}\}", "", cell)
        if markup != "false":
            cell = re.sub(r"(?i)</?(?:br|div|p|li)\b[^<>]*>", " ", cell)
            cell = html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", cell))
        return "" if str(number) in aside else cell

    rows = ([plain(*each) for each in enumerate(row, 1)] for row in csv_rows(body, sign))
    header = said["columns"].split(sign) if "columns" in said else []
    read_table(rows, text.entries, text.choices._replace(role="clues"), header)


def names_separator(text: Text) -> bool:
    return bool(re.match(r'(?i)"?sep=."?\n', text.head))


def read_sep(text: Text) -> None:
    line, _, text.body = text.body.partition("\n")
    sign = line.lstrip('"')[len("sep=")]
    read_table(csv_rows(text.body, sign), text.entries, text.choices, sign=sign)


def is_json(text: Text) -> bool:
    """Or an array of strings as a program has it. A heading such as [Animals] is neither."""
    if not (opening := _OPENING.match(text.head)):
        return False
    start = text.head[opening.end() :]
    is_quoted = re.match(rf"""(?:[\[{{(]{_COMMENT})+[uU]?["']|[\[{{]\s*[\]}}]\s*$""", start)
    return bool(is_quoted) or text.name.endswith((".json", ".jsonl"))


def read_json(text: Text) -> None:
    check_count(text.body.count(",") // _COMMAS_AN_ENTRY)
    preamble = opening[0] if (opening := _OPENING.match(text.head)) else ""
    try:
        _read(_parse(text.body.removeprefix(preamble), text), text.entries, text.choices)
    except json.JSONDecodeError as error:
        line = error.lineno + preamble.count("\n")
        raise Unreadable("is not valid JSON in line {line}. Mend it there.", line=line) from None
    except RecursionError:
        raise Unreadable("is JSON that nests too deeply. Save an array of words.") from None


def _parse(body: str, text: Text) -> Any:
    """As JSON; then as JSON Lines, as arrays in a program, and with a fence or a last comma."""
    try:
        return json.loads(body, strict=False, parse_int=str)
    except json.JSONDecodeError:
        with suppress(ValueError):
            return [json.loads(line) for line in body.split("\n") if line.strip()]
    if not _ARRAY.match(body):
        body = body.partition("\n```")[0].rstrip().rstrip(";")
        return json.loads(re.sub(r",(\s*[\]}])", r"\1", body), strict=False, parse_int=str)
    arrays = [x[0] for x in _ARRAY.finditer(body) if not x.start() or "," in x[0]]
    if arrays[1:]:
        text.entries.doubts.append(msg("its arrays are read as one list: {n}", n=len(arrays)))
    strings = re.findall(rf"(?:#|//).*|/\*[\s\S]*?\*/|{_STRING}", "\n".join(arrays))
    return [
        re.sub(r"\\u[0-9a-fA-F]{4}", lambda x: json.loads(f'"{x[0]}"'), a or b) for a, b in strings
    ]


def _cell(value: Any) -> str:
    if isinstance(value, list):
        return _cell(value[0]) if value else ""
    return "" if value is None or isinstance(value, bool | dict) else as_cell(value)


def _read(value: Any, entries: Entries, choices: Choices) -> None:
    if isinstance(value, dict):
        _read_object(value, entries, choices)
    elif any(isinstance(item, dict) for item in value):
        records = [item if isinstance(item, dict) else {"word": item} for item in value]
        keys = list(dict.fromkeys(key for record in records for key in record))[:WIDEST]
        read_table(([_cell(x.get(key)) for key in keys] for x in records), entries, choices, keys)
    elif any(isinstance(item, list) for item in value):
        rows = ([*map(_cell, item if isinstance(item, list) else [item])] for item in value)
        read_table(rows, entries, choices)
    else:
        entries.take_words(_cell(item).replace("\n", " ") for item in value)


def _read_object(value: dict[str, Any], entries: Entries, choices: Choices) -> None:
    nested = {key: item for key, item in value.items() if item and isinstance(item, list | dict)}
    lists = {key: item for key, item in nested.items() if isinstance(item, list)}
    column = None if choices.are_hints else choices.column
    items = [item for each in lists.values() for item in each]
    hold_words = are_words(map(_cell, items[:SAMPLE]))
    if named := [key for key in nested if key == column]:
        choices, entries.has_columns = choices._replace(column=None), True
    elif len(nested) < FEW or hold_words:
        named = [key for key in nested if kind_of(key) in ("word", "term") or key in _WRAPPERS]
    is_sole = len(nested) == 1 and (hold_words or len(value) == 1 or dict in map(type, items))
    if is_sole and not named:
        named = [key for key, item in nested.items() if key in lists or len(item) > FEW]
    if len(named) == 1:
        for key in (key for key in value if key not in named):
            entries.skipped.add(msg("as a key beside the list"), key)
        _read(nested[named[0]], entries, choices)
    elif hold_words and column != "1" and choices.role != "clues":
        if not column and most(map(is_word, lists)):
            raise Unreadable(
                "has words both as keys and in the lists under them. Give {--column 1} for the "
                "keys, or {--column 2} for the lists."
            )
        entries.has_columns = True
        _read(items, entries, choices._replace(column=None))
    elif nested and not lists:
        records = [{**x, "word": key} if isinstance(x, dict) else key for key, x in value.items()]
        _read(records, entries, choices)
    elif 1 < len(value) <= _MOST_FIELDS and most(map(kind_of, value)):
        _read([value], entries, choices)
    else:
        rows = ([key, _cell(item)] for key, item in value.items())
        read_table(rows, entries, choices._replace(role="clues"), header=[])
