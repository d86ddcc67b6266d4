"""Letters, word lists, and where they come from."""

from collections.abc import Iterable
from os import PathLike

# A built-in name, a path, the words themselves, or a list that is already loaded.
Words = str | PathLike[str] | Iterable[str]
