"""No tab, bookmark, file or double click loses what a user has made."""

import json
import re

import pytest

from app import (
    HEART,
    ban,
    cell,
    downloaded,
    expect,
    expect_design,
    expect_status,
    go,
    make_puzzles,
    paste_list,
    press,
    records,
    second_tab,
)
from app import app as app
from app import server as server
from browser import browser as browser
from browser import visit as visit

pytestmark = pytest.mark.slow


def rows(page):
    return page.locator(".puzzle-list > li")


def open_clues(page, index):
    page.locator("[data-action=edit]").nth(index).click()
    return page.locator("dialog textarea")


def clues(page, index=0):
    return [clue["text"] for clue in records(page)[index]["clues"]]


@pytest.fixture
def four(app):
    page = app("#puzzles")
    make_puzzles(page, "crossword", 4)
    return page


def test_undo_reverses_only_its_own_edit(four):
    first = records(four)[0]
    other = second_tab(four, "#puzzles")
    four.locator("[data-action=trash]").first.click()
    expect(rows(other)).to_have_count(3)
    open_clues(other, 0).first.fill("From the other tab")
    press(other, "Done")
    make_puzzles(other, "grid", 7)
    expect(rows(four)).to_have_count(7)

    press(four, "Undo")
    expect(rows(other)).to_have_count(8)
    assert (records(other)[0], clues(other, 1)[0]) == (first, "From the other tab")

    press(four, "Undo the last change")
    expect(four.locator(".workshop")).to_contain_text("except for what has been edited since")
    assert [record["kind"] for record in records(four)] == ["crossword", *["grid"] * 4]


def test_two_tabs_edit_two_clues_of_one_puzzle(four):
    other = second_tab(four, "#puzzles")
    mine, theirs = open_clues(four, 0), open_clues(other, 0)
    mine.nth(0).fill("One")
    theirs.nth(1).fill("Two")
    mine.nth(0).press_sequentially(" more")
    expect(mine.nth(1)).to_have_value("Two")
    expect(theirs.nth(0)).to_have_value("One more")
    other.reload()
    assert clues(other)[:2] == ["One more", "Two"]


def test_two_tabs_play_one_puzzle(four):
    other = second_tab(four, "#puzzles?play=1")
    go(four, "#puzzles?play=1")
    for page, place, letter in ((four, "1,1", "q"), (other, "3,3", "x"), (four, "5,5", "z")):
        page.locator(f'[data-place="{place}"]').click()
        page.keyboard.type(letter)
        for each in (four, other):
            expect(each.locator(f'[data-place="{place}"] .ws-letter')).to_have_text(letter.upper())
    other.reload()
    expect(other.locator(".ws-letter").filter(has_text="X")).to_have_count(1)
    assert "".join(other.locator(".ws-letter").all_text_contents()).replace(".", "") == "QXZ"


def test_bans_outlast_a_bookmark_and_back(app):
    page = app("#find?word=heart")
    banned = [ban(page), ban(page)]
    go(page, "#find?word=plant&words=en")
    expect(page.locator(".result .figure").first).to_contain_text("PLANT")
    banned.append(ban(page))
    page.go_back()
    expect(page.locator(".result .figure").first).to_contain_text("HEART")
    banned.append(ban(page))
    page.reload()
    expect(page.locator(".extras button")).to_have_text(banned)


def test_a_figure_outlasts_find_back_an_older_tab_and_new_sides(app):
    page = app("#design")
    page.get_by_label("Double").check()
    older = second_tab(page, "#" + page.url.partition("#")[2])
    cell(page, 1, 1).click()
    page.keyboard.type("heartplant")
    page.get_by_label("Cells", exact=True).check()
    cell(page, 5, 4).click()
    drawn = "HEART/PLANT/...../...../...#."
    older.reload()
    for each in (page, older):
        expect_design(each, drawn)

    page.get_by_label("Single").check()
    page.get_by_label("Double").check()
    for side in ("Rows", "Columns"):
        page.get_by_label(side).select_option("2")
    expect_design(page, "HE/PL")
    for side in ("Rows", "Columns"):
        page.get_by_label(side).select_option("5")
    expect_design(page, drawn)

    page.get_by_label("Name").fill("Mine")
    go(page, f"#find?pattern={HEART}&words=en")
    page.locator(".result").click()
    page.get_by_role("link", name="Open in Design").click()
    expect_design(page, HEART)
    press(page, "Clear the letters")
    page.get_by_label("Designs").select_option(label="Mine")
    expect_design(page, drawn)
    for _ in range(3):
        page.go_back()
    expect_design(page, drawn)

    press(page, "Remove this design")
    page.locator(".notice").get_by_role("button", name="Undo").click()
    page.reload()
    expect_design(page, drawn)


def test_a_design_keeps_its_dictionary(app):
    page = app("#design", "ru")
    cell(page, 1, 1).click()
    page.keyboard.type("парус")
    expect(page.locator(".count")).to_have_attribute("data-kind", "exact")
    go(page, "#find?word=heart&words=en")
    expect_status(page, r"\d")
    page.get_by_role("link", name="Конструктор").click()
    expect(page.locator(".proven button", has_text="АГЕНТ")).to_be_visible()


def test_a_file_keeps_its_title_and_replaces_no_newer_clue(app, four):
    four.get_by_label("Title").fill("Week 3")
    older = downloaded(four, four.locator("[data-format=json]"))
    elsewhere = app("#puzzles")
    elsewhere.locator(".workshop [type=file]").set_input_files(older)
    expect(elsewhere.get_by_label("Title")).to_have_value("Week 3")

    open_clues(four, 0).first.fill("Newer")
    press(four, "Done")
    four.locator(".workshop [type=file]").set_input_files(older)
    expect(four.locator(".notice.warning:visible")).to_contain_text("Yours are kept")
    expect(four.locator(".workshop")).not_to_contain_text("added")
    assert clues(four)[0] == "Newer"
    press(four, "Take the file's version")
    assert records(four) == json.loads(older.read_text("utf-8"))["puzzles"]
    press(four, "Undo")
    assert clues(four)[0] == "Newer"


def test_a_double_click_acts_once(four):
    four.locator("[data-action=trash]").first.dblclick(delay=50)
    expect(rows(four)).to_have_count(3)

    go(four, "#design?pattern=HEART/E..../A..../R..../T....")
    word = four.locator(".advisor[aria-busy=false] .proven button", has_text="EMBER")
    word.click()
    offered = four.locator(".advisor[aria-busy=false] .proven button").first
    expect(offered).to_contain_text("AB")
    offered.dispatch_event("click", {"detail": 2})
    expect_design(four, "HEART/EMBER/AB.../RE.../TR...")


def draw_design(page, name, letters):
    press(page, "New design")
    page.get_by_label("Name").fill(name)
    cell(page, 1, 1).click()
    page.keyboard.type(letters)


def test_undo_brings_back_each_removed_design_in_turn(app):
    page = app("#design")
    for name, letter in (("One", "a"), ("Two", "b"), ("Three", "c")):
        draw_design(page, name, letter)
    names = page.get_by_label("Designs").locator("option")
    for _ in range(2):
        press(page, "Remove this design")
    expect(names).to_have_text(["One"])
    page.keyboard.press("Control+z")
    expect(names).to_have_text(["One", "Two"])
    page.locator(".tools").get_by_role("button", name="Undo").click()
    expect(names).to_have_text(["One", "Two", "Three"])
    page.keyboard.press("Control+z")
    expect_design(page, "/".join(["....."] * 5))

    for _ in range(2):
        press(page, "Remove this design")
    expect_design(page, "A..../...../...../...../.....")
    page.locator(".notice", has_text="Three").get_by_role("button").click()
    page.locator(".notice", has_text="Two").get_by_role("button").click()
    expect(names).to_have_text(["One", "Two", "Three"])
    expect_design(page, "B..../...../...../...../.....")


FILL_THE_STORAGE = """() => {
    for (let size = 2 ** 20, n = 0; size >= 1; n++) {
        try { localStorage.setItem(n, "x".repeat(size)); } catch { size /= 2; }
    }
}"""


def test_a_bookmark_keeps_a_design_that_the_browser_has_no_room_for(app):
    page = app("#design")
    draw_design(page, "Mine", "h")
    page.evaluate(FILL_THE_STORAGE)
    page.keyboard.type("eart")
    expect(page.get_by_role("alert")).to_contain_text("Bookmark the page")
    bookmarked = second_tab(page, "#" + page.url.partition("#")[2])
    expect_design(bookmarked, "HEART/E..../A..../R..../T....")

    page.evaluate("localStorage.removeItem(0)")
    page.keyboard.type("m")
    expect(page.get_by_role("alert")).to_have_count(0)
    assert "id=" in page.url


def test_two_versions_of_a_crossword_are_one_puzzle(app):
    page = app("#puzzles")
    paste_list(page, ["blerp"])
    press(page, "Use this list")
    expect(page.locator(".coverage")).to_contain_text("0 of 1")
    make_puzzles(page, "crossword", 1)
    files = [downloaded(page, page.locator("[data-format=json]"))]
    open_clues(page, 0)
    page.locator("dialog").get_by_label("BLERP").first.fill("Our class mascot")
    press(page, "Done")
    expect(page.locator(".puzzle-list .figure")).to_have_text("")
    files.append(downloaded(page, page.locator("[data-format=json]")))
    older, newer = (json.loads(file.read_text("utf-8")) for file in files)
    assert older["puzzles"][0]["id"] != newer["puzzles"][0]["id"]

    both = older | {"puzzles": older["puzzles"] + newer["puzzles"]}
    for contents in ([older, newer], [newer, older], [both]):
        elsewhere = app("#puzzles")
        for each in contents:
            data = json.dumps(each).encode()
            file = {"name": "week.json", "mimeType": "application/json", "buffer": data}
            elsewhere.locator(".workshop [type=file]").set_input_files(file)
            expect(rows(elsewhere)).to_have_count(1)
        press(elsewhere, "Take the file's version")
        assert records(elsewhere) == contents[-1]["puzzles"][-1:]


def test_an_open_player_follows_edits_in_another_tab(four):
    player = second_tab(four, "#puzzles?play=2")
    player.locator('[data-place="1,1"]').click()
    player.keyboard.type("q")
    open_clues(four, 1).first.fill("From the other tab")
    press(four, "Done")
    expect(player.locator(".ws-clue").first).to_contain_text("From the other tab")

    four.locator("[data-action=trash]").first.click()
    expect(player.locator(".ws-position")).to_have_text("1 of 3")
    expect(player.locator('[data-place="1,1"] .ws-letter')).to_have_text("Q")
    press(four, "Remove all")
    expect(player.locator(".nothing-yet")).to_be_visible()


@pytest.mark.parametrize(
    ("word", "lists", "kept"),
    [
        ("HAUS", {"words": "de", "prefer": "en"}, "words=de&prefer=en"),
        ("HAUS", {}, "words=en"),
        ("ПАРК", {"words": "de"}, "words=ru"),
    ],
)
def test_the_first_releases_design_keeps_the_lists_that_it_had(app, word, lists, kept):
    page = app()
    expect(page.locator(".find-form")).to_be_visible()
    page.evaluate(
        """records => Object.entries(records).forEach(([name, fields]) =>
            localStorage[`wordsquares:app:${name}`] = JSON.stringify({ version: 1, ...fields }))""",
        {"design": {"pattern": f"{word}/..../..../....", "double": False}, "dictionary": lists},
    )
    page.reload()
    page.locator(".chooser select").select_option("ru" if "de" in lists.values() else "de")
    go(page, "#design")
    expect(page).to_have_url(re.compile(f"&{kept}$"))
