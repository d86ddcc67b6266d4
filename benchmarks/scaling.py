"""Two threads beside one, without start-up; and a list of 400,000 words of one length."""

import argparse
import random
import tempfile
import time
from pathlib import Path

import wordsquares as ws
from timing import WORDSQUARES, header, measure, row


def seconds(jobs, **request):
    began = time.perf_counter()
    ws.count(jobs=jobs, **request)
    return time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lists", type=Path, help="the folder of public word lists")
    lists = parser.parse_args().lists
    dwyl, sgb = ws.load(lists / "dwyl.txt"), ws.load(lists / "sgb.txt")
    long_words = [word for word in dwyl if len(word) >= 10]
    long_words += [word[::-1] for word in long_words[::3]]
    windows = sorted({w[at : at + 10] for w in long_words for at in range(len(w) - 9)})
    header("400,000 words of 10 letters", "wall s", "peak MB")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "tens.txt")
        path.write_text("\n".join(random.Random(1).sample(windows, 400_000)))
        command = [*WORDSQUARES, "count", "-w", path, "--size", 10]
        for name, run in (
            ("read, indexed, and one first word searched", measure([*command, "descendant"])),
            ("all squares, for 20 s", measure([*command, "--timeout", 20], status=3)),
        ):
            row(name, f"{run.wall:.1f}", f"{run.megabytes:.0f}")

    ws.count("heart", words=sgb)
    requests = {
        "single 8, `dwyl.txt`": {"words": dwyl, "size": 8},
        "double 5, `sgb.txt`": {"words": sgb, "size": 5, "double": True},
        "a few first words: double 6 from `PLA.ET`": {
            "word": "pla.et",
            "words": dwyl,
            "double": True,
        },
        "one first word: double 6 from `PLANET`": {"word": "planet", "words": dwyl, "double": True},
    }
    header("search", "one thread, s", "two, s", "ratio")
    for name, request in requests.items():
        one, two = (min(seconds(jobs, **request) for _ in range(2)) for jobs in (1, 2))
        row(name, f"{one:.2f}", f"{two:.2f}", f"{one / two:.2f}×")


if __name__ == "__main__":
    main()
