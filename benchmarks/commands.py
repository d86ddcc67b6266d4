"""What a user waits for beside the search: start-up, the first run, and printing."""

import argparse
import os
import tempfile
from pathlib import Path
from statistics import median_low

from timing import WORDSQUARES, Run, header, measure, row


def compare(name: str, ours: Run, other_name: str, other: Run) -> None:
    ratio = f"{ours.wall / other.wall:.2f}×"
    row(name, f"{ours.wall:.2f}", other_name, f"{other.wall:.2f}", ratio, f"{ours.megabytes:.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lists", type=Path, help="the folder of public word lists")
    parser.add_argument("release", help="a Python that has the first release, bd3ab0a, installed")
    arguments = parser.parse_args()
    lists = arguments.lists
    header("command", "wall s", "beside", "wall s", "ratio", "peak MB")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["WORDSQUARES_CACHE"] = folder
        find = [*WORDSQUARES, "find", "МОСКВА"]
        old = ["env", f"WORDSQUARES_CACHE={folder}/old", arguments.release, *find[1:]]
        compare("`find МОСКВА`, first run", measure(find), "bd3ab0a", measure(old))
        ours, theirs = zip(*((measure(find), measure(old)) for _ in range(11)), strict=True)
        compare("`find МОСКВА`", median_low(ours), "bd3ab0a", median_low(theirs))

        request = ["-w", lists / "enable1.txt", "--size", 6, "--repeats"]
        counting = measure([*WORDSQUARES, "count", *request], 3)
        for name in ("lines", "text", "jsonl"):
            listing = [*WORDSQUARES, "find", *request, "--format", name, "-o", Path(folder, "out")]
            title = f"{int(counting.output):,} squares to a file, `{name}`"
            compare(title, measure(listing, 3), "counting them", counting)

        dense = ["-w", lists / "dwyl.txt", "--size", 5, "--double", "--limit", 20_000_000]
        flood = measure([*WORDSQUARES, "find", *dense, "--format", "lines", "-o", os.devnull])
        row(
            "20 million doubles of `dwyl.txt`",
            f"{flood.wall:.1f}",
            "",
            "",
            "",
            f"{flood.megabytes:.0f}",
        )


if __name__ == "__main__":
    main()
