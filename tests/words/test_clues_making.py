"""How definitions become clues, and how the clues are kept."""

import pytest

from wordsquares.errors import Stopped
from wordsquares.languages.de import glosses as german
from wordsquares.languages.en.forms import conjugated
from wordsquares.languages.ru import glosses as russian
from wordsquares.languages.ru.wikitext import plain_text
from wordsquares.watcher import Progress
from wordsquares.words.clues import builtin_clues
from wordsquares.words.clues.cleaning import Cleaner
from wordsquares.words.languages import Language


@pytest.mark.parametrize(
    ("markup", "text", "labels"),
    [
        ("{{физ.|ru}} [[малый|малая]] [[част]]ь {{пример|Вот.}}", "малая часть", ["физ."]),
        ("{{=|дом|[[место]] для ''жилья''}}", "место для жилья; дом", []),
        ("{{действие|бежать}}; спешка<!-- x -->", "*; спешка", ["действие"]),
        ("{{помета|редк.}} за\u0301мок || иное", "замок", ["редк."]),
    ],
)
def test_wikitext(markup, text, labels):
    assert plain_text(markup) == (text, labels)


@pytest.mark.parametrize(
    ("word", "definition", "clue"),
    [
        ("шум", "смесь (обычно громких) звуков; гам", "смесь звуков"),
        ("бег", "*; очень быстрое движение", "очень быстрое движение"),
        ("лесок", "лес, роща, бор", "роща, бор"),
        ("глас", "то же, что голос", None),
        ("дуб", "дерево рода Quercus", None),
        ("тип", "один очень плохой человек", None),
        (
            "довод",
            "высказывание, действие или обстоятельство, предлагаемое одним из участников спора "
            "в качестве доказательства его правоты",
            None,
        ),
        (
            "шкаф",
            "высокий предмет мебели с дверцами, который ставят у стены и в котором держат "
            "одежду, книги или посуду",
            "высокий предмет мебели с дверцами",
        ),
    ],
)
def test_cleaning(word, definition, clue):
    cleaner = Cleaner(russian.STYLE, {"плохой"}, {"звуков": 1000, "роща": 1000})
    assert cleaner.clue(word, definition) == clue


@pytest.mark.parametrize(
    ("clue", "ending", "expected"),
    [
        ("take a break", "ed", "took a break"),
        ("stop or hurry on", "s", "stops or hurries on"),
        ("stop a car or hurry", "ed", "stop a car or hurry (past tense)"),
        ("stop dead", "ing", "stopping dead"),
    ],
)
def test_verb_clues_agree(clue, ending, expected):
    assert conjugated(clue, ending, {"stops", "stopped", "stopping", "hurries"}) == expected


@pytest.fixture
def builds(tmp_path, monkeypatch):
    """A tiny German dictionary and an empty cache. Holds an item for each build."""
    builds = []

    def clues(cleaner, report):
        builds.append(1)
        yield from [("schön", "hübsch"), ("schon", "bereits"), ("mord", "böse Tat")]

    monkeypatch.setenv("WORDSQUARES_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(german, "clues", clues)
    monkeypatch.setattr("wordsquares.words.clues.building.usage_rates", lambda *_, **__: {})
    return builds


def test_built_once_with_progress(builds):
    reports = []
    first = builtin_clues("de", watcher=reports.append)
    assert builtin_clues("de", watcher=reports.append) == first
    assert (first["schön"], "mord" in first, len(builds)) == ("Hübsch", False, 1)
    assert reports == [Progress("Building the clues for de", share, once=True) for share in (0, 1)]


def test_folds(builds):
    assert builtin_clues("de", "german")["schoen"] == "Hübsch"
    assert builtin_clues("de", "accents")["schon"] == "Bereits"


@pytest.mark.parametrize(
    "damage", [lambda b: b"", lambda b: b[:-9], lambda b: bytes(len(b)), lambda b: b[:-1] + b"\xff"]
)
def test_damaged_cache_is_rebuilt(builds, tmp_path, damage):
    first = builtin_clues("de")
    [path] = (tmp_path / "cache" / "clues").iterdir()
    whole = path.read_bytes()
    path.write_bytes(damage(whole))
    assert builtin_clues("de") == first
    assert path.read_bytes() == whole


def test_unwritable_cache_builds_once(builds, tmp_path):
    (tmp_path / "cache").write_text("a file where the folder should be")
    assert builtin_clues("de")["schon"] == builtin_clues("de")["schon"] == "Bereits"
    assert len(builds) == 1


def test_second_builder_may_finish_first(builds, tmp_path):
    clues = builtin_clues("de", watcher=lambda _: builtin_clues("de"))
    assert builtin_clues("de") == clues
    assert (len(builds), len(list((tmp_path / "cache" / "clues").iterdir()))) == (2, 1)


def test_new_written_clues_rebuild(builds, monkeypatch):
    builtin_clues("de")
    monkeypatch.setattr(Language, "text", lambda *_: "# Changed.")
    builtin_clues("de")
    assert len(builds) == 2


def test_stopped_build_leaves_nothing(builds, tmp_path):
    def stop(progress):
        raise Stopped("Stopped.")

    with pytest.raises(Stopped):
        builtin_clues("de", watcher=stop)
    assert not (tmp_path / "cache").exists()
