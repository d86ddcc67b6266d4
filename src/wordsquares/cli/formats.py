"""Squares as bytes, a batch at a time. Python would take far longer to print than to find them."""

import json
from collections.abc import Sequence

import numpy as np

from wordsquares.forms.form import NO_CELL, Form
from wordsquares.forms.square import make_square
from wordsquares.words.lexicon import Table

# Private-use characters stand for the square's number and for its cells in a template.
_NUMBER = 0xF0000
_FIRST_CELL = _NUMBER + 1
_DIGITS = 14


def draw_grid(form: Form, letters: Sequence[str], gap: str = " ") -> list[str]:
    """The lines of a grid with spaces between its letters; a cube's layers stand side by side."""
    rows = [" ".join(gap if c == NO_CELL else letters[c] for c in row) for row in form.grid]
    height = len(rows) // form.layers
    return [" | ".join(rows[row::height]) for row in range(height)]


def _template(form: Form, name: str) -> str:
    cells = [chr(_FIRST_CELL + cell) for cell in range(len(form.places))]
    square = make_square(form, cells)
    if name == "lines":
        return f"{square}\n"
    if name == "jsonl":
        fields = {"rows": square.rows, "across": square.across, "down": square.down}
        return json.dumps(fields, ensure_ascii=False) + "\n"
    return "\n".join([chr(_NUMBER) + ".", *map(str.rstrip, draw_grid(form, cells)), "\n"])


class Encoder:
    """Fills one template for many squares at once. Zero bytes pad what varies in length."""

    def __init__(self, form: Form, capitals: Sequence[str], name: str) -> None:
        encoded = np.array([letter.encode() for letter in capitals])
        self._letter_bytes = encoded.view(np.uint8).reshape(len(capitals), -1).T.copy()
        cells, blank = len(form.places), bytearray()
        self._cells: list[int] = []
        self._cell_places: list[int] = []
        self._number_place: int | None = None
        for character in _template(form, name):
            if ord(character) == _NUMBER:
                self._number_place = len(blank)
                blank += bytes(_DIGITS)
            elif 0 <= ord(character) - _FIRST_CELL < cells:
                self._cells.append(ord(character) - _FIRST_CELL)
                self._cell_places.append(len(blank))
                blank += bytes(encoded.itemsize)
            else:
                blank += character.encode()
        self._blank = np.frombuffer(blank, np.uint8)

    def encode(self, grids: Table, first_number: int) -> bytes:
        page = np.repeat(self._blank[:, None], len(grids), axis=1)
        for offset, table in enumerate(self._letter_bytes):
            page[np.add(self._cell_places, offset)] = table.take(grids.T)[self._cells]
        if self._number_place is not None:
            numbers = np.arange(first_number, first_number + len(grids))
            for digit in range(len(str(first_number + len(grids)))):
                place = self._number_place + _DIGITS - 1 - digit
                page[place] = np.where(numbers, ord("0") + numbers % 10, 0)
                numbers //= 10
        return page.T.tobytes().translate(None, b"\0")
