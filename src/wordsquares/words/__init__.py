"""Letters, word lists, and where they come from."""
