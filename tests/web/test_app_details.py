"""Each screen says what is true, and has the controls that users look for."""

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
    found,
    generate,
    go,
    make_puzzles,
    press,
    records,
)
from app import app as app
from app import server as server
from browser import PHONE
from browser import browser as browser
from browser import visit as visit
from wordsquares.puzzles.puzzle import LONGEST_TITLE

pytestmark = pytest.mark.slow

EMPTY_DOUBLE_SIX = "#design?pattern=" + "/".join(["......"] * 6) + "&double=1"


def test_design_searches_on_until_it_has_proven_that_there_is_no_square(app):
    page = app(language="de")
    page.locator(".masthead select").select_option("en")
    held = []
    page.route(
        "**/api/v1/design*",
        lambda x: held.append(x) if x.request.post_data_json["start"] else x.continue_(),
    )
    go(page, f"{EMPTY_DOUBLE_SIX}&words=de")
    expect(page.locator(".more")).to_contain_text("Checking words")
    press(page, "Stop")
    expect(page.locator(".count strong")).to_have_text("No square found yet")
    page.unroute_all(behavior="ignoreErrors")
    press(page, "Stopped. Go on searching")
    expect(page.locator(".count strong")).to_have_text("No square")
    expect(page.locator(".count")).to_contain_text("6 letters")


def test_the_rest_of_a_blocked_grid_is_filled_in_one_edit_that_keeps_the_letters(app):
    pattern = "CAT#.../...#.../......./##...##/......./...#.../...#..."
    page = app(f"#design?pattern={pattern.replace('#', '_')}&double=1&words=en")
    press(page, "Fill the rest")
    expect(page.locator(".count strong")).to_have_text("Complete", timeout=60_000)
    expect(page.locator(".count")).to_contain_text("Every word is in the dictionary")
    expect(cell(page, 1, 3)).to_contain_text("T")
    press(page, "Undo")
    expect_design(page, pattern)


def test_a_fill_is_dropped_when_the_grid_changes_meanwhile(app):
    page, held = app("#design?pattern=.../.../...&words=en"), []
    page.route("**/api/v1/design/fill*", held.append)
    press(page, "Fill the rest")
    expect(page.get_by_role("button", name="Stop filling")).to_be_visible()
    with page.expect_event("requestfailed", lambda request: "/fill" in request.url):
        cell(page, 1, 1).click()
        page.keyboard.type("z")
    expect(page.get_by_role("button", name="Fill the rest")).to_be_visible()
    expect_design(page, "Z../.../...")


def test_enter_reaches_a_word_down_and_confirming_a_letter_does_not(app):
    page = app("#design?pattern=BAT/.R./.E.&double=1")
    cell(page, 3, 1).click()
    page.keyboard.press("Enter")
    expect(page.locator(".slot h2")).to_have_text("Words for column 1")
    for fields in ({"isComposing": True}, {"keyCode": 229}):
        page.locator(":focus").dispatch_event("keydown", {"key": "Enter", **fields})
        expect(cell(page, 1, 1)).to_contain_class("cursor")


def test_drawing_in_single_shows_the_mirror_and_offers_double(app):
    page = app("#design")
    page.get_by_label("Cells", exact=True).check()
    cell(page, 1, 4).hover()
    expect(cell(page, 4, 1)).to_contain_class("mirror")
    press(page, "Draw freely, in Double")
    cell(page, 1, 4).click()
    expect_design(page, "...#./...../...../...../.....")


def test_sharp_s_stays_one_letter(app):
    page = app("#design?pattern=" + "/".join(["......"] * 6) + "&words=de", "de")
    for _ in range(2):
        cell(page, 1, 1).locator("input").focus()
        page.keyboard.type("straße")
        expect_design(page, "STRAßE/T...../R...../A...../ß...../E.....")
    go(page, "#find?word=fuß&words=de")
    expect(page.locator(".word input")).to_have_value("fuß")
    expect(page.locator(".word input")).to_have_css("text-transform", "none")


def test_a_ban_keeps_the_place(app):
    page = app("#find?word=s...&words=en")
    expect_status(page, r"[\d,]+ squares")
    before = page.locator(".status").inner_text()
    page.evaluate("scrollTo(0, 5000)")
    page.wait_for_function("() => document.querySelector('.result .number').textContent > 1")
    ban(page, 12)
    expect(page.locator(".status")).not_to_have_text(before)
    expect_status(page, r"[\d,]+ squares")
    assert page.evaluate("scrollY") > 4000


def test_find_filters_and_takes_shapes_doubles_and_a_required_word(app, server):
    def expect_count(**body):
        squares = found(server, words="en", **body)
        expect_status(page, f"{len(squares):,} square")
        return len(squares)

    page = app()
    generate(page, "hear")
    filtered = expect_count(word="hear", family=True)
    page.get_by_label("Family filter").uncheck()
    assert expect_count(word="hear") > filtered
    page.get_by_label("Must contain").fill("edge")
    page.get_by_label("Double squares").check()
    expect_count(word="hear", with_words=["edge"], double=True)
    page.get_by_label("Double squares").uncheck()
    page.get_by_label("Must contain").fill("end")
    page.get_by_label("Shape").select_option("triangle")
    page.reload()
    expect_count(word="hear", with_words=["end"], shape="triangle", size=4)


def test_the_editor_offers_other_clues_and_signs_are_printed(app):
    page = app(f"#puzzles?pattern={HEART}&words=en")
    make_puzzles(page, "crossword", 1)
    page.locator("[data-action=edit]").click()
    other = page.get_by_role("group", name="Other clues for HEART").get_by_role("button").first
    text = other.inner_text()
    other.click()
    page.locator("dialog textarea").last.fill("Up → ★")
    press(page, "Done")
    assert records(page)[0]["clues"][0]["text"] == text
    assert downloaded(page, page.locator("[data-format=pdf]")).read_bytes().startswith(b"%PDF")


def test_a_narrow_phone_in_russian(app):
    page = app("#puzzles", "ru", **PHONE | {"viewport": {"width": 340, "height": 600}})
    make_puzzles(page, "crossword", 4)
    assert page.evaluate("document.documentElement.scrollWidth") <= 340
    page.evaluate("scrollTo(0, 0)")
    for link in page.locator("nav a").all():
        expect(link).to_be_in_viewport(ratio=1)
    pdf = page.locator("[data-format=pdf]")
    for block in ("start", "center", "end"):
        assert pdf.evaluate(
            """(button, block) => {
                button.scrollIntoView({ block });
                const { x, y, width, height } = button.getBoundingClientRect();
                return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
            }""",
            block,
        )

    go(page, "#puzzles?play=1")
    hint = page.get_by_role("button", name="Подсказка")
    hint.evaluate("button => { for (let i = 0; i < 30; i++) button.click(); }")
    page.locator(".ws-status button").tap()
    expect(page.locator('[data-place="1,1"]')).to_be_in_viewport()


def test_listing_a_designs_squares_lifts_the_filter_for_that_search_only(app):
    page = app("#design?pattern=HEAR/E.../A.../R...")
    page.get_by_role("link", name="List them").click()
    family = page.get_by_label("Family filter")
    page.get_by_label("Best first").check()
    expect(family).not_to_be_checked()
    generate(page, "heart")
    expect(family).to_be_checked()

    family.uncheck()
    generate(page, "plant")
    expect(page.locator(".result .figure").first).to_contain_text("PLANT")
    expect(family).not_to_be_checked()


@pytest.mark.parametrize(
    ("shape", "between", "outline"),
    [
        ("Diamond", "6", "###.###/##...##/#.....#/......./#.....#/##...##/###.###"),
        ("Staircase", "3", "...####/....###/.....##/#.....#/##...../###..../####..."),
    ],
)
def test_a_shape_outlasts_a_size_that_it_does_not_come_in(app, shape, between, outline):
    page = app("#design")
    page.get_by_label(shape).check()
    expect(page.locator(".editor .gap").first).to_be_attached()
    page.get_by_label("Size").select_option(between)
    expect(page.locator(".editor [role=row]")).to_have_count(int(between))
    page.reload()
    page.get_by_label("Size").select_option("7")
    expect_design(page, outline)


@pytest.mark.parametrize("language", ["en", "ru", "de"])
def test_a_narrow_phone_shows_a_designs_name(app, language):
    page = app("#design", language, **PHONE | {"viewport": {"width": 340, "height": 600}})
    name = page.locator(".designs input")
    name.fill("Spring fair, week 3")
    assert name.evaluate("field => field.scrollWidth <= field.clientWidth")
    assert page.locator(".designs select").bounding_box()["width"] >= 180
    assert page.evaluate("document.documentElement.scrollWidth") <= 340


def test_the_page_takes_a_long_title_and_gives_its_own_advice(app):
    page = app(f"#puzzles?pattern={HEART}&words=en")
    make_puzzles(page, "crossword", 1)
    page.get_by_label("Title").focus()
    page.keyboard.insert_text("x" * (LONGEST_TITLE + 1))
    expect(page.get_by_label("Title")).to_have_value("x" * LONGEST_TITLE)
    page.get_by_label("Title").fill("")

    for clue, fault in (("A whale 🐳", "no glyph"), ("Very long. " * 450, "legibly")):
        page.locator("[data-action=edit]").click()
        expect(page.locator("dialog textarea")).to_have_count(5)
        for box in page.locator("dialog textarea").all():
            box.fill(clue)
        press(page, "Done")
        expect(page.locator(".book")).to_contain_text(re.compile(f"{fault}.*or download as HTML"))
        expect(page.locator(".book")).not_to_contain_text("write .html")
