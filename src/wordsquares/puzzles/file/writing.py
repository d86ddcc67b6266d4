"""Writing a puzzle file."""

import json
from collections.abc import Sequence
from typing import Any

from wordsquares.puzzles.puzzle import Puzzle

FORMAT, VERSION = "wordsquares-puzzles", 1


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


def dump_puzzles(puzzles: Sequence[Puzzle], title: str | None = None) -> bytes:
    """A line for each field, clue and hint, so that the file is easy to edit."""

    def line(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    def field(name: str, value: Any) -> str:
        if name in ("clues", "hints") and value:
            return f"  {line(name)}: [\n" + ",\n".join(f"    {line(x)}" for x in value) + "\n  ]"
        return f"  {line(name)}: {line(value)}"

    records = (",\n".join(field(*item) for item in as_record(each).items()) for each in puzzles)
    body = ", ".join(f"{{\n{record}\n}}" for record in records)
    titled = f' "title": {line(title)},' if title else ""
    text = f'{{"format": "{FORMAT}", "version": {VERSION},{titled} "puzzles": [{body}]}}\n'
    return text.encode(errors="backslashreplace")
