"""Ways to cut a figure into pieces that spell little."""

import random
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import cast

from wordsquares.forms.form import Place

Cut = list[list[Place]]
Word = tuple[Place, ...]

_AIMS = ((4, 5), (4, 5), (4, 5), (3, 4), (2, 3))  # Large pieces seldom come out, so try more often.
# For a coarse cut, and for a middling one: the least mean size, or else the most pieces.
_COARSE_ENOUGH = ((3.1, 3), (2.6, 5))
_LARGEST = 5
_PLACES_TO_CUT = 25_000  # A thousand tries for a 5 x 5, and fewer for a larger figure.


@lru_cache(16)
def cuts_of(words: tuple[Word, ...]) -> dict[int, list[Cut]]:
    """A stock of cuts by smallness, from 0 for coarse to 2 for fine.

    No piece holds over half a word, or over two letters of a short one. A figure that cannot be
    cut so, such as a small diamond, gets a letter more.
    """
    places, rng = sorted({place for word in words for place in word}), random.Random(0)
    stock: dict[int, list[Cut]] = {}
    for extra in (0, 1):
        limits = {
            place: [({*word}, max(2, len(word) // 2) + extra) for word in words if place in word]
            for place in places
        }
        for attempt in range(_PLACES_TO_CUT // max(25, len(places))):
            if len(cut := _cut(limits, _AIMS[attempt % len(_AIMS)], rng)) > 1:
                stock.setdefault(_smallness(cut), []).extend(_images(cut, places))
        if stock:
            break
    return stock


def _smallness(cut: Cut) -> int:
    mean = sum(map(len, cut)) / len(cut)
    return sum(mean < size and len(cut) > count for size, count in _COARSE_ENOUGH)


def _images(cut: Cut, places: list[Place]) -> Iterator[Cut]:
    """The cut, turned and mirrored in each way that the figure allows. Coarse cuts are rare."""
    height, width = (max(axis) for axis in zip(*places, strict=True))
    for down, across, swap in product((0, height), (0, width), (1, -1)):
        moved = {(r, c): (abs(down - r), abs(across - c))[::swap] for r, c in places}
        if sorted(moved.values()) == places:
            yield [[cast(Place, moved[place]) for place in piece] for piece in cut]


def _cut(
    limits: dict[Place, list[tuple[set[Place], int]]], sizes: tuple[int, int], rng: random.Random
) -> Cut:
    """Grow pieces from the most hemmed-in place. Empty if a single place is left stranded."""

    def can_take(piece: list[Place], new: Place) -> bool:
        return all(len(word.intersection(piece)) < most for word, most in limits[new])

    beside = {(r, c): [(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)] for r, c in limits}
    left, pieces = dict.fromkeys(rng.sample([*limits], len(limits))), Cut()
    while left:
        piece = [min(left, key=lambda place: len(left.keys() & beside[place]))]
        del left[piece[0]]
        for _ in range(rng.choice(sizes) - 1):
            if around := [n for x in piece for n in beside[x] if n in left and can_take(piece, n)]:
                piece.append(rng.choice(around))
                del left[piece[-1]]
        if len(piece) > 1:
            pieces.append(piece)
            continue
        touching = [x for x in pieces if len(x) < _LARGEST and {*x} & {*beside[piece[0]]}]
        if not (hosts := [x for x in touching if can_take(x, piece[0])]):
            return []
        min(hosts, key=len).extend(piece)
    return pieces
