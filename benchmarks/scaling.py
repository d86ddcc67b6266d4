"""Several threads beside one, without start-up; and a list of 400,000 words of one length."""

import argparse
import random
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import wordsquares as ws
from timing import WORDSQUARES, header, measure, row

LONG_SECONDS = 20  # A longer search is timed once.


def seconds(jobs, request):
    def once():
        began = time.perf_counter()
        ws.count(jobs=jobs, **request)
        return time.perf_counter() - began

    first = once()
    return first if first > LONG_SECONDS else min(first, once())


def separate_copies(path, copies):
    """What the machine itself gives, since its cores may share hardware."""
    command = [*WORDSQUARES, "count", "-w", path, "--size", 8, "--jobs", 1]
    with ThreadPoolExecutor(copies) as pool:
        runs = pool.map(lambda _: measure(command, 2), range(copies))
        return 1 / sum(1 / run.wall for run in runs)


def large_list(dwyl):
    long_words = [word for word in dwyl if len(word) >= 10]
    long_words += [word[::-1] for word in long_words[::3]]
    windows = sorted({w[at : at + 10] for w in long_words for at in range(len(w) - 9)})
    header("400,000 words of 10 letters", "wall s", "peak MB")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "tens.txt")
        path.write_text("\n".join(random.Random(1).sample(windows, 400_000)))
        command = [*WORDSQUARES, "count", "-w", path, "--size", 10, "--jobs", 2]
        for name, run in (
            ("read, indexed, and one first word searched", measure([*command, "descendant"])),
            ("all squares, for 20 s", measure([*command, "--timeout", 20], status=3)),
        ):
            row(name, f"{run.wall:.1f}", f"{run.megabytes:.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lists", type=Path, help="the folder of public word lists")
    parser.add_argument("--threads", nargs="+", type=int, default=[2])
    parser.add_argument("--long", action="store_true", help="add a search of over a minute")
    arguments = parser.parse_args()
    dwyl, sgb = (ws.load(arguments.lists / name) for name in ("dwyl.txt", "sgb.txt"))
    ws.count("heart", words=sgb)  # Fills the caches.
    large_list(dwyl)

    doubles = {"words": dwyl, "double": True}
    requests = {
        "single 8, `dwyl.txt`": {"words": dwyl, "size": 8},
        "double 5, `sgb.txt`": {"words": sgb, "size": 5, "double": True},
        "a few first words: double 6 from `PLA.ET`": {"word": "pla.et", **doubles},
        "one first word: double 6 from `PLANET`": {"word": "planet", **doubles},
    }
    if arguments.long:
        enable = ws.load(arguments.lists / "enable1.txt")
        requests["double 6, `enable1.txt`"] = {"words": enable, "size": 6, "double": True}
    header("search", "one thread, s", *(f"{jobs} threads" for jobs in arguments.threads))
    for name, request in requests.items():
        one = seconds(1, request)
        ratios = (one / seconds(jobs, request) for jobs in arguments.threads)
        row(name, f"{one:.2f}", *(f"{ratio:.2f}×" for ratio in ratios))
    one, *many = (separate_copies(arguments.lists / "dwyl.txt", n) for n in [1, *arguments.threads])
    ratios = (one / each for each in many)
    row("control: as many separate processes", f"{one:.2f}", *(f"{x:.2f}×" for x in ratios))


if __name__ == "__main__":
    main()
