"""The cache of built-in lists, when things go wrong."""

import gc
import subprocess
import sys

import pytest

from wordsquares.cache import cache_path, cached
from wordsquares.errors import Stopped
from wordsquares.words.builtin import load_builtin, loading
from wordsquares.words.builtin.packing import pack, unpack
from wordsquares.words.languages import Language
from wordsquares.words.lexicon import Lexicon, shelve

WORDS = ["ox", "ёж", "ember", "heart"]


class Maker:
    """Makes a tiny list, and counts how often it had to."""

    calls = 0

    def __call__(self):
        self.calls += 1
        return pack(shelve("\n".join(WORDS), [3.3, 0, 2.57, 5.31]))


def read(make):
    lexicon = Lexicon(*unpack(cached("list", [], make)))
    assert list(lexicon) == WORDS
    assert lexicon.shelf(5).scores.tolist() == [2.57, 5.31]
    assert lexicon.shelf(5).order.tolist() == [2, 3]


def files(folder):
    return [path for path in folder.rglob("*") if path.is_file()]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDSQUARES_CACHE", str(tmp_path))
    return tmp_path


def test_any_flipped_byte_or_cut_is_mended(folder):
    path, make = cache_path("list", []), Maker()
    read(make)
    whole = path.read_bytes()
    flipped = [whole[:n] + bytes([whole[n] ^ 1]) + whole[n + 1 :] for n in range(len(whole))]
    damaged = [*flipped, *(whole[:n] for n in range(len(whole))), bytes(len(whole))]
    for contents in damaged:
        path.write_bytes(contents)
        read(make)
        assert path.read_bytes() == whole
    assert make.calls == 1 + len(damaged)


def test_a_file_deleted_between_shelves_is_made_again(folder):
    path, make = cache_path("list", []), Maker()
    read(make)
    lexicon = Lexicon(*unpack(cached("list", [], make)))
    assert "ox" in lexicon
    path.unlink()
    assert "heart" in lexicon
    assert make.calls == 2


def test_a_file_of_another_list_is_not_believed(folder):
    cached("other", [], lambda: pack(shelve("no", [1])))
    cache_path("other", []).rename(cache_path("list", []))
    read(Maker())


def test_a_file_that_cannot_be_replaced_is_left_alone(folder):
    path, make = cache_path("list", []), Maker()
    path.mkdir()
    read(make)
    read(make)
    assert make.calls == 1
    assert list(folder.iterdir()) == [path]


def test_an_unwritable_cache_works_from_memory(folder):
    (folder / "lists").write_text("in the way")
    assert "heart" in load_builtin("en")
    reports = []
    assert "ember" in load_builtin("en", watcher=reports.append)
    assert reports == []


def test_a_build_reports_progress_and_a_warm_load_does_not(folder):
    reports = []
    built = load_builtin("en", watcher=reports.append)
    assert {(report.activity, report.once) for report in reports} == {
        ("Building the list en", True)
    }
    shares = [report.share for report in reports]
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)
    warm = load_builtin("en", watcher=pytest.fail)
    assert warm.alphabet == built.alphabet
    for length, shelf in built.shelves.items():
        for ours, theirs in zip(shelf, warm.shelf(length), strict=True):
            assert ours.dtype == theirs.dtype
            assert (ours == theirs).all()


def test_a_stopped_build_leaves_nothing(folder):
    def stop_midway(progress):
        if progress.share > 0.5:
            raise Stopped

    with pytest.raises(Stopped):
        load_builtin("en", watcher=stop_midway)
    assert files(folder) == []
    assert gc.isenabled()


@pytest.mark.parametrize(
    ("owner", "name", "changed"),
    [
        (loading, "BUILD_VERSION", -1),
        (loading, "package_version", str),
        (Language, "text", lambda *_: ""),
    ],
)
def test_the_key_covers_code_sources_and_corrections(folder, monkeypatch, owner, name, changed):
    before = cache_path(*loading._cache_key("en", "default", False))
    monkeypatch.setattr(owner, name, changed)
    assert cache_path(*loading._cache_key("en", "default", False)) != before


@pytest.mark.slow
def test_two_processes_build_at_once(folder):
    # Each waits in mid-build until the other has got there too.
    script = """
from wordsquares.words.builtin import load_builtin
def meet(progress):
    if progress.share == 1:
        print("built", flush=True)
        input()
print(len(load_builtin("en", watcher=meet)))
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with (
        subprocess.Popen([sys.executable, "-c", script], **pipes) as first,
        subprocess.Popen([sys.executable, "-c", script], **pipes) as second,
    ):
        assert [each.stdout.readline() for each in (first, second)] == ["built\n"] * 2
        for each in (first, second):
            print(file=each.stdin, flush=True)
        sizes = [int(each.stdout.read()) for each in (first, second)]
    assert (first.returncode, second.returncode) == (0, 0)
    assert len(files(folder)) == 1
    assert sizes == [len(load_builtin("en", watcher=pytest.fail))] * 2
