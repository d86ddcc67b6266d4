"""The command, as a user runs it."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from conftest import COMMAND, run, write_words

HEART, ABOVE = "HEART/EMBER/ABUSE/RESIN/TREND", "HEART/EMBER/ABOVE/REVUE/TREES"
MINI = "...#.../...#.../......./##...##/......./...#.../...#..."
ENDLESS = ("-w", "en", "--size", "9", "--shape", "staircase", "--double")


def test_text_is_numbered_and_ends_with_the_total(small_list):
    done = run("find", "Heart", "-w", small_list)
    grids = ["\n".join(map(" ".join, square.split("/"))) for square in (ABOVE, HEART)]
    assert done.stdout == f"1.\n{grids[0]}\n\n2.\n{grids[1]}\n\n2 squares\n"
    assert (done.returncode, "words.txt" in done.stderr) == (0, True)


def test_numbering_runs_on_through_batches():
    done = run("find", "-w", "en", "--size", "4", "--limit", "20000")
    assert re.findall(r"^(\d+)\.$", done.stdout, re.M) == [str(n) for n in range(1, 20001)]


def test_formats_for_scripts_are_utf8_whatever_the_locale(tmp_path):
    words = write_words(tmp_path / "de.txt", ["Maß", "Ära", "ßat", "Mäß", "aaa"])
    arguments = ("find", "mäß", "-w", words, "--format")
    assert run(*arguments, "lines", env={"PYTHONIOENCODING": "cp1251"}).stdout == "MÄß/ÄRA/ßAT\n"
    rows = ["MÄß", "ÄRA", "ßAT"]
    assert json.loads(run(*arguments, "jsonl").stdout) == {
        "rows": rows,
        "across": rows,
        "down": rows,
    }


def test_count_prints_the_bare_number_even_at_zero(small_list):
    assert run("count", "--size", "5", "-w", small_list).stdout == "2\n"
    done = run("count", "apple", "-w", small_list)
    assert (done.returncode, done.stdout) == (0, "0\n")


def test_a_hopeless_word_says_why():
    done = run("find", "ПАРОЛЬ")
    assert (done.returncode, done.stdout) == (1, "")
    assert "starts with Ь" in done.stderr


def test_a_drawn_seed_is_printed_and_repeats_the_run():
    arguments = ("find", "-w", "en", "--size", "5", "--random", "--format", "lines")
    first = run(*arguments)
    seed = re.search(r"--seed (\d+)", first.stderr)[1]
    assert run(*arguments, "--seed", seed).stdout == first.stdout != ""


def test_check_names_each_fault(small_list):
    assert run("check", HEART, "-w", small_list).returncode == 0
    done = run("check", "heart/ember/abuxe/rexin/trend", "-w", small_list)
    assert done.returncode == 1
    assert re.findall(r"[A-Z]{5}", done.stdout) == ["ABUXE", "REXIN"]
    assert "--double" in run("check", "heart/apple/abuse/resin/trend", "-w", small_list).stdout


def test_bad_input_exits_2():
    done = run("find", "he4rt")
    assert (done.returncode, done.stdout) == (2, "")
    assert "'4'" in done.stderr


def test_a_time_out_claims_nothing():
    done = run("count", *ENDLESS, "--timeout", "1")
    assert (done.returncode, done.stdout) == (3, "")
    assert "unfinished" in done.stderr


def test_a_file_is_replaced_only_by_a_complete_one(tmp_path, small_list):
    out, partial = tmp_path / "out.txt", tmp_path / "out.txt.partial"
    out.write_text("old")
    assert run("find", *ENDLESS, "--timeout", "0.1", "-o", out).returncode == 3
    assert (out.read_text(), partial.exists()) == ("old", True)
    assert run("find", "heart", "-w", small_list, "--format", "lines", "-o", out).stdout == ""
    assert (out.read_text().split(), partial.exists()) == ([ABOVE, HEART], False)


def test_an_output_that_cannot_be_written_is_bad_input(tmp_path, small_list):
    before = small_list.read_text()
    for out in (tmp_path, tmp_path / "missing" / "out.txt", small_list):
        done = run("find", "heart", "-w", small_list, "-o", out)
        assert (done.returncode, str(out) in done.stderr) == (2, True)
    assert small_list.read_text() == before


def start(*arguments, **options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    return subprocess.Popen([*COMMAND, *arguments], **{**pipes, **options})


def test_a_closed_pipe_ends_quietly():
    with start("find", "-w", "en", "--size", "4", "--double", "--format", "lines") as process:
        assert process.stdout.readline().count("/") == 3
        process.stdout.close()
        errors = process.stderr.read()
    assert (process.returncode, "rror" in errors) == (0, False)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_long_work_shows_progress_and_ctrl_c_stops_it():
    def take_signals():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with start("count", *ENDLESS, preexec_fn=take_signals) as process:
        next(line for line in process.stderr if re.match(r"(Search|Plann)ing.*\.\.\.", line))
        process.send_signal(signal.SIGINT)
        output, errors = process.communicate(timeout=60)
    assert (process.returncode, output, "Traceback" in errors) == (130, "", False)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_gets_grids_side_by_side(small_list):
    import pty

    screen, terminal = pty.openpty()
    with start("find", "heart", "-w", str(small_list), stdout=terminal) as process:
        process.wait()
    shown = b""
    while b"squares" not in shown:
        shown += os.read(screen, 4096)
    assert "A B O V E    A B U S E" in shown.decode()


def test_help_imports_nothing_heavy():
    done = run("find", "--help", env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert "--double" in done.stdout and "typer" in done.stderr
    assert not re.search("numba|numpy|wordfreq", done.stderr)


@pytest.mark.parametrize("figure", [["heart"], ["--double", "--pattern", MINI]])
def test_a_warm_run_imports_no_numba(figure):
    arguments = "count", *figure, "-w", "en", "--limit", 2
    run(*arguments)
    done = run(*arguments, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert done.stdout == "2\n"
    assert "llvmlite" in done.stderr and "numba" not in done.stderr


def test_a_stopped_best_shows_what_it_has_apart_from_the_results():
    pattern = "/".join(["....#.....#...."] * 2 + ["..........#....", "...#.....#....."])
    pattern += "/###...#......../.....#......###/....#...#....../...#...#...#..."
    pattern += pattern[::-1][15:]
    done = run("find", "--double", "--pattern", pattern, "--best", 5, "--timeout", 3, "-w", "en")
    assert (done.returncode, done.stdout) == (3, "")
    _, shown = done.stderr.split("not proven to be the best:\n")
    assert run("check", shown.split()[0], "--double", "-w", "en").returncode == 0


@pytest.mark.slow
def test_the_kernel_cache_survives_damage_and_having_no_home(tmp_path, small_list):
    arguments, cache = ("count", "heart", "-w", small_list), {"WORDSQUARES_CACHE": str(tmp_path)}
    run(*arguments)
    shutil.copytree(Path(os.environ["WORDSQUARES_CACHE"], "kernels"), tmp_path / "kernels")
    assert "Compiling" not in run(*arguments, env=cache).stderr
    for code in tmp_path.rglob("*.bin"):
        data = code.read_bytes()
        code.write_bytes(data[:3000] + bytes(9000) + data[12000:])
    done = run(*arguments, env=cache)
    assert (done.stdout, "Compiling" in done.stderr) == ("2\n", True)
    assert run(*arguments, env={"WORDSQUARES_CACHE": str(small_list)}).stdout == "2\n"
