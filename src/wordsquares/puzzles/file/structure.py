"""The structure of one puzzle in a file. Pydantic checks it; the wording of faults is ours."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, StrictBool, TypeAdapter, ValidationError

from wordsquares.errors import InputError
from wordsquares.messages import Message, joined, msg
from wordsquares.puzzles.kinds import KIND_NAMES
from wordsquares.puzzles.kinds.values import Count, Text
from wordsquares.puzzles.puzzle import LONGEST_TEXT, too_long
from wordsquares.request.options import Grade
from wordsquares.words.languages import Rule
from wordsquares.words.letters import Fold

DEEPEST = 100  # Pydantic cannot write much more than twice this.
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")


class ProofRecord(BaseModel):
    name: Text
    hash: Text
    lists: tuple[Text, ...] = ()
    words: tuple[Text, ...] = ()


class HintRecord(BaseModel):
    technique: Text
    text: Text
    cells: tuple[tuple[Count, Count, Text], ...]


class Record(BaseModel):
    """The fields that all kinds have. Any others are kept as they are."""

    model_config = ConfigDict(extra="allow")

    kind: Literal[KIND_NAMES]  # type: ignore[valid-type]
    pattern: Text
    solution: Text | None = None
    language: Text | None = None
    fold: Fold = "default"
    grade: Grade | None = None
    rule: Rule | None = None
    double: StrictBool = False
    diagonals: StrictBool = False
    palindromic: StrictBool = False
    date: Text | None = None
    credits: tuple[Text, ...] = ()
    proof: ProofRecord | None = None
    hints: tuple[HintRecord, ...] = ()


_adapter = cache(TypeAdapter)


def checked(value: object, structure: Any, puzzle: str, *field: str) -> Any:
    """`value` as that structure. A fault names the puzzle, and the field in which it lies."""
    try:
        return _adapter(structure).validate_python(value)
    except ValidationError as error:
        fault = error.errors()[0]
    path = [*field, *(part for part in fault["loc"] if part != "[key]")]
    cause = _cause(fault, path, structure)
    if fault["type"] == "missing":
        path.pop()
    raise InputError(joined(": ", [_place(puzzle, path), cause]))


def check_values(value: object, may_be_long: bool, depth: int = 0) -> None:
    """Refuse what could not be written again, or drawn in reasonable time."""
    if isinstance(value, str):
        if len(value) > LONGEST_TEXT and not may_be_long:
            raise InputError(too_long(value))
        if half := _HALF_CHARACTER.search(value):
            raise InputError(
                "it holds {code}, which is only half of a character. Remove it.",
                code=ascii(half[0]),
            )
    elif isinstance(value, list | dict):
        if depth == DEEPEST:
            raise InputError(too_deep())
        for part in [*value, *value.values()] if isinstance(value, dict) else value:
            check_values(part, may_be_long, depth + 1)


def too_deep() -> Message:
    return msg("its brackets are nested more than {most} deep.", most=DEEPEST)


def _place(where: str, path: Sequence[str | int]) -> str:
    for part in path:
        if isinstance(part, int):
            where = msg("{place}, item {number}", place=where, number=part + 1)
        else:
            where = msg('{puzzle}, field "{field}"', puzzle=where, field=part[:40])
    return where


@contextmanager
def blaming(puzzle: str, field: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(joined(": ", [_place(puzzle, [field]), error.message])) from None


def missing(field: str) -> Message:
    return msg('the field "{field}" is missing.', field=field)


def _cause(fault: Mapping[str, Any], path: Sequence[str | int], structure: Any) -> Message:
    value, details = f"{fault['input']!r:.40}", fault.get("ctx", {})
    match fault["type"]:
        case "missing" if isinstance(path[-1], str):
            return missing(path[-1])
        case "missing" | "too_long" | "tuple_type" if "cells" in path[:-1]:
            return msg("each of a hint's cells must be [row, column, letter].")
        case "literal_error":
            choices = details["expected"].replace(" or ", ", ").replace("'", "")
            return msg("{value} is not one of {choices}.", value=value, choices=choices)
        case "bool_type":
            return msg("it must be true or false.")
        case "int_type" | "greater_than_equal" | "less_than":
            return msg("{value} must be a whole number from 0 to 9999.", value=value)
        case "tuple_type":
            return msg("it must be a list in square brackets.")
        case "dict_type":
            return msg("it must be an object such as {example}.", example='{"A": 2, "B": 1}')
        case "model_type":
            schema = _adapter(structure).json_schema()
            fields = ", ".join(schema["$defs"].get(details["class_name"], schema)["required"])
            return msg("{value} must be an object with {fields}.", value=value, fields=fields)
    return msg("{value} must be text in double quotes.", value=value)
