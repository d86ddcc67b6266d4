"""The fill-in: a bank of whole words, with decoys in the harder grades."""

from dataclasses import replace
from functools import partial

import numpy as np

from wordsquares.messages import Message, msg
from wordsquares.puzzles.kinds.draft import EASY, HARD, Draft, give_letters_until_sound, showing
from wordsquares.puzzles.kinds.fill_in.page import draw_bank
from wordsquares.puzzles.kinds.kind import Kind, Layout
from wordsquares.puzzles.kinds.reasoning import Move, reason_by_words
from wordsquares.puzzles.kinds.values import Text, read_word
from wordsquares.puzzles.proof import Dictionary
from wordsquares.puzzles.puzzle import Puzzle
from wordsquares.words.letters import alphabetical, split_letters
from wordsquares.words.lexicon import spell

_TRIES = 8
_DECOYS_FROM = 0.4  # The most familiar share of the list.


def make(draft: Draft) -> Puzzle | None:
    level = EASY if draft.level is None else draft.level
    for _ in range(_TRIES if level > EASY else 1):
        if puzzle := _with_decoys(draft, level):
            return puzzle
    return None


def _with_decoys(draft: Draft, level: int) -> Puzzle | None:
    blank = draft.puzzle
    words = [blank.folded(blank.answer(slot)) for slot in blank.form.slots]
    decoys = _decoys(draft, words, level * ((len(words) + 1) // 2), level == HARD)
    bank = sorted(
        [*words, *decoys], key=lambda word: (len(x := split_letters(word)), [*map(alphabetical, x)])
    )
    blank = replace(blank, bank=tuple(map(draft.request.upper, bank)))
    dictionary = draft.dictionary.of_only(bank)
    sound = give_letters_until_sound(
        draft,
        set(),
        lambda shown: showing(blank, shown),
        dictionary,
        lambda puzzle: reason_by_words(puzzle, dictionary, partial(_level, bool(decoys))),
    )
    if not sound:
        return None
    puzzle, steps = sound
    return draft.graded(puzzle, (step.hint for step in steps), max(step.level for step in steps))


def _level(has_decoys: bool, move: Move) -> int:
    """Any start needs the crossings. It is hard when decoys make them needed again."""
    is_misled = has_decoys and move.technique == "crossing" and move.is_begun
    return has_decoys + (move.technique == "trial" or is_misled)


def _decoys(draft: Draft, words: list[str], count: int, near: bool) -> set[str]:
    """Familiar words that look like the real ones, or for a hard puzzle very like them."""
    vocabulary, lexicon = draft.request.vocabulary, draft.request.vocabulary.lexicon
    decoys: set[str] = set()
    for word in draft.rng.sample(words * 2, count):
        letters = [lexicon.numbers[letter] for letter in split_letters(word)]
        rows = np.flatnonzero(vocabulary.usable(len(letters)))
        rows = rows[np.argsort(-vocabulary.standing(len(letters))[rows], kind="stable")]
        table = lexicon.shelf(len(letters)).letters[rows[: max(50, int(len(rows) * _DECOYS_FROM))]]
        nearest = np.argsort((table != letters).sum(axis=1), kind="stable")[: 6 if near else 40]
        if fresh := [
            x for x in spell(table[nearest], lexicon.alphabet) if x not in {*words, *decoys}
        ]:
            decoys.add(draft.rng.choice(fresh))
    return decoys


def answers(puzzle: Puzzle, dictionary: Dictionary) -> list[str]:
    return dictionary.of_only(puzzle.folded(word) for word in puzzle.bank or ()).answers(puzzle)


def _task(puzzle: Puzzle) -> list[Message]:
    has_decoys = len(puzzle.bank or ()) > len(puzzle.form.slots)
    task = msg("Fill the figure with words from the list.")
    return [task, msg("Some words are not needed.")] if has_decoys else [task]


KIND = Kind(
    title=msg("Fill-in"),
    summary=msg("A bank of words to place"),
    task=_task,
    field="bank",
    field_type=tuple[Text, ...],
    read=lambda puzzle, words: tuple(read_word(puzzle, word) for word in words),
    make=make,
    answers=answers,
    shown_words=lambda puzzle: puzzle.bank or (),
    agrees=lambda puzzle: {*map(puzzle.answer, puzzle.open_slots)} <= {*(puzzle.bank or ())},
    layout=Layout(draw_bank),
    as_text=lambda puzzle: ["  ".join(puzzle.bank or ())],
    for_player=lambda puzzle: {"bank": [split_letters(word) for word in puzzle.bank or ()]},
)
