"""A real server on loopback. For its fixture: `from server import server as server`."""

import json
import os
import re
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

SERVE = [sys.executable, "-m", "wordsquares", "serve", "--no-browser"]


class Server:
    """`url` is the address, with no slash at its end."""

    def __init__(self, process, errors):
        self.process, self._errors = process, errors
        address = re.search(r"http://[\d.:]+", process.stdout.readline())
        assert address, self.errors()
        self.url = address[0]
        self.client = httpx.Client(base_url=f"{self.url}/api/v1", timeout=200, trust_env=False)

    def errors(self):
        return Path(self._errors).read_text("utf-8", "replace")

    def post(self, route, lang="en", **body):
        return self.client.post(route, json=body, params={"lang": lang})

    def upload(self, words, **params):
        """The id of a list of words."""
        answer = self.client.post("/lists", content="\n".join(words).encode(), params=params)
        return answer.raise_for_status().json()["id"]

    def search(self, lang="en", **body):
        """Every line but those of progress."""
        events = map(json.loads, self.post("/search", lang, **body).text.splitlines())
        return [event for event in events if event["type"] != "progress"]


@contextmanager
def running_server(command=(*SERVE, "--port", "0"), env=None):
    with tempfile.TemporaryDirectory() as folder, Path(folder, "errors").open("w") as errors:
        options = {"stdout": subprocess.PIPE, "stderr": errors, "encoding": "utf-8"}
        with subprocess.Popen(command, env={**os.environ, **(env or {})}, **options) as process:
            try:
                server = Server(process, errors.name)
                with server.client:
                    yield server
                assert "Traceback" not in server.errors(), server.errors()
            finally:
                process.kill()


@pytest.fixture(scope="module")
def server():
    with running_server() as running:
        yield running
