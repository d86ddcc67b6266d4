"""Word lists in JSON: arrays of words, rows or records, and objects keyed by word."""

import json
import re
from contextlib import suppress
from typing import Any

from wordsquares.messages import msg
from wordsquares.words.reading.entries import Ambiguous, Choices, Entries, Unreadable, check_count
from wordsquares.words.reading.headings import kind_of, word_share
from wordsquares.words.reading.tables import as_cell, read_table, take_words
from wordsquares.words.reading.text import Text

_WRAPPERS = ("data", "results", "rows", "records")
_COMMAS_AN_ENTRY = 8  # At the most, in a list of records.


_COMMENT = r"(?:\s*(?:(?:#|//).*|/\*(?:(?!\*/)[\s\S])*\*/))*+\s*"
_FENCE = r"(?:(?:.*\n){0,5}?```\w*\s*)?"
_ASSIGNMENT = r"(?P<name>[\w.$ \t]+(?::[^=\n]+)?=\s*|export default\s+)?"
_OPENING = re.compile(rf"{_FENCE}{_COMMENT}{_ASSIGNMENT}(?=[\[{{(])")
_STRING = r"""[uU]?(?:"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)')"""
_ARRAY = re.compile(rf"[\[{{(](?:{_COMMENT}{_STRING}\s*,?)++{_COMMENT}[\]}})]")


def is_json(text: Text) -> bool:
    """Or an array of strings as a program has it. A heading such as [Animals] is neither."""
    if not (opening := _OPENING.match(text.head)):
        return False
    start = text.head[opening.end() :]
    is_quoted = re.match(rf"""(?:[\[{{(]{_COMMENT})+[uU]?["']|[\[{{]\s*[\]}}]\s*$""", start)
    return bool(is_quoted) or text.name.endswith((".json", ".jsonl"))


def read_json(text: Text) -> None:
    check_count(text.body.count(",") // _COMMAS_AN_ENTRY)
    opening = _OPENING.match(text.head)
    body = text.body[opening.end() if opening else 0 :].partition("\n```")[0].rstrip().rstrip(";")
    try:
        _read(_parse(body), text.entries, text.choices)
    except json.JSONDecodeError as error:
        line = error.lineno + (opening[0].count("\n") if opening else 0)
        raise Unreadable("is not valid JSON in line {line}. Mend it there.", line=line) from None
    except RecursionError:
        raise Unreadable("is JSON that nests too deeply. Save an array of words.") from None


def _parse(body: str) -> Any:
    try:
        return json.loads(body, strict=False, parse_int=str)
    except json.JSONDecodeError as error:
        if _ARRAY.fullmatch(body):
            strings = re.findall(rf"(?:#|//).*|/\*[\s\S]*?\*/|{_STRING}", body)
            return [double or single for double, single in strings]
        with suppress(ValueError):
            return json.loads(re.sub(r",(\s*[\]}])", r"\1", body), strict=False)
        with suppress(ValueError):
            return [json.loads(line) for line in body.split("\n") if line.strip()]
        raise error from None


def _cell(value: Any) -> str:
    if isinstance(value, list):
        return _cell(value[0]) if value else ""
    return "" if value is None or isinstance(value, bool | dict) else as_cell(value)


def _read(value: Any, entries: Entries, choices: Choices) -> None:
    if isinstance(value, dict):
        _read_object(value, entries, choices)
    elif any(isinstance(item, dict) for item in value):
        records = [item if isinstance(item, dict) else {"word": item} for item in value]
        keys = list(dict.fromkeys(key for record in records for key in record))[:200]
        read_table(([_cell(x.get(key)) for key in keys] for x in records), entries, choices, keys)
    elif any(isinstance(item, list) for item in value):
        rows = ([*map(_cell, item if isinstance(item, list) else [item])] for item in value)
        read_table(rows, entries, choices)
    else:
        take_words((_cell(item).replace("\n", " ") for item in value), entries)


def _read_object(value: dict[str, Any], entries: Entries, choices: Choices) -> None:
    nested = {key: item for key, item in value.items() if item and isinstance(item, list | dict)}
    lists = {key: item for key, item in nested.items() if isinstance(item, list)}
    column = None if choices.are_hints else choices.column
    items = [item for each in lists.values() for item in each]
    hold_words = word_share([_cell(item) for item in items[:500]]) > 0.7
    named = [key for key in nested if key == column]
    if named:
        choices, entries.has_columns = choices._replace(column=None), True
    elif len(nested) < 3 or hold_words:
        named = [key for key in nested if kind_of(key) in ("word", "term") or key in _WRAPPERS]
    if (
        not named
        and len(nested) == 1
        and (hold_words or len(value) == 1 or dict in map(type, items))
    ):
        named = [key for key, item in nested.items() if key in lists or len(item) > 3]
    if len(named) == 1:
        for key in value:
            if key != named[0]:
                entries.skipped.add(msg("as a key beside the list"), key)
        _read(nested[named[0]], entries, choices)
    elif hold_words and column != "1" and choices.role != "clues":
        if not column and word_share(list(lists)) > 0.5:
            raise Ambiguous(
                "has words both as keys and in the lists under them. Give {--column 1} for the "
                "keys, or {--column 2} for the lists."
            )
        entries.has_columns = True
        _read(items, entries, choices._replace(column=None))
    elif nested and not lists:
        records = [{**x, "word": key} if isinstance(x, dict) else key for key, x in value.items()]
        _read(records, entries, choices)
    elif len(value) < 6 and sum(bool(kind_of(key)) for key in value) > max(1, len(value) / 2):
        _read([value], entries, choices)
    else:
        rows = ([key, _cell(item)] for key, item in value.items())
        read_table(rows, entries, choices._replace(role="clues"), header=[])
