"""Each slot's words in fill order, as a sorted table and a trie over at most 64 symbols."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordsquares.errors import InputError
from wordsquares.search.kernel.compiled import ENUMERATOR
from wordsquares.search.kernel.layout import SYMBOL_BITS, SYMBOLS, Job
from wordsquares.search.plan.problem import Domain, Problem
from wordsquares.words.lexicon import sort_rows

_MOST_NODES = 1 << (32 - SYMBOL_BITS)


class Trie(NamedTuple):
    nodes: NDArray[np.uint32]
    masks: NDArray[np.uint32]
    first_nodes: list[int]  # By depth.
    first_masks: list[int]
    wide: int

    def children(self, depth: int) -> NDArray[np.uint32]:
        """A table of one depth's children, by node and symbol: quicker than counting bits."""
        start, middle, end = self.first_nodes[depth : depth + 3]
        parents = np.diff(self.nodes[start : middle + 1] >> SYMBOL_BITS)
        table = np.zeros((middle - start, SYMBOLS), np.uint32)
        places = np.repeat(np.arange(middle - start), parents), self.nodes[middle:end] % SYMBOLS
        table[places] = np.arange(end - middle)
        return table

    def masks_at(self, depth: int, position: int) -> int:
        width = self.first_nodes[depth + 1] - self.first_nodes[depth]
        return self.first_masks[depth] + ((position - depth) * width << self.wide)


@dataclass(frozen=True, eq=False)
class Index:
    words: Domain  # Sorted, with its cells in fill order.
    symbols: NDArray[np.uint8]  # The same words as the kernel spells them.
    trie: Trie


class _Key(NamedTuple):
    domain: Domain
    positions: tuple[int, ...]
    recorded: int


class Indexer:
    """Builds a problem's indexes. Slots with the same words in the same order share one."""

    def __init__(self, problem: Problem) -> None:
        self.used = np.any([d.histogram.any(axis=0) for d in set(problem.domains)], axis=0)
        self._ranks = (np.cumsum(self.used) - 1).astype(np.uint16)
        letters = int(self.used.sum())
        # Past 64 letters each is written as two symbols, and each cell as two cells.
        self.width = 1 if letters <= SYMBOLS else 2
        self.symbol_count = min(letters, SYMBOLS)
        self.work = 0  # Letters indexed so far.
        self._built: dict[_Key, Index] = {}

    def index(self, domain: Domain, positions: tuple[int, ...], recorded: int) -> Index:
        """An index with masks for the nodes down to `recorded` cells deep."""
        key = _Key(domain, positions, recorded)
        if key not in self._built:
            self._built[key] = self._build(key)
        return self._built[key]

    def keep_only(self, indexes: set[Index]) -> None:
        self._built = {key: index for key, index in self._built.items() if index in indexes}

    def _build(self, key: _Key) -> Index:
        columns = key.domain.columns[list(key.positions)]
        rows = sort_rows(columns.T)
        words = Domain(columns.take(rows, axis=1), key.domain.ids[rows], key.domain.alphabet_size)
        ranks = self._ranks[words.columns]
        if self.width == 2:
            ranks = np.stack(np.divmod(ranks, SYMBOLS), axis=1).reshape(-1, len(words))
        symbols = np.ascontiguousarray(ranks, np.uint8)
        self.work += symbols.size
        return Index(
            words,
            symbols,
            _build_trie(symbols, key.recorded * self.width, int(self.symbol_count > 32)),
        )


def _build_trie(symbols: NDArray[np.uint8], recorded: int, wide: int) -> Trie:
    length, count = symbols.shape
    shared, alike = np.zeros(count, np.uint8), np.ones(count - 1, bool)
    for position in symbols:
        alike &= position[1:] == position[:-1]
        shared[1:] += alike
    widths = np.array([1, *np.cumsum(np.bincount(shared, minlength=length))])
    first_nodes = np.array([0, *np.cumsum(widths)], np.int64)
    if first_nodes[-1] >= _MOST_NODES:
        raise InputError(
            "{count} words of one length are too many to index. Try {--top}.", count=count
        )
    depths = np.arange(min(recorded + 1, length))
    first_masks = np.array([0, *np.cumsum(widths[depths] * (length - depths) << wide)], np.int64)
    # One spare mask at the end, since the kernel reads a 32-bit mask together with the next.
    nodes, masks = np.empty(first_nodes[-1], np.uint32), np.zeros(first_masks[-1] + 1, np.uint32)
    places = first_nodes, first_nodes.copy(), first_masks[:-1]
    ENUMERATOR.bind(Job.INDEX, symbols, shared, *places, nodes, masks, wide)(length)
    return Trie(nodes, masks, first_nodes.tolist(), first_masks.tolist(), wide)
