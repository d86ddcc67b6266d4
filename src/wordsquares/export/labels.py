"""The words around a puzzle."""

import datetime

from wordsquares.drawing.text import plain
from wordsquares.messages import msg
from wordsquares.messages.catalogue import SOURCE_LANGUAGE, spoken_languages
from wordsquares.puzzles.instructions import kind_name
from wordsquares.puzzles.puzzle import Puzzle

DRAFT = msg("DRAFT")
_DATE = msg("d MMMM y")  # A Unicode date pattern, as in 31 January 2030.


def long_date(puzzle: Puzzle) -> str:
    if not puzzle.date:
        return ""
    from babel.dates import format_date

    language = puzzle.language if puzzle.language in spoken_languages() else SOURCE_LANGUAGE
    return format_date(datetime.date.fromisoformat(puzzle.date), puzzle.say(_DATE), language)


def file_title(puzzle: Puzzle, number: int | None, title: str | None) -> str:
    """The name of a puzzle that has a file to itself."""
    name = plain(title or "") or kind_name(puzzle)
    draft = f" ({puzzle.say(DRAFT)})" if puzzle.is_draft else ""
    return f"{name} {number}{draft}" if number else name + draft
