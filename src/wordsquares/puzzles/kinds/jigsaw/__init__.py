"""The jigsaw: the square is cut into lettered pieces, to be put back without turning them."""

import random
from collections import Counter
from dataclasses import replace
from itertools import islice
from typing import Any

from wordsquares.errors import InputError
from wordsquares.forms.form import Place
from wordsquares.forms.pattern import GAP, OPEN, cells_of, rows_of
from wordsquares.messages import msg
from wordsquares.puzzles.kinds.draft import MEDIUM, Draft
from wordsquares.puzzles.kinds.jigsaw.page import draw_pieces
from wordsquares.puzzles.kinds.jigsaw.tiling import Board, Placement, Tiling, homes
from wordsquares.puzzles.kinds.kind import Kind, Layout
from wordsquares.puzzles.kinds.values import Text, read_grid
from wordsquares.puzzles.proof import Dictionary
from wordsquares.puzzles.puzzle import Hint, Puzzle

_PIECE_SIZES = ((4, 5), (3, 4), (2, 3))  # What each grade aims at.
_CUTS = (12, 1, 1)  # Large pieces seldom come by chance, so the coarsest of several cuts is taken.
_MEAN_SIZES = (3.1, 2.6)  # The least for an easy, and for a medium, jigsaw.
_LARGEST = 5
_TRIES = 60

Limits = list[tuple[set[Place], int]]  # Each word's places, and how many one piece may have.


def make(draft: Draft) -> Puzzle | None:
    blank, rows = draft.puzzle, rows_of(draft.puzzle.solution or "")
    places = sorted(place for places in blank.form.places for place in places)
    words = _limits(blank, places)
    for attempt in range(_TRIES):
        level = MEDIUM if draft.level is None else draft.level
        # Where the usual sizes will not do, as in a very small or large figure, try the others.
        sizes = _PIECE_SIZES[level if attempt < _TRIES // 2 else attempt % len(_PIECE_SIZES)]
        tried = [_cut(places, words, sizes, draft.rng) for _ in range(_CUTS[level])]
        cuts = min(filter(None, tried), key=len, default=[])
        pieces = {_text(cut, rows): cut for cut in cuts}
        if not 1 < len(pieces) == len(cuts):
            continue
        puzzle = replace(blank, pieces=tuple(draft.rng.sample(list(pieces), len(pieces))))
        tiling = Tiling(puzzle, draft.dictionary)
        board = tiling.start()
        if board and [tiling.square(x) for x in islice(tiling.finished(board), 2)] == [
            puzzle.solution
        ]:
            hints = _reason(puzzle, tiling, board, pieces)
            trials = sum(hint.technique == "piece trial" for hint in hints)
            # Pieces that spell little nearly always need one trial, to begin with.
            smallness = sum(len(places) / len(cuts) < size for size in _MEAN_SIZES)
            if graded := draft.graded(puzzle, hints, smallness + trials - 1):
                return graded
    return None


def _limits(puzzle: Puzzle, places: list[Place]) -> Limits:
    """No piece spells over half a word, or over two letters of a short one. A figure that cannot
    be cut so, such as a small diamond, gets a letter more."""
    strict = [(set(x.places), max(2, len(x.places) // 2)) for x in puzzle.form.runs]
    rng = random.Random(0)
    if any(_cut(places, strict, sizes, rng) for sizes in _PIECE_SIZES * _TRIES):
        return strict
    return [(word, most + 1) for word, most in strict]


def _neighbours(place: Place) -> list[Place]:
    r, c = place
    return [(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)]


def _cut(
    places: list[Place], words: Limits, sizes: tuple[int, int], rng: random.Random
) -> list[list[Place]]:
    """Grow pieces from the most hemmed-in place. Empty if a single place is left stranded."""

    def can_take(piece: list[Place], new: Place) -> bool:
        return all(len(word.intersection(piece)) < most for word, most in words if new in word)

    left, pieces = list(places), list[list[Place]]()
    while left:
        piece = [min(rng.sample(left, len(left)), key=lambda p: len({*_neighbours(p)} & {*left}))]
        left.remove(piece[0])
        for _ in range(rng.choice(sizes) - 1):
            around = [n for place in piece for n in _neighbours(place) if n in left]
            if around := [n for n in around if can_take(piece, n)]:
                piece.append(rng.choice(around))
                left.remove(piece[-1])
        touching = [x for x in pieces if len(x) < _LARGEST and {*x} & {*_neighbours(piece[0])}]
        if len(piece) > 1:
            pieces.append(piece)
        elif hosts := [x for x in touching if can_take(x, piece[0])]:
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
    piece, (row, column) = "".join(move.letters.values()), place
    text = {
        "only place": msg("The piece {piece} fits in only one place.", piece=piece),
        "only piece": msg(
            "Only the piece {piece} can cover row {row}, column {column}.",
            piece=piece,
            row=row + 1,
            column=column + 1,
        ),
        "piece trial": msg(
            "Try the {count} places for the piece {piece}: all but this one lead to a dead end.",
            piece=piece,
            count=count,
        ),
    }[technique]
    return Hint(technique, puzzle.say(text), move.cells)


def answers(puzzle: Puzzle, dictionary: Dictionary) -> list[str]:
    """Two tilings that spell the same square are one answer."""
    tiling, found = Tiling(puzzle, dictionary), dict[str, None]()
    for board in tiling.finished(tiling.start()):
        found[tiling.square(board)] = None
        if len(found) > 1:
            break
    return list(found)


def _read_piece(puzzle: Puzzle, text: str) -> str:
    rows = rows_of(piece := read_grid(puzzle, text))
    edges = [rows[0], rows[-1], [row[0] for row in rows], [row[-1] for row in rows]]
    if OPEN in piece or any(set(edge) == {GAP} for edge in edges):
        raise InputError(
            "the piece {piece} must hold only letters and '#', with no empty edge.", piece=piece
        )
    return piece


def _for_player(puzzle: Puzzle) -> dict[str, Any]:
    """A step for every piece: the stored ones with their reasons, then the rest with none."""
    reasons = {frozenset(hint.cells): hint.text for hint in puzzle.hints}
    unused, steps = list(enumerate(puzzle.pieces or ())), []
    for home in homes(puzzle) or ():
        number, _ = unused.pop([piece for _, piece in unused].index(home.piece))
        corner = [min(axis) for axis in zip(*home.letters, strict=True)]
        steps.append({"piece": number, "at": corner, "text": reasons.get(frozenset(home.cells))})
    tiles = [[[*place, x] for place, x in cells_of(piece).items()] for piece in puzzle.pieces or ()]
    return {"pieces": tiles, "hints": steps}


KIND = Kind(
    title=msg("Word jigsaw"),
    summary=msg("Lettered pieces to fit together"),
    task=lambda puzzle: [msg("Fit all the pieces into the empty cells without turning them.")],
    field="pieces",
    field_type=tuple[Text, ...],
    read=lambda puzzle, pieces: tuple(_read_piece(puzzle, piece) for piece in pieces),
    make=make,
    answers=answers,
    agrees=lambda puzzle: homes(puzzle) is not None,
    letter_count=lambda puzzle: sum(len(cells_of(piece)) for piece in puzzle.pieces or ()),
    # With less of a gap, the nearest pieces would look like part of the figure.
    layout=Layout(draw_pieces, extra_gap=0.2),
    as_text=lambda puzzle: ["  ".join(puzzle.pieces or ())],
    for_player=_for_player,
)
