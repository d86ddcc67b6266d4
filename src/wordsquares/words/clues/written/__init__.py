"""The model-written clues that replace the dictionaries', kept in the files beside this one."""

from pathlib import Path


def written_text(language: str) -> str:
    return (Path(__file__).parent / f"{language}.txt").read_text("utf-8")


def written_clues(language: str) -> dict[str, str]:
    """Each line is a word and its clue. A word that stands alone is to have no clue."""
    lines = [line for line in written_text(language).splitlines() if line and line[0] != "#"]
    return {word: clue for word, _, clue in (line.partition(" ") for line in lines)}
