"""Where a jigsaw's pieces lie in its solution, which the puzzle file does not record."""

from collections.abc import Container, Mapping, Sequence

from wordsquares.errors import InputError
from wordsquares.forms.form import Place
from wordsquares.forms.pattern import GAP
from wordsquares.puzzles.puzzle import rows_of

Tile = tuple[int, int, str]  # Row, column and letter.
Piece = tuple[Tile, ...]  # In reading order.

_MOST_TRIES = 20_000  # The letters leave a real jigsaw about one try for each piece.


def tiles_of(piece: str) -> Piece:
    rows = enumerate(rows_of(piece))
    return tuple((r, c, x) for r, row in rows for c, x in enumerate(row) if x != GAP)


def find_homes(
    pieces: Sequence[Piece], letters: Mapping[Place, str], hinted: Container[frozenset[Tile]]
) -> list[Place]:
    """The top left corner of each piece. Of several ways, the one that the hints tell."""
    homes: dict[int, Place] = {}
    tries = iter(range(_MOST_TRIES))

    def cover(bare: frozenset[Tile]) -> bool:
        if not bare or next(tries, None) is None:
            return not bare and len(homes) == len(pieces)
        row, column, _ = min(bare)
        choices = {}  # By the tiles covered, so that equal pieces are tried once.
        for i, piece in enumerate(pieces):
            top, left = row - piece[0][0], column - piece[0][1]
            laid = frozenset((top + r, left + c, x) for r, c, x in piece)
            if i not in homes and laid <= bare:
                choices[laid] = i, (top, left)
        for laid in sorted(choices, key=lambda each: each not in hinted):
            i, homes[i] = choices[laid]
            if cover(bare - laid):
                return True
            del homes[i]
        return False

    if not cover(frozenset((r, c, x) for (r, c), x in letters.items())):
        raise InputError('No way was found to make its "solution" from its "pieces".')
    return [homes[i] for i in range(len(pieces))]
