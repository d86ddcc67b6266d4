"""Reading a word list, beside Python's own read, split and set."""

import argparse
import sys
import tempfile
from pathlib import Path

from timing import header, measure, row

# Each process times only the reading, in processor seconds, after its imports.
TIMED = (
    "import sys, time\n{}\nt = time.process_time()\nn = len({})\nprint(time.process_time() - t, n)"
)
PLAIN = TIMED.format("", "set(open(sys.argv[1], encoding='utf-8').read().split())")
OURS = TIMED.format("from wordsquares.words.wordlist import load_words", "load_words(sys.argv[1:])")


def timed(script: str, path: Path, repeat: int) -> tuple[float, int, float]:
    runs = [measure([sys.executable, "-c", script, path]) for _ in range(repeat)]
    seconds = min(float(run.output.split()[0]) for run in runs)
    return seconds, int(runs[0].output.split()[1]), max(run.megabytes for run in runs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lists", type=Path, help="the folder of public word lists")
    source = parser.parse_args().lists / "dwyl.txt"
    words = source.read_text("utf-8").split()
    header("list", "words", "CPU s", "beside", "CPU s", "ratio", "peak MB")

    def compare(name: str, path: Path, other: str, base: float, repeat: int) -> float:
        seconds, count, megabytes = timed(OURS, path, repeat)
        times = f"{seconds:.3f}", other, f"{base:.3f}", f"{seconds / base:.1f}×"
        row(name, f"{count:,}", *times, f"{megabytes:.0f}")
        return seconds

    once = compare("dwyl.txt", source, "read, split, set", timed(PLAIN, source, 5)[0], 5)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "list.txt")
        with path.open("w", encoding="utf-8") as file:
            for letter in "abcdefghij":
                file.writelines(f"{letter}{word}\n" for word in words)
        compare("ten times as long", path, "dwyl.txt", once, 3)
        path.write_text("".join(f"{word};{len(word) * 7 % 60}\n" for word in words), "utf-8")
        compare("dwyl.txt with scores", path, "dwyl.txt", once, 1)


if __name__ == "__main__":
    main()
