"""Checkpoints: nothing is lost, whatever ends the process."""

import errno
import json
import os
import random
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import reference
import wordsquares as ws
from cases import found, random_case, random_words
from conftest import COMMAND, run, write_words
from wordsquares.search.queries import job
from wordsquares.search.run import journal, planner
from wordsquares.words import lexicon

SAMPLE = Path(__file__).parents[1] / "samples" / "checkpoint-v1.jsonl"
SAMPLE_WORDS = Path(__file__).parents[1] / "samples" / "checkpoint-v1-words.txt"
LONG = ("-w", "en", "--size", "5", "--double", "--top", "3500", "--format", "lines")
WORDS = random_words(random.Random(2), "abcde", [3], 40)
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")


@pytest.fixture(autouse=True)
def tiny_tasks(monkeypatch):
    monkeypatch.setattr(planner, "_SMALLEST_TASK", 100)


@pytest.fixture(scope="module")
def unbroken():
    return run("find", *LONG).stdout


@pytest.mark.slow
def test_any_cut_of_the_file_goes_on_to_the_same_output(tmp_path):
    rng, resumed = random.Random(1), 0
    for seed in range(5000, 5060):
        words, pattern, options = random_case(seed)
        path = tmp_path / f"{seed}.jsonl"
        options |= {"pattern": pattern, "checkpoint": path}
        whole = found(words, **options)
        assert sorted(whole) == sorted(found(words, **{**options, "checkpoint": None}))
        data = path.read_bytes()
        for cut in (rng.randrange(len(data)), rng.randrange(len(data) // 2, len(data)), len(data)):
            path.write_bytes(data[:cut])
            resumed += b'"last"' in data[:cut]
            assert found(words, jobs=rng.randint(1, 4), **options) == whole, (seed, cut)
            assert path.read_bytes().split(b"\n")[-2].startswith(b'{"complete": true')
    assert resumed > 100


@pytest.mark.parametrize("smallest", [10, 3000, 1e9])
@pytest.mark.slow
def test_a_release_that_cuts_tasks_otherwise_finds_the_same_squares(
    smallest, tmp_path, monkeypatch
):
    request = {"words": WORDS, "size": 3, "double": True, "repeats": True, "mirrors": True}
    total = ws.count(checkpoint=(path := tmp_path / "c"), **request)
    lines = path.read_bytes().splitlines(keepends=True)
    assert b"squares" not in b"".join(lines[1:])
    monkeypatch.setattr(planner, "_SMALLEST_TASK", smallest)
    monkeypatch.setattr(planner, "_FEWEST_TASKS", 150)
    for cut in (3, len(lines) // 2, len(lines) - 1):
        path.write_bytes(b"".join(lines[:cut]))
        assert ws.count(checkpoint=path, **request) == total
    assert total == len(
        reference.solve(WORDS, ".../.../...", double=True, repeats=True, mirrors=True)
    )


def test_a_task_that_runs_long_is_split(tmp_path, monkeypatch):
    monkeypatch.setattr(planner, "_SMALLEST_TASK", 1e9)
    monkeypatch.setattr(planner, "_LONGEST_RUN", 1500)
    squares = found(WORDS, size=3, double=True, checkpoint=(path := tmp_path / "c"))
    assert sorted(squares) == reference.solve(WORDS, ".../.../...", double=True)
    lines = path.read_bytes().splitlines(keepends=True)
    assert len(lines) > 10
    path.write_bytes(b"".join(lines[:7]))
    assert found(WORDS, size=3, double=True, checkpoint=path) == squares


def test_a_version_1_checkpoint_goes_on(tmp_path):
    path, words = shutil.copy(SAMPLE, tmp_path), SAMPLE_WORDS.read_text().split()
    assert b'"squares"' in SAMPLE.read_bytes() and b"complete" not in SAMPLE.read_bytes()
    options = {"double": True, "with_words": [words[3]]}
    squares = found(words, size=3, checkpoint=path, **options)
    assert sorted(squares) == reference.solve(words, ".../.../...", **options)
    assert Path(path).read_bytes().startswith(SAMPLE.read_bytes())


def test_the_drawn_word_is_kept(tmp_path):
    options = {"size": 3, "random": True, "checkpoint": tmp_path / "c"}
    first = found(WORDS, **options)
    header = options["checkpoint"].read_bytes().splitlines(keepends=True)[0]
    options["checkpoint"].write_bytes(header)
    assert found(WORDS, **options) == first != []
    with pytest.raises(ws.InputError, match="seed"):
        found(WORDS, seed=json.loads(header)["seed"] + 1, **options)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"words": WORDS[1:]}, "the word list is"),
        ({"top": 5}, "usable words: 5"),
        ({"size": 2}, "pattern is"),
        ({"repeats": True}, "repeats is false there and true here"),
        ({"diagonals": True}, "--diagonals"),
        ({"with_words": WORDS[0]}, "with is"),
    ],
)
def test_another_search_is_refused_and_the_file_untouched(change, cause, tmp_path):
    request = {"words": WORDS, "size": 3, "checkpoint": (path := tmp_path / "c")}
    ws.count(**request)
    path.write_bytes(before := path.read_bytes()[:-5])
    with pytest.raises(ws.InputError, match=cause):
        ws.count(**request | change)
    with pytest.raises(ws.InputError, match="command"):
        ws.find(**request)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda lines: [b"my notes\n"], "not a checkpoint"),
        (lambda lines: [lines[0].replace(b'"version": 1', b'"version": 2')], "version 2"),
        (lambda lines: lines[:3] + lines[4:], "Line 4"),
        (
            lambda lines: [*lines[:2], lines[2].replace(b'"count": ', b'"count": 9'), *lines[3:]],
            "Line 3",
        ),
    ],
)
def test_a_damaged_or_foreign_file_is_refused_and_untouched(damage, cause, tmp_path):
    ws.count(words=WORDS, size=3, checkpoint=(path := tmp_path / "c"))
    path.write_bytes(before := b"".join(damage(path.read_bytes().splitlines(keepends=True))))
    with pytest.raises(ws.InputError, match=cause):
        ws.count(words=WORDS, size=3, checkpoint=path)
    assert path.read_bytes() == before


def test_a_release_that_orders_letters_otherwise_is_refused(tmp_path, monkeypatch):
    ws.count(words=WORDS, size=3, checkpoint=(path := tmp_path / "c"))
    monkeypatch.setattr(lexicon, "alphabetical", lambda letter: -ord(letter))
    with pytest.raises(ws.InputError, match="alphabetical order"):
        ws.count(words=WORDS, size=3, checkpoint=path)


def test_a_checkpoint_in_use_is_refused(tmp_path):
    words, path = write_words(tmp_path / "w.txt", WORDS), tmp_path / "c"
    squares = ws.find(words=words, size=3, checkpoint=path)
    next(squares)
    before = path.read_bytes()
    done = run("find", "-w", words, "--size", 3, "--checkpoint", path)
    assert (done.returncode, "Another process" in done.stderr) == (2, True)
    assert path.read_bytes() == before
    squares.close()


def test_a_stop_while_drawing_lets_go_of_the_file(tmp_path, monkeypatch):
    def stop(*_):
        raise ws.Stopped("out of time")

    options = {"words": WORDS, "size": 3, "random": True, "checkpoint": tmp_path / "c"}
    with monkeypatch.context() as patch, pytest.raises(ws.Stopped) as held:
        patch.setattr(job, "draw_first_word", stop)
        ws.count(**options)
    assert held.traceback and ws.count(**options) > 0


def test_a_disk_without_locks_is_not_blamed_on_another_process(tmp_path, monkeypatch):
    def no_locks(_):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr(journal, "lock", no_locks)
    with pytest.raises(ws.InputError, match="No locks available"):
        ws.count(words=WORDS, size=3, checkpoint=tmp_path / "c")


def test_the_last_lines_are_forced_to_disk(tmp_path, monkeypatch):
    sizes = []
    monkeypatch.setattr(os, "fsync", lambda file: sizes.append(os.fstat(file).st_size))
    ws.count(words=WORDS, size=3, checkpoint=(path := tmp_path / "c"))
    assert sizes[-1] == path.stat().st_size


@posix
def test_after_kill_and_ctrl_c_the_output_is_that_of_an_unbroken_run(tmp_path, unbroken):
    path = tmp_path / "c"
    for lines, ending in ((4, signal.SIGKILL), (9, signal.SIGINT)):
        # Nobody reads the pipe, so the process cannot finish before the signal.
        with subprocess.Popen(
            [*COMMAND, "find", *LONG, "--checkpoint", path, "--jobs", "1"],
            stdout=subprocess.PIPE,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as process:
            while not path.exists() or path.read_bytes().count(b"\n") < lines:
                assert process.stdout.read1(4096)
            process.send_signal(ending)
            process.stdout.read()
        assert process.returncode in (-signal.SIGKILL, 130)
        assert b"complete" not in path.read_bytes()
    assert run("find", *LONG, "--checkpoint", path, "--jobs", 3).stdout == unbroken


@posix
def test_a_full_disk_stops_the_search_and_loses_nothing(tmp_path, unbroken):
    import resource

    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (len(unbroken) // 2,) * 2)

    arguments = ("find", *LONG, "--checkpoint", tmp_path / "c")
    done = run(*arguments, preexec_fn=small_disk)
    assert (done.returncode, "cannot write the checkpoint" in done.stderr) == (3, True)
    assert run(*arguments).stdout == unbroken
