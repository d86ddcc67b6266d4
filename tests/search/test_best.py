"""Best-first search and the options that rank words, against the reference."""

import random

import pytest

import reference
import wordsquares as ws
from cases import found, let_the_filler, random_case, random_words
from conftest import write_words
from wordsquares.search.queries import best


def scored_file(tmp_path, scores):
    return write_words(
        tmp_path / "scored.txt", [f"{word};{score}" for word, score in scores.items()]
    )


@pytest.mark.parametrize(
    ("flood", "tiers", "filler"),
    [(10_000, 50, ""), (0, 50, ""), (0, 3, ""), (2, 1, ""), (0, 40, "lead"), (1, 4, "alternate")],
)
def test_best_agrees_with_the_reference(flood, tiers, filler, tmp_path, monkeypatch):
    if filler:
        let_the_filler(monkeypatch, filler)
    monkeypatch.setattr(best, "_FLOOD", flood)
    monkeypatch.setattr(best, "_FIRST_WORDS", 1)
    for seed in range(flood + tiers * 100, flood + tiers * 100 + 50):
        rng = random.Random(seed)
        words, pattern, options = random_case(seed)
        scores = {word: 10 * rng.randint(1, tiers) for word in words}
        prefer = rng.sample(words, rng.choice([0, 0, 2, 6]))
        form = {name: True for name in ("double", "diagonals", "palindromic") if name in options}
        count = rng.choice([1, 2, 7])
        squares = reference.solve(words, pattern, **options)
        ranks = scores | dict.fromkeys(prefer, 1000)
        expected = reference.best(squares, ranks, count, prefer=prefer, **form)
        options |= {"best": count, "prefer": prefer or None, "rank": "scores"}
        assert found(scored_file(tmp_path, scores), pattern=pattern, **options) == expected, seed


def test_top_and_min_score_agree_with_the_reference(tmp_path):
    for seed in range(20):
        rng = random.Random(seed)
        words = random_words(rng, "abcd", [2, 3], 40)
        rng.shuffle(words)
        scores = {word: 10 * rng.randint(1, 5) for word in words}
        path, banned = scored_file(tmp_path, scores), rng.sample(words, 5)
        by_score = sorted(words, key=lambda word: (-scores[word], word))

        def top(ranked):
            return [w for n in (2, 3) for w in [w for w in ranked if len(w) == n][:9]]

        for options, kept in [
            ({"top": 9}, top(by_score)),
            ({"top": 9, "rank": "order"}, top(words)),
            ({"min_score": 30}, [word for word in words if scores[word] >= 30]),
        ]:
            expected = reference.solve(sorted({*kept} - {*banned}), ".../.../..#", repeats=True)
            request = {"pattern": ".../.../..#", "repeats": True, "exclude": banned, **options}
            assert sorted(found(path, **request)) == expected, (seed, options)


def test_frequency_ranks_a_list_without_scores():
    words = ["bit", "ice", "ten", "aal", "aba", "lac"]
    assert found(words, size=3, best=1) == ["bit/ice/ten"]
    assert found(words[::-1], size=3, best=1, rank="order") == ["aal/aba/lac"]


def test_theme_words_join_the_list_and_come_first():
    (square,) = ws.find(size=5, words="en", prefer=["ember", "resin", "qzqzq", "cat"], best=1)
    assert {"EMBER", "RESIN"} <= {*square.across}
    assert found(["ice", "ten"], size=3, prefer=["bit"], top=2) == ["bit/ice/ten"]


@pytest.mark.parametrize("options", [{"min_score": 50}, {"rank": "scores"}])
def test_scores_that_are_not_there_are_refused(options):
    with pytest.raises(ws.InputError, match="needs scores"):
        ws.count(size=3, words=["bit"], **options)
