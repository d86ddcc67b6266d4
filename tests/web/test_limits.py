"""Puzzles that are too long, too deep or not Unicode are refused, and real ones are not."""

import json

import pytest

from export_samples import sample
from server import server as server
from wordsquares.errors import InputError
from wordsquares.export.rendering import render
from wordsquares.puzzles.file.structure import DEEPEST
from wordsquares.puzzles.file.writing import FORMAT, as_record
from wordsquares.puzzles.puzzle import LONGEST_TEXT, LONGEST_TITLE

RECORD = as_record(sample("crossword"))


def nested(depth):
    return json.loads("[" * depth + "]" * depth)


def clues(length):
    return [each | {"text": ("a clue " * length)[:length]} for each in RECORD["clues"]]


def opened(server, record):
    document = {"format": FORMAT, "version": 1, "puzzles": [record]}
    return server.client.post("/puzzles/open", content=json.dumps(document))


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"extra": nested(DEEPEST + 1)}, "more than 100 deep"),
        ({"extra": nested(300)}, "more than 100 deep"),
        ({"extra": [{"a": "\ud800"}]}, "half of a character"),
        ({"extra": {"\udfff": 1}}, "half of a character"),
        ({"\ud800": 1}, "half of a character"),
        ({"clues": clues(LONGEST_TEXT + 1)}, "the limit is 5,000"),
        ({"clues": clues(200_000)}, "the limit is 5,000"),
        ({"credits": ["x" * 200_000]}, "the limit is 5,000"),
    ],
)
def test_every_route_refuses_past_a_limit(server, change, said):
    record, answers = RECORD | change, []
    for route, more in (("/preview", {}), ("/formats", {}), ("/export", {"format": "pdf"})):
        body, kind = json.dumps({"puzzles": [record], **more}), {"content-type": "application/json"}
        answers.append(server.client.post(route, content=body, headers=kind))
    for answer in (opened(server, record), *answers):
        assert (answer.status_code, len(answer.text) < 400) == (400, True)
    assert said in opened(server, record).json()["message"]


def test_nesting_too_deep_to_parse(server):
    answer = server.client.post("/puzzles/open", content="[" * 100_000)
    assert (answer.status_code, "100 deep" in answer.text) == (400, True)


def test_what_is_within_the_limits_opens_whole(server):
    change = {"extra": nested(DEEPEST), "picture": "😀" * 50_000, "clues": clues(LONGEST_TEXT)}
    record = opened(server, RECORD | change).json()["puzzles"][0]["record"]
    assert {name: record[name] for name in change} == change


def test_no_puzzle_is_made_that_would_not_open():
    with pytest.raises(InputError, match="too long"):
        sample("crossword", clue="x" * (LONGEST_TEXT + 1))


def test_a_title_has_a_limit():
    assert render([sample("grid")], "html", {"title": "x" * LONGEST_TITLE})
    with pytest.raises(InputError, match=r"--title: .* the limit is 1,000"):
        render([sample("grid")], "pdf", {"title": "x" * (LONGEST_TITLE + 1)})
