"""The words around the puzzles, in English, Russian and German."""

import datetime

from wordsquares.export.text import plain
from wordsquares.puzzles.puzzle import Puzzle
from wordsquares.puzzles.wording import in_language, kind_name

_LABELS = {
    "title": ("Word squares", "Словесные квадраты", "Wortquadrate"),
    "answers": ("Answers", "Ответы", "Lösungen"),
    "credits": ("Sources", "Источники", "Quellen"),
    "draft": ("DRAFT", "ЧЕРНОВИК", "ENTWURF"),
    "both": ("Across and down", "По горизонтали и вертикали", "Waagerecht und senkrecht"),
    "across": ("Across", "По горизонтали", "Waagerecht"),
    "down": ("Down", "По вертикали", "Senkrecht"),
    "diagonal": ("Diagonals", "По диагонали", "Diagonal"),
    "date": ("{day} {month} {year}", "{day} {month} {year}", "{day}. {month} {year}"),
    "months": (
        "January February March April May June July August September October November December",
        "января февраля марта апреля мая июня июля августа сентября октября ноября декабря",
        "Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
    ),
}


def label(language: str, key: str) -> str:
    return in_language(language, _LABELS[key])


def long_date(puzzle: Puzzle) -> str:
    if not puzzle.date:
        return ""
    date = datetime.date.fromisoformat(puzzle.date)
    month = label(puzzle.language, "months").split()[date.month - 1]
    return label(puzzle.language, "date").format(day=date.day, month=month, year=date.year)


def file_title(puzzle: Puzzle, number: int | None, title: str | None) -> str:
    """The name of a puzzle that has a file to itself."""
    name = plain(title or "") or kind_name(puzzle)
    draft = f" ({label(puzzle.language, 'draft')})" if puzzle.is_draft else ""
    return f"{name} {number}{draft}" if number else name + draft
