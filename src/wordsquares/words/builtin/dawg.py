"""Read a word graph in the dawgdic format, in which the Russian dictionary comes.

The compiled reader has no wheel for some platforms, and the pure-Python one takes a minute to
list the dictionary. Walking a whole level of the graph at once in NumPy needs neither.
"""

from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

ROOT = 0
_LABEL, _EXTENDED, _HAS_VALUE, _IS_VALUE = 0xFF, 1 << 9, 1 << 8, 1 << 31

Nodes = NDArray[np.int32]


class Dawg:
    """A double array: a node's child lies at the node's base XOR the byte that leads to it."""

    def __init__(self, path: Path) -> None:
        data = path.read_bytes()
        size = int.from_bytes(data[:4], "little")
        units = np.frombuffer(data, "<u4", size, 4).astype(np.uint32)
        offsets = (units >> 10) << ((units & _EXTENDED) >> 6)
        self._bases = (np.arange(size, dtype=np.uint32) ^ offsets).astype(np.int32)
        guide = np.frombuffer(data, np.uint8, 2 * size, 8 + 4 * size)
        self._first_child, self._next_sibling = guide[0::2].copy(), guide[1::2].copy()
        # Single items come much faster from a memoryview than from an array.
        self._unit_at, self._base_at = units.data, self._bases.data

    def follow(self, key: bytes, node: int = ROOT) -> int | None:
        for byte in key:
            node = self._base_at[node] ^ byte
            if self._unit_at[node] & (_IS_VALUE | _LABEL) != byte:
                return None
        return node

    def value(self, key: bytes, node: int = ROOT) -> int:
        """The number stored under a key, or 0."""
        end = self.follow(key, node)
        if end is None or not self._unit_at[end] & _HAS_VALUE:
            return 0
        return self._unit_at[self._base_at[end]] & ~_IS_VALUE

    def endings(self, node: int) -> Iterator[bytes]:
        """Every way to finish a key from this node."""
        if self._unit_at[node] & _HAS_VALUE:
            yield b""
        byte = int(self._first_child[node])
        while byte:
            child = self._base_at[node] ^ byte
            for ending in self.endings(child):
                yield bytes([byte]) + ending
            byte = int(self._next_sibling[child])

    def keys_up_to(
        self, separator: int, wanted: Callable[[Nodes], NDArray[np.bool_]]
    ) -> Iterator[tuple[list[bytes], list[int]]]:
        """Length by length, what precedes `separator`, and the `wanted` nodes that follow it."""
        nodes = np.array([ROOT], np.int32)
        levels: list[tuple[Nodes, NDArray[np.uint8]]] = []
        while len(nodes):
            parents, labels, children = self._children(nodes)
            ends = np.flatnonzero(labels == separator)
            ends = ends[wanted(children[ends])]
            if len(ends):
                yield _spell(levels, parents[ends]), children[ends].tolist()
            going_on = labels != separator
            levels.append((parents[going_on], labels[going_on]))
            nodes = children[going_on]

    def _children(self, nodes: Nodes) -> tuple[Nodes, NDArray[np.uint8], Nodes]:
        """For every edge from these nodes: its node's place in `nodes`, its byte and its end."""
        places = np.arange(len(nodes), dtype=np.int32)
        bases, labels = self._bases[nodes], self._first_child[nodes]
        rounds = []
        while len(places):
            left = labels != 0
            places, bases, labels = places[left], bases[left], labels[left]
            children = bases ^ labels
            rounds.append((places, labels, children))
            labels = self._next_sibling[children]
        places, labels, children = map(np.concatenate, zip(*rounds, strict=True))
        return places, labels, children


def _spell(levels: list[tuple[Nodes, NDArray[np.uint8]]], places: Nodes) -> list[bytes]:
    table = np.empty((len(places), len(levels)), np.uint8)
    for depth, (parents, labels) in reversed(list(enumerate(levels))):
        table[:, depth] = labels[places]
        places = parents[places]
    keys: list[bytes] = table.view(f"S{len(levels)}").ravel().tolist()
    return keys
