"""Whole-process measurements, shared by the benchmarks. They need Linux or macOS."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from typing import NamedTuple

WORDSQUARES = [sys.executable, "-m", "wordsquares"]


class Run(NamedTuple):
    cpu: float
    wall: float
    megabytes: float
    output: str


def measure(command: Sequence[object], repeat: int = 1, status: int = 0) -> Run:
    """The quickest of several runs, since noise only ever adds time."""
    return min(_once([str(part) for part in command], status) for _ in range(repeat))


def _once(command: list[str], expected: int) -> Run:
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        began = time.perf_counter()
        process = subprocess.Popen(command, stdout=output, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - began
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        if process.returncode != expected:
            raise SystemExit(f"{' '.join(command)} failed:\n{errors.read().decode()}")
        megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        text = output.read(1000).decode(errors="replace")
        return Run(usage.ru_utime + usage.ru_stime, wall, megabytes, text)


def words_of(builtin: str) -> list[str]:
    command = [*WORDSQUARES, "words", builtin, "--print"]
    return subprocess.run(command, capture_output=True, check=True).stdout.decode().split()


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def header(*titles: str) -> None:
    print()
    row(*titles)
    row(*["---"] * len(titles))
