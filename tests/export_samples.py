"""Puzzles of every kind built from a solution, with no word list and no search."""

import random
from collections import Counter
from dataclasses import replace

from wordsquares.forms.pattern import rows_of
from wordsquares.forms.shapes import outline_of
from wordsquares.puzzles.puzzle import Clue, Puzzle

KINDS = ("grid", "crossword", "jigsaw", "fill-in")
HEART = "HEART/EMBER/ABUSE/RESIN/TREND"
SUPIN = "СУПИН/УЛИКА/ПИНОК/ИКОТА/НАКАЗ"
ALPHABETS = {"en": "AEIOSTRNLMWDHC", "ru": "АЕОИЖЩШКЛМНРСТЙЫ", "de": "AEIÄÖÜßNRSTMWG"}
CLUES = {
    "en": ["Organ that pumps blood", "A glowing piece of coal or wood in a dying fire", "Misuse"],
    "ru": ["Удар ногой", "Предмет или обстоятельство, доказывающее чью-либо вину", "Поручение"],
    "de": ["Gefäß für Blumen", "Einrichtung zur Beförderung von Personen und Gütern", "Anhöhe"],
}


def invented(shape, height, width=None, language="en", double=False):
    """A solution of random letters."""
    draw = random.Random(f"{shape} {height}")
    letters = {}

    def letter(r, c):
        key = (r, c) if double else (min(r, c), max(r, c))
        return letters.setdefault(key, draw.choice(ALPHABETS[language]))

    rows = enumerate(outline_of(shape, height, width or height))
    return "/".join(
        "".join(letter(r, c) if x else "#" for c, x in enumerate(row)) for r, row in rows
    )


def sample(kind, solution=HEART, language="en", clue=None, **fields):
    rows = rows_of(solution)
    cells = {(r, c): x for r, row in enumerate(rows) for c, x in enumerate(row) if x != "#"}
    given = {(r, c) for r, c in cells if kind == "grid" and (r == 0 or c == 0)}
    pattern = "/".join(
        "".join(x if x == "#" or (r, c) in given else "." for c, x in enumerate(row))
        for r, row in enumerate(rows)
    )
    puzzle = Puzzle(kind, pattern, solution, language=language, **{"grade": "medium", **fields})
    if kind == "grid":
        return replace(puzzle, letters=Counter(x for at, x in cells.items() if at not in given))
    if kind == "jigsaw":
        return replace(puzzle, pieces=tuple(_cut(cells)))
    if kind == "fill-in":
        words = [puzzle.answer(slot) for slot in puzzle.form.slots]
        return replace(puzzle, bank=(*words, *(word[::-1] for word in words[:4])))
    texts = CLUES.get(language, CLUES["en"])
    clues = [
        Clue(number, direction, texts[i % 3] if clue is None else clue.format(puzzle.answer(slot)))
        for i, (number, direction, slot) in enumerate(puzzle.entries)
    ]
    return replace(puzzle, clues=tuple(clues))


def _cut(cells):
    draw, left = random.Random(str(cells)), dict(cells)
    while left:
        piece = {min(left): left.pop(min(left))}
        for _ in range(draw.randint(2, 4)):
            near = [
                at for r, c in piece for at in ((r + 1, c), (r, c + 1), (r, c - 1)) if at in left
            ]
            if near:
                at = draw.choice(near)
                piece[at] = left.pop(at)
        rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*piece, strict=True))
        yield "/".join("".join(piece.get((r, c), "#") for c in columns) for r in rows)
