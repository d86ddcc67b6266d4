"""What a user waits for beside the search: start-up, the first run, and printing."""

import argparse
import os
import sys
import tempfile
from pathlib import Path

from timing import WORDSQUARES, Run, header, measure, row

NUMBA_FLOOR = "import numba\n@numba.njit(cache=True)\ndef one(x):\n    return x + 1\none(1)\n"


def compare(name: str, ours: Run, other_name: str, other: Run) -> None:
    ratio = f"{ours.wall / other.wall:.2f}×"
    row(name, f"{ours.wall:.2f}", other_name, f"{other.wall:.2f}", ratio, f"{ours.megabytes:.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lists", type=Path, help="the folder of public word lists")
    lists = parser.parse_args().lists
    header("command", "wall s", "beside", "wall s", "ratio", "peak MB")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["WORDSQUARES_CACHE"] = folder
        find = [*WORDSQUARES, "find", "МОСКВА"]
        first = measure(find)
        row("`find МОСКВА`, first run", f"{first.wall:.1f}", "", "", "", f"{first.megabytes:.0f}")
        floor = Path(folder, "floor.py")
        floor.write_text(NUMBA_FLOOR)
        numba = measure([sys.executable, floor], 6)
        compare("`find МОСКВА`", measure(find, 5), "one cached Numba call", numba)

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
