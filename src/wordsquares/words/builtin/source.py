"""What an adapter gives to the builder, and how it finds its data."""

import gzip
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Protocol, TypeVar

from wordsquares.errors import InputError

T = TypeVar("T")

# Takes the share of the work that is done, and may raise to stop it.
Report = Callable[[float], None]


class Adapter(Protocol):
    """The module that knows one language's sources."""

    def scored_words(self, name: str, report: Report) -> Iterator[tuple[str, int]]:
        """A list's lower-case words, with familiarity in centizipf. A word may come twice."""

    def inflect(self, headwords: Iterable[str]) -> tuple[set[str], set[str]]:
        """The default-folded forms of these words: their own, and those shared with other words."""


def data_folder(package: str) -> Path:
    """A package's data, found without the cost of importing the package."""
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise missing_package(package)
    return Path(spec.origin).parent / "data"


@cache
def package_version(package: str) -> str:
    from importlib import metadata

    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:
        raise missing_package(package) from None


def missing_package(package: str) -> InputError:
    return InputError(
        "This built-in list needs the package {package}, which is not installed. "
        "Install wordsquares again, with its dependencies.",
        package=package.replace("_", "-"),
    )


def read_lines(package: str, file: str) -> list[str]:
    text = gzip.decompress((data_folder(package) / file).read_bytes()).decode()
    return text.rstrip("\n").split("\n")


def reporting(items: Sequence[T], report: Report, start: float, end: float) -> Iterator[T]:
    """The items, while the share done moves from `start` to `end`."""
    step = len(items) // 40 + 1
    for first in range(0, len(items), step):
        report(start + (end - start) * first / len(items))
        yield from items[first : first + step]
