"""Each kind of puzzle, proven again by solvers that share nothing with the product."""

import json
import random
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest

import reference
import wordsquares as ws
from cases import random_words
from conftest import run, write_words

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

SAMPLE = Path(__file__).parents[1] / "samples" / "puzzles-v1.json"
TWINS = ["супин", "улика", "пинок", "икота", "наказ", "питок", "икона"]
TASK = {
    "задача": "Её решают", "аромат": "Приятный запах", "домино": "Игра с костяшками",
    "амилан": "Синтетическое волокно", "чанахи": "Жаркое в горшочке", "атония": "Вялость мышц",
}  # fmt: skip


def tiles(square, pieces):
    """Whether the pieces can be laid to cover the square, by trying every way."""

    def places(text):
        rows = enumerate(text.split("/"))
        return {(r, c): x for r, row in rows for c, x in enumerate(row) if x != "#"}

    def cover(left, pieces):
        if not left:
            return not pieces
        top, side = min(left)
        for index, piece in enumerate(pieces):
            r0, c0 = min(piece)
            laid = {(r - r0 + top, c - c0 + side): x for (r, c), x in piece.items()}
            rest = {place: x for place, x in left.items() if place not in laid}
            if laid.items() <= left.items() and cover(rest, pieces[:index] + pieces[index + 1 :]):
                return True
        return False

    return cover(places(square), [places(piece.lower()) for piece in pieces])


def reference_answers(puzzle, words):
    options = {"double": puzzle.double, "repeats": True, "mirrors": True}
    if puzzle.letters:
        options["letters"] = "".join(x * n for x, n in puzzle.letters.items()).lower()
    known = [word.lower() for word in puzzle.bank] if puzzle.bank else words
    squares = reference.solve(known, puzzle.pattern.lower(), **options)
    return [each for each in squares if not puzzle.pieces or tiles(each, puzzle.pieces)]


@pytest.mark.parametrize("kind", ["grid", "jigsaw", "fill-in"])
@pytest.mark.parametrize(
    "figure",
    [
        {"size": 3},
        {"size": 3, "double": True},
        {"size": 4, "shape": "triangle"},
        {"size": 5, "shape": "diamond"},
        {"size": "2x4"},
    ],
)
def test_puzzles_have_one_answer_by_the_reference(kind, figure):
    # So few letters make second answers common.
    words = random_words(random.Random(7), "αβγδ", range(2, 6), 32)
    puzzles = ws.make(kind, words=words, count=4, seed=1, **figure)
    assert puzzles
    for puzzle in puzzles:
        assert reference_answers(puzzle, words) == [puzzle.solution.lower()]
        assert all(2 <= len(p.replace("/", "").replace("#", "")) <= 5 for p in puzzle.pieces or ())
        rows = [list(row) for row in puzzle.pattern.split("/")]
        for r, c, letter in (cell for hint in puzzle.hints for cell in hint.cells):
            assert rows[r][c] == "."
            rows[r][c] = letter
        assert "/".join(map("".join, rows)) == puzzle.solution
    assert all(verdict.sound for verdict in ws.solve(puzzles, words=words))


def test_a_second_answer_among_words_the_maker_lacks_costs_a_letter():
    (alone,) = ws.make("grid", "супин", words=TWINS[:5])
    assert (alone.proof.lists, alone.rule) == (("ru",), "nouns")
    assert alone.pattern == "СУПИН/У..../П..../И..../Н...."
    (puzzle,) = ws.make("grid", "супин", words=TWINS[:5], prove_with=TWINS)
    assert puzzle.pattern.count(".") < 16
    assert reference_answers(puzzle, TWINS) == ["супин/улика/пинок/икота/наказ"]


@pytest.mark.parametrize("kind", ["crossword", "grid", "jigsaw", "fill-in"])
def test_every_grade_can_be_made_and_a_seed_repeats_it(kind):
    for grade in ("easy", "medium", "hard"):
        puzzles = ws.make(kind, words="en", grade=grade, count=2, seed=3)
        assert [puzzle.grade for puzzle in puzzles] == [grade, grade]
        if kind == "fill-in":
            assert (len(puzzles[0].bank) > 5) == (grade != "easy")
    assert ws.make(kind, words="en", grade=grade, count=2, seed=3) == puzzles
    assert ws.make(kind, words="en", grade=grade, count=2, seed=4) != puzzles


def words_in(puzzle):
    return set(reference.words_of(puzzle.solution.lower(), double=puzzle.double))


def test_a_batch_is_varied_and_keeps_clear_of_what_is_published():
    old = ws.make("fill-in", words="en", size=4, count=12, seed=1)
    new = ws.make("fill-in", words="en", size=4, count=12, seed=1, avoid=old, max_uses=1)
    assert all(len(words_in(a) & words_in(b)) <= 2 for a, b in combinations(old + new, 2))
    assert Counter(word for puzzle in new for word in words_in(puzzle)).most_common(1)[0][1] == 1
    assert len(new) == 12


def test_dated_puzzles_keep_a_word_s_uses_30_days_apart():
    puzzles = ws.make("fill-in", words="en", size=4, count=70, start_date="2031-12-31", seed=1)
    assert [puzzle.date for puzzle in puzzles[:2]] == ["2031-12-31", "2032-01-01"]
    assert len(puzzles) == 70
    for (day, a), (later, b) in combinations(enumerate(puzzles), 2):
        assert later - day > 30 or not words_in(a) & words_in(b)


def test_theme_words_are_covered_and_the_rest_are_named(tmp_path):
    theme = ["cat", "because", "friend", "necessary", "beautiful", "temperature", "zzxqj"]
    out = tmp_path / "theme.json"
    done = run("make", "jigsaw", "--prefer", write_words(tmp_path / "t.txt", theme), "-o", out)
    solutions = " ".join(each["solution"] for each in json.loads(out.read_bytes())["puzzles"])
    assert [word for word in theme if word.upper() not in solutions] == ["zzxqj"]
    assert (done.returncode, "left out: ZZXQJ" in done.stderr) == (0, True)


def test_unfit_words_stay_out_unless_the_user_leaves_no_choice():
    words = ["rape", "area", "pear", "ears", "tape"]
    assert [x.solution[:4] for x in ws.make("fill-in", words=words, size=4)] == ["TAPE"]
    with pytest.warns(UserWarning, match="family page: RAPE"):
        assert ws.make("fill-in", words=words[:4], size=4)


def test_a_short_batch_is_written_and_exits_1(tmp_path, small_list):
    done = run("make", "grid", "-w", small_list, "--count", 5, "-o", tmp_path / "few.json")
    assert (done.returncode, "Made 2 of the 5" in done.stderr) == (1, True)
    assert len(json.loads((tmp_path / "few.json").read_bytes())["puzzles"]) == 2


def test_a_crossword_from_own_clues_by_way_of_a_draft(tmp_path):
    words = write_words(tmp_path / "words.txt", TASK)
    lines = [f"{word};{clue}" for word, clue in TASK.items()]
    clues, sheet = write_words(tmp_path / "clues.csv", lines), tmp_path / "missing.csv"
    (puzzle,) = ws.make("crossword", words=words, size=6, clues=clues)
    assert puzzle.solution == "/".join(TASK).upper()
    assert [(c.number, c.direction, c.text) for c in puzzle.clues] == [
        (number, "both", clue) for number, clue in enumerate(TASK.values(), 1)
    ]

    made_up = ["ыщъ", "щэю", "ъюф"]
    assert ws.make("crossword", words=made_up, size=3) == []
    (draft,) = ws.make("crossword", words=made_up, size=3, missing_clues=sheet)
    assert draft.is_draft and sheet.read_text("utf-8-sig").split()[:2] == ["word,clue", "ЩЭЮ,"]
    sheet.write_text(sheet.read_text("utf-8").replace(",\n", ",Нечто странное\n"), "utf-8")
    (path,) = ws.save(draft, tmp_path / "done.json", clues=sheet)
    assert [x["text"] for x in json.loads(path.read_bytes())["puzzles"][0]["clues"]] == [
        "Нечто странное"
    ] * 3


def test_an_export_keeps_the_puzzle_file_under_a_free_name(tmp_path, small_list):
    (tmp_path / "book.json").write_text("mine")
    assert run("make", "grid", "-w", small_list, "-o", tmp_path / "book.pdf").returncode == 0
    assert (tmp_path / "book.json").read_text() == "mine"
    both = tmp_path / "both.json"
    assert run("export", tmp_path / "book-2.json", SAMPLE, "-o", both).returncode == 0
    assert len(json.loads(both.read_bytes())["puzzles"]) == 5


def puzzle_file(tmp_path, *puzzles, version=1):
    path = tmp_path / "typed.json"
    document = {"format": "wordsquares-puzzles", "version": version, "puzzles": puzzles}
    path.write_text(json.dumps(document))
    return path


TYPED = {
    "kind": "grid",
    "pattern": "супин/у..../п..../и..../н....",
    "letters": {"а": 4, "з": 1, "и": 2, "к": 4, "л": 1, "н": 1, "о": 2, "т": 1},
}


def test_solve_finds_one_two_or_no_answers(tmp_path):
    sound = {
        **TYPED,
        "pattern": "супин/у..../п.н../и..../н....",
        "letters": {**TYPED["letters"], "н": 0},
    }
    path = puzzle_file(tmp_path, sound, TYPED, {**TYPED, "letters": {"я": 16}})
    done = run("solve", path, "-w", write_words(tmp_path / "twins.txt", TWINS))
    one, two, none = done.stdout.splitlines()
    assert one.endswith("exactly one answer: СУПИН/УЛИКА/ПИНОК/ИКОТА/НАКАЗ")
    assert ("ПИНОК" in two, "ПИТОК" in two, none, done.returncode) == (
        True,
        True,
        "3. grid: no answer",
        1,
    )


def test_a_version_1_file_opens_whole_and_is_still_sound(tmp_path):
    (copy,) = ws.save(SAMPLE, tmp_path / "copy.json")
    assert json.loads(copy.read_bytes()) == json.loads(SAMPLE.read_bytes())
    assert [verdict.sound for verdict in ws.solve(SAMPLE)] == [True] * 4


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"kind": "maze"}, 'puzzle 2, field "kind"'),
        ({"pattern": "ab/c"}, 'puzzle 2, field "pattern": Row 2'),
        ({"letters": None}, 'puzzle 2: the field "letters" is missing'),
        ({"letters": {"а": "4"}}, 'field "letters"'),
        ({"solution": "аб/ба"}, 'field "solution"'),
        ({"date": "tomorrow"}, 'field "date"'),
        ({"kind": "crossword", "clues": []}, 'field "clues": there is no clue with the number 1'),
        ({"hints": [{"text": 1}]}, 'field "hints"'),
    ],
)
def test_a_damaged_file_names_the_puzzle_and_field(change, cause, tmp_path):
    with pytest.raises(ws.InputError, match=cause):
        ws.solve(puzzle_file(tmp_path, TYPED, {**TYPED, **change}))


def test_no_value_in_any_field_crashes_solve_or_export(tmp_path):
    refused = 0
    for record in json.loads(SAMPLE.read_bytes())["puzzles"]:
        for field in record:
            for value in (None, 7, "x", [], [[]], {"a": []}, True):
                try:
                    ws.save(puzzle_file(tmp_path, {**record, field: value}), tmp_path / "x.html")
                except ws.InputError:
                    refused += 1
    assert refused > 200


def test_a_newer_file_is_refused(tmp_path):
    with pytest.raises(ws.InputError, match='"version" 2'):
        ws.solve(puzzle_file(tmp_path, TYPED, version=2))


def test_a_proof_that_runs_out_of_time_makes_nothing():
    with pytest.raises(ws.Stopped):
        ws.make("grid", words="en", count=500, timeout=0.05)


def test_a_theme_word_may_end_in_its_square_and_a_grid_leaves_it_to_be_found():
    theme = ["cat", "rhythm", "government", "necessary"]
    puzzles = ws.make("grid", words="en", prefer=theme, seed=1)
    assert [words_in(puzzle) & {*theme} for puzzle in puzzles] == [
        {"cat"}, {"rhythm"}, {"necessary"}, {"government"}
    ]  # fmt: skip
    assert not any(word.upper() in x.pattern for word in theme[1:] for x in puzzles)
    assert all(verdict.sound for verdict in ws.solve(puzzles))
    assert ws.make("crossword", words="ru", prefer=["быстро"], seed=1)[0].solution.endswith(
        "БЫСТРО"
    )


def test_a_theme_list_s_clues_are_used_and_answers_given_away_are_named(tmp_path):
    lines = ["word,clue", "because,For the reason that", "friend,A friend in need", "zorba,"]
    theme = write_words(tmp_path / "theme.csv", lines)
    done = run("make", "crossword", "-w", "en", "--prefer", theme, "--seed", 1)
    assert "For the reason that" in done.stdout
    assert "can give: ZORBA\n" in done.stderr and "own clues: FRIEND\n" in done.stderr


def test_thirty_days_hold_for_theme_words_and_for_puzzles_published_later():
    common = {"words": "en", "size": 4, "seed": 1, "count": 12}
    later = ws.make("fill-in", start_date="2031-02-01", **common)
    theme = [min(words_in(later[0])), "wolf"]
    earlier = ws.make("fill-in", start_date="2031-01-20", avoid=later, prefer=theme, **common)
    assert len(earlier) == 12 and "wolf" in words_in(earlier[0])
    assert not any(words_in(a) & words_in(b) for a, b in combinations(earlier + later, 2))


def test_no_other_size_is_advised_for_a_given_first_word():
    with pytest.warns(UserWarning, match=r"need obscure words\.$"):
        ws.make("fill-in", "heart", words=["exqzv", "aqjkw", "rzkxx", "tvwxq"], language="en")


def test_a_clue_sheet_that_cannot_be_written_is_refused_first(tmp_path):
    with pytest.raises(ws.InputError, match="no folder"):
        ws.make("crossword", words="en", missing_clues=tmp_path / "none" / "clues.csv")


@pytest.mark.parametrize(
    ("puzzle", "cause"),
    [
        ({"kind": "grid", "pattern": "cat/a../t..", "letters": {"o": 3}}, "3 letters for 4 empty"),
        ({"kind": "jigsaw", "pattern": "../..", "pieces": ["a#/so"]}, "3 letters for 4 empty"),
        (
            {"kind": "grid", "pattern": "as/s.", "letters": {"q": 1}, "solution": "as/sq"},
            "list lacks SQ",
        ),
        ({"kind": "grid", "pattern": "as/t.", "letters": {"o": 1}}, '"double": true'),
    ],
)
def test_solve_names_the_slip_behind_no_answer(puzzle, cause, tmp_path):
    (verdict,) = ws.solve(puzzle_file(tmp_path, puzzle))
    assert verdict.text.startswith("no answer: ") and cause in verdict.text


def test_export_refuses_pieces_that_miss_the_answer_and_drops_stale_hints(tmp_path):
    jigsaw = {"kind": "jigsaw", "pattern": "../..", "solution": "as/so", "pieces": ["sa", "so"]}
    with pytest.raises(ws.InputError, match='"pieces" and "solution" disagree'):
        ws.save(puzzle_file(tmp_path, jigsaw), tmp_path / "x.pdf")
    records = json.loads(SAMPLE.read_bytes())["puzzles"]
    record = next(each for each in records if each["kind"] == "fill-in")
    record["pattern"] = record["solution"][:-1] + "."
    (path,) = ws.save(puzzle_file(tmp_path, record), tmp_path / "x.json")
    assert record["hints"] and not json.loads(path.read_bytes())["puzzles"][0]["hints"]


def test_a_size_is_advised_only_if_it_works_under_the_same_rules():
    request = {"words": "en", "diagonals": True, "seed": 1}
    with pytest.warns(UserWarning, match="alone: 1. These have more: --size 4; --size 3"):
        ws.make("fill-in", count=12, **request)
    for size in (4, 3):
        assert len(ws.make("fill-in", count=4, size=size, **request)) == 4


def test_a_file_cut_short_says_where(tmp_path):
    (path := tmp_path / "cut.json").write_text('{"format": "words')
    with pytest.raises(ws.InputError, match=r"column 12: Unterminated string\.$"):
        ws.solve(path)


def test_theme_words_from_a_stream_are_read_once():
    (puzzle,) = ws.make("crossword", words="en", prefer=iter(["friend"]), seed=1)
    assert "friend" in words_in(puzzle)


def test_a_square_given_whole_is_not_easy_if_its_words_are_rare():
    (puzzle,) = ws.make("fill-in", pattern="москва/отклон/склера/клекот/ворона/анатаз")
    assert puzzle.grade == "medium"
