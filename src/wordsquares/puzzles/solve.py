"""Solve stored or typed puzzles afresh."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from wordsquares.errors import InputError
from wordsquares.forms.pattern import GAP, OPEN
from wordsquares.puzzles.draft import cell_letters
from wordsquares.puzzles.file import OWN_FIELD
from wordsquares.puzzles.kinds import KINDS
from wordsquares.puzzles.proof import Dictionary, folded, load_dictionary
from wordsquares.puzzles.puzzle import Puzzle, rows_of
from wordsquares.request.options import ProofOptions, Several
from wordsquares.watcher import Progress, Watcher, unwatched
from wordsquares.words import Words
from wordsquares.words.builtin import BUILTIN_LISTS, DEFAULT_LISTS
from wordsquares.words.letters import split_letters
from wordsquares.words.wordlist import Note, notes_on


class Verdict(NamedTuple):
    sound: bool
    answers: tuple[str, ...]  # Two at most.
    text: str


def each_list(words: Words | None) -> list[Words]:
    return [] if words is None else list(words) if isinstance(words, Several) else [words]


class Solver:
    """Loads each dictionary once. `notes` says what was loaded."""

    def __init__(self, options: ProofOptions, watcher: Watcher = unwatched) -> None:
        self._options, self._watcher = options, watcher
        self._loaded: dict[tuple[object, ...], Dictionary] = {}
        self._share = 0.0
        self.notes: list[Note] = []

    def verdicts(self, puzzles: Sequence[Puzzle]) -> Iterator[Verdict]:
        for number, puzzle in enumerate(puzzles):
            self._share = number / len(puzzles)
            yield self.verdict(puzzle)

    def verdict(self, puzzle: Puzzle) -> Verdict:
        find_answers = KINDS[puzzle.kind].answers
        if find_answers is None:
            if fault := mismatch(puzzle):
                return Verdict(False, (), fault)
            if puzzle.is_draft:
                return Verdict(False, (), "a draft: some clues are missing")
            stored = (puzzle.solution,) if puzzle.solution else ()
            return Verdict(True, stored, "the clues decide, so no search can prove it")
        found = tuple(find_answers(puzzle, self._dictionary(puzzle)))
        if not found:
            cause = self._why_none(puzzle)
            return Verdict(False, found, f"no answer: {cause}" if cause else "no answer")
        if len(found) > 1:
            return Verdict(False, found, f"more than one answer: {' and '.join(found)}")
        if puzzle.solution not in (None, found[0]):
            return Verdict(False, found, f'one answer, {found[0]}, but "solution" has another')
        return Verdict(True, found, f"exactly one answer: {found[0]}")

    def _why_none(self, puzzle: Puzzle) -> str | None:
        """The usual slips of typing and editing."""
        letters = "".join(puzzle.pieces or ()).replace("/", "").replace(GAP, "")
        have = len(split_letters(letters)) + sum((puzzle.letters or {}).values())
        if puzzle.bank is None and have != (empty := puzzle.pattern.count(OPEN)):
            return f'"{OWN_FIELD[puzzle.kind]}" has {have} letters for {empty} empty cells'
        dictionary, find_answers = self._dictionary(puzzle), KINDS[puzzle.kind].answers
        if puzzle.solution:
            slots = [x for x in puzzle.form.slots if not puzzle.given.keys() >= set(x.places)]
            known = dictionary.vocabulary.lexicon
            lacks = [x for x in map(puzzle.answer, slots) if folded(puzzle, x) not in known]
            lacking = f"the {'bank' if puzzle.bank else 'list'} lacks {', '.join(lacks)}"
            return mismatch(puzzle) or (lacking if lacks else None)
        if (
            find_answers
            and not puzzle.double
            and find_answers(replace(puzzle, double=True), dictionary)
        ):
            return 'its words down differ from those across, so add "double": true'
        return None

    def _dictionary(self, puzzle: Puzzle) -> Dictionary:
        proof = puzzle.proof
        lists = each_list(self._options.get("prove_with"))
        if puzzle.kind == "fill-in":
            return load_dictionary([puzzle.bank or ()], puzzle.language, puzzle.fold, self._watch)
        if not lists and proof:
            lists = [name for name in proof.lists if name in BUILTIN_LISTS]
        elif not lists and puzzle.language in DEFAULT_LISTS:
            lists = [DEFAULT_LISTS[puzzle.language]]
        key = (puzzle.language, puzzle.fold, *(x for x in lists if isinstance(x, str)))
        if not (lists := each_list(self._options.get("words")) + lists):
            wanted = proof.name if proof else f"a list for the language '{puzzle.language}'"
            raise InputError(f"These puzzles need {wanted}. Give it with -w FILE.")
        if key not in self._loaded:
            self._loaded[key] = load_dictionary(lists, puzzle.language, puzzle.fold, self._watch)
            self.notes += notes_on(self._loaded[key].source)
        dictionary = self._loaded[key]
        if proof and proof.hash != dictionary.hash:
            text = f"These are not the words of the first proof, {proof.name}. -w adds a list."
            note = Note(text, True)
            self.notes += [note] * (note not in self.notes)
        return dictionary.with_words(
            [folded(puzzle, word) for word in (proof.words if proof else ())]
        )

    def _watch(self, progress: Progress) -> None:
        self._watcher(progress if progress.once else Progress("Solving", self._share))


def mismatch(puzzle: Puzzle) -> str | None:
    """How an edited puzzle and its stored solution disagree."""
    if puzzle.solution is None:
        return None
    rows = rows_of(puzzle.solution)
    if puzzle.form.write(cell_letters(puzzle, puzzle.solution)) != puzzle.solution:
        return 'the field "solution" lacks the symmetry that "double" and "palindromic" ask for'
    if any(rows[r][c] != letter for (r, c), letter in puzzle.given.items()):
        return 'the fields "pattern" and "solution" disagree'
    if not KINDS[puzzle.kind].agrees(puzzle):
        return f'the fields "{OWN_FIELD[puzzle.kind]}" and "solution" disagree'
    return None


def ready_to_export(
    puzzle: Puzzle, name: str, clues: Mapping[str, str] | None = None, solver: Solver | None = None
) -> Puzzle:
    """With a solution for the answer key, the given clues, and only hints that still hold."""
    if puzzle.solution is None:
        verdict = (solver or Solver({})).verdict(puzzle)
        if not (verdict.sound and verdict.answers):
            raise InputError(f'{name} needs its field "solution" for the answers: {verdict.text}.')
        puzzle = replace(puzzle, solution=verdict.answers[0])
    if fault := mismatch(puzzle):
        raise InputError(f"{name}: {fault}. Mend it, or try: wordsquares solve")
    if clues and puzzle.clues:
        words = [folded(puzzle, puzzle.answer(entry.slot)) for entry in puzzle.entries]
        pairs = zip(puzzle.clues, words, strict=True)
        puzzle = replace(
            puzzle, clues=tuple(c._replace(text=clues.get(w) or c.text) for c, w in pairs)
        )
    rows = enumerate(rows_of(puzzle.solution or ""))
    right = {(r, c, x) for r, row in rows for c, x in enumerate(row) if x != GAP}
    right -= {(r, c, x) for (r, c), x in puzzle.given.items()}
    # Each step rests on the letters before it, so another pattern makes their reasons false.
    if {cell for hint in puzzle.hints for cell in hint.cells} != right:
        puzzle = replace(puzzle, hints=())
    return puzzle
