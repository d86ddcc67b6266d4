"""Crediting the built-in sources, and reaching them."""

import re
import sqlite3
from contextlib import closing
from pathlib import PureWindowsPath

import pytest

from wordsquares.languages.ru.glosses import sqlite_address
from wordsquares.words.clues import clue_credit
from wordsquares.words.languages import CODES, builtin_lists

LIST_CREDITS = [each.credit for each in builtin_lists().values()]


def test_a_creative_commons_credit_carries_its_address():
    for credit in [*LIST_CREDITS, *map(clue_credit, CODES)]:
        for terms, version in re.findall(r"CC (BY\S*) (\d\.\d)", credit):
            assert f"https://creativecommons.org/licenses/{terms.lower()}/{version}/" in credit


def test_sources_with_terms_of_their_own():
    assert re.search(r"Princeton WordNet \([^)]*WordNet License", clue_credit("en"))
    for credit in LIST_CREDITS:
        assert "freely available SUBTLEX lists by Marc Brysbaert" in credit


@pytest.mark.parametrize(
    ("path", "address"),
    [(r"\\server\share\a b.db", "////server/share/a%20b.db"), (r"C:\я\a.db", "///C:/%D1%8F/a.db")],
)
def test_an_sqlite_address_names_no_host(path, address):
    assert sqlite_address(PureWindowsPath(path)) == f"file:{address}?immutable=1"


def test_sqlite_opens_the_address(tmp_path):
    path = tmp_path / "слова #1 %41.db"
    with closing(sqlite3.connect(path)) as database:
        database.execute("CREATE TABLE words (word)")
    # With two slashes, a POSIX path has the form of a share's.
    for each in (path, path if path.drive else PureWindowsPath(f"/{path}")):
        with closing(sqlite3.connect(sqlite_address(each), uri=True)) as database:
            assert database.execute("SELECT * FROM words").fetchall() == []
