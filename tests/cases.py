"""Seeded random requests, each with the answer that the reference solver gives."""

import random
from collections import defaultdict
from itertools import product

import reference
import wordsquares as ws

SHAPES = [
    ("square", 2), ("square", 3), ("square", 3), ("square", 4), ("triangle", 3), ("triangle", 4),
    ("staircase", 4), ("cross", 5), ("diamond", 3), ("diamond", 5), ("hollow", 3), ("hollow", 5),
    ("cube", 2), ("cube", 3),
]  # fmt: skip


def random_words(rng, letters, lengths, most):
    words = set()
    for length in lengths:
        every = ["".join(word) for word in product(letters, repeat=length)]
        words.update(rng.sample(every, min(rng.randint(most // 2, most), len(every) * 3 // 4)))
    return sorted(words)


def random_outline(rng):
    if rng.random() < 0.6:
        return reference.shape_pattern(*rng.choice(SHAPES))
    height, width, gaps = rng.randint(2, 4), rng.randint(2, 4), rng.choice([0, 0.2])
    rows = [
        "".join("#" if rng.random() < gaps else "." for _ in range(width)) for _ in range(height)
    ]
    return "/".join(rows)


def random_case(seed):
    """Words, a pattern and options. Conditions come from a real answer, so most can be met."""
    rng = random.Random(seed)
    while True:
        pattern = random_outline(rng)
        options = {
            name: True
            for name, chance in [
                ("double", 0.4), ("repeats", 0.6), ("mirrors", 0.2), ("diagonals", 0.15),
                ("palindromic", 0.15),
            ]
            if rng.random() < chance
        }  # fmt: skip
        most = 7 if pattern.count(".") > 16 and "|" not in pattern else 14
        words = random_words(rng, rng.choice(["ab", "abc", "абвг"]), range(2, 6), most)
        try:
            answers = reference.solve(words, pattern, **options)
        except ValueError:
            continue
        if "." in pattern and (answers or rng.random() < 0.1):
            break
    if answers:
        pattern = _add_conditions(rng, rng.choice(answers), words, options)
    return words, pattern, options


def _add_conditions(rng, answer, words, options):
    given = rng.choice([0, 0, 0.1, 0.5])
    pattern = "".join(x if x in "/|#" or rng.random() < given else "." for x in answer)
    form = {name: True for name in ("double", "diagonals", "palindromic") if name in options}
    held = reference.words_of(answer, **form)
    if rng.random() < 0.3:
        options["with_words"] = rng.sample(held, min(len(held), rng.randint(1, 2)))
        if rng.random() < 0.3:
            words.remove(options["with_words"][0])
    if rng.random() < 0.2:
        options["without_words"] = sorted(
            {*rng.sample(words, 2)} - {*options.get("with_words", ())}
        )
    if rng.random() < 0.4 and not given:
        options["letters"] = "".join(x for x in answer if x not in "/|#")
    if given and rng.random() < 0.3 and held[0] in words:
        words.remove(held[0])
    return pattern


def found(words, **options):
    return [str(square).lower() for square in ws.find(words=words, **options)]


def assert_agrees(seed, jobs=1):
    words, pattern, options = random_case(seed)
    expected = reference.solve(words, pattern, **options)
    case = (seed, pattern, options, words)
    assert sorted(found(words, pattern=pattern, jobs=jobs, **options)) == expected, case
    assert ws.count(words=words, pattern=pattern, jobs=jobs, **options) == len(expected), case
    return len(expected)


def let_the_filler(monkeypatch, way):
    """Treat every figure as loose. The filler will "lead" to the end, or "alternate" with the
    enumerator in tiny turns, or alternate and then "leave"."""
    for name, value in {
        "run.search.has_gaps": lambda form: True,
        "run.filling.has_gaps": lambda form: True,
        "run.filling._MOST_SLOTS_SMALL": 0,
        "fill.layout.FIRST_PATIENCE": 0,
        "fill.layout.FIRST_TRAIL": 1,
        **({} if way == "lead" else _TINY_TURNS),
        **({"run.turns._FEW_GRIDS": 2} if way == "leave" else {}),
    }.items():
        monkeypatch.setattr(f"wordsquares.search.{name}", value)


_TINY_TURNS = {
    "run.filling._WORK_A_CALL": 300,
    "run.turns._OPENING_A_SLOT": 100,
    "run.search._WORK_TO_PLACE_A_SLOT": 10,
    "run.planner._PER_PLAN": 100,
    "run.planner._PER_LEVEL_SAMPLED": 0,
    "run.planner._PER_LETTER_INDEXED": 0,
    "run.planner._SMALLEST_TASK": 50,
}


def wide_words(seed, letters=150):
    """Words over more letters than one mask holds, with squares planted among them."""
    rng = random.Random(seed)
    alphabet = [chr(0x4E00 + number) for number in range(letters)]
    words = {"".join(rng.choices(alphabet, k=3)) for _ in range(letters)}
    for _ in range(6):
        a, b, c, d, e, f, g, h, i = rng.choices(alphabet, k=9)
        words |= {
            a + b + c,
            b + d + e,
            c + e + f,
            d + e + f,
            g + h + i,
            a + d + g,
            b + e + h,
            c + f + i,
        }
    return sorted(words)


def planted_words(rng, pattern, letters, double, grids=3):
    """The words of some random grids, and as many again that differ from those in one letter."""
    alphabet, rows = [chr(0x4E00 + number) for number in range(letters)], pattern.split("/")
    words = set()
    for _ in range(grids):
        drawn = defaultdict(lambda: rng.choice(alphabet))
        grid = [
            [
                x if x == "#" else drawn[(r, c) if double or r < c else (c, r)]
                for c, x in enumerate(row)
            ]
            for r, row in enumerate(rows)
        ]
        words.update(reference.words_of("/".join(map("".join, grid)), double=double))
    for word in sorted(words):
        at = rng.randrange(len(word))
        words.add(word[:at] + rng.choice(alphabet) + word[at + 1 :])
    return sorted(words)


def assert_dense_search_agrees(jobs=1):
    """Enough squares to fill every pool, and a whole batch of results, many times over."""
    words = random_words(random.Random(1), "abcdefghij", [3], 440)
    expected = reference.solve(words, ".../.../...")
    assert len(expected) > 10_000
    assert sorted(found(words, size=3, jobs=jobs)) == expected
    assert ws.count(words=words, size=3, jobs=jobs) == len(expected)
