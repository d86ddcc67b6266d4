"""A built list as blocks for the cache: its alphabet, and one block for each length."""

from collections.abc import Mapping

import numpy as np

from wordsquares.cache import Blocks
from wordsquares.words.lexicon import LazyShelves, Shelf

Contents = tuple[tuple[str, ...], Mapping[int, Shelf]]  # An alphabet and its shelves.

_BYTES_BESIDE_LETTERS = 6  # A word's rank takes four, its score two.


def pack(contents: Contents) -> Blocks:
    alphabet, shelves = contents
    blocks = {"alphabet": " ".join(alphabet).encode()}
    for length, shelf in shelves.items():
        scores = np.rint(shelf.scores * 100).astype("<u2")
        parts = (shelf.order.astype("<u4"), scores, shelf.letters.astype("u1"))
        blocks[str(length)] = b"".join(part.tobytes() for part in parts)
    return blocks


def unpack(blocks: Blocks) -> Contents:
    def shelf(length: int) -> Shelf:
        body = blocks[str(length)]
        words = len(body) // (length + _BYTES_BESIDE_LETTERS)
        order = np.frombuffer(body, "<u4", words)
        scores = np.frombuffer(body, "<u2", words, order.nbytes)
        letters = np.frombuffer(body, "u1", offset=order.nbytes + scores.nbytes).astype(np.uint16)
        return Shelf(letters.reshape(words, length), order.astype(np.int64), scores / 100)

    lengths = map(int, filter(str.isdecimal, blocks))
    return tuple(blocks["alphabet"].decode().split()), LazyShelves(lengths, shelf)
