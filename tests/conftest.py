import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

COMMAND = [sys.executable, "-m", "wordsquares"]
WORDS = [
    "heart",
    "ember",
    "abuse",
    "resin",
    "trend",
    "above",
    "revue",
    "trees",
    "apple",
    "house",
    "water",
]


def pytest_configure(config):
    # Not the user's own cache. It outlives the run, so that the kernel is compiled once.
    os.environ["WORDSQUARES_CACHE"] = str(config.cache.mkdir("wordsquares"))
    os.environ["LC_ALL"] = "C.UTF-8"


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"No test may skip in CI: {report.longrepr}"
    return report


def run(*arguments, env=None, **options):
    """The real command, in a process of its own."""
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, **(env or {})},
        timeout=200,
        **options,
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


def write_words(path: Path, words):
    path.write_text("\n".join(words) + "\n", encoding="utf-8")
    return path


@pytest.fixture
def small_list(tmp_path):
    return write_words(tmp_path / "words.txt", WORDS)
