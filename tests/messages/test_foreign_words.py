"""What Typer, Python and Pydantic say in English, and names that only the command knows."""

import copy
import json
import pickle

import pytest

import wordsquares as ws
from conftest import run
from server import server as server
from wordsquares.messages import Voice, msg
from wordsquares.puzzles.file.writing import FORMAT
from wordsquares.web.voices import page_voice
from wordsquares.words.builtin import list_name

RUSSIAN = {"LC_ALL": "ru_RU.UTF-8"}
NINE = "bade tree rose lamp moon fish bird cake door"


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("find --limit abc", "значение для --limit"),
        ("find --limt 3", "в виду «--limit»"),
        ("find --size", "--size пропущено значение"),
        ("find a b", "много аргументов"),
        ("make", "указать KIND"),
        ("fnd", "Команды «fnd» нет. Возможно, вы имели в виду «find»"),
        ("find --size 3 --timeout -1.5", "а не -1,5."),
    ],
)
def test_usage_errors(command, said):
    result = run(*command.split(), env=RUSSIAN)
    assert (result.returncode, said in result.stderr) == (2, True), result.stderr


def test_the_headings_of_help():
    shown = run("--help", env=RUSSIAN).stdout + run("make", "--help", env=RUSSIAN).stdout
    for english in ("Usage", "Options", "Arguments", "Commands", "Show ", "required"):
        assert english not in shown


def refusal(call, *arguments, **options):
    with pytest.raises(ws.InputError) as caught:
        call(*arguments, **options)
    return caught.value.message


def test_pythons_own_words_are_only_for_english(tmp_path):
    (path := tmp_path / "a.json").write_text('{"format": 1,')
    fault = refusal(ws.solve, path)
    assert "column 14: Expecting" in fault
    assert Voice("ru")(fault).endswith("в строке 1, столбце 14.")


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"letters": []}, 'such as {"A": 2, "B": 1}'),
        ({"letters": {"a": "x"}}, 'field "letters", field "a": '),
        ({"hints": [7]}, "item 1: 7 must be an object with technique, text, cells."),
        ({"hints": [{}]}, 'item 1: the field "technique" is missing'),
        ({"hints": [{"technique": "", "text": "", "cells": [5]}]}, "[row, column, letter]"),
        ({"proof": 7}, "an object with name, hash."),
        (None, "puzzle 1: None must be an object with kind, pattern."),
    ],
)
def test_a_damaged_file_names_the_item_and_its_form(change, said, tmp_path):
    puzzle = change and {"kind": "grid", "pattern": "../..", "letters": {}} | change
    document = {"format": FORMAT, "version": 1, "puzzles": [puzzle]}
    (path := tmp_path / "a.json").write_text(json.dumps(document))
    assert said in refusal(ws.solve, path)


def test_another_checkpoint(tmp_path):
    request = {"words": NINE.split(), "checkpoint": tmp_path / "c"}
    ws.count(size=4, **request)
    said = Voice("de")(refusal(ws.count, size=2, repeats=True, **request))
    assert "das Muster ist dort „..../" in said
    assert "--repeats ist dort ausgeschaltet und hier eingeschaltet" in said


def test_the_app_names_a_list_by_its_title(server):
    *_, last = server.search("ru", word="КОТ", words="en")
    if step := last["next_step"]:  # Only a list that is already built is offered.
        assert "«Русский: " in step["text"] and "(" not in step["text"]
    lacking = msg("is not in {list}", list=list_name("en"))
    assert page_voice("ru")(lacking) == "не найдено в списке «Английский»"
    assert (page_voice("en")(lacking), lacking) == ("is not in “English”", "is not in en")


def test_a_short_list_gets_a_fit_example_and_advice(tmp_path):
    (path := tmp_path / "nine.txt").write_text(NINE.replace(" ", "\n"))
    said = run("find", "--size", "4", "-w", path).stderr
    assert "ANAL" not in said and "--prefer" in said


def test_an_error_is_copied_as_it_is():
    error = ws.InputError("{w} bad", w="{--x}")
    for twin in (copy.copy(error), pickle.loads(pickle.dumps(error))):
        assert (type(twin), str(twin), twin.message) == (ws.InputError, "{--x} bad", "{--x} bad")
