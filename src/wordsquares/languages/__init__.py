"""One folder a language. `words/languages.py` says what a folder holds, and registers it."""
