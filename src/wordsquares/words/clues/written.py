"""The model-written clues that replace a dictionary's, from each language's glosses.txt."""

from wordsquares.words.languages import language_of


def written_clues(language: str, section: str | None = None) -> dict[str, str]:
    """The clues of one section, or of all. A word that is to have no clue has an empty one."""
    clues, heading = {}, ""
    for line in language_of(language).text("glosses.txt").splitlines():
        if line.startswith("["):
            heading = line.strip("[]")
        elif line and not line.startswith("#") and section in (None, heading):
            word, _, clue = line.partition(" ")
            clues[word] = clue
    return clues
