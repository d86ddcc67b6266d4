"""The filler, alone and in turns with the enumerator, against the reference solver."""

import random
from collections import Counter

import pytest

import reference
import wordsquares as ws
from cases import assert_agrees, found, let_the_filler, random_case, random_words, wide_words
from wordsquares.search.queries.familiar import fill_the_rest
from wordsquares.search.queries.job import prepare
from wordsquares.search.run import search as running
from wordsquares.search.run.filling import Filling
from wordsquares.words.familiarity import frequencies

ROOMS = "...#...#.../...#...#.../...#...#..."
MINI = "...#.../...#.../......./##...##/......./...#.../...#..."
NINE = "....#..../....#..../........./...#...##/###...###/##...#.../........./....#..../....#...."


@pytest.fixture
def shares(monkeypatch):
    """How many grids each engine has come upon."""
    counted, step, finisher = Counter(), Filling.step, running.finisher

    def counting(engine, finds):
        counted[engine] += finds.found
        return finds

    monkeypatch.setattr(Filling, "step", lambda *x, **y: counting("filler", step(*x, **y)))
    monkeypatch.setattr(
        running, "finisher", lambda x: lambda finds: counting("enumerator", finisher(x)(finds))
    )
    return counted


@pytest.mark.parametrize(("way", "first"), [("lead", 0), ("alternate", 500), ("leave", 1000)])
def test_every_condition_holds_in_the_filler(way, first, shares, monkeypatch):
    let_the_filler(monkeypatch, way)
    totals = [assert_agrees(seed, jobs=2) for seed in range(5000 + first, 5120 + first)]
    assert 0 in totals and shares["filler"] > 40
    assert (shares["enumerator"] == 0) == (way == "lead")


@pytest.mark.parametrize("letters", [64, 65, 150])
def test_large_alphabets(letters, monkeypatch):
    let_the_filler(monkeypatch, "lead")
    words, options = wide_words(letters, letters), {"double": True, "repeats": True}
    expected = reference.solve(words, ".../.../...", **options)
    assert sorted(found(words, size=3, **options)) == expected != []


def test_a_bag_of_more_letters_than_a_mask_holds(monkeypatch):
    let_the_filler(monkeypatch, "lead")
    letters = [chr(0x4E00 + number) for number in range(81)]
    words, grids = set(), []
    for cells in (letters, [letters[1], *letters[1:]]):  # The second has one letter too often.
        grids.append("/".join("".join(cells[row : row + 9]) for row in range(0, 81, 9)))
        words.update(reference.words_of(grids[-1], double=True))
    assert sorted(found(words, size=9, double=True)) == grids
    assert found(words, size=9, double=True, letters="".join(letters)) == grids[:1]


def test_turns_depend_on_neither_jobs_nor_limit(shares, monkeypatch):
    let_the_filler(monkeypatch, "alternate")
    words = random_words(random.Random(2), "abcdefgh", [3], 120)
    one, *others = (found(words, size=3, double=True, jobs=jobs) for jobs in (1, 2, 7))
    assert others == [one, one]
    assert min(shares["filler"], shares["enumerator"]) > 100
    assert found(words, size=3, double=True, limit=500) == one[:500]
    assert ws.count(words=words, size=3, double=True, limit=500) == 500


def test_a_random_first_word_is_the_same_in_either_engine(monkeypatch):
    words = random_words(random.Random(6), "abcdefg", [3], 24)

    def first_words():
        return [found(words, size=3, random=True, seed=seed)[0][:3] for seed in range(15)]

    enumerated = first_words()
    let_the_filler(monkeypatch, "lead")
    assert first_words() == enumerated


@pytest.mark.parametrize("pattern", [ROOMS, MINI, NINE])
@pytest.mark.parametrize("required", [[], ["cat", "dog"]])
def test_blocked_grids_are_filled_with_no_plan(pattern, required, monkeypatch):
    monkeypatch.delattr(running, "choose_plan")
    squares = found("en", pattern=pattern, double=True, with_words=required, limit=20)
    assert len({*squares}) == 20
    for square in squares:
        words = reference.words_of(square, double=True)
        assert len({*words}) == len(words) and {*required} <= {*words}
        assert ws.check(square, words="en", double=True)


def test_too_few_words_for_separate_rooms_is_proven():
    words = ["bad", "ore", "yet", "boy", "are", "det"]
    assert ws.count(words=words, pattern=ROOMS, double=True) == 0
    in_a_room = len(reference.solve(words, ".../.../...", double=True, repeats=True, mirrors=True))
    assert ws.count(words=words, pattern=ROOMS, double=True, repeats=True) == in_a_room**3 > 0


def test_the_rest_is_filled_exactly_when_there_is_a_square():
    for seed in range(7000, 7080):
        words, pattern, options = random_case(seed)
        every = reference.solve(words, pattern, **{**options, "mirrors": True})
        search = prepare(None, {"words": words, "pattern": pattern, **options}).search
        grid = fill_the_rest(search, seed)
        assert (grid is None) == (not every), seed
        assert grid is None or str(search.request.square(grid[0])).lower() in every, seed


def test_the_rest_is_filled_with_edited_words_around_a_rare_one():
    search = prepare(None, {"words": "en", "pattern": "zeta" + NINE[4:], "double": True}).search
    vocabulary = search.request.vocabulary
    squares = {str(search.request.square(fill_the_rest(search, seed)[0])) for seed in range(3)}
    assert len(squares) > 1
    for square in squares:
        first, *others = vocabulary.rows_of(reference.words_of(square.lower(), double=True))
        assert square.startswith("ZETA") and first not in others
        assert all(vocabulary.levels(length)[row] for length, row in others)


def test_a_batch_of_blocked_crosswords_is_varied_and_keeps_its_limits():
    options = {"pattern": MINI, "double": True, "words": "en", "seed": 1, "max_uses": 1}
    puzzles = ws.make("crossword", count=6, **options)
    words = [x for each in puzzles for x in reference.words_of(each.solution, double=True)]
    assert len(words) == len({*words}) == 6 * 22
    assert not any(each.credits for each in puzzles)
    assert ws.make("crossword", count=6, jobs=1, **options) == puzzles


@pytest.mark.parametrize("pattern", ["..../..../..../....", "heart" + "/....." * 4])
def test_another_seed_fills_the_rest_of_a_small_square_differently(pattern):
    search = prepare(None, {"words": "en", "pattern": pattern}).search
    assert len({fill_the_rest(search, seed).tobytes() for seed in range(8)}) >= 3


@pytest.mark.filterwarnings("ignore:.*obscure")
def test_a_loose_figure_is_drawn_from_a_lists_best_scored_words(tmp_path):
    words = sorted(word for word in ws.load("en") if len(word) in (3, 7))
    good = set(random.Random(1).sample(words, len(words) * 4 // 5))
    (path := tmp_path / "scored.txt").write_text(
        "".join(f"{word};{50 if word in good else 5}\n" for word in words)
    )
    puzzles = ws.make("fill-in", count=3, words=path, pattern=MINI, double=True, seed=1)
    used = {x for each in puzzles for x in reference.words_of(each.solution, double=True)}
    assert len(puzzles) == 3 and {*map(str.lower, used)} <= good


@pytest.mark.filterwarnings("error:.*obscure")
def test_a_loose_figure_takes_no_rare_words_while_common_ones_fill_it(tmp_path):
    (path := tmp_path / "plain.txt").write_text("\n".join(ws.load("en")))
    (puzzle,) = ws.make("fill-in", words=path, pattern=MINI, double=True, seed=1)
    used = [word.lower() for word in reference.words_of(puzzle.solution, double=True)]
    assert frequencies(used, "en").min() > 3.3
