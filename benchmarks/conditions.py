"""How much each condition prunes, and how long the best squares take. Start-up is left out."""

import argparse
import time
from pathlib import Path

import wordsquares as ws
from timing import header, row

OPEN = "......."
CONDITIONS = {
    "last row DRESSES": {"pattern": "/".join([OPEN] * 6 + ["dresses"])},
    "middle row RESTATE": {"pattern": "/".join([OPEN] * 3 + ["restate"] + [OPEN] * 3)},
    "`--with` ELEMENT": {"with_words": "element"},
    "a bag of letters": {"letters": "a9 b2 e7 d5 g2 m2 l2 o4 n2 s4 r4 u1 v2 y3"},
    "a bag of common letters": {"letters": "a4 e13 i2 l2 m2 n2 p3 r8 s7 t6"},
}


def timed(function, **options):
    began = time.process_time()
    result = function(jobs=1, **options)
    total = result if isinstance(result, int) else len(list(result))
    return total, time.process_time() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lists", type=Path, help="the folder of public word lists")
    dwyl = ws.load(parser.parse_args().lists / "dwyl.txt")
    ws.count("heart", words=dwyl)
    header("7-squares of `dwyl.txt`", "squares", "CPU s", "share")
    total, whole = timed(ws.count, words=dwyl, size=7)
    row("no condition", f"{total:,}", f"{whole:.2f}", "")
    for name, options in CONDITIONS.items():
        total, taken = timed(ws.count, words=dwyl, size=7, **options)
        row(name, f"{total:,}", f"{taken:.3f}", f"1/{whole / taken:.0f}")
    header("best ten 5-squares of", "CPU s")
    for words in (dwyl, ws.load("ru-forms")):
        row(f"`{words.name}`", f"{timed(ws.find, words=words, size=5, best=10)[1]:.2f}")


if __name__ == "__main__":
    main()
