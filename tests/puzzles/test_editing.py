"""What `make` draws from the built-in lists: words, clues, grades and supply."""

import warnings
from collections import Counter
from itertools import combinations

import pytest

import wordsquares as ws
from conftest import run
from wordsquares.puzzles.kinds import KIND_NAMES
from wordsquares.words.clues import builtin_clues
from wordsquares.words.edited import CHILD, edited_words
from wordsquares.words.languages import CODES
from wordsquares.words.letters import fold_text

GRADES = ("easy", "medium", "hard")


def made(kind, word=None, **options):
    """The puzzles, and all the warnings."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        puzzles = ws.make(kind, word, **{"seed": 7, **options})
    return puzzles, "\n".join(str(each.message) for each in caught)


def words_of(puzzle):
    return [fold_text(word) for word in puzzle.solution.split("/")]


def clue_kinds(puzzle):
    """0 for a plain clue, 1 for another angle, 2 for a witty one."""
    edited = edited_words(puzzle.language, "default")
    pairs = zip(words_of(puzzle), puzzle.clues, strict=True)
    return [edited[word].clues.index(clue.text) for word, clue in pairs]


@pytest.mark.parametrize("kind", KIND_NAMES)
@pytest.mark.parametrize("language", CODES)
def test_a_batch_is_a_mix_of_grades_and_holds_only_edited_words(kind, language):
    puzzles, said = made(kind, words=language, count=9)
    words = {fold_text(word) for x in puzzles for word in [*words_of(x), *(x.bank or ())]}
    assert (len(puzzles), said) == (9, "")
    assert words <= edited_words(language, "default").keys()
    assert {x.grade for x in puzzles} == {*GRADES}
    assert not any(x.credits for x in puzzles)


@pytest.mark.slow
@pytest.mark.parametrize("kind", KIND_NAMES)
@pytest.mark.parametrize("language", CODES)
def test_twenty_of_each_grade(kind, language):
    for grade in GRADES:
        puzzles, said = made(kind, words=language, count=20, grade=grade)
        assert ([x.grade for x in puzzles], said) == ([grade] * 20, "")
        assert kind == "crossword" or all(each.sound for each in ws.solve(puzzles))


def test_a_crossword_s_grade_comes_from_its_clues():
    easy, medium, hard = (made("crossword", "heart", words="en", grade=x)[0][0] for x in GRADES)
    assert [Counter(clue_kinds(x)).most_common(1)[0][0] for x in (easy, medium, hard)] == [0, 1, 2]


def test_a_hard_grid_gives_less_away():
    def given(grade):
        puzzles, _ = made("grid", words="ru", count=5, grade=grade)
        return [sum(map(str.isalpha, x.pattern)) for x in puzzles]

    assert max(given("hard")) < 9 <= min(given("easy"))


def test_no_piece_spells_most_of_a_word():
    for puzzle in made("jigsaw", words="en", count=9)[0]:
        for rows in (piece.split("/") for piece in puzzle.pieces):
            assert max(sum(map(str.isalpha, x)) for x in [*rows, *zip(*rows, strict=True)]) <= 2


@pytest.mark.parametrize("grade", [None, "easy", "hard"])
@pytest.mark.parametrize("language", CODES)
def test_clues_take_turns_through_two_batches(language, grade):
    first, _ = made("crossword", words=language, count=50, grade=grade)
    second, _ = made("crossword", words=language, count=50, grade=grade, avoid=first, seed=8)
    clues = [clue.text for puzzle in first + second for clue in puzzle.clues]
    assert len(clues) == 500
    # German has too few easy squares for 2%; docs/puzzles.md says so.
    assert len(set(clues)) >= (480 if (language, grade) == ("de", "easy") else 490)
    for batch in (first, second):
        assert max(Counter(word for x in batch for word in words_of(x)).values()) <= 2


@pytest.mark.parametrize("language", CODES)
def test_children_get_their_own_words_and_clues(language):
    puzzles, said = made("crossword", words=language, count=20, audience="children")
    edited = edited_words(language, "default")
    assert (len(puzzles), said) == (20, "")
    for puzzle in puzzles:
        for word, clue in zip(words_of(puzzle), puzzle.clues, strict=True):
            assert edited[word].level == CHILD
            assert clue.text in edited[word].child_clues


def test_a_batch_for_children_falls_short_and_says_what_has_more():
    puzzles, said = made("crossword", words="ru", count=30, size=5, audience="children")
    assert len(puzzles) < 30
    assert f"Made {len(puzzles)} of the 30" in said
    assert "These have more: --size 4" in said


def test_a_childrens_theme_takes_other_words_only_to_place_a_word_once():
    theme = ["медведь", "белка", "барсук", "заяц"]
    puzzles, _ = made("crossword", words="ru", prefer=theme, count=16, audience="children")
    edited = edited_words("ru", "default")
    rows = [
        [word for x in words_of(puzzle) for word in x.split("#") if word[1:]] for puzzle in puzzles
    ]
    assert len(puzzles) == 16
    assert all(edited[word].level == CHILD for row in rows[4:] for word in row if word not in theme)


def test_an_own_list_keeps_its_size_and_its_clues():
    words = ["heart", "ember", "abuse", "resin", "trend"]
    for audience in ("adults", "children"):
        (puzzle,), _ = made("crossword", words=words, audience=audience)
        assert words_of(puzzle) == words
    assert "vodka" in builtin_clues("en")


def test_a_size_with_no_puzzle_gets_advice():
    assert "These have more: --size" in made("crossword", words="ru", size=7, count=2)[1]


def test_each_word_and_clue_from_beyond_is_named_and_credited():
    puzzles, said = made("crossword", words="de", count=8, size=6)
    edited = edited_words("de", "default")
    unread = [[word for word in words_of(x) if word not in edited] for x in puzzles]
    best = unread.count([])
    assert 0 < best < len(puzzles) == 8
    assert unread[:best] == [[]] * best
    assert f"from edited words alone: {best}. These have more: --size 5" in said
    for puzzle, words in zip(puzzles, unread, strict=True):
        assert bool(puzzle.credits) == bool(words)
        for word, clue in zip(words_of(puzzle), puzzle.clues, strict=True):
            assert (f"{word.upper()}, from a dictionary: {clue.text}" in said) == (word in words)


def test_the_command_names_a_first_word_that_is_not_edited():
    done = run("make", "grid", "aalst", "--seed", 1)
    assert "Unedited words, to check before you print: AALST" in done.stderr


def test_no_answer_shares_a_root_with_another_or_stands_in_a_clue():
    puzzles, _ = made("crossword", words="en", count=40, shape="triangle", size=5)
    for puzzle in puzzles:
        words = [word for row in words_of(puzzle) if len(word := row.strip("#")) > 3]
        told = fold_text(" ".join(clue.text for clue in puzzle.clues)).split()
        assert not any(a.startswith(b) or b.startswith(a) for a, b in combinations(words, 2))
        assert not {*words} & {*told}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "grade", "count"),
    [
        ("en", None, 2000),
        ("ru", None, 500),
        ("de", None, 250),
        ("ru", "easy", 300),
        ("de", "easy", 150),
    ],
)
def test_supply(language, grade, count):
    puzzles, said = made("crossword", words=language, count=count, grade=grade)
    triples = [each for x in puzzles for each in combinations(sorted(words_of(x)), 3)]
    assert (len(puzzles), said) == (count, "")
    assert len(set(triples)) == len(triples)
