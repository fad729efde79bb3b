import os

import pytest

from tests.browser.harness import Browser, NoChromium, Server


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running


# Not for the whole session: Playwright keeps an event loop running, which other tests' libraries refuse.
@pytest.fixture(scope="module")
def module_browser(server):
    """For a fixture that shares one tab among a module's tests."""
    try:
        with Browser(server) as opened:
            yield opened
            opened.close_tabs()
    except NoChromium as error:
        if os.environ.get("CI"):
            pytest.fail(str(error), pytrace=False)
        pytest.skip(str(error))


@pytest.fixture
def browser(module_browser):
    """Opens notebooks. Every tab and kernel ends with the test."""
    yield module_browser
    module_browser.close_tabs()
