"""The puzzle file, as a format."""

from wordsquares.export.format import Format
from wordsquares.messages import msg
from wordsquares.puzzles.file.writing import dump_puzzles

FORMAT = Format(
    "JSON",
    msg("to edit later"),
    "application/json",
    lambda puzzles, setup, _: [dump_puzzles(puzzles, setup.title)],
    options=("title",),
    needs_solution=False,
)
