"""The engine against the naive reference solver."""

import os
import random
import subprocess
import sys
import threading
import time
from collections import Counter
from itertools import product
from pathlib import Path

import pytest

import reference
import wordsquares as ws
from cases import (
    assert_agrees,
    assert_dense_search_agrees,
    found,
    planted_words,
    random_case,
    random_words,
    wide_words,
)
from wordsquares.request.build import build_request
from wordsquares.search.plan import assemble
from wordsquares.search.plan.index import Indexer
from wordsquares.search.plan.mirrors import MirrorRule, rules_for
from wordsquares.search.plan.order import arrange, candidate_orders, fill_order
from wordsquares.search.plan.plan import make_plan
from wordsquares.search.plan.problem import whole_problem
from wordsquares.search.run import planner
from wordsquares.search.run import search as running
from wordsquares.search.run.in_order import TASKS_AHEAD
from wordsquares.search.run.task import Task, split
from wordsquares.search.run.walker import Walker
from wordsquares.watcher import unwatched


@pytest.fixture
def tiny_tasks(monkeypatch):
    """Make small searches try every order and split into many tasks, as long ones do."""
    monkeypatch.setattr(planner, "_SMALLEST_TASK", 50)
    monkeypatch.setattr(planner, "_PLANNING_SHARE", 1e9)
    monkeypatch.setattr(planner, "_LETTERS_HELD", 150)
    monkeypatch.setattr("wordsquares.search.plan.plan._FEWEST_FIRST_WORDS", 0)


@pytest.mark.parametrize("block", range(4))
def test_random_requests_agree_with_the_reference(block):
    totals = [assert_agrees(seed) for seed in range(100 * block, 100 * block + 100)]
    assert sum(total > 0 for total in totals) > 60
    assert 0 in totals


@pytest.mark.parametrize("jobs", [1, 2, 3, 8])
def test_split_searches_agree_for_every_number_of_jobs(jobs, tiny_tasks):
    for seed in range(1000 * jobs, 1000 * jobs + 20):
        assert_agrees(seed, jobs)
    assert_dense_search_agrees(jobs)


def test_order_of_results_does_not_depend_on_jobs(tiny_tasks):
    words = random_words(random.Random(2), "abcdefgh", [3], 120)
    one, *others = (found(words, size=3, double=True, jobs=jobs) for jobs in (1, 2, 7))
    assert len(one) > 1000
    assert others == [one, one]


def test_samples_taken_on_threads_give_the_same_plan(tiny_tasks, monkeypatch):
    monkeypatch.setattr(planner, "_WORK_A_SAMPLE", 1)
    words = random_words(random.Random(2), "abcdefgh", [4], 600)
    problem = whole_problem(build_request(None, {"words": words, "size": 4, "double": True}))
    (one, by_one), (five, by_five) = (
        [*planner.choose_plan(problem, False, None, unwatched, jobs)][-1] for jobs in (1, 5)
    )
    assert (one.order, one.mirror_rule, by_one) == (five.order, five.mirror_rule, by_five)
    assert by_one != Walker(one).sample(Task())


def test_the_last_tasks_are_smaller_and_all_add_up(tiny_tasks):
    words = random_words(random.Random(2), "abcdefgh", [4], 600)
    problem = whole_problem(build_request(None, {"words": words, "size": 4, "double": True}))
    *_, (plan, whole) = planner.choose_plan(problem, False, None, unwatched, 1)
    pieces = list(planner.assignments_of(plan, whole, 0.5))
    assert sum(piece.share for piece in pieces) == pytest.approx(0.5)
    assert sum(piece.work for piece in pieces[-8:]) < sum(piece.work for piece in pieces[:8]) / 2


def test_any_order_of_slots_gives_the_same_count():
    rng = random.Random(3)
    checked = 0
    for seed in range(2000, 2120):
        words, pattern, options = random_case(seed)
        options.pop("with_words", None)
        request = build_request(None, {"words": words, "pattern": pattern, **options})
        if request.has_some_mirrors or not (problem := whole_problem(request)):
            continue
        order = arrange(problem, rng.sample(range(len(problem.slots)), len(problem.slots)))
        rule = next(rules_for(problem, order))
        plan = make_plan(problem, order, rule, Indexer(problem), listing=False)
        total = sum(batch.found for batch in Walker(plan).run(Task()))
        assert total == len(reference.solve(words, pattern, **options)), seed
        checked += 1
    assert checked > 60


def test_a_task_means_the_grids_between_its_letters():
    words = random_words(random.Random(4), "abcd", [3], 30)
    request = build_request(None, {"words": words, "size": 3, "repeats": True})
    problem = whole_problem(request)
    order = next(candidate_orders(problem))
    plan = make_plan(problem, order, MirrorRule(), Indexer(problem), listing=True)

    def spellings(task):
        grids = [grid for batch in Walker(plan).run(task) for grid in batch.grids]
        return sorted("".join(problem.alphabet[g[c]] for c in fill_order(order)) for g in grids)

    everything = spellings(Task())
    tasks = [part for task in split(plan, Task(), 99) for part in split(plan, task, 2)]
    assert [text for task in tasks for text in spellings(task)] == everything != []
    for first, last in tasks:
        between = [text for text in everything if first <= text[: len(first)] <= last]
        assert spellings(Task(first, last)) == between


@pytest.mark.parametrize("letters", [40, 64, 65, 150, 1000])
@pytest.mark.parametrize("options", [{}, {"double": True}, {"double": True, "repeats": True}])
def test_large_alphabets(letters, options):
    words = wide_words(letters, letters)
    expected = reference.solve(words, ".../.../...", **options)
    assert sorted(found(words, size=3, **options)) == expected != []


@pytest.mark.parametrize("letters", [3, 8, 26, 40, 150])
def test_the_sieve_loses_no_square(letters, tiny_tasks, monkeypatch):
    sieves, tables = [], assemble.sieve_tables
    monkeypatch.setattr(assemble, "sieve_tables", lambda x: sieves.append(len(x)) or tables(x))
    outlines = [("square", size) for size in (4, 5, 6, 7, 9)] + [("triangle", 8), ("diamond", 7)]
    for seed, outline in enumerate(outlines):
        pattern = reference.shape_pattern(*outline)
        words = planted_words(random.Random(seed), pattern, letters, double=False)
        expected = reference.solve(words, pattern, repeats=True)
        assert sorted(found(words, pattern=pattern, repeats=True)) == expected != [], outline
    assert letters > 64 or {3, 4, 5, 6} <= set(sieves)


def test_many_required_words_are_planned_in_turn(monkeypatch):
    monkeypatch.setattr(running, "_PLANNED_AHEAD", 1)
    words = random_words(random.Random(5), "abcd", [3], 40)
    options = {"double": True, "with_words": words[:2]}
    expected = reference.solve(words, ".../.../...", **options)
    assert sorted(found(words, size=3, **options)) == expected != []


@pytest.mark.slow
def test_every_access_of_the_kernel_is_in_bounds():
    script = """
import cases, random, reference, numba, numpy as np, pytest
from itertools import product
from wordsquares.search.plan import plan
from wordsquares.search.kernel.machine import span
with pytest.raises(IndexError):
    numba.njit(lambda array: span(array, 1, 2)[2])(np.zeros(9, np.int64))
for seed in range(120):
    cases.assert_agrees(seed, jobs=2)
cases.assert_dense_search_agrees()
plan._FEWEST_FIRST_WORDS = 0
for letters, size, double in product((8, 64), (4, 8), (False, True)):
    pattern = reference.shape_pattern("square", size)
    words = cases.planted_words(random.Random(1), pattern, letters, double)
    expected = reference.solve(words, pattern, double=double)
    assert sorted(cases.found(words, pattern=pattern, double=double)) == expected
for letters in (64, 150):
    words = cases.wide_words(1, letters)
    expected = reference.solve(words, ".../.../...", double=True)
    assert sorted(cases.found(words, size=3, double=True)) == expected
with pytest.MonkeyPatch.context() as patch:
    cases.let_the_filler(patch, "lead")
    for seed in range(120):
        cases.assert_agrees(seed)
    assert sorted(cases.found(words, size=3, double=True)) == expected
"""
    environment = {**os.environ, "NUMBA_BOUNDSCHECK": "1"}
    subprocess.run(
        [sys.executable, "-c", script], cwd=Path(__file__).parents[1], env=environment, check=True
    )


def every_word(letters, length):
    return ["".join(word) for word in product(letters, repeat=length)]


@pytest.mark.slow
def test_counts_past_32_bits():
    words = every_word("abcdefghijkl", 3)
    assert ws.count(words=words, size=3, double=True, repeats=True, mirrors=True) == 12**9 > 2**32


def test_threads_run_a_bounded_way_ahead_and_end_with_the_iterator(monkeypatch):
    made = []
    finisher = running.finisher

    def counting_finisher(request):
        return lambda batch: made.append(batch.found) or finisher(request)(batch)

    monkeypatch.setattr(running, "finisher", counting_finisher)
    squares = ws.find(words=every_word("abcdefgh", 4), size=4, double=True, jobs=2)
    next(squares)
    before = -1
    while before != sum(made):
        before = sum(made)
        time.sleep(0.3)
    assert 0 < sum(made) < 2 * TASKS_AHEAD * 1.2 * planner.MOST_SQUARES_IN_TASK
    squares.close()
    assert "wordsquares" not in [thread.name for thread in threading.enumerate()]


def test_random_draws_every_working_first_word_evenly_and_no_other():
    words = random_words(random.Random(6), "abcdefg", [3], 24)
    starts = {square[:3] for square in reference.solve(words, ".../.../...")}
    assert 3 < len(starts) < len(words)
    drawn = Counter(
        found(words, size=3, random=True, seed=s)[0][:3] for s in range(20 * len(starts))
    )
    assert set(drawn) == starts
    assert max(drawn.values()) < 40


def test_random_keeps_the_other_conditions():
    for seed in range(3000, 3060):
        words, pattern, options = random_case(seed)
        request = build_request(None, {"words": words, "pattern": pattern, **options})
        if request.given_word(request.form.slots[0]) is None:
            every = reference.solve(words, pattern, **{**options, "mirrors": True})
            some = found(words, pattern=pattern, random=True, seed=seed, **options)
            assert set(some) <= set(every) and bool(some) == bool(every), seed
