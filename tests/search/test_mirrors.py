"""Whichever of two mirrors is searched, every square comes out once."""

import random
import shutil
from collections import Counter
from pathlib import Path

import reference
import wordsquares as ws
from cases import found, planted_words, random_words
from wordsquares.request.build import build_request
from wordsquares.search.plan.index import Indexer
from wordsquares.search.plan.mirrors import MirrorRule, rules_for
from wordsquares.search.plan.order import arrange, candidate_orders
from wordsquares.search.plan.plan import make_plan
from wordsquares.search.plan.problem import standing_for_mirrors, whole_problem
from wordsquares.search.run.finish import finisher
from wordsquares.search.run.task import Task
from wordsquares.search.run.walker import Walker

SAMPLES = Path(__file__).parents[1] / "samples"
FOUR = reference.shape_pattern("square", 4)


def searched(words, pattern, **options):
    request = build_request(None, {"words": words, "pattern": pattern, "double": True, **options})
    return request, standing_for_mirrors(whole_problem(request), request)


def symmetric_case(rng):
    shapes = [("square", 4), ("square", 4), ("square", 5), ("triangle", 5)]
    pattern = reference.shape_pattern(*rng.choice(shapes))
    letters = rng.choice([5, 7, 40, 64] if pattern == FOUR else [10, 40])
    words = planted_words(rng, pattern, letters, double=True, grids=3)
    # Single squares are the doubles that tie with their mirrors.
    words += planted_words(rng, pattern, 3, double=False, grids=1)
    if rng.random() < 0.2:
        words += [chr(0x5000 + number) * 9 for number in range(70)]
    options = {"repeats": rng.random() < 0.6, "mirrors": rng.random() < 0.5}
    if (answers := reference.solve(words, pattern, double=True, **options)) and rng.random() < 0.4:
        answer = rng.choice(answers)
        if rng.random() < 0.5:
            options["letters"] = "".join(x for x in answer if x not in "/#")
        else:
            pattern = answer[0] + pattern[1:]
    return sorted(set(words)), pattern, options


def test_every_order_and_rule_agrees_with_the_reference():
    weighed = 0
    for seed in range(24):
        words, pattern, options = symmetric_case(rng := random.Random(seed))
        if not (expected := reference.solve(words, pattern, double=True, **options)):
            continue
        request, problem = searched(words, pattern, **options)
        slots, finish = range(len(problem.slots)), finisher(request)
        rows = rng.sample(slots[: len(slots) // 2], len(slots) // 2)
        for order in (*candidate_orders(problem), arrange(problem, [*rows, *slots])):
            for rule in rules_for(problem, order):
                counting, listing = (
                    list(Walker(make_plan(problem, order, rule, Indexer(problem), x)).run(Task()))
                    for x in (False, True)
                )
                grids = [grid for batch in listing for grid in finish(batch).grids.tolist()]
                assert sorted(str(request.square(grid)) for grid in grids) == expected, seed
                assert sum(batch.found for batch in counting) == len(expected), seed
                weighed += rule.weighs_corner
    assert weighed > 80


def test_the_corner_is_weighed_as_the_checkpoint_format_says():
    words = random_words(random.Random(3), "abcde", [4], 60)
    starts = Counter(word[:3] for word in words)

    def key(rows):
        columns = ["".join(column) for column in zip(*rows, strict=True)]
        across, down = (
            sum((starts[word[:3]] ** 16).bit_length() for word in lines[:3])
            for lines in (rows, columns)
        )
        cells = [(r, c) for r in range(4) for c in range(r)]
        return (across - down, [ord(rows[c][r]) - ord(rows[r][c]) for r, c in cells])

    every = reference.solve(words, FOUR, double=True, repeats=True, mirrors=True)
    lighter = [grid for grid in every if key(grid.split("/")) <= (0, [0] * 6)]
    request, problem = searched(words, FOUR, repeats=True)
    order = next(candidate_orders(problem))
    plan = make_plan(problem, order, next(rules_for(problem, order)), Indexer(problem), True)
    grids = [grid for batch in Walker(plan).run(Task()) for grid in batch.grids.tolist()]
    assert sorted(str(request.square(grid)).lower() for grid in grids) == lighter
    assert {key(grid.split("/"))[0] < 0 for grid in lighter} == {False, True}


def test_a_version_1_checkpoint_with_a_weighed_corner_goes_on(tmp_path, monkeypatch):
    path = Path(shutil.copy(SAMPLES / "checkpoint-v1-corner.jsonl", tmp_path))
    words = (SAMPLES / "checkpoint-v1-corner-words.txt").read_text().split()
    before = path.read_bytes()
    assert b'"weighs_corner": true' in before and b"complete" not in before
    options = {"double": True, "repeats": True, "mirrors": True}
    expected = reference.solve(words, FOUR, **options)
    assert sorted(found(words, size=4, checkpoint=path, **options)) == expected
    assert path.read_bytes().startswith(before)
    # The sample is cut where the rule matters.
    path.write_bytes(before)
    monkeypatch.setattr("wordsquares.search.run.checkpoint.MirrorRule", lambda x, _: MirrorRule(x))
    assert sorted(found(words, size=4, checkpoint=path, **options)) != expected


def test_a_long_weighed_search_counts_what_the_pairs_count(monkeypatch):
    """Long enough to fill all lanes many times, and too long for the reference."""
    request = {"words": random_words(random.Random(4), "abcdefghijkl", [4], 1500), "size": 4}
    options = [{"double": True}, {"double": True, "mirrors": True, "repeats": True}]
    weighed = [ws.count(**request, **each) for each in options]
    monkeypatch.setattr("wordsquares.search.plan.mirrors.corner_of", lambda *_: [])
    assert [ws.count(**request, **each) for each in options] == weighed > [100]
