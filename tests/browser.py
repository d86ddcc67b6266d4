"""Fixtures for tests in the system's Chromium. A test module imports `browser` and `visit`."""

import os
import shutil

import pytest

SETTING = "WORDSQUARES_CHROMIUM"
NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome"]
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="module")
def browser():
    """One for a module, because Playwright's event loop cannot run beside another."""
    names = [os.environ[SETTING]] if os.environ.get(SETTING) else NAMES
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        pytest.skip(f"No Chromium ({', '.join(names)}): put it on PATH, or its path in {SETTING}.")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        launched = playwright.chromium.launch(
            executable_path=path, args=["--disable-gpu", "--disable-quic"]
        )
        yield launched
        launched.close()


@pytest.fixture
def visit(browser):
    """Opens an address in a fresh profile. An uncaught error in the page fails the test.

    `script` runs before the page's own. Other options are those of Playwright's `new_context`.
    """
    contexts, errors = [], []

    def open_page(address, script=None, **options):
        contexts.append(context := browser.new_context(**options))
        context.set_default_timeout(15_000)
        if script:
            context.add_init_script(script)
        context.on("weberror", lambda event: errors.append(event.error.stack or event.error))
        page = context.new_page()
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors, errors
