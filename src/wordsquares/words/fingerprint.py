"""A list's hash, which depends on its words and on nothing else."""

import hashlib

from wordsquares.words.lexicon import Lexicon


def fingerprint(lexicon: Lexicon) -> str:
    """SHA-256 of the folded words in UTF-8, a line each, by length and then by code point."""
    digest = hashlib.sha256()
    for length in sorted(lexicon.shelves):
        digest.update("\n".join([*sorted(lexicon.words(length)), ""]).encode())
    return digest.hexdigest()
