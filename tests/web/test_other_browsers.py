"""The app's main flows and the exported player, in real Firefox and WebKit."""

import shutil
import sys

import pytest
from selenium.webdriver import Keys

from app import ENGLISH, RUSSIAN, found
from drivers import RECORDER
from drivers import engine as engine
from drivers import page as page
from player.test_player import CROSSWORD, FILL_IN, GRID, JIGSAW
from release.test_promises import RESTORE, recorded
from server import running_server
from wordsquares.export.html import render_html
from wordsquares.web.pages import PAGES

pytestmark = pytest.mark.slow

SERVE_COPY = """
import pathlib, runpy, sys
from wordsquares.web import pages
pages.PAGES = pathlib.Path(sys.argv.pop())
runpy.run_module("wordsquares", run_name="__main__")
"""
EMPTY_STORAGE = """localStorage.clear();
    return new Promise(done => indexedDB.deleteDatabase("wordsquares").onsuccess = () => done());"""
PATTERN = """return [...document.querySelectorAll("[role=row]")].map(row =>
    [...row.children].map(box => box.matches(".gap, [aria-disabled]") ? "#"
        : box.matches(".faint, .ws-faint") ? "."
        : box.querySelector("span:not(.ws-number)").textContent).join("")).join("/")"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its pages are a copy that records uncaught errors."""
    pages = shutil.copytree(PAGES, tmp_path_factory.mktemp("app") / "pages")
    (pages / "recorder.js").write_text(RECORDER)
    index = pages / "index.html"
    index.write_bytes(with_script(index.read_bytes(), '<script src="/recorder.js"></script>'))
    serve = ("serve", "--no-browser", "--port", "0")
    with running_server((sys.executable, "-c", SERVE_COPY, *serve, pages)) as running:
        for language in ("en", "ru"):  # A first run builds the lists and their clues.
            running.client.get("/meaning", params={"word": "a", "words": language})
            running.search(words=language, size=2, limit=1)
        yield running


@pytest.fixture
def app(page, server):
    """Opens an address of the app. A test starts with nothing stored."""
    page.driver.get(f"{server.url}/icon.svg")
    page.run(EMPTY_STORAGE)
    return lambda address="": page.driver.get(f"{server.url}/{address}")


@pytest.fixture
def play(page, tmp_path):
    def open_puzzle(puzzle):
        path = tmp_path / "puzzle.html"
        path.write_bytes(with_script(render_html([puzzle], None), f"<script>{RECORDER}</script>"))
        page.driver.get(path.as_uri())

    return open_puzzle


def with_script(html, script):
    return html.replace(b"<title>", f"{script}<title>".encode(), 1)


def expect_grid(page, pattern):
    """In Design or in the player."""
    page.expect(lambda: page.run(PATTERN), pattern)


def expect_kept(page, pattern):
    expect_grid(page, pattern)
    page.driver.refresh()
    expect_grid(page, pattern)


def place(row, column):
    return f'[data-place="{row},{column}"]'


def tile(piece):
    return f".ws-piece:nth-child({piece}) .ws-tile"


def make_crosswords(page, count):
    page.click(".kinds input")
    page.fill(".maker [type=number]", f"{count}{Keys.ENTER}")
    page.expect_count(".puzzle-list > li", count)


def edit_first_clue(page, text):
    page.click("[data-action=edit]")
    page.fill("dialog textarea", text)
    page.click("dialog .primary")
    page.expect_text(".about .note", text)


def test_uncaught_errors_are_noticed(page, app, tmp_path):
    app()
    page.find(".welcome")
    page.run("""const script = document.createElement("script");
        script.src = "/js/main.js"; // Not as a module, which is an error.
        document.head.append(script);""")
    page.until(page.take_errors)
    path = tmp_path / "rejecting.html"
    path.write_text(f"<script>{RECORDER} Promise.reject(Error('No'))</script>")
    page.driver.get(path.as_uri())
    page.until(page.take_errors)


def test_find_counts_explains_and_bans(page, app, server):
    request = {"word": "heart", "words": "en", "family": True}
    squares = found(server, **request)
    app()
    page.fill(".word input", f"heart{Keys.ENTER}")
    page.expect_text(".status", f"{len(squares)} squares")
    page.expect_text(".result .figure", squares[0].replace("/", ""))
    page.click(".result")
    page.expect_count("dialog .meaning", 5)
    banned = squares[0].split("/")[1]
    page.click(f'[aria-label="Ban {banned}"]')
    fewer = f"{len(found(server, **request, without_words=[banned]))} square"
    page.expect_text(".status", fewer)
    page.driver.refresh()
    page.expect_text(".status", fewer)
    page.click(".extras button", banned)
    page.expect_text(".status", f"{len(squares)} squares")


def test_theme_words_show_their_squares_at_once(page, app):
    app()
    page.click(".chooser button")
    page.fill("dialog textarea", Keys.ENTER.join(["heart", "pizza", "ocean"]))
    page.expect_text(".report .sample", "HEART")
    page.click("dialog .primary")
    page.expect_text(".status", "Theme words with a square")
    page.find(".theme-groups h3", "HEART")
    page.find(".theme-groups .themed")


def test_an_own_list_survives_a_reload(page, app, tmp_path):
    path = tmp_path / "mine.txt"
    path.write_bytes(RUSSIAN.square.replace("/", "\n").encode(RUSSIAN.encoding))
    app()
    page.click(".chooser button")
    page.find("dialog")
    page.driver.find_element("css selector", "dialog [type=file]").send_keys(str(path))
    page.click(".uses input")
    page.click("dialog .primary")
    page.expect_count("dialog", 0)
    page.driver.refresh()
    page.expect_text(".chooser :checked", "mine.txt")
    page.fill(".word input", f"парус{Keys.ENTER}")
    page.expect_text(".status", "1 square")
    page.expect_text(".result .figure", RUSSIAN.square.replace("/", ""))
    # The server still has the list. This reads the browser's own copy.
    page.click(".chooser button")
    page.click(".saved-lists button", "mine.txt")
    page.expect_text(".report h3", "mine.txt: 5")


def test_design_types_offers_undoes_and_reloads(page, app):
    begun = "HEART/E..../A..../R..../T...."
    app("#design")
    page.click('[data-cell="1,1"]')
    page.type("heart")
    expect_grid(page, begun)
    page.click(".advisor[aria-busy=false] .proven button", "EMBER")
    expect_grid(page, "HEART/EMBER/AB.../RE.../TR...")
    page.type("z", holding=Keys.CONTROL)
    expect_kept(page, begun)
    for word in ENGLISH.square.split("/")[1:]:
        page.click(".advisor[aria-busy=false] .proven button", word)
    page.expect_text(".count", ENGLISH.complete)


def test_puzzles_are_made_edited_swapped_removed_and_played(page, app):
    app("#puzzles")
    make_crosswords(page, 2)
    page.until(lambda: page.find(".paper img").get_property("naturalWidth"))
    edit_first_clue(page, "My own clue")
    before = page.texts(".about .note")
    page.click("li:last-child [data-action=swap]")
    page.expect_text(".workshop > .notices p", "Puzzle 2 is swapped.")
    after = page.texts(".about .note")
    assert (after[0], after[1] != before[1]) == (before[0], True)
    page.click("[data-action=trash]")
    page.expect(lambda: page.texts(".about .note"), after[1:])
    page.click(".workshop > .notices button", "Undo")
    page.expect(lambda: page.texts(".about .note"), after)
    page.driver.refresh()
    page.click(".contents .primary")
    page.expect_text(".ws-clue span", "My own clue")


def test_an_edit_in_one_tab_shows_in_another(page, app):
    app("#puzzles")
    make_crosswords(page, 1)
    first = page.driver.current_window_handle
    page.driver.switch_to.new_window("tab")
    app("#puzzles")
    edit_first_clue(page, "From the other tab")
    page.driver.switch_to.window(first)
    page.expect_text(".about .note", "From the other tab")


def test_the_first_releases_storage_opens_whole(page, app):
    page.run(f"return ({RESTORE})(arguments[0])", recorded("browser.json"))
    app(f"#find?pattern={RUSSIAN.square}")
    page.expect(lambda: page.texts(".extras button"), ["мои слова.csv", "ОМЕЛА"])
    page.click(".result")
    page.expect_text(".meaning", "Ловит ветер")
    app("#design")
    page.expect_text(".editor [role=row]", "ПАРУС")
    app("#puzzles")
    page.expect_text(".about .note", "Моё определение")
    page.expect_count(".puzzle-list .begun", 2)


def test_an_exported_grid(page, play):
    play(GRID)
    page.click(place(2, 1))
    page.type(f"embex{Keys.BACKSPACE}r")
    expect_kept(page, "HEART/EMBER/AB.../RE.../TR...")
    page.click(place(3, 4))
    page.type(f"{Keys.LEFT}usein")
    page.click('[aria-label="D: 1 of 1 left"]')
    page.expect_text(".ws-status", "Solved")


def test_an_exported_crossword_in_russian(page, play):
    play(CROSSWORD)
    page.click(".ws-clue span", "Колючие звери")
    page.type("ёжи")
    expect_kept(page, "#.#/ЕЖИ/#..")
    page.click(place(3, 2))
    page.type("дая")
    page.expect_text(".ws-status", "Решено")


def test_an_exported_fill_in(page, play):
    play(FILL_IN)
    page.click(".ws-word", "HEART")
    expect_kept(page, "HEART/E...#/A..##/R.###/T####")
    for row, word in ((2, "EDGE"), (3, "AGO")):
        page.click(place(row, 1))
        page.click(".ws-word", word)
    page.expect_text(".ws-status", "Solved")


def test_an_exported_jigsaw(page, play):
    play(JIGSAW)
    page.drag(tile(2), place(1, 2))
    expect_grid(page, ".BI/..C/...")
    page.drag(place(1, 2), place(1, 1))
    expect_kept(page, "BI./.C./...")
    for piece, target in ((1, place(2, 3)), (3, place(2, 1)), (4, place(1, 3))):
        page.click(tile(piece))
        page.click(target)
    page.find(".ws-solved")
