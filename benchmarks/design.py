"""How long Design takes to answer while a square is typed, and how fast results are carried.

Times are those that a client sees from a real, warm server. Usage: design.py [LIST...]
"""

import json
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator

import httpx

from timing import WORDSQUARES, header, row
from wordsquares.words.languages import builtin_lists

NINE = "....#..../....#..../........./...#...##/###...###/##...#.../........./....#..../....#...."
REPEAT = 3


def ask(client: httpx.Client, question: dict) -> tuple[float, dict]:
    """The middle of several times, in milliseconds. The server keeps no answers."""
    times = []
    for _ in range(REPEAT):
        began = time.perf_counter()
        answer = client.post("/design", json=question).raise_for_status().json()
        times.append(1000 * (time.perf_counter() - began))
    return statistics.median(times), answer


def typing(
    client: httpx.Client, name: str, size: int, double: bool
) -> Iterator[tuple[float, dict]]:
    """Look at each empty row, then fill the rows with the first word offered, letter by letter."""
    rows = ["." * size] * size
    fixed = {"words": name, "double": double}
    for number in range(1, size):
        yield ask(client, fixed | {"pattern": "/".join(rows), "at": [number, 0]})
    for number in range(size):
        taken, answer = ask(client, fixed | {"pattern": "/".join(rows), "at": [number, 0]})
        yield taken, answer
        if not answer["words"]:
            return
        for typed in range(1, size + 1):
            rows[number] = answer["words"][0][:typed].ljust(size, ".")
            yield ask(client, fixed | {"pattern": "/".join(rows), "at": [number, 0]})


def design(client: httpx.Client, names: list[str]) -> None:
    header("list", "square", "answers", "median ms", "slowest ms", "exact counts", "with words")
    for name in names:
        for size, double in ((5, False), (6, False), (5, True), (6, True)):
            times, answers = zip(*typing(client, name, size, double), strict=True)
            row(
                name,
                f"{size}{' double' * double}",
                len(times),
                f"{statistics.median(times):.0f}",
                f"{max(times):.0f}",
                sum(answer["count"]["exact"] for answer in answers),
                sum(bool(answer["words"]) for answer in answers),
            )


def blocked(client: httpx.Client) -> None:
    question = {"words": "en", "double": True, "pattern": NINE}
    runs = ask(client, question)[1]["runs"]
    pages = [
        ask(client, question | {"at": x["places"][0], "direction": x["direction"]}) for x in runs
    ]
    began = time.perf_counter()
    client.post("/design/fill", json=question).raise_for_status()
    filling = 1000 * (time.perf_counter() - began)
    header("blocked 9 × 9: slowest first page, ms", "fewest words on one", "Fill the rest, ms")
    slowest, fewest = max(x for x, _ in pages), min(len(x["words"]) for _, x in pages)
    row(f"{slowest:.0f}", fewest, f"{filling:.0f}")


def stream(client: httpx.Client) -> None:
    began, size, last = time.perf_counter(), 0, b""
    question = {"words": "en", "size": 4, "double": True, "limit": 1_000_000}
    with client.stream("POST", "/search", json=question) as answer:
        for chunk in answer.iter_raw():
            size, last = size + len(chunk), (last + chunk)[-1000:]
    total = json.loads(last.splitlines()[-1])["total"]
    header("squares streamed", "MB", "seconds")
    row(f"{total:,}", f"{size / 1e6:.0f}", f"{time.perf_counter() - began:.2f}")


if __name__ == "__main__":
    command = [*WORDSQUARES, "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://[\d.:]+", server.stdout.readline())[0]
            with httpx.Client(
                base_url=f"{address}/api/v1", timeout=None, trust_env=False
            ) as client:
                design(client, sys.argv[1:] or list(builtin_lists()))
                blocked(client)
                stream(client)
        finally:
            server.terminate()
