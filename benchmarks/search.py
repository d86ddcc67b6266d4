"""Our time beside the baseline's and any peer's: whole-process CPU seconds, on the same search."""

import argparse
import json
import os
import subprocess
import tempfile
from contextlib import chdir
from pathlib import Path
from statistics import median_low
from typing import NamedTuple

from timing import WORDSQUARES, header, measure, row, words_of


class Case(NamedTuple):
    words: str
    size: int
    double: bool = False
    sample: int = 0  # If set, the baseline is extrapolated from this many first words.

    def __str__(self) -> str:
        return f"{'double' if self.double else 'single'} {self.size}, `{self.words}`"

    @property
    def flags(self) -> list[str]:
        return ["--repeats", *["--double"] * self.double]

    def pattern(self, first: str = "") -> str:
        return "/".join([first or "." * self.size] + ["." * self.size] * (self.size - 1))


CASES = {
    "s8": Case("dwyl.txt", 8),
    "s9": Case("dwyl.txt", 9),
    "d5": Case("sgb.txt", 5, double=True),
    "ru": Case("ru-nouns.txt", 6, double=True),
    "ru9": Case("ru-forms", 9),
    "d6": Case("enable1.txt", 6, double=True, sample=120),
    "d9": Case("dwyl.txt", 9, double=True, sample=50),
}


def built(baseline: Path, folder: Path) -> Path:
    if baseline.suffix != ".c":
        return baseline.resolve()
    compiler, program = os.environ.get("CC", "cc"), folder / "baseline"
    subprocess.run([compiler, "-O3", "-march=native", "-o", program, baseline], check=True)
    return program


def file_of(case: Case, lists: Path, folder: Path) -> Path:
    """A built-in list is written out, so that both programs read the same file."""
    if case.words.endswith(".txt"):
        return lists / case.words
    words = [word for word in map(str.lower, words_of(case.words)) if len(word) == case.size]
    (path := folder / f"{case.words}.txt").write_text("\n".join(words) + "\n", "utf-8")
    return path


def extrapolated(baseline: Path, case: Case, path: Path) -> float:
    """From evenly spaced first words, less the time to read the list for each."""
    words = [word for word in path.read_text("utf-8").split() if len(word) == case.size]
    sample = [words[(2 * n + 1) * len(words) // (2 * case.sample)] for n in range(case.sample)]
    reading = measure([baseline, path, case.pattern("0" * case.size), *case.flags], 3).cpu
    times = [measure([baseline, path, case.pattern(word), *case.flags]).cpu for word in sample]
    return (sum(times) / len(times) - reading) * len(words)


def compare(case: Case, path: Path, baseline: Path, folder: Path, jobs: int) -> float:
    command = [*WORDSQUARES, "count", "-w", path, "--size", case.size, *case.flags, "--mirrors"]
    # The checkpoint tells the nodes. A short search is timed again without it.
    (record := folder / "checkpoint").unlink(missing_ok=True)
    ours = measure([*command, "--jobs", jobs, "--checkpoint", record])
    nodes = sum(json.loads(line).get("nodes", 0) for line in record.read_bytes().splitlines())
    if case.sample:
        theirs = extrapolated(baseline, case, path)
        shown = f"~{float(f'{theirs:.2g}'):,.0f}"
    else:
        # The baseline's one long run averages out the noise, so ours must not be the luckiest.
        runs = [measure([*command, "--jobs", jobs]) for _ in range(3)]
        run = measure([baseline, path, case.pattern(), *case.flags])
        runs += [measure([*command, "--jobs", jobs]) for _ in range(4)]
        ours, theirs, shown = median_low(runs), run.cpu, f"{run.cpu:.1f}"
        if ours.output != run.output:
            raise SystemExit(f"{case}: we count {ours.output}, the baseline {run.output}")
    times = shown, f"{ours.cpu:.1f}", f"{theirs / ours.cpu:.1f}×", f"{ours.wall:.1f}"
    row(case, f"{int(ours.output):,}", *times, f"{nodes:,}", f"{ours.megabytes:.0f}")
    return ours.cpu


def topology(case: Case, path: Path, folder: Path) -> Path:
    """The case as boblucas/wordsquares reads it: a line of cell numbers for each slot."""
    sides = range(case.size)
    slots = [[(r, c) if case.double else (min(r, c), max(r, c)) for c in sides] for r in sides]
    slots += [[(r, c) for r in sides] for c in sides if case.double]
    numbers: dict[tuple[int, int], int] = {}
    lines = [",".join(str(numbers.setdefault(x, len(numbers) + 1)) for x in slot) for slot in slots]
    (file := folder / "topology").write_text("".join(f"{line}:{path}\n" for line in lines))
    return file


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("baseline", type=Path, help="baseline.c, or the program built from it")
    parser.add_argument("lists", type=Path, help="the folder of public word lists")
    parser.add_argument("--cases", nargs="+", choices=CASES, default=["s8", "s9", "d5", "ru", "d6"])
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument(
        "--peer",
        nargs=2,
        action="append",
        default=[],
        metavar=("CASE", "PATH"),
        help="a program built for that case, run in its own folder; fieldfinder suits any case",
    )
    arguments = parser.parse_args()
    lists = arguments.lists.resolve()
    measure([*WORDSQUARES, "count", "heart", "-w", lists / "sgb.txt"])  # Fills the caches.
    header("search", "squares", "baseline", "ours", "ratio", "our wall s", "nodes", "peak MB")
    with tempfile.TemporaryDirectory() as name:
        folder, ours = Path(name), {}
        baseline = built(arguments.baseline, folder)
        for key in arguments.cases:
            case = CASES[key]
            path = file_of(case, lists, folder)
            ours[key] = compare(case, path, baseline, folder, arguments.jobs)
        if arguments.peer:
            header("search", "peer", "its CPU s", "ratio to ours")
        for key, peer in arguments.peer:
            case, program = CASES[key], Path(peer).resolve()
            is_general = program.stem == "fieldfinder"
            with chdir(program.parent):
                run = measure([program, *[topology(case, lists / case.words, folder)] * is_general])
            row(case, f"`{program.name}`", f"{run.cpu:.1f}", f"{run.cpu / ours[key]:.0f}×")


if __name__ == "__main__":
    main()
