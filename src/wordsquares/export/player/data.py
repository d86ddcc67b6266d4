"""All that the player needs to know of a puzzle, so that it holds no solver and no rule."""

from typing import Any

from wordsquares.errors import InputError
from wordsquares.export.player.keys import typing_table
from wordsquares.export.player.tiling import Tile, find_homes, tiles_of
from wordsquares.forms.form import NO_CELL, Place
from wordsquares.puzzles.puzzle import Hint, Puzzle, rows_of
from wordsquares.puzzles.wording import grade_name, instructions, kind_name
from wordsquares.words.letters import split_letters


def player_data(puzzle: Puzzle) -> dict[str, Any]:
    """Ready for JSON. Places, cells, slots and pieces refer to each other by index."""
    form, letter_at = puzzle.form, _solved(puzzle)
    index = {place: i for i, place in enumerate(letter_at)}
    slot_of = {entry.slot.cells: i for i, entry in enumerate(puzzle.entries)}
    clues = {clue[:2]: clue.text for clue in puzzle.clues or ()}
    numbers = puzzle.numbers if puzzle.kind == "crossword" else {}
    # An edited file may keep hints that are no longer true.
    hints = [
        hint
        for hint in puzzle.hints
        if hint.cells and all(letter_at.get((r, c)) == x for r, c, x in hint.cells)
    ]
    data: dict[str, Any] = {
        "id": puzzle.id,
        "kind": puzzle.kind,
        "language": puzzle.language,
        "name": kind_name(puzzle),
        "grade": grade_name(puzzle),
        "date": puzzle.date,
        "draft": puzzle.is_draft,
        "instructions": instructions(puzzle),
        "credits": list(puzzle.credits),
        "grid": [[index.get((r, c)) for c in range(len(row))] for r, row in enumerate(form.grid)],
        "cells": [form.grid[r][c] for r, c in index],
        "given": [index[place] for place in puzzle.given],
        "numbers": {str(index[place]): number for place, number in numbers.items()},
        "solution": [letter_at[places[0]] for places in form.places],
        "slots": [
            {"number": number, "direction": direction, "clue": clues.get((number, direction))}
            for number, direction, _ in puzzle.entries
        ],
        "runs": [
            {
                "slot": slot_of[run.cells],
                "direction": run.direction,
                "places": [index[place] for place in run.places],
            }
            for run in form.runs
        ],
    }
    if puzzle.kind == "jigsaw":
        return data | _jigsaw(puzzle, letter_at, hints)
    return data | {
        "typing": dict(typing_table(puzzle)),
        "letters": [list(pair) for pair in (puzzle.letters or {}).items()],
        "bank": [split_letters(word) for word in puzzle.bank or ()],
        "hints": [
            {"text": hint.text, "places": [index[r, c] for r, c, _ in hint.cells]} for hint in hints
        ],
    }


def _solved(puzzle: Puzzle) -> dict[Place, str]:
    """The letter at each place, in reading order. A puzzle that nobody could finish is refused."""
    if puzzle.solution is None:
        raise InputError('It has no "solution", which Check and Hint need.')
    form, rows = puzzle.form, rows_of(puzzle.solution)
    letter_at = {
        (r, c): rows[r][c]
        for r, row in enumerate(form.grid)
        for c, cell in enumerate(row)
        if cell != NO_CELL
    }
    for places in form.places:
        for place in places:
            if (
                not letter_at[places[0]]
                == letter_at[place]
                == puzzle.given.get(place, letter_at[place])
            ):
                where = form.name_place(place)
                raise InputError(f'Its "solution" does not suit its "pattern" at {where}.')
    return letter_at


def _jigsaw(puzzle: Puzzle, letter_at: dict[Place, str], hints: list[Hint]) -> dict[str, Any]:
    """A step for every piece: the stored ones with their reasons, then the rest with none."""
    pieces = [tiles_of(piece) for piece in puzzle.pieces or ()]
    reasons = {frozenset(hint.cells): hint.text for hint in hints}
    open_places = {place: x for place, x in letter_at.items() if place not in puzzle.given}
    homes = find_homes(pieces, open_places, reasons)
    step_of: dict[frozenset[Tile], dict[str, Any]] = {
        frozenset((top + r, left + c, x) for r, c, x in tiles): {"piece": i, "at": [top, left]}
        for i, (tiles, (top, left)) in enumerate(zip(pieces, homes, strict=True))
    }
    steps = [
        step_of.pop(laid) | {"text": text} for laid, text in reasons.items() if laid in step_of
    ]
    return {
        "pieces": [[list(tile) for tile in tiles] for tiles in pieces],
        "hints": steps + [step | {"text": None} for step in step_of.values()],
    }
