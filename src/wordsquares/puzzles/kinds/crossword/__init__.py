"""The magic crossword: an empty numbered grid, and a clue for each word. The clues decide."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from pydantic import BaseModel

from wordsquares.errors import InputError
from wordsquares.messages import msg, plural
from wordsquares.puzzles.kinds.clue_book import Wording, grade_of
from wordsquares.puzzles.kinds.crossword.page import DIRECTIONS, draw_clues, two_clue_columns
from wordsquares.puzzles.kinds.draft import (
    EASY,
    MEDIUM,
    WRITTEN_IN,
    Draft,
    cell_letters,
    is_written_in,
    showing,
)
from wordsquares.puzzles.kinds.kind import Kind, Layout
from wordsquares.puzzles.kinds.reasoning import UNKNOWN
from wordsquares.puzzles.kinds.values import Count, Text
from wordsquares.puzzles.puzzle import Clue, ClueDirection, Hint, Puzzle


def make(draft: Draft) -> Puzzle | None:
    blank = draft.puzzle
    options = {slot: _wordings(draft, blank.answer(slot)) for slot in blank.form.slots}
    words = {slot: blank.folded(blank.answer(slot)) for slot in options}
    clued = [slot for slot in options if options[slot] or words[slot] in draft.clues.edited]
    chosen = draft.clues.choose([options[slot] for slot in clued], draft.level) if clued else []
    if len(chosen) < len(clued):
        return None
    texts = {slot: each.text for slot, each in zip(clued, chosen, strict=True)}
    # A word that the user insists on, and that has no clue, is written in.
    unclued = [] if draft.may_lack_clues else [slot for slot in options if slot not in texts]
    texts |= dict.fromkeys(unclued, blank.say(WRITTEN_IN))
    if len(shown := {cell for slot in unclued for cell in slot.cells}) == len(blank.form.places):
        return None
    clues = [Clue(n, direction, texts.get(slot, "")) for n, direction, slot in blank.entries]
    total = sum(each.difficulty for each in chosen)
    level = int(grade_of(total, len(chosen))) if chosen else draft.level or EASY
    if draft.level is None and len({x.difficulty for x in chosen}) > 1 and not draft.clues.own:
        level = MEDIUM
    puzzle = replace(showing(blank, shown), clues=tuple(clues))
    return draft.graded(puzzle, _hints(blank, shown, draft.zipf), level)


def with_clues(puzzle: Puzzle, texts: Sequence[str]) -> Puzzle:
    """A word that was written in for want of a clue leaves the grid when it gets one."""
    clues = [clue._replace(text=text) for clue, text in zip(puzzle.clues or (), texts, strict=True)]
    reworded = replace(puzzle, clues=tuple(clues))
    if not (freed := _written_in(puzzle) - _written_in(reworded)):
        return reworded
    shown = {puzzle.form.grid[r][c] for r, c in puzzle.given} - freed
    return replace(showing(reworded, shown), hints=tuple(_hints(puzzle, shown, {})))


def _written_in(puzzle: Puzzle) -> set[int]:
    pairs = zip(puzzle.entries, puzzle.clues or (), strict=True)
    return {x for entry, clue in pairs if is_written_in(puzzle, clue) for x in entry.slot.cells}


def _wordings(draft: Draft, word: str) -> list[Wording]:
    """Where there is a choice, those that name no other answer."""
    wordings = draft.clues.wordings(draft.puzzle.folded(word), draft.zipf[word], draft.level)
    return [x for x in wordings if not draft.puzzle.answers_in(x.text)] or wordings


def _hints(puzzle: Puzzle, given: set[int], zipf: Mapping[str, float]) -> list[Hint]:
    known = set(given)
    letters = cell_letters(puzzle, puzzle.solution or "")
    hints = []
    easiest_first = sorted(puzzle.entries, key=lambda x: -zipf.get(puzzle.answer(x.slot), 0))
    for number, _, slot in easiest_first:
        if new := [cell for cell in dict.fromkeys(slot.cells) if cell not in known]:
            word = puzzle.answer(slot)
            shown = "".join(letters[cell] if cell in known else UNKNOWN for cell in slot.cells)
            text = msg(
                "Clue {n}, with the letters {shown}, gives {word}.",
                n=number,
                shown=shown,
                word=word,
            )
            if known.isdisjoint(slot.cells):
                text = msg("Clue {n} gives {word}.", n=number, word=word)
            cells = [(r, c, letters[cell]) for cell in new for r, c in puzzle.form.places[cell]]
            hints.append(Hint("clue", puzzle.say(text), tuple(cells)))
            known.update(new)
    return hints


class _ClueRecord(BaseModel):
    number: Count
    direction: ClueDirection
    text: Text


def _read(puzzle: Puzzle, records: tuple[_ClueRecord, ...]) -> tuple[Clue, ...]:
    by_entry = {(each.number, each.direction): Clue(**dict(each)) for each in records}
    for number, direction, _ in puzzle.entries:
        if (number, direction) not in by_entry:
            raise InputError(
                'there is no clue with the number {number} and direction "{direction}".',
                number=number,
                direction=direction,
            )
    if len(records) != len(puzzle.entries):
        words = plural("{n} word", "{n} words", len(puzzle.entries))
        raise InputError("there are too many clues for {words}: {n}.", words=words, n=len(records))
    return tuple(by_entry[entry[:2]] for entry in puzzle.entries)


KIND = Kind(
    title=msg("Magic crossword"),
    summary=msg("A clue for each word"),
    task=lambda puzzle: [msg("Solve the clues.")],
    field="clues",
    field_type=tuple[_ClueRecord, ...],
    read=_read,
    make=make,
    with_clues=with_clues,
    layout=Layout(draw_clues, narrowest=13, in_columns=two_clue_columns),
    as_text=lambda puzzle: [
        f"{number} {puzzle.say(DIRECTIONS[direction]).lower()}: {text}"
        for number, direction, text in puzzle.clues or ()
    ],
    for_player=lambda puzzle: {},
)
