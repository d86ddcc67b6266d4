"""Programs written against a release keep working, and what it stored still opens.

Each folder here is named after a release, and holds what that release itself wrote. Never edit it.
"""

import functools
import hashlib
import http.server
import json
import shutil
import threading
from importlib.resources import files
from pathlib import Path

import pytest

import wordsquares as ws
from browser import browser as browser
from browser import visit as visit
from conftest import run
from release import surface
from server import server as server
from wordsquares.words.builtin import load_builtin

RELEASE = Path(__file__).with_name("bd3ab0a")


def recorded(name):
    return json.loads((RELEASE / name).read_text("utf-8"))


def test_commands_keep_their_arguments_and_flags():
    today = surface.commands()
    for name, then in recorded("surface.json")["commands"].items():
        assert today[name]["arguments"] == then["arguments"]
        assert then["flags"].items() <= today[name]["flags"].items()


def test_python_keeps_its_names_arguments_and_options():
    today = surface.python_names()
    for name, then in recorded("surface.json")["python"].items():
        assert today[name]["arguments"][: len(then["arguments"])] == then["arguments"]
        assert set(then["names"]) <= set(today[name]["names"]), name


def test_routes_keep_their_fields(server):
    today = surface.routes(server)
    for route, then in recorded("surface.json")["routes"].items():
        assert set(then["takes"]) <= set(today[route]["takes"]), route
        assert set(then["needs"]) >= set(today[route]["needs"]), route
        assert set(then["gives"]) <= set(today[route]["gives"]), route


def test_the_imports_that_the_docs_showed():
    from wordsquares.words.builtin import load_builtin
    from wordsquares.words.clues import builtin_clues, clue_credit, gives_away

    assert len(load_builtin("en")) > 70_000
    assert builtin_clues("en")["erased"] == "Rubbed out"
    assert "CC BY" in clue_credit("en")
    assert gives_away("baker", "One who bakes", "en")


def test_puzzles_of_each_kind_open_whole_and_are_still_proven(tmp_path, recwarn):
    verdicts = ws.solve(RELEASE / "puzzles.json")
    puzzles = recorded("puzzles.json")["puzzles"]
    assert [(x.sound, x.answers) for x in verdicts] == [(True, (x["solution"],)) for x in puzzles]
    assert not recwarn.list
    (again,) = ws.save(RELEASE / "puzzles.json", tmp_path / "again.json")
    for then, today in zip(puzzles, json.loads(again.read_bytes())["puzzles"], strict=True):
        assert {name: today[name] for name in then} == then
    for ending in ("pdf", "svg", "html"):
        assert ws.save(RELEASE / "puzzles.json", tmp_path / f"again.{ending}")


@pytest.mark.parametrize("case", recorded("checkpoints.json"), ids=lambda case: case["file"])
def test_a_half_done_checkpoint_goes_on_to_the_same_result(case, tmp_path):
    path = Path(shutil.copy(RELEASE / case["file"], tmp_path))
    half = path.read_bytes()
    done = run(*case["command"].split(), "--checkpoint", path, cwd=RELEASE)
    assert (done.returncode, sorted(done.stdout.split())) == (0, case["output"]), done.stderr
    assert path.read_bytes().startswith(half)
    assert len(path.read_bytes()) > len(half)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "digest"), recorded("lists.json").items())
def test_the_first_edition_of_a_list_is_rebuilt_with_its_scores(name, digest):
    lexicon = load_builtin(name, edition=1)
    shelves = [(lexicon.words(n), shelf.scores.tolist()) for n, shelf in lexicon.shelves.items()]
    assert hashlib.sha256(repr(shelves).encode()).hexdigest() == digest


def test_a_new_checkpoint_is_on_todays_list(tmp_path):
    first, again = (ws.count(size=4, words="en", checkpoint=tmp_path / "c") for _ in range(2))
    assert first == again == ws.count(size=4, words="en") < 318_250


@pytest.fixture
def site(tmp_path):
    """Someone's own site, with a copy of the player's folder."""
    shutil.copytree(str(files("wordsquares.export") / "player"), tmp_path / "player")
    (tmp_path / "index.html").write_text('<link rel="stylesheet" href="player/player.css"><main>')
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as running:
        threading.Thread(target=running.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{running.server_port}/"
        running.shutdown()


def test_the_players_modules_load_in_another_page_with_old_data_and_new(visit, site):
    from wordsquares.export.html import player_data

    fresh = player_data(*ws.make("grid", "heart", words="en", seed=1))
    page = visit(site)
    for data in [*recorded("player-data.json"), fresh]:
        page.evaluate(
            """async data => {
                const { mountPlayer } = await import("./player/player.js");
                const onChange = ({ solved }) => (window.isSolved = solved);
                window.isSolved = false;
                mountPlayer(document.querySelector("main"), data, { language: "ru", onChange });
            }""",
            data,
        )
        hint = page.get_by_role("button", name="Подсказка")
        hint.evaluate("button => { for (let i = 0; i < 30; i++) button.click(); }")
        assert page.evaluate("isSolved")
    page.evaluate(
        """async list => {
            const { mountCollection } = await import("./player/collection.js");
            const options = { title: "Mai", language: "de", start: 1 };
            mountCollection(document.querySelector("main"), list, options).show(2);
        }""",
        recorded("player-data.json"),
    )
    assert page.locator(".ws-position").inner_text() == "3 von 4"


RESTORE = """async ({ localStorage: records, files }) => {
    Object.assign(localStorage, records);
    const request = indexedDB.open("wordsquares", 1);
    request.onupgradeneeded = () => {
        const store = request.result.createObjectStore("files");
        for (const [id, file] of Object.entries(files)) {
            const bytes = Uint8Array.from(file.bytes.match(/../g), (x) => parseInt(x, 16));
            store.put({ ...file, bytes: bytes.buffer }, id);
        }
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
}"""


def test_a_browsers_storage_opens_whole(visit, server):
    expect = pytest.importorskip("playwright.sync_api").expect
    server.search(words="ru", size=2, limit=1)
    page = visit(f"{server.url}/icon.svg", locale="en")
    page.evaluate(RESTORE, recorded("browser.json"))

    page.goto(server.url)
    expect(page.locator("html")).to_have_attribute("lang", "ru")
    expect(page.locator(".length select")).to_have_value("6")
    expect(page.locator(".extras button")).to_have_text(["мои слова.csv", "ОМЕЛА"])
    page.goto(f"{server.url}/#find?pattern=ПАРУС/АГЕНТ/РЕНТА/УНТЕР/СТАРТ")
    page.locator(".result").click()
    expect(page.locator(".meaning").first).to_have_text("Ловит ветер")

    page.goto(f"{server.url}/#design")
    expect(page.locator(".editor [role=row]").first).to_have_text("ПАРУС")

    page.goto(f"{server.url}/#puzzles")
    expect(page.locator(".puzzle-list .begun")).to_have_count(2)
    expect(page.locator(".about .note").first).to_have_text("Моё определение")
    expect(page.locator(".page-options input")).to_have_value("Весна")
    expect(page.locator(".page-options select").first).to_have_value("letter")
    expect(page.locator(".kinds input").nth(2)).to_be_checked()

    page.goto(f"{server.url}/#puzzles?play=1")
    expect(page.locator('[data-place="1,1"] .ws-letter')).to_have_text("Ю")
    page.locator(".ws-next").click()
    expect(page.locator(".ws-piece.ws-used")).to_have_count(1)
