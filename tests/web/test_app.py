"""The app's pages, used in Chromium against a real server."""

import itertools
import re
import zipfile

import pytest

from app import (
    ENGLISH,
    MARKUP,
    RUSSIAN,
    cell,
    downloaded,
    drag_a_piece,
    expect,
    expect_design,
    expect_first,
    expect_status,
    found,
    generate,
    load_list,
    make_puzzles,
    press,
    records,
    use_list,
    word_field,
)
from app import app as app
from app import server as server
from app import tongue as tongue
from browser import PHONE
from browser import browser as browser
from browser import visit as visit
from server import SERVE, running_server

pytestmark = pytest.mark.slow


def test_find_orders_explains_bans_and_goes_back(app, server, tongue):
    page = app(language=tongue.code, permissions=["clipboard-read", "clipboard-write"])
    request = {"word": tongue.word, "words": tongue.code, "family": True}
    squares = found(server, **request)
    expect(word_field(page)).to_be_focused()
    generate(page, tongue.word.lower())
    expect_status(page, tongue.squares.format(len(squares)))
    expect_first(page, squares[0])

    text = "".join(square.replace("/", "\n") + "\n\n" for square in squares)
    assert downloaded(page, page.locator(".tool").last).read_text("utf-8") == text
    page.locator(".tool").first.click()
    expect(page.locator(".toasts p")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == text

    [best] = found(server, **request, best=1)
    page.get_by_label(tongue.best).check()
    expect_first(page, best)
    page.locator(".result").first.click()
    about = {"word": tongue.word, "words": tongue.code}
    meaning = server.client.get("/meaning", params=about).json()["meaning"]
    expect(page.locator("dialog li p").first).to_have_text(meaning)
    banned = best.split("/")[1]
    press(page, tongue.ban.format(banned))
    fewer = tongue.squares.format(len(found(server, **request, without_words=[banned])))
    expect_status(page, fewer)

    page.reload()
    expect_status(page, fewer)
    expect(page.locator(".extras button")).to_have_text(banned)
    page.go_back()
    expect(page.get_by_label(tongue.best)).not_to_be_checked()
    expect_status(page, fewer)
    page.locator(".extras button").click()
    expect_status(page, tongue.squares.format(len(squares)))


def test_a_random_word_is_shown_and_a_hopeless_one_has_a_next_step(app, tongue):
    page = app(language=tongue.code)
    page.locator(".length select").select_option("4")
    press(page, tongue.generate)
    expect(word_field(page)).to_have_value(re.compile(r"^\S{4}$"))
    drawn = word_field(page).input_value()
    page.reload()
    expect(page.locator(".result .figure").first).to_have_text(re.compile(f"^{drawn}"))
    word_field(page).dblclick()
    expect(word_field(page)).to_have_value("")

    # The server looks for a step only briefly, so a busy machine may need another try.
    for _ in range(10):
        generate(page, tongue.hopeless)
        expect_status(page, tongue.none)
        expect(page.locator(".reason p")).not_to_be_empty()
        if page.locator(".step").count():
            break
    page.locator(".step").click()
    expect(page.locator(".result .figure").first).to_contain_text(tongue.hopeless)

    generate(page, "a1")
    expect(page.get_by_role("alert")).to_contain_text("1")
    page.locator(".word-box button").click()
    expect(word_field(page)).to_have_value("")


def test_stop_closes_the_connection(app, tongue):
    # Double diamonds are too many to finish, and come too slowly to reach the server's limit.
    diamond = "/".join(("." * width).center(9, "_") for width in (1, 3, 5, 7, 9, 7, 5, 3, 1))
    page = app(f"#find?pattern={diamond}&double=1&words=en", tongue.code)
    expect(page.locator(".result").first).to_be_visible()
    with page.expect_event("requestfailed", lambda request: "/search" in request.url):
        press(page, tongue.stop)
    expect_status(page, tongue.stopped)
    expect(page.locator(".status")).to_be_focused()


def test_a_million_squares_are_all_in_reach_and_few_are_drawn(app):
    page = app()
    words = ["".join(letters) for letters in itertools.product("abcdefghijk", repeat=3)]
    load_list(page, "dense.txt", "\n".join(words).encode())
    use_list(page, ENGLISH, whole=True)
    page.get_by_label("Family filter").uncheck()  # Three letters can spell an unfit word.
    generate(page, "...")
    # Two rows are equal where three pairs of letters are, and all three where all letters are.
    total = 11**6 - 3 * 11**3 + 2 * 11
    expect_status(page, f"{total:,} squares")
    assert page.locator(".result").count() < 200
    assert page.evaluate("document.documentElement.scrollHeight") < 10_000_000

    focused = page.locator(".result:focus .number")
    page.locator(".jump input").fill("1000000")
    page.keyboard.press("Enter")
    expect(focused).to_have_text("1,000,000")
    expect(focused).to_be_in_viewport()
    top = focused.bounding_box()["y"]
    page.evaluate("scrollBy(0, 100)")
    page.wait_for_function(
        """top => Math.abs(document.querySelector(".result:focus .number")
            .getBoundingClientRect().y - top) < 3""",
        arg=top - 100,
    )
    for key, number in (("ArrowRight", 1_000_001), ("End", total), ("Home", 1)):
        page.keyboard.press(key)
        expect(focused).to_have_text(f"{number:,}")
        expect(focused).to_be_in_viewport()
    page.evaluate("scrollTo(0, 1e9)")
    expect(page.locator(".result .number").last).to_have_text(f"{total:,}")
    expect(page.locator(".result").last).to_be_in_viewport()


def test_an_own_list_is_remembered_and_shown_as_text(app, tongue):
    lines = ["word;clue", *(f"{word.lower()};{MARKUP}" for word in tongue.words)]
    page = app(language=tongue.code)
    load_list(page, f"{MARKUP}.csv", "\r\n".join(lines).encode(tongue.encoding))
    expect(page.locator(".report h3")).to_contain_text(f"{MARKUP}.csv: 5")
    expect(page.locator(".sample")).to_contain_text(tongue.word)
    use_list(page, tongue, whole=True)
    page.reload()
    expect(page.locator(".chooser :checked")).to_have_text(f"{MARKUP}.csv")
    generate(page, tongue.word)
    expect_status(page, tongue.squares.format(1))
    expect_first(page, tongue.square)
    page.locator(".result").click()
    expect(page.locator(".meaning")).to_have_text([MARKUP] * 5)
    expect(page.locator("img[src=x]")).to_have_count(0)


def test_an_own_list_outlives_the_server(app):
    with running_server() as first:
        page = app(language="ru", url=first.url)
        load_list(page, "мои.txt", RUSSIAN.square.replace("/", "\n").encode("cp1251"))
        use_list(page, RUSSIAN, whole=True)
    generate(page, "парус")
    expect(page.get_by_role("alert")).to_contain_text("не отвечает")

    with running_server((*SERVE, "--port", first.url.rpartition(":")[2])) as second:
        assert second.url == first.url
        page.get_by_role("alert").get_by_role("button").click()
        expect_status(page, RUSSIAN.squares.format(1))
        expect_first(page, RUSSIAN.square)


AS_THE_FIRST_RELEASE = """async (encoding) => {
    const shelf = await import("/js/lists/shelf.js");
    const { ownLists, upload } = await import("/js/lists/own-lists.js");
    const [{ id }] = ownLists();
    const { readAs, ...source } = await shelf.take(id);
    await shelf.put(id, source);
    const { words, language } = await upload({ ...source, readAs: encoding });
    const lists = [{ id, name: source.name, words, language }];
    localStorage.removeItem(`wordsquares:app:list:${id}`);
    localStorage["wordsquares:app:lists"] = JSON.stringify({ version: 1, lists });
    return readAs;
}"""


def test_a_list_stored_with_no_encoding_keeps_the_one_that_it_was_read_in(app):
    with running_server() as first:
        page = app(url=first.url)
        load_list(page, "pl.txt", "żuk\nule\nket\nłąka\ngęś\nsłońce\nkot".encode("cp1250"))
        use_list(page, ENGLISH, whole=True)
        assert page.evaluate(AS_THE_FIRST_RELEASE, "cp1250") not in (None, "cp1250")

    with running_server((*SERVE, "--port", first.url.rpartition(":")[2])):
        page.reload()
        generate(page, "ż..")
        expect_first(page, "ŻUK/ULE/KET")


def test_a_short_list_pasted_or_dropped_is_suggested_as_theme_words(app, tongue):
    page = app(f"#find?word={tongue.word}", tongue.code)
    page.locator(".chooser button").click()
    page.locator("dialog textarea").fill("\n".join(tongue.words))
    expect(page.locator(".uses input").last).to_be_checked()
    press(page, tongue.use)
    expect_first(page, tongue.square)
    expect(page.locator(".chooser select")).to_have_value(tongue.code)

    dropped = page.evaluate_handle(
        """text => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([text], "dropped.txt"));
            return transfer;
        }""",
        tongue.word,
    )
    page.dispatch_event("main", "drop", {"dataTransfer": dropped})
    expect(page.locator(".report h3")).to_contain_text("dropped.txt: 1")
    page.locator(".saved-lists .square").click()
    expect(page.locator(".extras button")).to_have_count(0)


def test_design_mirrors_counts_offers_words_and_undoes(app, server, tongue):
    page = app("#design", tongue.code)
    cell(page, 1, 1).click()
    page.keyboard.type(tongue.word.lower())
    begun = "/".join([tongue.word, *(letter + "...." for letter in tongue.word[1:])])
    expect_design(page, begun)
    squares = found(server, word=tongue.word, words=tongue.code)
    expect(page.locator(".count")).to_contain_text(tongue.squares.format(len(squares)))
    second_words = {square.split("/")[1] for square in squares}
    expect(page.locator(".proven button")).to_have_count(len(second_words))
    assert set(page.locator(".proven button").all_inner_texts()) == second_words

    for word in tongue.words[1:]:
        page.locator(".advisor[aria-busy=false]").get_by_role("button", name=word).click()
    expect(page.locator(".count")).to_contain_text(tongue.complete)
    for _ in tongue.words[1:]:
        page.keyboard.press("Control+z")
    expect_design(page, begun)
    page.keyboard.press("Control+Shift+z")
    press(page, tongue.undo)
    page.reload()
    expect_design(page, begun)

    expect(page.locator(".proven button")).to_have_count(len(second_words))
    expect(page.locator(".unlisted")).to_have_count(0)
    cell(page, 2, 2).click()
    nonsense = "QQQQ" if tongue.code == "en" else "ЪЪЪЪ"
    page.keyboard.type(nonsense)
    expect(page.locator(".count")).to_contain_text(tongue.none)
    expect(page.locator(".unlisted")).to_contain_text(nonsense)
    page.keyboard.press("Backspace")
    expect(cell(page, 5, 2)).to_have_text("")


def test_design_takes_shapes_cells_and_double_squares(app, tongue):
    page = app("#design", tongue.code)
    page.get_by_label(tongue.diamond).check()
    expect_design(page, "##.##/#...#/...../#...#/##.##")
    page.get_by_label(tongue.cells, exact=True).check()
    cell(page, 1, 2).click()
    expect_design(page, "#..##/....#/...../#...#/##.##")
    page.get_by_label(tongue.double).check()
    cell(page, 1, 4).click()
    expect_design(page, "#...#/....#/...../#...#/##.##")
    page.locator(".sides select").last.select_option("3")
    expect_design(page, "#../.../.../#../##.")

    billions = "..._.../..._.../..._..."
    page.evaluate("address => location.hash = address", f"#design?pattern={billions}&double=1")
    expect(page.locator(".count[data-kind=estimate]")).to_contain_text(tongue.about)


def test_design_gives_no_number_that_the_sample_does_not_support(app):
    def answer(route):
        route.fulfill(json=route.fetch().json() | {"count": {"squares": 0, "exact": False}})

    page = app()
    page.route("**/api/v1/design*", answer)
    page.evaluate("location.hash = '#design?pattern=HEART/E..../A..../R..../T....'")
    expect(page.locator(".count strong")).to_have_text("It can be completed")


def test_design_never_shows_the_answer_to_an_earlier_grid(app, server):
    # The answer for H alone is held back, deaf to cancelling, until the later one is shown.
    script = """
        const realFetch = fetch;
        window.fetch = async (url, options) => {
            if (!options?.body?.includes?.('"pattern":"H..../')) return realFetch(url, options);
            const answer = await (await realFetch(url, { ...options, signal: null })).json();
            await new Promise(resolve => window.release = resolve);
            return { ok: true, json: async () => answer };
        };"""
    page = app("#design", script=script)
    cell(page, 1, 1).click()
    page.keyboard.type("heart")
    count = f"{len(found(server, word='heart', words='en'))} squares"
    expect(page.locator(".count strong")).to_have_text(count)
    page.wait_for_function("() => Boolean(window.release)")
    page.evaluate("async () => { release(); await new Promise(requestAnimationFrame); }")
    assert page.locator(".count strong").inner_text() == count
    assert all(word[0] == "E" for word in page.locator(".proven button").all_inner_texts())


def test_a_batch_is_edited_swapped_downloaded_and_opened_again(app, tongue):
    page = app("#puzzles", tongue.code)
    page.locator(".maker select").nth(0).select_option("easy")
    page.locator(".maker select").nth(2).select_option("4")
    page.locator(".maker [type=number]").fill("2")
    make_puzzles(page, "crossword", 2)
    page.wait_for_function("() => document.querySelector('.paper img').naturalWidth > 0")

    page.locator("[data-action=edit]").first.click()
    page.locator("dialog textarea").first.fill(MARKUP)
    page.reload()
    expect(page.locator(".about .note").first).to_have_text(MARKUP)
    before = records(page)
    page.locator("[data-action=swap]").last.click()
    expect(page.get_by_role("button", name=tongue.undo, exact=True)).to_be_visible()
    after = records(page)
    assert after[0] == before[0]
    assert after[1]["solution"] not in [record["solution"] for record in before]
    assert (after[1]["kind"], after[1]["grade"]) == ("crossword", "easy")

    zipped = ["svg", "ipuz", "puz"]
    if tongue.code == "ru":  # A .puz grid cannot hold Cyrillic.
        expect(page.locator(".downloads")).to_contain_text("Выберите формат .ipuz")
        expect(page.locator(f"[data-format={zipped.pop()}]")).to_be_hidden()
    formats = ["pdf", "html", "json", *zipped]
    files = {x: downloaded(page, page.locator(f"[data-format={x}]")) for x in formats}
    assert files["pdf"].read_bytes().startswith(b"%PDF")
    assert after[0]["id"] in files["html"].read_text("utf-8")
    for ending in zipped:
        with zipfile.ZipFile(files[ending]) as archive:
            assert archive.namelist() == [f"puzzles-1.{ending}", f"puzzles-2.{ending}"]

    page.locator(".contents footer button").click()
    expect(page.locator(".nothing-yet")).to_be_visible()
    picker = page.locator(".workshop [type=file]")
    picker.set_input_files({"name": "bad.json", "mimeType": "text/plain", "buffer": b"{"})
    expect(page.get_by_role("alert")).to_contain_text("bad.json")
    picker.set_input_files(files["json"])
    expect(page.locator(".puzzle-list > li")).to_have_count(2)
    assert records(page) == after


def test_one_square_is_played_as_all_four_kinds(app, tongue):
    page = app(f"#find?pattern={tongue.square}&words={tongue.code}", tongue.code)
    page.locator(".result").click()
    page.locator("dialog .primary").click()
    for total, kind in enumerate(["crossword", "grid", "jigsaw", "fill-in"], 1):
        make_puzzles(page, kind, total)
    assert {record["solution"] for record in records(page)} == {tongue.square}

    page.locator(".contents .primary").click()
    page.locator('[data-place="1,1"]').click()
    page.keyboard.type(tongue.word)
    page.reload()
    expect(page.locator('[data-place="5,1"] .ws-letter')).to_have_text(tongue.word[-1])
    for number in range(1, 5):
        expect(page).to_have_url(re.compile(f"play={number}$"))
        if number == 3:
            drag_a_piece(page)
        hint = page.get_by_role("button", name=tongue.hint)
        hint.click()
        expect(page.locator(".ws-status")).not_to_be_empty()
        hint.evaluate("button => { for (let i = 0; i < 30; i++) button.click(); }")
        expect(page.locator(".ws-solved")).to_be_visible()
        page.locator(".ws-next").dispatch_event("click")
    page.locator(".play > a").click()
    expect(page.locator(".puzzle-list .done")).to_have_count(4)


@pytest.mark.parametrize(
    "script",
    [
        """// The script also runs on a new tab's blank page, which has no storage.
        const storage = location.href === "about:blank" ? { setItem() {} } : localStorage;
        for (const name of ["settings", "dictionary", "lists", "design", "puzzles", "maker"]) {
            storage.setItem(`wordsquares:app:${name}`, JSON.stringify({
                version: 1, language: 7, length: {}, words: "gone", without: 3, lists: [null, 4],
                pattern: "./..", entries: [null, { record: { kind: "grid" } }], count: "x",
            }));
        }
        storage.setItem("wordsquares:app:pages", "{");""",
        """for (const name of ["localStorage", "indexedDB"]) {
            Object.defineProperty(window, name, { get() { throw new Error("blocked"); } });
        }""",
    ],
    ids=["damaged", "blocked"],
)
def test_the_app_works_with_bad_storage(app, script):
    page = app(script=script)
    load_list(page, "mine.txt", ENGLISH.square.replace("/", "\n").encode())
    use_list(page, ENGLISH, whole=True)
    generate(page, "heart")
    expect_status(page, "1 square")
    page.get_by_role("link", name="Design").click()
    expect(page.locator(".count strong")).to_have_text("1 square")
    page.get_by_role("link", name="Puzzles").click()
    page.locator(".maker [type=number]").fill("1")
    make_puzzles(page, "fill-in", 1)


def test_a_phone_fits_every_screen_in_every_language(app):
    page = app("#puzzles?pattern=HEART/EMBER/ABUSE/RESIN/TREND&words=en", **PHONE)
    make_puzzles(page, "crossword", 1)
    screens = {"find?word=heart": ".result", "design": ".proven button", "puzzles": ".paper img"}
    for language in ("de", "ru", "en"):
        page.locator(".masthead select").select_option(language)
        expect(page.locator("html")).to_have_attribute("lang", language)
        for address, sign in screens.items():
            page.evaluate("address => location.hash = address", address)
            expect(page.locator(sign).first).to_be_visible()
            assert page.evaluate("document.documentElement.scrollWidth") <= 360
            tree = page.locator("body").aria_snapshot()
            unnamed = r"- (button|link|textbox|combobox|radio|switch|spinbutton)( \[|:|$)"
            assert not re.findall(unnamed, tree, re.MULTILINE)
