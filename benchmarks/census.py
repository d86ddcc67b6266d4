"""How many squares of each size the built-in lists hold, as Markdown tables."""

import argparse

import wordsquares as ws
from timing import header, row

DEFAULT_LISTS = ("en", "ru", "de")
LARGER_LISTS = ("ru-lemmas", "ru-forms", "de-forms")


def tally(words: str, size: int, double: bool, seconds: float) -> tuple[int, str]:
    """The squares that are known to exist, and a cell of the table."""
    request = {"words": words, "size": size, "double": double}
    guess = ws.estimate(**request)
    if guess.seconds > seconds:
        is_seen = guess.squares_range[1] is not None
        return 0, f"about {float(f'{guess.squares:.2g}'):,.0f}" if is_seen else "?"
    total = guess.squares if guess.exact else ws.count(**request)
    return total, f"{total:,}"


def census(lists: tuple[str, ...], seconds: float) -> None:
    columns = [(words, double) for words in lists for double in (False, True)]
    header("size", *(f"`{words}` {'double' if double else 'single'}" for words, double in columns))
    largest = {}
    for size in range(2, 16):
        tallies = [tally(words, size, double, seconds) for words, double in columns]
        largest |= {key: size for key, (total, _) in zip(columns, tallies, strict=True) if total}
        row(size, *(text for _, text in tallies))
    header("list", "kind", "the most familiar square of the largest size counted")
    for words, double in columns:
        (best,) = ws.find(words=words, size=largest[words, double], double=double, best=1)
        row(f"`{words}`", "double" if double else "single", " ".join(best.rows))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=120, help="estimate any longer count")
    seconds = parser.parse_args().seconds
    for lists in (DEFAULT_LISTS, LARGER_LISTS):
        census(lists, seconds)


if __name__ == "__main__":
    main()
