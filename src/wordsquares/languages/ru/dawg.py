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
# For each step of a walk: where in the level before it came from, and by which byte.
_Level = tuple[Nodes, NDArray[np.uint8]]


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

    def endings(self, nodes: Nodes, length: int) -> tuple[Nodes, NDArray[np.uint8]]:
        """Every path of `length` bytes from these nodes: its start, and its bytes as a row."""
        levels: list[_Level] = []
        ends = nodes
        for _ in range(length):
            parents, labels, ends = self._children(ends)
            levels.append((parents, labels))
        starts, table = _trace(levels, np.arange(len(ends), dtype=np.int32))
        return nodes[starts], table

    def keys_up_to(
        self, separator: int, wanted: Callable[[Nodes], NDArray[np.bool_]]
    ) -> Iterator[tuple[list[bytes], list[int]]]:
        """Length by length, what precedes `separator`, and the `wanted` nodes that follow it."""
        nodes = np.array([ROOT], np.int32)
        levels: list[_Level] = []
        while len(nodes):
            parents, labels, children = self._children(nodes)
            ends = np.flatnonzero(labels == separator)
            ends = ends[wanted(children[ends])]
            if len(ends):
                _, table = _trace(levels, parents[ends])
                yield table.view(f"S{len(levels)}").ravel().tolist(), children[ends].tolist()
            going_on = labels != separator
            levels.append((parents[going_on], labels[going_on]))
            nodes = children[going_on]

    def _children(self, nodes: Nodes) -> tuple[Nodes, NDArray[np.uint8], Nodes]:
        """For every edge from these nodes: its node's place in `nodes`, its byte and its end."""
        places = np.arange(len(nodes), dtype=np.int32)
        bases, labels = self._bases[nodes], self._first_child[nodes]
        rounds: list[tuple[Nodes, NDArray[np.uint8], Nodes]] = []
        while len(places) or not rounds:
            left = labels != 0
            places, bases, labels = places[left], bases[left], labels[left]
            children = bases ^ labels
            rounds.append((places, labels, children))
            labels = self._next_sibling[children]
        places, labels, children = map(np.concatenate, zip(*rounds, strict=True))
        return places, labels, children


def _trace(levels: list[_Level], places: Nodes) -> tuple[Nodes, NDArray[np.uint8]]:
    """Walk back from places in the last level: where each walk began, and its bytes."""
    table = np.empty((len(places), len(levels)), np.uint8)
    for depth, (parents, labels) in reversed(list(enumerate(levels))):
        table[:, depth] = labels[places]
        places = parents[places]
    return places, table
