import random
from itertools import product

import pytest

import reference
from cases import let_the_filler
from wordsquares.search.queries import provers
from wordsquares.search.queries import suggest as module
from wordsquares.search.queries.job import prepare
from wordsquares.search.queries.suggest import suggest


@pytest.fixture(params=["listed", "word by word", "a word a page", "filled", "both engines"])
def method(request, monkeypatch):
    if request.param in ("filled", "both engines"):
        let_the_filler(monkeypatch, "lead")
    if request.param == "both engines":
        monkeypatch.setattr(module, "_MOST_WORK_FILLED", 1)
        monkeypatch.setattr(provers, "_FILLERS_LEAD", 1)
        monkeypatch.setattr(provers, "_WORK_A_TURN", 30)
    monkeypatch.setattr(module, "_COUNTING_SECONDS", 100)
    if request.param != "listed":
        monkeypatch.setattr(module, "_MOST_WORK_COUNTED", 0)
    if request.param == "a word a page":
        monkeypatch.setattr(module, "_SECONDS", 1e-5)
    return request.param


def random_case(seed):
    rng = random.Random(seed)
    words = [
        "".join(letters)
        for length, count in ((2, 7), (3, 14), (4, 26))
        for letters in rng.sample(list(product("abc", repeat=length)), count)
    ]
    rng.shuffle(words)
    shape, size = rng.choice([("square", 3), ("square", 4), ("triangle", 4), ("hollow", 3)])
    places = list(reference.shape_pattern(shape, size))
    for at in rng.sample([at for at, x in enumerate(places) if x == "."], rng.randrange(3)):
        places[at] = "abc"[seed % 3]
    options = {
        "double": rng.random() < 0.5,
        "repeats": rng.random() < 0.3,
        "palindromic": shape == "square" and rng.random() < 0.15,
        "with_words": rng.sample(words, rng.random() < 0.2),
    }
    return words, "".join(places), options


def all_pages(search, slot):
    pages = [suggest(search, slot, page=4)]
    while pages[-1].next is not None:
        pages.append(suggest(search, slot, pages[-1].next, page=4))
    return pages


def test_the_words_are_those_of_the_references_squares(method):
    with_squares = 0
    for seed in range(12 if method == "a word a page" else 40):
        words, pattern, options = random_case(seed)
        search = prepare(
            None, {"words": words, "pattern": pattern, "rank": "order", **options}
        ).search
        number = random.Random(seed).randrange(len(search.request.form.slots))
        squares = [x.split("/") for x in reference.solve(words, pattern, mirrors=True, **options)]
        places = search.request.form.slots[number].places
        wanted = {"".join(rows[r][c] for r, c in places) for rows in squares}
        with_squares += bool(squares)

        pages = all_pages(search, number)
        found = [word for page in pages for word in page.words]
        assert found == sorted(wanted, key=lambda x: words.index(x) if x in words else 0), seed
        assert (pages[-1].is_exact and not pages[-1].squares) == (not squares), seed
        shares = [page.share for page in pages]
        assert shares == sorted(shares) and shares[-1] == 1, seed
        assert pages[0].is_exact or method != "listed"
        if pages[0].is_exact:
            assert pages[0].squares == len(reference.solve(words, pattern, **options)), seed
    assert with_squares > 4


def test_a_long_search_is_estimated_alike_from_every_slot():
    search = prepare(None, {"words": "en", "size": 6}).search
    answers = [suggest(search, slot, page=1) for slot in (0, 3)]
    assert not answers[0].is_exact
    assert answers[0].squares == answers[1].squares > 1000


def test_a_sample_that_sees_few_squares_gives_no_number(monkeypatch):
    monkeypatch.setattr(module, "_SECONDS", 100)
    search = prepare(None, {"words": "en", "size": 5}).search
    sample = module.Walker.sample
    for seen in (0, 1):
        monkeypatch.setattr(
            module.Walker,
            "sample",
            lambda *x, seen=seen: sample(*x)._replace(work=1e12, squares=9.0 * seen, seen=seen),
        )
        answer = suggest(search, 0, page=2)
        assert (answer.squares, answer.is_exact, len(answer.words)) == (0, False, 2)


def test_theme_words_come_first(method):
    search = prepare("heart", {"words": "en", "prefer": ["ember"]}).search
    assert next(word for page in all_pages(search, 1) for word in page.words) == "ember"
