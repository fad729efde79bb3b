"""The browser's copy of the history, which is all that outlasts a Binder session."""

import pytest

import hearts_edu as he
from hearts_edu.history.store import History, HistoryStore
from hearts_edu.my_games import MyGames
from tests.history.playing import entry, keep, kept
from tests.ui.tables import finish_deal, held


class BrowserCopy:
    """The browser's half of the exchange."""

    text, error = "null", ""

    def open(self, widget):
        def offer():
            widget._handle_custom_msg({"kept": self.text, "channel": "history"}, [])

        def hear(message, _buffers=None):
            if message["kind"] == "error":
                self.error = message["text"]
            elif message["kind"] == "history" and message["seen"] == self.text:
                self.text = message["merged"]
            elif message["kind"] == "history":
                offer()

        widget.send = hear
        offer()
        return widget

    @property
    def deals(self):
        return list(History.from_json(self.text).deals.values())


@pytest.fixture
def browser():
    return BrowserCopy()


def my_games(browser):
    return browser.open(MyGames().children[0])


def test_a_deal_outlasts_a_server_that_is_wiped(browser):
    table = browser.open(he.Table(held()))
    finish_deal(table.flow)
    HistoryStore().path.unlink()
    assert my_games(browser).state["deals"] == 1
    assert [each.deal for each in kept()] == [table.deal]


def test_two_tables_both_reach_the_browser(browser):
    tables = [browser.open(he.Table(held(seed))) for seed in (1, 2)]
    for table in tables:
        finish_deal(table.flow)
    assert [each.deal for each in browser.deals] == [table.deal for table in tables]


def test_erasing_reaches_this_browser_and_no_other_brings_the_deals_back(browser):
    keep(entry(1))
    other = BrowserCopy()
    my_games(other)
    page = my_games(browser)
    for action in ("ask", "erase"):
        page.receive(action, {})
    assert (browser.deals, len(other.deals)) == ([], 1)
    my_games(other)
    assert other.deals == kept() == []


def test_a_newer_releases_copy_is_left_as_it_is(browser):
    browser.text = newer = '{"format": 2}'
    finish_deal(browser.open(he.Table(held())).flow)
    assert "newer hearts-edu" in browser.error
    assert (browser.text, len(kept())) == (newer, 1)
