"""Estimates, reasons for having no square, and next steps."""

import json

import pytest

import wordsquares as ws
from conftest import WORDS, run
from wordsquares.request.build import build_request
from wordsquares.search.queries import estimate, next_step
from wordsquares.search.queries.reasons import why_none
from wordsquares.search.run.search import Search


def request(word=None, **options):
    return build_request(word, {"words": WORDS, **options})


@pytest.mark.parametrize(
    ("word", "options", "reason"),
    [
        ("garden", {}, "no word of 6 letters in the words given"),
        ("haaxa", {}, "row 4 is 'X....' but no word of 5 letters starts with X"),
        (None, {"pattern": "...../...../...../rw.../....."}, "has W as letter 4"),
        (None, {"pattern": "...../...../...../rr.../....."}, "no word fits row 4, 'RR...'"),
        (None, {"size": 5, "diagonals": True}, "the same backwards"),
        (None, {"size": 5, "with_words": "cat"}, "CAT has 3 letters"),
        (None, {"size": 5, "exclude": WORDS}, "the options leave no word"),
        ("heart", {"without_words": "heart"}, "is banned by --without"),
        ("heart", {"without_words": "ember"}, "among the words that the options leave, row 2"),
        (
            None,
            {"size": 5, "with_words": WORDS[:6]},
            "6 words of 5 letters, and the figure holds 5",
        ),
        (None, {"size": 5, "letters": "abcdefg e18"}, "7 of the --letters have an odd count"),
        (None, {"size": 5, "letters": "q25"}, "no word for row 1 can be spelled"),
        ("water", {}, "searched all 11 words of 5 letters; a side of 5 usually needs"),
    ],
)
def test_reasons(word, options, reason):
    hopeless = request(word, **options)
    assert Search(hopeless).count() == 0
    assert reason in str(why_none(hopeless))


@pytest.fixture
def patient(monkeypatch):
    monkeypatch.setattr(next_step, "_SECONDS", 100)
    monkeypatch.setattr(next_step, "_SECONDS_EACH", 100)


def test_a_larger_list_is_offered_with_a_square_that_it_has(patient):
    step = next_step.next_step(request("water"))
    assert step.change[:2] == ("words", "en")
    assert step.example.rows[0] == "WATER" and ws.check(step.example, words="en")


def test_the_row_where_a_word_fits_is_offered(patient):
    words = ["καλ", "αμο", "λοσ"]
    step = next_step.next_step(request("λοσ", words=words))
    assert step.change[:2] == ("pattern", "..Λ/..Ο/ΛΟΣ")
    assert step.text.startswith("The word fits row 3 (use --pattern ")
    assert list(ws.find(pattern=step.change.value, words=words)) == [step.example]


def test_nothing_is_offered_when_nothing_was_found(patient):
    assert next_step.next_step(request("ωωω", words=["καλ"])) is None


@pytest.mark.parametrize(
    "options",
    [
        {"size": 4},
        {"size": 5},
        {"size": 4, "double": True, "top": 1200},
        {"size": 5, "shape": "triangle"},
    ],
)
def test_sampled_estimates_are_near_the_count(options, monkeypatch):
    monkeypatch.setattr(estimate, "_count_within", lambda *_: None)
    search = Search(request(words="en", **options))
    result, total = estimate.estimate_search(search, 1.1), search.count()
    assert total / 2 < result.squares < total * 2
    assert result.squares_range[0] <= result.squares <= result.squares_range[1]
    assert not result.exact


def test_an_estimate_says_when_it_saw_too_few(monkeypatch):
    monkeypatch.setattr(estimate, "_count_within", lambda *_: None)
    result = estimate.estimate_search(Search(request(words="en", size=9, double=True)), 0.2)
    assert (result.squares_range, result.exact) == ((0, None), False)


def test_a_short_search_is_counted(small_list):
    result = json.loads(run("estimate", "heart", "-w", small_list, "--format", "jsonl").stdout)
    assert (result["squares"], result["exact"], result["seconds"] > 0) == (2, True, True)
    assert ws.estimate("zzzzz", words=WORDS).squares == 0


def test_dropping_a_cut_is_offered(patient):
    step = next_step.next_step(request("heart", top=3, rank="order"))
    assert step.text.startswith("Without --top there is one: HEART/")


def test_one_word_repeated_is_not_offered(patient):
    assert next_step.next_step(request("ωωω", words=["ωωω"])) is None
