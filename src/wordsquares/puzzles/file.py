"""The puzzle file: versioned JSON that people may edit or type."""

import datetime
import json
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar, cast, get_args

from wordsquares.errors import InputError
from wordsquares.forms.form import MAX_SIDE
from wordsquares.forms.pattern import GAP, OPEN, read_cells, read_pattern
from wordsquares.puzzles.puzzle import Clue, ClueDirection, Hint, Proof, Puzzle, Rule, rows_of
from wordsquares.request.options import Grade, Kind
from wordsquares.words.language import guess_language, read_language
from wordsquares.words.letters import Fold, fold_text, split_letters, upper_text

FORMAT, VERSION = "wordsquares-puzzles", 1
OWN_FIELD = {"crossword": "clues", "grid": "letters", "jigsaw": "pieces", "fill-in": "bank"}
_MOST_BYTES = 200_000_000

T = TypeVar("T")


def as_record(puzzle: Puzzle) -> dict[str, Any]:
    """A puzzle as it stands in the file."""
    record = {
        "id": puzzle.id,
        "kind": puzzle.kind,
        "grade": puzzle.grade,
        "language": puzzle.language,
        "date": puzzle.date,
        "double": puzzle.form.double,
        "diagonals": puzzle.diagonals,
        "palindromic": puzzle.palindromic,
        "fold": puzzle.fold,
        "rule": puzzle.rule,
        "pattern": puzzle.pattern,
        "solution": puzzle.solution,
        "letters": puzzle.letters,
        "clues": puzzle.clues and [clue._asdict() for clue in puzzle.clues],
        "bank": puzzle.bank,
        "pieces": puzzle.pieces,
        "credits": puzzle.credits or None,
        "proof": puzzle.proof and puzzle.proof._asdict(),
        "hints": [hint._asdict() for hint in puzzle.hints],
    }
    return {name: x for name, x in record.items() if x is not None} | {**puzzle.other_fields}


def dump_puzzles(puzzles: Sequence[Puzzle]) -> bytes:
    """A line for each field, clue and hint, so that the file is easy to edit."""

    def line(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    def field(name: str, value: Any) -> str:
        if name in ("clues", "hints") and value:
            return f"  {line(name)}: [\n" + ",\n".join(f"    {line(x)}" for x in value) + "\n  ]"
        return f"  {line(name)}: {line(value)}"

    records = (",\n".join(field(*item) for item in as_record(each).items()) for each in puzzles)
    body = ", ".join(f"{{\n{record}\n}}" for record in records)
    text = f'{{"format": "{FORMAT}", "version": {VERSION}, "puzzles": [{body}]}}\n'
    return text.encode(errors="backslashreplace")


def read_puzzles(path: Path) -> list[Puzzle]:
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    return parse_puzzles(data, str(path))


def named_puzzles(sources: object) -> list[tuple[str, Puzzle]]:
    """Puzzles and puzzle files, one or several, each puzzle with its name for messages."""
    is_one = isinstance(sources, str) or not isinstance(sources, Iterable)
    named: list[tuple[str, Puzzle]] = []
    for source in [sources] if is_one else cast(Iterable[object], sources):
        if isinstance(source, Puzzle):
            named.append((f"Puzzle {len(named) + 1}", source))
        elif isinstance(source, str | PathLike):
            puzzles = enumerate(read_puzzles(Path(source)), 1)
            named += [(f"{source}, puzzle {number}", puzzle) for number, puzzle in puzzles]
        else:
            raise InputError(f"Expected a puzzle or the path of a puzzle file, not {source!r}.")
    return named


def parse_puzzles(data: bytes, name: str) -> list[Puzzle]:
    try:
        document = json.loads(data)  # Takes UTF-8 and UTF-16, with a mark or without.
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        fault = error.msg.removesuffix(" at").removesuffix(" starting")
        raise InputError(f"{name} is not valid JSON at {where}: {fault}.") from None
    except (ValueError, RecursionError):
        raise InputError(f"{name} is not a puzzle file, or is not saved as UTF-8.") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise InputError(f'{name} is not a puzzle file: its "format" must be "{FORMAT}".')
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise InputError(f'{name}: the field "version" must be a number such as {VERSION}.')
    if version > VERSION:
        raise InputError(
            f'{name} has "version" {version}, and this release reads up to {VERSION}. '
            "Upgrade wordsquares."
        )
    records = document.get("puzzles")
    if not isinstance(records, list) or not records:
        raise InputError(f'{name}: the field "puzzles" must be a list of one puzzle or more.')
    return [from_record(each, f"{name}, puzzle {n}") for n, each in enumerate(records, 1)]


class _Record:
    """Hands out a puzzle's fields, and blames the right one for any fault."""

    def __init__(self, record: object, name: str) -> None:
        if not isinstance(record, dict):
            raise InputError(f'{name} must be an object with fields such as "kind".')
        self.unread, self._name = {k: v for k, v in record.items() if v is not None}, name

    def take(self, name: str, read: Callable[[Any], T]) -> T:
        if name not in self.unread:
            raise InputError(f'{self._name}: the field "{name}" is missing.')
        try:
            return read(self.unread.pop(name))
        except InputError as error:
            raise InputError(f'{self._name}, field "{name}": {error}') from None

    def maybe(self, name: str, read: Callable[[Any], T], default: T) -> T:
        return self.take(name, read) if name in self.unread else default


def from_record(value: object, name: str) -> Puzzle:
    record = _Record(value, name)
    record.unread.pop("id", None)
    typed = str([record.unread.get(x) for x in ("pattern", "solution", *OWN_FIELD.values())])
    guessed = guess_language(typed.replace("None", "")) or "en"
    language = record.maybe("language", lambda x: read_language(_text(x)), guessed)
    fold: Fold = record.maybe("fold", _one_of(Fold), "default")

    def capitals(text: object, also: str = "") -> str:
        folded = fold_text(_text(text), fold, language)
        return upper_text("".join(read_cells(folded, f"'{text}'", also)), language)

    def grid(text: object) -> str:
        pattern = read_pattern(fold_text(_text(text), fold, language), "it")
        if pattern.layers > 1 or not 1 <= min(pattern.size) <= max(pattern.size) <= MAX_SIDE:
            raise InputError(f"it must be a flat grid with sides of 1 to {MAX_SIDE}.")
        return upper_text("/".join(map("".join, pattern.rows)), language)

    blank = Puzzle(
        kind=record.take("kind", _one_of(Kind)),
        pattern="",
        language=language,
        fold=fold,
        grade=record.maybe("grade", _one_of(Grade), None),
        rule=record.maybe("rule", _one_of(Rule), "nouns" if language in ("ru", "de") else "words"),
        double=record.maybe("double", _flag, False),
        diagonals=record.maybe("diagonals", _flag, False),
        palindromic=record.maybe("palindromic", _flag, False),
        date=record.maybe("date", _date, None),
        credits=record.maybe("credits", _list_of(_text), ()),
        proof=record.maybe("proof", _proof, None),
        hints=record.maybe("hints", _list_of(_hint), ()),
    )
    puzzle = record.take("pattern", lambda x: _with_pattern(blank, grid(x)))
    solution = record.maybe("solution", lambda x: _solution(puzzle, grid(x)), None)
    readers: dict[str, Callable[[Any], Any]] = {
        "clues": lambda x: _clues(puzzle, x),
        "letters": lambda x: _letters(x, capitals),
        "pieces": _list_of(lambda x: _piece(grid(x))),
        "bank": _list_of(capitals),
    }
    own = OWN_FIELD[puzzle.kind]
    fields = {own: record.take(own, readers[own])}
    return replace(puzzle, solution=solution, **fields, other_fields=record.unread)


def _text(value: object) -> str:
    if not isinstance(value, str) or any(unicodedata.category(x) == "Cs" for x in value):
        raise InputError(f"{value!r:.40} must be text in double quotes.")
    return value


def _flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise InputError("it must be true or false.")
    return value


def _number(value: object) -> int:
    if type(value) is not int or not 0 <= value < 10_000:
        raise InputError(f"{value!r:.40} must be a whole number from 0 to 9999.")
    return value


def _one_of(choices: Any) -> Callable[[Any], Any]:
    def read(value: object) -> object:
        if value not in get_args(choices):
            raise InputError(f"{value!r:.40} is not one of {', '.join(get_args(choices))}.")
        return value

    return read


def _list_of(read: Callable[[Any], T]) -> Callable[[Any], tuple[T, ...]]:
    def read_all(values: object) -> tuple[T, ...]:
        if not isinstance(values, list | tuple):
            raise InputError("it must be a list in square brackets.")
        return tuple(map(read, values))

    return read_all


def _parts(value: object, *names: str) -> list[Any]:
    if not isinstance(value, dict) or not all(name in value for name in names):
        raise InputError(f"{value!r:.60} must be an object with {', '.join(names)}.")
    return [value[name] for name in names]


def _date(value: object) -> str:
    try:
        return datetime.date.fromisoformat(_text(value)).isoformat()
    except ValueError:
        raise InputError(f"{value!r:.40} is not a date such as 2030-01-31.") from None


def _proof(value: Any) -> Proof:
    name, digest = map(_text, _parts(value, "name", "hash"))
    return Proof(name, digest, *(_list_of(_text)(value.get(x, [])) for x in ("lists", "words")))


def _hint(value: object) -> Hint:
    def cell(parts: object) -> tuple[int, int, str]:
        if not isinstance(parts, list | tuple) or len(parts) != 3:
            raise InputError("each of a hint's cells must be [row, column, letter].")
        return _number(parts[0]), _number(parts[1]), _text(parts[2])

    technique, text, cells = _parts(value, "technique", "text", "cells")
    return Hint(_text(technique), _text(text), _list_of(cell)(cells))


def _with_pattern(blank: Puzzle, pattern: str) -> Puzzle:
    puzzle = replace(blank, pattern=pattern)
    if not puzzle.form.slots:
        raise InputError("it has no two cells side by side.")
    return replace(puzzle, double=puzzle.form.double)


def _solution(puzzle: Puzzle, solution: str) -> str:
    def outline(text: str) -> list[list[bool]]:
        return [[place == GAP for place in row] for row in rows_of(text)]

    if OPEN in solution or outline(solution) != outline(puzzle.pattern):
        raise InputError("it must have a letter in each cell of the pattern, and nowhere else.")
    return solution


def _letters(value: object, capitals: Callable[[object], str]) -> dict[str, int]:
    if not isinstance(value, dict):
        raise InputError('it must be an object such as {"A": 2, "B": 1}.')
    letters: dict[str, int] = {}
    for key, count in value.items():
        if len(split_letters(letter := capitals(key))) != 1:
            raise InputError(f"'{key}' is not one letter.")
        letters[letter] = letters.get(letter, 0) + _number(count)
    return letters


def _piece(piece: str) -> str:
    rows = rows_of(piece)
    edges = [rows[0], rows[-1], [row[0] for row in rows], [row[-1] for row in rows]]
    if OPEN in piece or any(set(edge) == {GAP} for edge in edges):
        raise InputError(f"the piece {piece} must hold only letters and '#', with no empty edge.")
    return piece


def _clues(puzzle: Puzzle, value: object) -> tuple[Clue, ...]:
    def clue(each: object) -> Clue:
        number, direction, text = _parts(each, "number", "direction", "text")
        return Clue(_number(number), _one_of(ClueDirection)(direction), _text(text))

    clues = _list_of(clue)(value)
    by_entry = {each[:2]: each for each in clues}
    for number, direction, _ in puzzle.entries:
        if (number, direction) not in by_entry:
            raise InputError(
                f'there is no clue with the number {number} and direction "{direction}".'
            )
    if len(clues) != len(puzzle.entries):
        raise InputError(f"there are {len(clues)} clues for {len(puzzle.entries)} words.")
    return tuple(by_entry[entry[:2]] for entry in puzzle.entries)
