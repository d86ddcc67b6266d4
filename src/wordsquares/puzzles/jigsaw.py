"""The jigsaw: the square is cut into lettered pieces, to be put back without turning them."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import islice

from wordsquares.forms.form import Place
from wordsquares.forms.pattern import GAP
from wordsquares.puzzles.draft import HARD, MEDIUM, Draft
from wordsquares.puzzles.proof import Dictionary
from wordsquares.puzzles.puzzle import Hint, Puzzle, rows_of
from wordsquares.puzzles.tiling import Board, Placement, Tiling
from wordsquares.puzzles.wording import say

_PIECE_SIZES = ((4, 5), (3, 4), (2, 3))  # What each grade aims at.
_LARGEST = 5
_TRIES = 60


def make(draft: Draft) -> Puzzle | None:
    blank, rows = draft.puzzle, rows_of(draft.puzzle.solution or "")
    places = sorted(place for places in blank.form.places for place in places)
    for attempt in range(_TRIES):
        level = MEDIUM if draft.level is None else draft.level
        # Where the usual sizes will not do, as in a very small or large figure, try the others.
        sizes = _PIECE_SIZES[level if attempt < _TRIES // 2 else attempt % len(_PIECE_SIZES)]
        cuts = _cut(places, sizes, draft.rng)
        pieces = {_text(cut, rows): cut for cut in cuts}
        if not 1 < len(pieces) == len(cuts):
            continue
        puzzle = replace(blank, pieces=tuple(draft.rng.sample(list(pieces), len(pieces))))
        tiling = Tiling(puzzle, draft.dictionary)
        board = tiling.start()
        if board and list(islice(tiling.solutions(board), 2)) == [puzzle.solution]:
            hints = _reason(puzzle, tiling, board, pieces)
            trials = sum(hint.technique == "piece trial" for hint in hints)
            if graded := draft.graded(puzzle, hints, min(trials, HARD)):
                return graded
    return None


def _neighbours(place: Place) -> list[Place]:
    r, c = place
    return [(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)]


def _cut(places: list[Place], sizes: tuple[int, int], rng: random.Random) -> list[list[Place]]:
    """Grow pieces from the most hemmed-in place. Empty if a single place is left stranded."""
    left, pieces = list(places), list[list[Place]]()
    while left:
        piece = [min(rng.sample(left, len(left)), key=lambda p: len({*_neighbours(p)} & {*left}))]
        left.remove(piece[0])
        for _ in range(rng.choice(sizes) - 1):
            if around := [n for place in piece for n in _neighbours(place) if n in left]:
                piece.append(rng.choice(around))
                left.remove(piece[-1])
        if len(piece) > 1:
            pieces.append(piece)
        elif hosts := [x for x in pieces if len(x) < _LARGEST and {*x} & {*_neighbours(piece[0])}]:
            min(hosts, key=len).extend(piece)
        else:
            return []
    return pieces


def _text(piece: list[Place], rows: list[list[str]]) -> str:
    down, across = (range(min(axis), max(axis) + 1) for axis in zip(*piece, strict=True))
    return "/".join("".join(rows[r][c] if (r, c) in piece else GAP for c in across) for r in down)


def _reason(
    puzzle: Puzzle, tiling: Tiling, board: Board | None, homes: dict[str, list[Place]]
) -> list[Hint]:
    """The easiest move at each turn, for a jigsaw that can be laid in only one way."""
    hints = []
    while board and board.pieces:
        moves = tiling.moves(board)
        right = {move.piece: move for move in moves if {*move.letters} == {*homes[move.piece]}}
        ways = Counter(move.piece for move in moves)
        covers = Counter(place for move in moves for place in move.letters)
        piece, place = min(ways, key=ways.__getitem__), min(covers, key=covers.__getitem__)
        technique = "only place" if ways[piece] == 1 else "piece trial"
        if ways[piece] > 1 and covers[place] == 1:
            technique, piece = "only piece", next(x.piece for x in moves if place in x.letters)
        hints.append(_hint(puzzle, technique, right[piece], place, ways[piece]))
        board = tiling.lay(board, right[piece])
    return hints


def _hint(puzzle: Puzzle, technique: str, move: Placement, place: Place, count: int) -> Hint:
    text = say(
        puzzle.language,
        f"hint {technique}",
        piece="".join(move.letters.values()),
        row=place[0] + 1,
        column=place[1] + 1,
        count=count,
    )
    return Hint(technique, text, tuple((r, c, x) for (r, c), x in move.letters.items()))


def answers(puzzle: Puzzle, dictionary: Dictionary) -> list[str]:
    """Two tilings that spell the same square are one answer."""
    tiling, found = Tiling(puzzle, dictionary), dict[str, None]()
    for square in tiling.solutions(tiling.start()):
        found[square] = None
        if len(found) > 1:
            break
    return list(found)


def agrees(puzzle: Puzzle) -> bool:
    """Whether the pieces can be laid to spell the solution."""
    letters = _lettered(puzzle.solution or "")
    pieces = {piece: _lettered(piece) for piece in puzzle.pieces or ()}

    @cache
    def covers(empty: frozenset[Place], left: tuple[str, ...]) -> bool:
        if not empty:
            return not left
        top, side = min(empty)
        for index, piece in enumerate(left):
            r0, c0 = min(pieces[piece])
            laid = {(r - r0 + top, c - c0 + side): x for (r, c), x in pieces[piece].items()}
            fits = laid.keys() <= empty and laid.items() <= letters.items()
            if fits and covers(empty.difference(laid), left[:index] + left[index + 1 :]):
                return True
        return False

    return covers(
        frozenset(letters.keys() - puzzle.given.keys()), tuple(sorted(puzzle.pieces or ()))
    )


def _lettered(text: str) -> dict[Place, str]:
    rows = enumerate(rows_of(text))
    return {(r, c): x for r, row in rows for c, x in enumerate(row) if x != GAP}
