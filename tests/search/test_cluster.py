"""A real Dask scheduler and real worker processes, on loopback."""

import json
import os
import random
import shutil
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import distributed
import pytest

import reference
import wordsquares as ws
from cases import found, random_words
from conftest import COMMAND, run
from wordsquares.search.run import planner, remote

pytestmark = pytest.mark.slow
LONG = ("-w", "en", "--size", "5", "--double", "--format", "lines")
LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


class Cluster:
    def __init__(self, folder):
        self._processes, self._folder = [], folder
        file = folder / "scheduler.json"
        self.scheduler = self._start("dask_scheduler", "--port", "0", "--scheduler-file", file)
        while not (file.exists() and file.read_text().strip().endswith("}")):
            assert self.scheduler.poll() is None
            time.sleep(0.05)
        self.address = json.loads(file.read_text())["address"]

    def _start(self, module, *arguments, env=None):
        command = [sys.executable, "-m", f"distributed.cli.{module}", *LOOPBACK, *arguments]
        environment = {**os.environ, **(env or {})}
        self._processes.append(
            subprocess.Popen(command, stderr=subprocess.DEVNULL, env=environment, cwd=self._folder)
        )
        return self._processes[-1]

    def worker(self, env=None):
        return self._start("dask_worker", self.address, "--no-nanny", "--nthreads", "1", env=env)

    def close(self):
        for process in self._processes:
            process.kill()
            process.wait()


@pytest.fixture
def cluster(tmp_path):
    started = Cluster(tmp_path)
    yield started
    started.close()


def start(*arguments):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    return subprocess.Popen([*COMMAND, *map(str, arguments)], **pipes)


def read_lines(process, count):
    """The client cannot run far ahead of its reader, so it is still in mid-search afterwards."""
    assert all(process.stdout.readline() for _ in range(count))


def test_workers_die_and_join_and_the_client_is_killed(cluster, tmp_path):
    unbroken = run("find", *LONG).stdout
    assert unbroken.count("\n") > 50_000
    arguments = ("find", *LONG, "--cluster", cluster.address, "--checkpoint", tmp_path / "c")
    first = cluster.worker()
    with start(*arguments) as client:
        read_lines(client, 2000)
        first.kill()
        cluster.worker()
        read_lines(client, 40_000)
        client.kill()
    assert b"complete" not in (tmp_path / "c").read_bytes()
    done = run(*arguments)
    assert (done.returncode, done.stdout == unbroken) == (0, True)

    with start("find", *LONG, "--cluster", cluster.address) as client:
        read_lines(client, 10)
        cluster.scheduler.kill()
        errors = client.communicate(timeout=100)[1]
    assert (client.returncode, "lost the scheduler" in errors) == (3, True)
    assert "Traceback" not in errors


def other_release(folder):
    other = shutil.copytree(Path(ws.__file__).parent, folder / "other" / "wordsquares")
    with (other / "request" / "check.py").open("a") as source:
        source.write("# Another release.\n")
    return {"PYTHONPATH": str(other.parent)}


def test_a_worker_of_another_version_is_refused(cluster, tmp_path, small_list):
    cluster.worker(other_release(tmp_path))
    done = run("count", "heart", "-w", small_list, "--cluster", cluster.address)
    assert (done.returncode, done.stdout, "Refused the worker" in done.stderr) == (2, "", True)


def test_a_search_under_way_waits_when_only_refused_workers_are_left(cluster, tmp_path):
    good = cluster.worker()
    with start("find", *LONG, "--cluster", cluster.address) as client:
        read_lines(client, 10)
        good.kill()
        cluster.worker(other_release(tmp_path))
        threading.Thread(target=client.stdout.read).start()
        assert any("Refused the worker" in line for line in client.stderr)
        cluster.worker()
        assert client.wait(100) == 0


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_a_silent_worker_or_scheduler_does_not_outlast_the_time_limit(cluster):
    worker = cluster.worker()
    with distributed.Client(cluster.address) as client:
        client.wait_for_workers(1)
    for process in (worker, cluster.scheduler):
        process.send_signal(signal.SIGSTOP)
        with pytest.raises(ws.Stopped, match="time limit"):
            ws.count("ab", words=["ba"], cluster=cluster.address, timeout=1.5)


def test_a_worker_that_dropped_the_search_is_sent_it_again(monkeypatch):
    words, finisher = random_words(random.Random(8), "abcd", [3], 40), remote.finisher
    monkeypatch.setattr(planner, "_SMALLEST_TASK", 100)

    def drop_once(request):
        monkeypatch.setattr(remote, "finisher", finisher)
        remote._installed.clear()
        return finisher(request)

    monkeypatch.setattr(remote, "finisher", drop_once)
    assert ws.count(words=words, size=3, cluster="local", jobs=1) == ws.count(words=words, size=3)
    assert not remote._installed


def test_a_worker_that_cannot_load_the_search_is_refused(monkeypatch):
    monkeypatch.setattr(remote, "_Installed", None)
    with pytest.raises(ws.InputError, match="No worker"):
        ws.count("ab", words=["ba"], cluster="local", timeout=20)


def test_a_local_cluster_agrees_with_the_reference():
    words = random_words(random.Random(8), "abcd", [3], 40)
    for options in (
        {"double": True, "mirrors": True, "repeats": True, "with_words": words[:1]},
        {"double": True, "diagonals": True, "without_words": words[:2]},
    ):
        squares = found(words, size=3, cluster="local", **options)
        assert sorted(squares) == reference.solve(words, ".../.../...", **options) != []


def test_a_bad_address_and_a_missing_extra_are_bad_input(monkeypatch):
    with pytest.raises(ws.InputError, match="Cannot reach"):
        ws.count("ab", words=["ba"], cluster="nonsense://")
    with pytest.raises(ws.InputError, match="--cluster"):
        ws.count("ab", words=["ba"], cluster="")
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(ws.InputError, match=r"\[cluster\]"):
        ws.count("ab", words=["ba"], cluster="local")


def test_a_bug_on_a_worker_is_not_taken_for_a_stop(cluster, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "from wordsquares.search.run.walker import Walker\nWalker.run = lambda *_, **__: 1 / 0\n"
    )
    cluster.worker({"PYTHONPATH": str(tmp_path)})
    command = [*COMMAND, "count", *LONG[:-2], "--cluster", cluster.address]
    done = subprocess.run(command, capture_output=True, text=True, timeout=200)
    assert (done.returncode, "ZeroDivisionError" in done.stderr) == (70, True), done.stderr
