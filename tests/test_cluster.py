"""A real Dask scheduler and real worker processes, on loopback."""

import json
import os
import random
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

import reference
import wordsquares as ws
from cases import found, random_words
from conftest import COMMAND, run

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


def test_a_worker_of_another_version_is_refused(cluster, tmp_path, small_list):
    other = shutil.copytree(Path(ws.__file__).parent, tmp_path / "other" / "wordsquares")
    with (other / "search" / "task.py").open("a") as source:
        source.write("# Another release.\n")
    cluster.worker({"PYTHONPATH": str(other.parent)})
    done = run("count", "heart", "-w", small_list, "--cluster", cluster.address)
    assert (done.returncode, done.stdout, "Refused the worker" in done.stderr) == (2, "", True)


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
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(ws.InputError, match=r"\[cluster\]"):
        ws.count("ab", words=["ba"], cluster="local")
