"""The structure of one puzzle in a file. Pydantic checks it; the wording of faults is ours."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, StrictBool, TypeAdapter, ValidationError

from wordsquares.errors import InputError
from wordsquares.messages import Message, joined, msg
from wordsquares.puzzles.kinds import KIND_NAMES
from wordsquares.puzzles.kinds.values import Count, Text
from wordsquares.request.options import Grade
from wordsquares.words.languages import Rule
from wordsquares.words.letters import Fold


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
    name, *inner = (*field, *fault["loc"]) or ("",)
    cause = _cause(
        fault["type"], f"{fault['input']!r:.40}", fault.get("ctx", {}), [name, *inner][-1]
    )
    if not name or (fault["type"] == "missing" and not inner):
        raise InputError(joined(": ", [puzzle, cause]))
    with blaming(puzzle, str(name)):
        raise InputError(cause)


@contextmanager
def blaming(puzzle: str, field: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        where = msg('{puzzle}, field "{field}"', puzzle=puzzle, field=field)
        raise InputError(joined(": ", [where, error.message])) from None


def missing(field: str) -> Message:
    return msg('the field "{field}" is missing.', field=field)


def _cause(fault: str, value: str, details: dict[str, Any], last: str | int) -> Message:
    match fault:
        case "missing" if isinstance(last, str):
            return missing(last)
        case "missing" | "too_long":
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
        case "model_type" | "dict_type":
            return msg("{value} must be an object in curly brackets.", value=value)
    return msg("{value} must be text in double quotes.", value=value)
