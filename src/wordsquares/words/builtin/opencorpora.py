"""The OpenCorpora dictionary of Russian, as pymorphy3-dicts-ru stores it."""

import json
import struct
from binascii import a2b_base64
from collections.abc import Iterator
from functools import cached_property
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordsquares.words.builtin.dawg import Dawg, Nodes
from wordsquares.words.builtin.source import Report, data_folder

_SEPARATOR = 1  # Between a word and its records.
_PREFIXES = ("", "по", "наи")


class Inflection(NamedTuple):
    prefix: str
    suffix: str
    tag: str


class Lexeme(NamedTuple):
    """A word with all its forms. The first inflection of its paradigm gives the lemma."""

    stem: str
    paradigm: int


class OpenCorpora:
    def __init__(self) -> None:
        self._folder = data_folder("pymorphy3_dicts_ru")
        self._words = Dawg(self._folder / "words.dawg")
        self._records_at: dict[int, list[tuple[int, int]]] = {}
        self._chances: dict[tuple[int, str], int] = {}
        self.paradigms = list(self._read_paradigms())

    def stems(self, report: Report) -> list[list[str]]:
        """For each paradigm, the stems that follow it."""
        stems: list[list[str]] = [[] for _ in self.paradigms]
        for keys, nodes in self._words.keys_up_to(_SEPARATOR, self._have_lemmas):
            report(min(1, len(keys[0]) / 40))
            for key, node in zip(keys, nodes, strict=True):
                for paradigm, place in self._records(node):
                    if place == 0:
                        stems[paradigm].append(self._stem(key.decode(), paradigm, place))
        return stems

    def forms(self, lexeme: Lexeme) -> list[str]:
        return [each.prefix + lexeme.stem + each.suffix for each in self.paradigms[lexeme.paradigm]]

    def parse(self, word: str) -> Iterator[tuple[Lexeme, int]]:
        """The lexemes that have this form, with its place in each. An Е may stand for Ё."""
        for letters in product(*("её" if letter == "е" else letter for letter in word)):
            spelling = "".join(letters)
            node = self._words.follow(spelling.encode() + bytes([_SEPARATOR]))
            for paradigm, place in [] if node is None else self._records(node):
                yield Lexeme(self._stem(spelling, paradigm, place), paradigm), place

    def chances(self, word: str, tags: list[list[str]]) -> list[int] | None:
        """How often, in millionths, the annotated corpus gives a word each group of tags."""
        node = self._corpus.follow(f"{word}:".encode())
        if node is None:
            return None
        return [sum(self._chance(node, tag) for tag in group) for group in tags]

    def _chance(self, node: int, tag: str) -> int:
        if (node, tag) not in self._chances:
            self._chances[node, tag] = self._corpus.value(tag.encode(), node)
        return self._chances[node, tag]

    @cached_property
    def _corpus(self) -> Dawg:
        return Dawg(self._folder / "p_t_given_w.intdawg")

    def _stem(self, word: str, paradigm: int, place: int) -> str:
        prefix, suffix, _ = self.paradigms[paradigm][place]
        return word[len(prefix) : len(word) - len(suffix)]

    def _records(self, node: int) -> list[tuple[int, int]]:
        """Each reading of the word that ends at a node: a paradigm, and a place in it."""
        if node not in self._records_at:
            endings = self._words.endings(node)
            self._records_at[node] = [struct.unpack(">HH", a2b_base64(each)) for each in endings]
        return self._records_at[node]

    def _have_lemmas(self, nodes: Nodes) -> NDArray[np.bool_]:
        distinct = np.unique(nodes).tolist()
        return np.isin(nodes, [n for n in distinct if any(r[1] == 0 for r in self._records(n))])

    def _read_paradigms(self) -> Iterator[list[Inflection]]:
        suffixes = self._read_json("suffixes.json")
        tags = self._read_json("gramtab-opencorpora-int.json")
        numbers = np.frombuffer((self._folder / "paradigms.array").read_bytes(), "<u2")
        start = 1
        for _ in range(numbers[0]):
            end = start + 1 + int(numbers[start])
            columns = zip(*numbers[start + 1 : end].reshape(3, -1).tolist(), strict=True)
            yield [Inflection(_PREFIXES[p], suffixes[s], tags[t]) for s, t, p in columns]
            start = end

    def _read_json(self, file: str) -> Any:
        return json.loads((self._folder / file).read_bytes())
