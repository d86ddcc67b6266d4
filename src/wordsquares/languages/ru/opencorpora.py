"""The OpenCorpora dictionary of Russian, as pymorphy3-dicts-ru stores it."""

import json
from binascii import a2b_base64
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordsquares.languages.ru.dawg import Dawg, Nodes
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
        self._chances: dict[tuple[int, str], int] = {}
        self.paradigms = list(self._read_paradigms())

    def stems(self, report: Report) -> list[list[str]]:
        """For each paradigm, the stems that follow it."""
        stems: list[list[str]] = [[] for _ in self.paradigms]
        paradigms_at: dict[int, list[int]] = {}

        def end_lemmas(nodes: Nodes) -> NDArray[np.bool_]:
            records = self._records(np.unique(nodes))
            paradigms_at.clear()
            for node, paradigm, _ in records[records[:, 2] == 0].tolist():
                paradigms_at.setdefault(node, []).append(paradigm)
            return np.isin(nodes, list(paradigms_at))

        for keys, nodes in self._words.keys_up_to(_SEPARATOR, end_lemmas):
            report(min(1, len(keys[0]) / 40))
            for key, node in zip(keys, nodes, strict=True):
                for paradigm in paradigms_at[node]:
                    stems[paradigm].append(self._stem(key.decode(), paradigm, 0))
        return stems

    def forms(self, lexeme: Lexeme) -> list[str]:
        return [each.prefix + lexeme.stem + each.suffix for each in self.paradigms[lexeme.paradigm]]

    def parse(self, words: Iterable[str]) -> Iterator[tuple[str, Lexeme, int]]:
        """Each word with each lexeme that has it, and its place there. An Е may stand for Ё."""
        found: dict[int, list[tuple[str, str]]] = {}
        for word in words:
            for letters in product(*("её" if letter == "е" else letter for letter in word)):
                spelling = "".join(letters)
                if node := self._words.follow(spelling.encode() + bytes([_SEPARATOR])):
                    found.setdefault(node, []).append((word, spelling))
        for node, paradigm, place in self._records(np.array(list(found), np.int32)).tolist():
            for word, spelling in found[node]:
                yield word, Lexeme(self._stem(spelling, paradigm, place), paradigm), place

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

    def _records(self, nodes: Nodes) -> NDArray[np.int32]:
        """A row for each reading of the words that end at these nodes: node, paradigm, place."""
        # A record is two 16-bit numbers in six digits of base 64. Two more make whole bytes.
        starts, digits = self._words.endings(nodes, 6)
        padded = np.pad(digits, [(0, 0), (0, 2)], constant_values=ord("A"))
        numbers = np.frombuffer(a2b_base64(padded.tobytes()), ">u2").reshape(-1, 3)
        return np.column_stack([starts, numbers[:, :2]])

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
