"""Make a batch of puzzles: choose varied, familiar squares, and turn each into a sound puzzle."""

import datetime
import random
from dataclasses import replace

from wordsquares.forms.form import Form
from wordsquares.forms.pattern import OPEN
from wordsquares.messages import msg
from wordsquares.puzzles.kinds.draft import OBSCURE, Draft
from wordsquares.puzzles.making.brief import Brief
from wordsquares.puzzles.making.ledger import Ledger
from wordsquares.puzzles.making.pool import Pool
from wordsquares.puzzles.making.theme import figures_for, must_start_with
from wordsquares.puzzles.puzzle import Puzzle
from wordsquares.request.request import Request
from wordsquares.search.run.search import Search
from wordsquares.watcher import Progress
from wordsquares.words.clues import clue_credit
from wordsquares.words.letters import split_letters

_FIRST_FETCH, _THEME_FETCH = 2000, 50
_MOST_REJECTED = 200  # Squares in a row that will not make the puzzle, before giving up.
_THEME_FLOORS = (3.2, OBSCURE, -1.0)  # Zipf: how far to go for the words around a theme word.


class Batch:
    def __init__(self, brief: Brief) -> None:
        self.brief = brief
        self.puzzles: list[Puzzle] = []
        self.zipf: dict[str, float] = {}  # Of the words used, in upper case.
        self.best_zipf = 0.0  # Of the rarest word in the most familiar square.
        self.saw_squares = False
        self._rng = random.Random(brief.seed)
        self._ledger = Ledger(brief.count or 1, brief.max_uses, brief.start_date)
        self._ledger.avoid(brief.published)
        self._dictionary = replace(brief.dictionary, watcher=self._watch)

    @property
    def left_out(self) -> list[str]:
        """The theme words that no puzzle holds."""
        return sorted(self.brief.request.vocabulary.preferred - self._ledger.uses.keys())

    def run(self) -> list[Puzzle]:
        brief = self.brief
        if brief.request.vocabulary.preferred:
            self._cover_theme()
            if not (brief.count or brief.start_date):
                self.puzzles.reverse()  # The booklet begins with the short words.
        wanted = brief.count or (0 if self.puzzles else 1)
        for request in brief.requests(brief.request):
            if len(self.puzzles) < wanted:
                pool = self._pool(_themed(request, frozenset()), _FIRST_FETCH)
                self.best_zipf = max(self.best_zipf, pool.best_zipf)
                while len(self.puzzles) < wanted and self._add_from(pool):
                    pass
        return self.puzzles

    def _watch(self, progress: Progress) -> None:
        theme = self.brief.request.vocabulary.preferred
        share = len(self.puzzles) / (self.brief.count or len(theme) or 1)
        self.brief.watcher(progress if progress.once else Progress(msg("Making puzzles"), share))

    def _pool(self, request: Request, size: int) -> Pool:
        level, by_words = self.brief.level, self.brief.kind.suits_grade
        suits = (lambda zipf: by_words(zipf, level)) if by_words and level is not None else None
        search = Search(request, self.brief.jobs, self._watch)
        pool = Pool(search, self._ledger, self._rng, size, suits)
        self.saw_squares |= not pool.is_empty
        return pool

    def _cover_theme(self) -> None:
        """A puzzle for each theme word not yet used, longest first; then more rounds if asked."""
        brief, uses = self.brief, self._ledger.uses
        words = sorted(brief.request.vocabulary.preferred, key=lambda word: (-len(word), word))
        rounds = 0
        while words and (rounds == 0 or brief.count):
            for word in list(words):
                if len(self.puzzles) == brief.count:
                    return
                if uses[word] > rounds:
                    continue
                if not (self._ledger.allows(word) and self._add_theme_word(word)):
                    words.remove(word)
            rounds += 1

    def _add_theme_word(self, word: str) -> bool:
        request = self.brief.request
        fresh = frozenset(self.left_out) | {word}
        for floor in _THEME_FLOORS:
            for form in self._figures(word):
                holding = replace(request, form=form, required=(*request.required, word))
                wanted = _themed(next(self.brief.requests(holding, floor)), fresh)
                if self._add_from(self._pool(wanted, _THEME_FETCH)):
                    return True
        return False

    def _figures(self, word: str) -> list[Form]:
        if not self.brief.figure.is_free:
            return [self.brief.request.form]
        length = len(split_letters(word))
        forms = list(figures_for(length, self.brief.figure))
        if self.brief.kind.writes_first_word:  # A theme word that is written in teaches nothing.
            forms.sort(key=lambda form: must_start_with(form, length))
        return forms

    def _add_from(self, pool: Pool) -> bool:
        for tried, (grid, zipf) in enumerate(pool.candidates()):
            self._watch(Progress())
            capitals = {pool.request.upper(word): value for word, value in zipf.items()}
            if puzzle := self._puzzle(pool.request, grid, capitals):
                self.puzzles.append(puzzle)
                self.zipf |= capitals
                self._ledger.record(frozenset(zipf))
                return True
            if tried >= _MOST_REJECTED:
                break
        return False

    def _puzzle(self, request: Request, grid: list[int], zipf: dict[str, float]) -> Puzzle | None:
        brief, form = self.brief, request.form
        date = brief.start_date and brief.start_date + datetime.timedelta(len(self.puzzles))
        blank = Puzzle(
            brief.kind_name,
            form.write([OPEN] * len(form.places)),
            str(request.square(grid)),
            language=brief.language,
            double=form.double,
            diagonals=brief.figure.diagonals,
            palindromic=brief.figure.palindromic,
            fold=request.vocabulary.lexicon.fold,
            rule=self._dictionary.rule,
            date=date.isoformat() if date else None,
        )
        draft = Draft(
            blank, request, self._dictionary, zipf, brief.clues, not brief.needs_clues, brief.level,
            self._rng,
        )  # fmt: skip
        if not (puzzle := brief.kind.make(draft)):
            return None
        if not brief.kind.has_clues:
            return replace(puzzle, proof=self._dictionary.proof_of(puzzle))
        words = {puzzle.folded(word) for word in zipf}
        borrows = any(word in brief.clues and word not in brief.own_clues for word in words)
        return replace(puzzle, credits=(clue_credit(brief.language),) if borrows else ())


def _themed(request: Request, favoured: frozenset[str]) -> Request:
    """The request with only these of its theme words put first. The others stay in the list."""
    vocabulary = request.vocabulary
    if vocabulary.preferred == favoured:
        return request
    required = vocabulary.required | vocabulary.preferred
    return replace(request, vocabulary=replace(vocabulary, preferred=favoured, required=required))
