"""Word lists in JSON: arrays of words, rows or records, and objects keyed by word."""

import json
import re
from typing import Any

from wordsquares.messages import msg
from wordsquares.words.reading.columns import word_share
from wordsquares.words.reading.entries import Ambiguous, Choices, Entries, Unreadable, check_count
from wordsquares.words.reading.headings import kind_of
from wordsquares.words.reading.tables import read_table, take_words

_WRAPPERS = ("data", "results", "rows", "records")


def read_json(text: str, name: str, entries: Entries, choices: Choices) -> bool:
    """False if the text only begins as JSON does."""
    check_count(text.count(",") // 8)
    try:
        try:
            value = _parse(text)
        except ValueError as error:
            if name.lower().endswith((".json", ".jsonl")) or re.match(r'\s*[\[{\s]+"', text):
                raise Unreadable(
                    "is not valid JSON: {error}. Mend it there.", error=error
                ) from None
            return False
        entries.layout = "JSON"
        _read(value, entries, choices)
    except RecursionError:
        raise Unreadable("is JSON that nests too deeply. Save an array of words.") from None
    return True


def _parse(text: str) -> Any:
    try:
        return json.loads(text, strict=False)
    except ValueError as error:
        try:
            return json.loads(re.sub(r",(\s*[\]}])", r"\1", text), strict=False)
        except ValueError:
            try:
                return [json.loads(line) for line in text.split("\n") if line.strip()]
            except ValueError:
                raise error from None


def _cell(value: Any) -> str:
    if isinstance(value, list):
        return _cell(value[0]) if value else ""
    if value is None or isinstance(value, bool | dict):
        return ""
    # Four places or more, so that 1.234 is never taken for a thousand.
    return f"{value:.17e}" if isinstance(value, float) else str(value)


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
