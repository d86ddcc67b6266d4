"""How many squares of each size the default lists hold, as a Markdown page."""

import wordsquares as ws
from timing import header, row

LISTS = ("en", "ru", "de")
EXACT_SECONDS = 300


def tally(words: str, size: int, double: bool) -> tuple[int, str]:
    try:
        total = ws.count(words=words, size=size, double=double, timeout=EXACT_SECONDS)
    except ws.Stopped:
        total = ws.estimate(words=words, size=size, double=double).squares
        return total, f"about {total:,} (estimate)"
    return total, f"{total:,}"


def main() -> None:
    columns = [(words, double) for words in LISTS for double in (False, True)]
    header("size", *(f"`{words}` {'double' if double else 'single'}" for words, double in columns))
    largest = {}
    for size in range(2, 16):
        tallies = [tally(words, size, double) for words, double in columns]
        largest |= {key: size for key, (total, _) in zip(columns, tallies, strict=True) if total}
        row(size, *(text for _, text in tallies))
    header("list", "kind", "the most familiar square of the largest size")
    for words, double in columns:
        (best,) = ws.find(words=words, size=largest[words, double], double=double, best=1)
        row(f"`{words}`", "double" if double else "single", " ".join(best.rows))


if __name__ == "__main__":
    main()
