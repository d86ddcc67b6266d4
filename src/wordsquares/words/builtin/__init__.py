"""The built-in word lists: derived from data packages on first use, then read from the cache."""

from wordsquares.words.builtin.loading import (
    is_quick_to_load,
    list_name,
    load_builtin,
    unprintable_words,
)

__all__ = ["is_quick_to_load", "list_name", "load_builtin", "unprintable_words"]
