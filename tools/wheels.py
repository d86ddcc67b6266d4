"""Check that Windows and both kinds of Mac can install without a compiler. It needs uv on PATH."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path

ROOT = Path(__file__).parent.parent
PLATFORMS = ("x86_64-pc-windows-msvc", "x86_64-apple-darwin", "aarch64-apple-darwin")
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
# Numba's last wheels for Intel Macs are older than this Python.
GAPS = {("x86_64-apple-darwin", "3.14")}
# Published only as source, with nothing to compile and no dependencies. It is slow to unpack.
PURE_SOURCES = "wiki-ru-wordnet"


def resolves(target: tuple[str, str]) -> bool:
    platform, python = target
    # With the pinned versions, or uv would pass by going back to an old release that has wheels.
    command = (
        "uv pip compile --quiet pyproject.toml --extra cluster --constraint constraints.txt "
        f"--python-platform {platform} --python-version {python} "
        "--only-binary :all: --excludes - --no-python-downloads"
    )
    done = subprocess.run(
        command.split(), cwd=ROOT, input=PURE_SOURCES, capture_output=True, text=True
    )
    verdict = f"FAILED\n{done.stderr}" if done.returncode else "ok"
    print(f"{platform}, Python {python}: {verdict}\n", end="", flush=True)
    return not done.returncode


if __name__ == "__main__":
    targets = [each for each in product(PLATFORMS, PYTHONS) if each not in GAPS]
    with ThreadPoolExecutor(len(targets)) as pool:
        sys.exit(not all(list(pool.map(resolves, targets))))
