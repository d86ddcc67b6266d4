"""The model-written clues that replace the dictionaries', kept in the files beside this one."""

from pathlib import Path


def written_text(language: str) -> str:
    return (Path(__file__).parent / f"{language}.txt").read_text("utf-8")


def written_clues(language: str, section: str | None = None) -> dict[str, str]:
    """The clues of one section, or of all. A word that is to have no clue has an empty one."""
    clues, heading = {}, ""
    for line in written_text(language).splitlines():
        if line.startswith("["):
            heading = line.strip("[]")
        elif line and not line.startswith("#") and section in (None, heading):
            word, _, clue = line.partition(" ")
            clues[word] = clue
    return clues
