"""Theme words and dictionaries hold on every path through the app."""

import re

import pytest

from app import (
    ENGLISH,
    HEART,
    expect,
    expect_first,
    expect_status,
    generate,
    go,
    load_list,
    make_puzzles,
    paste_list,
    press,
    records,
    use_list,
    word_field,
)
from app import app as app
from app import server as server
from browser import browser as browser
from browser import visit as visit

pytestmark = pytest.mark.slow

THEME = ["OCEAN", "WHALE", "CORAL", "SHARK", "WAVE", "REEF", "FISH", "DOLPHIN"]


@pytest.fixture
def themed(app):
    page = app()
    paste_list(page, THEME)
    press(page, ENGLISH.use)
    return page


def held(page):
    return {row for x in records(page) for row in x["solution"].replace("#", "/").split("/")}


def test_find_shows_marks_and_names_theme_words(themed):
    for again in (lambda: None, lambda: press(themed, "Generate"), lambda: go(themed, "#find")):
        again()
        expect_status(themed, "Theme words with a square: 7 of 8")
    themed.goto(themed.url.partition("#")[0])
    expect_status(themed, "Theme words with a square: 7 of 8")
    expect(themed.locator(".lacking")).to_contain_text("No square holds: DOLPHIN")
    for group in themed.locator(".theme-groups section").all():
        marked = group.locator(".result").first.locator(".themed").all_text_contents()
        assert group.locator("h3").inner_text() in "".join(marked)

    generate(themed, "cobra")
    expect(themed.locator(".result .figure").first).to_contain_text("COBRAOCEAN")


def test_puzzles_cover_the_theme_and_a_second_batch_takes_the_rest(themed):
    go(themed, "#puzzles")
    coverage = themed.locator(".coverage")
    expect(coverage).to_contain_text("0 of 8")
    themed.locator(".maker [type=number]").fill("2")
    make_puzzles(themed, "crossword", 2)
    first = held(themed) & {*THEME}
    expect(coverage).to_contain_text(f"{len(first)} of 8")

    themed.locator(".maker [type=number]").fill("")
    themed.locator(".maker .primary").click()
    expect(coverage).to_contain_text("8 of 8")
    assert held(themed) >= {*THEME}
    assert all(
        {*x["solution"].replace("#", "/").split("/")} & ({*THEME} - first)
        for x in records(themed)[2:]
    )

    before = records(themed)[0]
    themed.locator("[data-action=swap]").first.click()
    expect(themed.locator(".workshop")).to_contain_text(re.compile("is swapped|No other puzzle"))
    assert (records(themed)[0] != before) == ("swapped" in themed.locator(".workshop").inner_text())
    assert held(themed) >= {*THEME}
    press(themed, "Remove all")
    expect(coverage).to_contain_text("0 of 8")


def test_an_own_list_gives_drafts_and_a_swap_stays_in_it(app):
    page = app("#puzzles")
    load_list(page, "dansk.txt", "søn\nøre\nnej\nkåd\nåle\ndem\n".encode())
    use_list(page, ENGLISH, whole=True)
    page.get_by_label("Size").select_option("3")
    page.locator(".maker [type=number]").fill("1")
    make_puzzles(page, "crossword", 1)
    expect(page.locator(".puzzle-list")).to_contain_text("Clue missing")

    [first] = records(page)
    page.locator(".chooser select").select_option("en")
    page.locator("[data-action=swap]").click()
    expect(page.locator(".workshop")).to_contain_text("Puzzle 1 is swapped")
    [swapped] = records(page)
    assert {first["solution"], swapped["solution"]} == {"SØN/ØRE/NEJ", "KÅD/ÅLE/DEM"}
    page.locator("[data-action=swap]").click()
    expect(page.locator(".workshop")).to_contain_text("No other puzzle like it")
    expect(page.locator(".workshop")).not_to_contain_text("is swapped")
    assert records(page) == [swapped]

    page.locator("[data-action=edit]").click()
    expect(page.locator("dialog textarea")).to_have_count(3)
    for box, clue in zip(page.locator("dialog textarea").all(), "ABC", strict=True):
        box.fill(f"Spørgsmål {clue}")
    press(page, "Done")
    expect(page.locator(".puzzle-list")).not_to_contain_text("Clue missing")


def test_a_clue_takes_a_written_in_word_out_of_the_grid(app):
    page = app("#puzzles")
    paste_list(page, ["ocean", "blerp"])
    press(page, ENGLISH.use)
    page.locator(".maker .primary").click()
    expect(page.locator(".coverage")).to_contain_text("2 of 2")
    [index] = [i for i, x in enumerate(records(page)) if "BLERP" in x["pattern"]]
    page.locator("[data-action=edit]").nth(index).click()
    page.locator("dialog").get_by_label("BLERP").first.fill("Our class mascot")
    press(page, "Done")
    expect(page.locator(".puzzle-list .figure").nth(index)).to_have_text("")
    assert "Our class mascot" in [clue["text"] for clue in records(page)[index]["clues"]]


def test_the_results_are_those_of_the_word_in_the_field(app):
    page = app("#find?word=heart&words=en")
    expect_status(page, r"\d")
    word_field(page).fill("парус")
    page.locator(".chooser select").select_option("ru")
    expect(page.locator(".result .figure").first).to_contain_text("ПАРУС")


def test_two_versions_of_a_list_are_told_apart(app):
    page = app()
    for words in (HEART, f"{HEART}/OCEAN"):
        load_list(page, "mine.txt", words.replace("/", "\n").encode())
        use_list(page, ENGLISH, whole=True)
    expect(page.locator(".chooser optgroup").last.locator("option")).to_have_text(
        ["mine.txt (version 1, 5 words)", "mine.txt (version 2, 6 words)"]
    )
    generate(page, "heart")
    expect_first(page, HEART)


def test_a_pasted_table_of_words_can_be_taken_whole(app):
    page = app()
    page.locator(".chooser button").click()
    page.locator("dialog textarea").fill("heart\tember\nabuse\tresin\ntrend\tocean")
    press(page, "Take every cell")
    expect(page.locator(".report h3")).to_contain_text("6 words")
