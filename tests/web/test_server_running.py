"""How the server starts, bears load, stops work and ends."""

import json
import random
import signal
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx
import psutil
import pytest

import wordsquares as ws
from server import SERVE, running_server
from server import server as server

FLOOD = {"size": 4, "double": True}  # Millions of squares at once.


def endless(server):
    """A search that finds nothing for hours."""
    rng = random.Random(0)
    words = ["".join(rng.choices("abcdefghijkl", k=8)) for _ in range(10_000)]
    return {"size": 8, "double": True, "words": server.upload(words)}


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def idle_threads(server):
    """Once the server is warm. The thread that loaded the kernel may take a moment to end."""
    server.search(word="heart")
    time.sleep(0.1)
    return psutil.Process(server.process.pid).num_threads()


@contextmanager
def searching(server, body):
    with server.client.stream("POST", "/search", json=body) as answer:
        lines = map(json.loads, answer.iter_lines())
        assert "start" in (line["type"] for line in lines)
        yield lines


@pytest.mark.slow
def test_twenty_clients_search_and_cancel_at_once(server):
    process, threads = psutil.Process(server.process.pid), idle_threads(server)
    words = ["heart", "water", "stone", "cat", "word"]
    wanted = {word: list(map(str, ws.find(word))) for word in words}

    def client(number):
        with searching(server, FLOOD if number % 4 else {"size": 6}) as lines:
            next(lines)
        # A cancelled search holds its place until its threads have ended.
        while (events := server.search(word=words[number % 5]))[0].get("code") == "busy":
            time.sleep(0.05)
        found = [square for event in events for square in event.get("squares", ())]
        assert (found, events[-1]["outcome"]) == (wanted[words[number % 5]], "complete")

    memory = []
    for _ in range(4):
        with ThreadPoolExecutor(20) as clients:
            list(clients.map(client, range(20)))
        until(lambda: process.num_threads() <= threads)
        memory.append(process.memory_info().rss / 2**20)
    # The allocator keeps some of what the first rounds freed.
    assert memory[-1] < max(memory[:2]) + 40, memory


def test_a_search_waits_for_its_reader_and_ends_with_it(server):
    process, threads = psutil.Process(server.process.pid), idle_threads(server)

    def is_resting():
        before = sum(process.cpu_times()[:2])
        time.sleep(0.3)
        return sum(process.cpu_times()[:2]) - before < 0.03

    memory = process.memory_info().rss
    with searching(server, FLOOD):
        until(is_resting)
        assert process.num_threads() > threads
        assert process.memory_info().rss < memory + 80 * 2**20
    until(lambda: process.num_threads() <= threads)


@pytest.mark.parametrize(
    ("route", "body"), [("/search", {"best": 10}), ("/puzzles", {"kind": "grid"})]
)
def test_work_that_sends_nothing_ends_with_its_client(server, route, body):
    process, threads = psutil.Process(server.process.pid), idle_threads(server)
    body = body | endless(server)
    with (
        pytest.raises(httpx.ReadTimeout),
        server.client.stream("POST", route, json=body, timeout=0.1) as answer,
    ):
        answer.read()
    until(lambda: process.num_threads() <= threads)


def test_the_number_and_length_of_searches_are_limited():
    script = (
        "from wordsquares.web.server import Workers, serve\n"
        "serve(0, lambda address, _: print(address, flush=True), Workers(most=1, seconds=1))"
    )
    with running_server([sys.executable, "-c", script]) as limited:
        until(lambda: limited.client.get("/lists").json()["ready"])
        with searching(limited, endless(limited)) as lines:
            busy = limited.post("/search", "ru", word="cat")
            assert (busy.status_code, busy.json()["code"]) == (429, "busy")
            assert "предел — 1" in busy.json()["message"]
            *_, end = lines
        assert (end["outcome"], end["reason"]) == ("stopped", None)
        assert "time limit of 1 s" in end["message"]
        assert limited.search(word="cat")[-1]["outcome"] == "complete"


def test_a_taken_port_and_ctrl_c():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with running_server([*SERVE, "--port", str(port)]) as moved:
            assert not moved.url.endswith(f":{port}")
            assert f"Port {port} is taken" in moved.errors()
            sockets = psutil.Process(moved.process.pid).net_connections()
            assert {each.laddr.ip for each in sockets} == {"127.0.0.1"}
            if sys.platform != "win32":
                with searching(moved, FLOOD), searching(moved, endless(moved)):
                    moved.process.send_signal(signal.SIGINT)
                    assert moved.process.wait(20) == 130
