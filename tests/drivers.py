"""Real Firefox and WebKit, through Selenium. A test module imports `engine` and `page`.

Every driver is given its path, so Selenium Manager never runs and nothing is downloaded.
"""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common.exceptions import (
    ElementNotInteractableException,
    StaleElementReferenceException,
    TimeoutException,
)
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE = 60
FIREFOX_PREFERENCES = {
    "intl.accept_languages": "en",
    # No traffic of the browser's own.
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "browser.safebrowsing.update.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
}
# WebKit's driver reports no errors, so a page under test runs this first. They are kept in storage,
# which outlives a reload and is shared between tabs.
RECORDER = """for (const type of ["error", "unhandledrejection"]) addEventListener(type, event => {
    const error = event.error ?? event.reason ?? event.message;
    localStorage[`uncaught:${Math.random()}`] = `${error} ${error?.stack}`;
});"""


def program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    return path or pytest.skip(f"No {' or '.join(names)} on PATH.")


@contextmanager
def firefox(env):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    env = {**env, "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}  # Or the settings server stays as it is.
    service = webdriver.FirefoxService(program("geckodriver"), env=env)
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(env):
    path = program("WebKitWebDriver")
    command = [
        program("Xvfb"),
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        "1280x1024x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            env = {**env, "DISPLAY": f":{screen.stdout.readline().strip()}", "GDK_BACKEND": "x11"}
            env["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
            options = webdriver.WebKitGTKOptions()
            options.add_argument("--automation")
            service = webdriver.WebKitGTKService(path, env=env)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


class Page:
    """The browser's current tab. Whatever takes a CSS selector waits for it."""

    def __init__(self, driver):
        self.driver, self.run = driver, driver.execute_script

    def until(self, condition, complaint=str):
        passing = [StaleElementReferenceException, ElementNotInteractableException]
        try:
            return WebDriverWait(self.driver, PATIENCE, 0.05, passing).until(lambda _: condition())
        except TimeoutException:
            raise AssertionError(f"Waited in vain. {complaint()}") from None

    def expect(self, read, wanted):
        self.until(lambda: read() == wanted, lambda: f"{read()!r} is not {wanted!r}")

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map(x => x.textContent)"
        return self.run(script, selector)

    def expect_count(self, selector, count):
        self.expect(lambda: len(self.texts(selector)), count)

    def expect_text(self, selector, start):
        """Of the first match."""
        self.expect(lambda: [text[: len(start)] for text in self.texts(selector)[:1]], [start])

    def find(self, selector, text=None):
        script = """const [selector, text] = arguments;
            return [...document.querySelectorAll(selector)].find(x =>
                x.getClientRects().length && (text === null || x.textContent === text))"""
        return self.until(lambda: self.run(script, selector, text), lambda: f"{selector} {text}")

    def click(self, selector, text=None):
        self.until(lambda: self.find(selector, text).click() or True, lambda: selector)

    def type(self, keys, holding=None):
        """Into whatever has the focus at each key."""
        actions = webdriver.ActionChains(self.driver)
        if holding:
            actions.key_down(holding).send_keys(keys).key_up(holding).perform()
        else:
            actions.send_keys(keys).perform()

    def fill(self, selector, keys):
        self.click(selector)
        self.type("a", holding=webdriver.Keys.CONTROL)
        self.type(keys)

    def drag(self, source, target):
        actions = webdriver.ActionChains(self.driver, duration=0)
        actions.click_and_hold(self.find(source)).move_to_element(self.find(target))
        actions.release().perform()

    def take_errors(self):
        """What RECORDER has kept since the last call."""
        return self.run("""return Object.entries(localStorage)
            .filter(([key]) => key.startsWith("uncaught:"))
            .map(([key, error]) => (localStorage.removeItem(key), error))""")


@pytest.fixture(scope="module", params=[firefox, webkit])
def engine(request, tmp_path_factory):
    with request.param({**os.environ, "HOME": str(tmp_path_factory.mktemp("home"))}) as driver:
        driver.set_window_size(1280, 1000)
        yield Page(driver)


@pytest.fixture
def page(engine):
    """An uncaught error that was recorded fails the test."""
    driver = engine.driver
    first = driver.current_window_handle
    yield engine
    errors = engine.take_errors()
    for handle in set(driver.window_handles) - {first}:
        driver.switch_to.window(handle)
        driver.close()
    driver.switch_to.window(first)
    driver.get("about:blank")
    assert not errors
