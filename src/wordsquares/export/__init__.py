"""Puzzles as files: PDF, SVG, HTML, ipuz, .puz and JSON."""

from wordsquares.export.formats import FORMATS, render
from wordsquares.export.writing import check_export, write_puzzles

__all__ = ["FORMATS", "check_export", "render", "write_puzzles"]
