"""100 proven puzzles of each kind as a PDF: the whole command, with warm caches."""

import tempfile
from pathlib import Path

from timing import WORDSQUARES, header, measure, row

LISTS = ("en", "ru", "de")
MINI = "...#.../...#.../......./##...##/......./...#.../...#..."


def main() -> None:
    header("100 puzzles, wall s", *(f"`{name}`" for name in LISTS))
    with tempfile.TemporaryDirectory() as folder:
        for kind in ("crossword", "grid", "jigsaw", "fill-in"):
            command = [*WORDSQUARES, "make", kind, "--count", 100, "--seed", 1]
            runs = [measure([*command, "-w", x, "-o", Path(folder, "a.pdf")], 2) for x in LISTS]
            row(f"`{kind}`", *(f"{run.wall:.1f}" for run in runs))
        command = [*WORDSQUARES, "make", "crossword", "--double", "--pattern", MINI, "-w", "en"]
        run = measure([*command, "--count", 100, "--seed", 1, "-o", Path(folder, "a.pdf")], 2)
        row("`crossword`, a blocked 7 × 7", f"{run.wall:.1f}", "", "")


if __name__ == "__main__":
    main()
