"""Squares as bytes, many at a time. Python would take far longer to print than to find them."""

from collections.abc import Callable, Sequence

import numpy as np

from wordsquares.forms.form import Form
from wordsquares.words.lexicon import Table

# Private-use characters stand for the square's number and for its cells in a template.
NUMBER = "\U000f0000"
_FIRST_CELL = ord(NUMBER) + 1
_DIGITS = 14


class Encoder:
    """`write` gives the text of one square from its letters by cell, as `Form.write` does.

    It is called once, for a template that all squares then fill. Zero bytes pad what varies in
    length, and are dropped at the end.
    """

    def __init__(
        self, form: Form, alphabet: Sequence[str], write: Callable[[list[str]], str]
    ) -> None:
        encoded = np.array([letter.encode() for letter in alphabet])
        self._letter_bytes = encoded.view(np.uint8).reshape(len(alphabet), -1).T.copy()
        cells, blank = len(form.places), bytearray()
        self._cells: list[int] = []
        self._cell_places: list[int] = []
        self._number_place: int | None = None
        for character in write([chr(_FIRST_CELL + cell) for cell in range(cells)]):
            if character == NUMBER:
                self._number_place = len(blank)
                blank += bytes(_DIGITS)
            elif 0 <= ord(character) - _FIRST_CELL < cells:
                self._cells.append(ord(character) - _FIRST_CELL)
                self._cell_places.append(len(blank))
                blank += bytes(encoded.itemsize)
            else:
                blank += character.encode()
        self._blank = np.frombuffer(blank, np.uint8)

    def encode(self, grids: Table, first_number: int = 1) -> bytes:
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
