"""The first fill of a blocked grid, beside ingrid_core and Qxw: whole-process CPU seconds."""

import argparse
import random
import re
import resource
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from statistics import geometric_mean, mean
from typing import NamedTuple

from timing import WORDSQUARES, header, measure, row, words_of
from wordsquares.words.familiarity import frequencies

Cell = tuple[int, int]

COMMONEST = 15_000
SIDES = {"en": [9, 9, 9, 11, 11, 11, 13, 13, 15, 15, 15], "ru": [7, 9, 11, 13, 15]}
# For each side of an American grid: the largest share of blocks, and the mean length of a word.
AMERICAN = {9: (0.28, 4.2), 11: (0.22, 4.3), 13: (0.21, 4.5), 15: (0.19, 4.9)}


class WordList(NamedTuple):
    name: str
    language: str
    source: str | Path  # What we read. The peers read the file.
    file: Path
    words: set[str]


class Result(NamedTuple):
    cpu: float
    wall: float
    outcome: str  # "filled", "none" or "stopped"

    def __str__(self) -> str:
        return {"filled": "{:.2f}", "none": "none, {:.2f}"}.get(self.outcome, "–").format(self.cpu)


def runs(cells: set[Cell]) -> Iterator[list[Cell]]:
    for (r, c), (down, right) in product(sorted(cells), [(0, 1), (1, 0)]):
        if (r - down, c - right) not in cells:
            run = [(r, c)]
            while (cell := (r + down * len(run), c + right * len(run))) in cells:
                run.append(cell)
            yield run


def slots(pattern: str) -> list[list[Cell]]:
    rows = list(enumerate(pattern.split("/")))
    cells = {(r, c) for r, line in rows for c, letter in enumerate(line) if letter != "#"}
    return [run for run in runs(cells) if len(run) > 1]


def is_connected(cells: set[Cell]) -> bool:
    left, reached = cells - {min(cells)}, [min(cells)]
    for r, c in reached:
        reached += (near := left & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)})
        left -= near
    return not left


def generated(side: int, is_lattice: bool, draw: random.Random) -> str:
    """Cuts words with half-turn pairs of blocks, until they are short enough on average."""
    density, length = (0.34, min(side - 1, 6.8)) if is_lattice else AMERICAN[side]
    lines, too_short = range(side), {2} if is_lattice else {1, 2}
    while True:
        cells = {(r, c) for r, c in product(lines, lines) if not (is_lattice and r % 2 and c % 2)}
        while len(cells) >= (1 - density) * side**2:
            words = [run for run in runs(cells) if len(run) > 1]
            lengths = [len(word) for word in words]
            if mean(lengths) <= length:
                is_typical = sum(n > 9 for n in lengths) <= 4 and lengths.count(3) <= len(words) / 2
                if is_typical and is_connected(cells) and max(cells)[0] == side - 1:
                    return "/".join("".join("#."[(r, c) in cells] for c in lines) for r in lines)
                break
            word = draw.choices(words, [n**4 for n in lengths])[0]
            cut = [draw.choice(word[1::2] if is_lattice else word[3:-3] or word[:1])]
            while cut:
                cells -= {*cut, *((side - 1 - r, side - 1 - c) for r, c in cut)}
                cut = [cell for run in runs(cells) if len(run) in too_short for cell in run]


def figures(file: Path, seed: int) -> list[tuple[str, str]]:
    """The file's languages and patterns, then others like them."""
    found = [tuple(line.split()) for line in file.read_text("utf-8").splitlines() if line.strip()]
    draw = random.Random(seed)
    for language, sides in SIDES.items():
        for side in sides:
            while (figure := (language, generated(side, language == "ru", draw))) in found:
                pass
            found.append(figure)
    return found


def word_lists(language: str, folder: Path) -> Iterator[WordList]:
    words = words_of(language)
    (file := folder / f"{language}.txt").write_text("\n".join(words) + "\n", "utf-8")
    yield WordList(language, language, language, file, set(words))
    if language == "en":
        order = (-frequencies([word.lower() for word in words], "en")).argsort(kind="stable")
        words = [words[n] for n in order[:COMMONEST]]
        (file := folder / f"top{COMMONEST}.txt").write_text("\n".join(words) + "\n", "utf-8")
        yield WordList(file.stem, language, file, file, set(words))


def command(name: str, path: Path | None, pattern: str, words: WordList) -> list[object]:
    grid = words.file.with_name("grid")
    if name == "ingrid_core":
        grid.write_text(pattern.replace("/", "\n") + "\n")
        return [path, grid, "--wordlist", words.file]
    if name == "Qxw":
        deck = [" ".join(f"r{r}c{c}" for r, c in slot) for slot in slots(pattern)]
        grid.write_text("\n".join([".UNIQUE 1", *deck]) + "\n")
        return [path, "-b", "-a", "RU" if words.language == "ru" else "AZ", "-d", words.file, grid]
    request = ["--double", "--pattern", pattern, "--limit", 1, "-w", words.source]
    return [*WORDSQUARES, "find", *request, "--format", "lines"]


def is_fill(name: str, output: str, pattern: str, words: WordList) -> bool:
    if name == "Qxw":
        found = re.findall(r"^W\d+ (\w+)", output, re.MULTILINE)
        pairs = zip(slots(pattern), found, strict=True)
        letters = {cell: x for slot, word in pairs for cell, x in zip(slot, word, strict=True)}
    else:
        rows = re.split(r"[/\s]", output.upper())
        found, letters = (
            None,
            {(r, c): x for r, line in enumerate(rows) for c, x in enumerate(line)},
        )
    read = ["".join(letters[cell] for cell in slot) for slot in slots(pattern)]
    return found in (None, read) and len(words.words.intersection(read)) == len(read)


def attempt(name: str, path: Path | None, pattern: str, words: WordList, seconds: int) -> Result:
    parts = [str(part) for part in command(name, path, pattern, words)]
    before, began = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    run = subprocess.run(
        parts,
        capture_output=True,
        encoding="utf-8",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds)),
    )
    wall, after = time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN)
    cpu = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    if run.returncode in (-signal.SIGKILL, -signal.SIGXCPU):
        return Result(cpu, wall, "stopped")
    if run.returncode == 0 and is_fill(name, run.stdout, pattern, words):
        return Result(cpu, wall, "filled")
    if run.returncode == {"ours": 1, "Qxw": 4}.get(name) or "Unfillable grid" in run.stderr:
        return Result(cpu, wall, "none")
    raise SystemExit(f"{' '.join(parts)} failed, or filled wrongly:\n{run.stdout}{run.stderr}")


def compare(programs: dict, pattern: str, words: WordList, seconds: int) -> dict[str, Result]:
    """The quickest of three runs, taken in turns. A program that was stopped is not run again."""
    results: dict[str, list[Result]] = {name: [] for name in programs}
    for _, (name, path) in product(range(3), programs.items()):
        if all(result.outcome != "stopped" for result in results[name]):
            results[name].append(attempt(name, path, pattern, words, seconds))
    best = {name: min(each) for name, each in results.items()}
    if {"filled", "none"} <= {result.outcome for result in best.values()}:
        raise SystemExit(f"The programs disagree on {pattern} with {words.name}: {best}")
    return best


def summarise(group: str, cases: list[dict[str, Result]]) -> None:
    cells = []
    for name in cases[0]:
        times = [case[name].cpu for case in cases if case[name].outcome == "filled"]
        cells.append(f"{len(times)}, up to {max(times):.2f}" if times else "0")
    pairs = [(case["ours"], case["ingrid_core"]) for case in cases if "ingrid_core" in case]
    pairs = [(ours, theirs) for ours, theirs in pairs if theirs.outcome == "filled"]
    ratios = [ours.cpu / theirs.cpu for ours, theirs in pairs]
    # A run that was stopped counts as the time that it had, so the ratio is then a lower bound.
    bound = "over " * any(ours.outcome == "stopped" for ours, _ in pairs)
    row(group, len(cases), *cells, f"{bound}{geometric_mean(ratios):.2f}×" if ratios else "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--figures", type=Path, required=True, help="lines of a list and a pattern")
    parser.add_argument("--ingrid", type=Path, help="a release build of github.com/rf-/ingrid_core")
    parser.add_argument("--qxw", type=Path, help="the program qxw")
    parser.add_argument("--only", default="", help="a regular expression for the first column")
    parser.add_argument("--seconds", type=int, default=8, help="the CPU time allowed to a run")
    parser.add_argument("--seed", type=int, default=1, help="of the generated figures")
    arguments = parser.parse_args()
    peers = {"ingrid_core": arguments.ingrid, "Qxw": arguments.qxw}
    programs = {"ours": None} | {name: path for name, path in peers.items() if path}
    numbered = list(enumerate(figures(arguments.figures, arguments.seed), 1))
    groups: dict[str, list[dict[str, Result]]] = {}
    header("list, side, figure", *programs, "our wall s")
    with tempfile.TemporaryDirectory() as folder:
        for words in [each for language in SIDES for each in word_lists(language, Path(folder))]:
            cases = [(p.count("/") + 1, n, p) for n, (x, p) in numbered if x == words.language]
            for side, number, pattern in sorted(cases):
                if not re.search(arguments.only, title := f"{words.name} {side}x{side} #{number}"):
                    continue
                if not groups:
                    measure([*WORDSQUARES, "count", "heart"])  # Compiles the kernel.
                sides = "7 and 9" if side < 11 else "11 to 15"
                group = f"`{words.name}`, " + (
                    "lattices" if words.name == "ru" else f"sides {sides}"
                )
                results = compare(programs, pattern, words, arguments.seconds)
                groups.setdefault(group, []).append(results)
                row(title, *results.values(), f"{results['ours'].wall:.2f}")
    header("grids", "cases", *(f"filled by {x}" for x in programs), "our time to ingrid_core's")
    for group, results in groups.items():
        summarise(group, results)


if __name__ == "__main__":
    main()
