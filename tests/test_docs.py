"""The docs' examples, run as a reader would run them: a page at a time, in an empty folder.

    ```console          each `$ wordsquares …` prints the lines under it; `...` is any text
    ```sh               each `wordsquares …` ends with status 0
    ```pycon, python    is run, by doctest or as it stands
    ```text words.txt   is saved under that name, for the examples after it

A block that follows `<!-- not run: why -->` is left out.
"""

import doctest
import re
import shlex
import subprocess
from pathlib import Path

import pytest

from conftest import COMMAND

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])
BLOCK = re.compile(r"(<!-- not run: .*? -->\n+)?^```(\w*) ?([^\n]*)\n(.*?)^```$", re.M | re.S)
RUN = ("console", "sh", "pycon", "python")


def blocks(page):
    found = BLOCK.findall(page.read_text("utf-8"))
    return [(kind, name, text) for left_out, kind, name, text in found if not left_out]


def output_of(line):
    program, *arguments = shlex.split(line, comments=True)
    assert program == "wordsquares", f"Only the command can be run: {line}"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    done = subprocess.run([*COMMAND, *arguments], **pipes, encoding="utf-8", timeout=300)
    # What a first run or a slow machine says of its progress is no part of an example.
    return done.returncode, re.sub(r"(?m)^.*\w\)?\.\.\.( \d.*)?\n", "", done.stdout)


@pytest.mark.slow
@pytest.mark.parametrize(
    "page", [x for x in PAGES if any(kind in RUN for kind, *_ in blocks(x))], ids=lambda x: x.name
)
def test_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    if page.name == "README.ru.md":
        monkeypatch.setenv("LC_ALL", "ru_RU.UTF-8")
    names, flags = {}, doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    for kind, name, text in blocks(page):
        if name:
            Path(name).write_text(text, "utf-8")
        elif kind == "python":
            exec(text, names)
        elif kind == "pycon":
            example = doctest.DocTestParser().get_doctest(text, names, page.name, None, 0)
            assert not doctest.DocTestRunner(optionflags=flags).run(example, clear_globs=False)[0]
            names = example.globs
        elif kind == "sh":
            for line in text.splitlines():
                status, output = output_of(line)
                assert status == 0, f"{line}\n{output}"
        elif kind == "console":
            for line, wanted in re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", text):
                output = output_of(line)[1]
                assert doctest.OutputChecker().check_output(wanted, output, flags), output


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        if heading:
            titles = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8").lower())
            assert heading in [re.sub(r"[^\w -]", "", x).replace(" ", "-") for x in titles]
