"""Shapes, patterns and free forms: what they mean, how they print, and how they are checked."""

import random

import pytest

import reference
import wordsquares as ws
from cases import SHAPES, found, random_case, random_words
from conftest import WORDS, run, write_words


@pytest.mark.parametrize(("shape", "size"), sorted({*SHAPES} - {("hollow", 5), ("cross", 5)}))
def test_a_shape_is_its_pattern(shape, size):
    words = random_words(random.Random(size), "ab", range(2, 6), 14)
    expected = reference.solve(words, reference.shape_pattern(shape, size), repeats=True)
    assert sorted(found(words, shape=shape, size=size, repeats=True)) == expected != []


@pytest.mark.parametrize(
    ("shape", "square"),
    [
        ("triangle", "HEART/EDGE#/AGO##/RE###/T####"),
        ("staircase", "МУЖ###/УСИК##/ЖИРОК#/#КОЛЕР/##КЕТА/###РАБ"),
        ("cross", "##OPS##/##POT##/OPERATE/PORTION/STAINED/##TOE##/##END##"),
        ("diamond", "##H##/#GET#/HEART/#TRY#/##T##"),
        ("hollow", "HEART/ERROR/AR#BE/ROBIN/TREND"),
    ],
)
def test_the_example_of_each_shape(shape, square):
    words = [word for word in square.replace("#", "/").split("/") if len(word) > 1]
    assert square.lower() in found(words, word=words[0], shape=shape, size=square.count("/") + 1)
    assert ws.check(square, words=words, shape=shape)
    assert not ws.check(square, words=words, shape="square")


def test_check_agrees_with_the_reference():
    verdicts = set()
    for seed in range(150):
        words, pattern, options = random_case(seed)
        right = set(reference.solve(words, pattern, **{**options, "mirrors": True}))
        loose = {name: True for name in ("double", "palindromic") if name in options}
        if pattern.count(".") <= 12:
            near = reference.solve(words, pattern, repeats=True, **loose)
            for square in random.Random(seed).sample(near, min(len(near), 3)):
                verdict = ws.check(square, words=words, pattern=pattern, **options)
                assert verdict == (square in right), (seed, square)
                verdicts.add(verdict)
    assert verdicts == {True, False}


def test_any_list_of_slots_agrees_with_the_reference():
    total = 0
    for seed in range(80):
        rng = random.Random(seed)
        slots = sorted({"".join(rng.choices("pqrstuv", k=rng.randint(2, 4))) for _ in range(4)})
        words, repeats = random_words(rng, "abc", [2, 3, 4], 20), rng.random() < 0.5
        fillings = reference.solve_slots(words, slots, repeats=repeats)
        expected = ["/".join("".join(f[cell] for cell in slot) for slot in slots) for f in fillings]
        squares = found(words, slots=slots, repeats=repeats)
        assert sorted(square.replace("#", "") for square in squares) == sorted(expected), seed
        total += len(expected)
    assert total > 200


def test_slots_of_places_are_drawn_there():
    corner = [[(0, 0), (0, 1), (0, 2)], [(0, 2), (1, 2), (2, 2)]]
    (square,) = ws.find("cat", words=["ten"], slots=corner)
    assert (str(square), square.across, square.down) == ("CAT/##E/##N", ("CAT",), ("TEN",))


def test_shapes_print_as_shapes(tmp_path):
    words = write_words(tmp_path / "w.txt", ["get", "heart", "try", "ab", "ba", "aa"])
    diamond = run("find", "get", "--shape", "diamond", "--size", 5, "-w", words).stdout
    assert diamond.startswith("1.\n    H\n  G E T\nH E A R T\n  T R Y\n    T\n")
    cube = run("find", "ab", "--shape", "cube", "--size", 2, "-w", words).stdout
    assert cube.startswith("1.\nA B | B A\nB A | A A\n")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"pattern": "..../.../..../...."}, "Row 2 has a length of 3"),
        ({"pattern": "..#/..#/##."}, "row 3, column 3 is in no word"),
        ({"pattern": "heart/x..../...../...../....."}, "row 2, column 1 .* --double"),
        ({"pattern": "a../.../..b", "palindromic": True}, "--palindromic"),
        ({"pattern": "a./..", "word": "be"}, "disagree"),
        ({"pattern": "../.?"}, r"Row 2 .* '\?' at place 2"),
        ({"pattern": ""}, "side of"),
        ({"pattern": "##/##"}, "no word"),
        ({"pattern": "../..", "size": 3}, "3x3"),
        ({"pattern": "../..|.."}, "cube"),
        ({"pattern": "../.a", "shape": "triangle"}, "row 2, column 2"),
        ({"size": 3, "letters": "a2 b3"}, "5 letters, but the grid has 9"),
        ({"size": 2, "letters": "2a 2b"}, "no letter before"),
        ({"size": 2, "letters": "ab-c"}, "'-'"),
        ({"size": 6, "shape": "cross"}, "odd"),
        ({"size": "3x4", "shape": "triangle"}, "equal sides"),
        ({"size": "3x4", "diagonals": True}, "--diagonals"),
        ({"word": "heart", "shape": "hollow"}, "--size"),
        ({"size": 3, "shape": "cube", "double": True}, "cube cannot be combined with --double"),
        ({"size": 3, "shape": "triangle", "palindromic": True}, "--palindromic"),
        ({"size": 5, "with_words": "heart", "without_words": ["HEART"]}, "--without"),
        ({"slots": ["ab"], "size": 2}, "--size"),
        ({"slots": ["ab", "c"]}, "Slot 2"),
        ({"slots": [1, 2]}, "slots"),
        ({"slots": [[[0, 0], [0, 1]]]}, "slots"),
    ],
)
def test_bad_forms_name_the_fault(options, cause):
    with pytest.raises(ws.InputError, match=cause):
        ws.count(words=WORDS, **options)
