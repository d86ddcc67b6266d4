"""The jigsaw: the square is cut into lettered pieces, to be put back without turning them."""

from collections import Counter
from dataclasses import replace
from itertools import islice
from typing import Any

from wordsquares.errors import InputError
from wordsquares.forms.form import Place
from wordsquares.forms.pattern import GAP, OPEN, cells_of, rows_of
from wordsquares.messages import msg
from wordsquares.puzzles.kinds.draft import MEDIUM, Draft
from wordsquares.puzzles.kinds.jigsaw.cutting import cuts_of
from wordsquares.puzzles.kinds.jigsaw.page import draw_pieces
from wordsquares.puzzles.kinds.jigsaw.tiling import Board, Placement, Tiling, homes
from wordsquares.puzzles.kinds.kind import Kind, Layout
from wordsquares.puzzles.kinds.values import Text, read_grid
from wordsquares.puzzles.proof import Dictionary
from wordsquares.puzzles.puzzle import Hint, Puzzle

_TRIES = 60


def make(draft: Draft) -> Puzzle | None:
    blank, rows = draft.puzzle, rows_of(draft.puzzle.solution or "")
    stock = cuts_of(tuple(tuple(run.places) for run in blank.form.runs))
    level = MEDIUM if draft.level is None else draft.level
    for attempt in range(_TRIES if stock else 0):
        # Where the usual pieces will not do, as in a very small or large figure, try the others.
        is_usual = level in stock and attempt < _TRIES // 2
        smallness = level if is_usual else draft.rng.choice(sorted(stock))
        cuts = draft.rng.choice(stock[smallness])
        pieces = {_text(cut, rows): cut for cut in cuts}
        if len(pieces) < len(cuts):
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
            if graded := draft.graded(puzzle, hints, smallness + trials - 1):
                return graded
    return None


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
