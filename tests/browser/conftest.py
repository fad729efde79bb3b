import os

import pytest

from tests.browser.harness import Browser, NoChromium, Server
from tests.browser.server import app_command


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """A test fails if any page that it opened had an error, or a request that failed or left the machine."""
    browser = item.funcargs.get("module_browser")
    if browser is None:
        return (yield)
    try:
        result = yield
    except Exception as error:
        for fault in browser.watch.take():
            error.add_note(fault)
        raise
    if faults := browser.watch.take():
        pytest.fail("\n".join(faults), pytrace=False)
    return result


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running


@pytest.fixture(scope="module")
def app():
    """The server that `hearts-edu app` starts, for a learner who has done nothing yet. It has Lab too."""
    with Server(app_command()) as running:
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
