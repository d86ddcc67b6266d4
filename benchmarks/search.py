"""Our time beside the baseline's: one thread, whole-process CPU seconds, the same count."""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from timing import WORDSQUARES, header, measure, row

# Counts in a process of its own: a child's peak memory starts from its parent's.
NODES = """
import sys
from wordsquares.search.job import prepare
path, size, double = sys.argv[1:]
options = dict(words=path, size=size, double=double == "True", repeats=True, mirrors=True)
search = prepare(None, options).search
search.count()
print(search.nodes)
"""


class Case(NamedTuple):
    words: str
    size: int
    double: bool = False

    def __str__(self) -> str:
        return f"{'double' if self.double else 'single'} {self.size}, `{self.words}`"


CASES = [
    Case("dwyl.txt", 8),
    Case("dwyl.txt", 9),
    Case("sgb.txt", 5, double=True),
    Case("enable1.txt", 7),
    Case("ru-nouns.txt", 5, double=True),
]


def built(baseline: Path, folder: str) -> Path:
    if baseline.suffix != ".c":
        return baseline.resolve()
    program = Path(folder, "baseline")
    compiler = os.environ.get("CC", "cc")
    subprocess.run([compiler, "-O3", "-march=native", "-o", program, baseline], check=True)
    return program


def compare(case: Case, lists: Path, baseline: Path, repeat: int) -> None:
    path, flags = lists / case.words, ["--repeats", *["--double"] * case.double]
    pattern = "/".join(["." * case.size] * case.size)
    theirs = measure([baseline, path, pattern, *flags])
    command = [*WORDSQUARES, "count", "-w", path, "--size", case.size, "--mirrors", "--jobs", 1]
    ours = measure([*command, *flags], repeat)
    if ours.output != theirs.output:
        raise SystemExit(f"{case}: we count {ours.output}, the baseline {theirs.output}")
    nodes = int(measure([sys.executable, "-c", NODES, path, case.size, case.double]).output)
    times = f"{theirs.cpu:.1f}", f"{ours.cpu:.2f}", f"{theirs.cpu / ours.cpu:.1f}×"
    row(case, f"{int(ours.output):,}", *times, f"{nodes:,}", f"{ours.megabytes:.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("baseline", type=Path, help="baseline.c, or the program built from it")
    parser.add_argument("lists", type=Path, help="the folder of public word lists")
    parser.add_argument("--repeat", type=int, default=2, help="runs of ours; the quickest counts")
    arguments = parser.parse_args()
    measure([*WORDSQUARES, "count", "heart"])  # Fills the caches.
    header("search", "squares", "baseline, s", "ours, s", "ratio", "nodes", "peak MB")
    with tempfile.TemporaryDirectory() as folder:
        baseline = built(arguments.baseline, folder)
        for case in CASES:
            compare(case, arguments.lists, baseline, arguments.repeat)


if __name__ == "__main__":
    main()
