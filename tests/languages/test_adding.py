"""A language, a kind or a format is its own files and one line."""

import ast
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from conftest import run
from wordsquares.export import FORMAT_NAMES
from wordsquares.puzzles.kinds import KIND_NAMES
from wordsquares.words.languages import CODES

ROOT = Path(__file__).parents[2]
SOURCE = ROOT / "src" / "wordsquares"

RECORD = """
from wordsquares.messages import msg
from wordsquares.words.languages import BuiltinList, Language

NOUNS = BuiltinList("eo", "eo", msg("Made up"), msg("Invented nouns"), msg("Nobody"), "nouns")
LANGUAGE = Language("eo", "LATIN", lists=(NOUNS,), own_letters="ĉ")
"""
WORDS = """
def scored_words(name, report):
    return ((word, 400) for word in "ĉak aro kol ĉab bol".split())

def inflect(headwords):
    return set(headwords), set()
"""


@pytest.mark.slow  # The copy compiles a kernel of its own.
def test_a_made_up_language_is_found_made_into_puzzles_and_spoken(tmp_path):
    source = Path(shutil.copytree(SOURCE, tmp_path / "src" / "wordsquares", symlinks=True))
    (folder := source / "languages" / "eo").mkdir()
    (folder / "__init__.py").write_text(RECORD, "utf-8")
    (folder / "words.py").write_text(WORDS, "utf-8")
    (folder / "corrections.txt").write_text("[offensive]\nbol\n", "utf-8")
    registry = source / "words" / "languages.py"
    registry.write_text(registry.read_text("utf-8").replace('"de")', '"de", "eo")', 1), "utf-8")
    env = {"PYTHONPATH": str(source.parent), "WORDSQUARES_CACHE": str(tmp_path / "cache")}

    assert "Invented nouns" in run("words", env=env).stdout
    assert run("find", "ĉak", "--format", "lines", env=env).stdout == "ĈAK/ARO/KOL\n"
    assert run("count", "ĉab", env=env).stdout == "0\n"
    assert run("count", "ĉab", "--allow-offensive", env=env).stdout == "1\n"
    run("make", "grid", "ĉak", "-o", tmp_path / "one.json", env=env)
    (puzzle,) = json.loads((tmp_path / "one.json").read_bytes())["puzzles"]
    assert (puzzle["language"], puzzle["rule"], puzzle["proof"]["lists"]) == ("eo", "nouns", ["eo"])

    tool = Path(shutil.copytree(ROOT / "tools", tmp_path / "tools")) / "catalogues.py"
    subprocess.run([sys.executable, tool, "eo"], check=True)
    catalogue = source / "messages" / "eo.po"
    text = catalogue.read_text("utf-8")
    for english, ours in {"Magic grid": "Magia krado", "Hint": "Helpo", "Words": "Vortoj"}.items():
        text = text.replace(f'msgid "{english}"\nmsgstr ""', f'msgid "{english}"\nmsgstr "{ours}"')
    catalogue.write_text(text, "utf-8")
    subprocess.run([sys.executable, tool], check=True)
    done = run("export", tmp_path / "one.json", "-o", tmp_path / "one.html", env=env)
    assert done.returncode == 0
    assert {"Magia krado", "Helpo"} <= {*(tmp_path / "one.html").read_text("utf-8").split('"')}
    assert run("count", "ĉak", env=env | {"LC_ALL": "eo"}).stderr.startswith("Vortoj: ")


def compared_names(file):
    """The strings that a file compares something with, or looks up in a table of its own."""
    if file.suffix == ".js":
        return set(re.findall(r'[=!]== "([\w-]+)"', file.read_text("utf-8")))
    nodes = list(ast.walk(ast.parse(file.read_text("utf-8"))))
    tests = [node for node in nodes if isinstance(node, ast.Compare | ast.MatchValue)]
    tests += [key for node in nodes if isinstance(node, ast.Dict) for key in node.keys if key]
    return {x.value for test in tests for x in ast.walk(test) if isinstance(x, ast.Constant)}


def test_nothing_tests_for_a_language_kind_or_format_by_name():
    names = {*CODES, *KIND_NAMES, *FORMAT_NAMES}
    found = {
        file.relative_to(SOURCE).as_posix(): used
        for file in [*SOURCE.rglob("*.py"), *SOURCE.rglob("*.js")]
        if file.parent.parent.name != "languages" and (used := compared_names(file) & names)
    }
    assert found == {"player/data.py": {"grid"}}  # The name of a field, not of the kind.
