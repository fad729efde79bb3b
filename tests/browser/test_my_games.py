"""My games beyond its tour: JupyterLab, a wiped server, and the way on to practice."""

import pytest

from hearts_edu.history.store import History
from tests.browser.harness import PATIENCE_MS, expect
from tests.browser.server import REPOSITORY
from tests.browser.walk.my_games import MY_GAMES, erase
from tests.browser.walk.pages import follow, in_lab, in_the_app
from tests.browser.walk.seeing import COACH_MS, button, download, press, says, seen, upload
from tests.browser.walk.tables import tables

pytestmark = pytest.mark.slow
STORED, PRACTICE = REPOSITORY / "tests" / "stored", REPOSITORY / "notebooks" / "practice.ipynb"


@pytest.fixture(scope="module")
def server(app):
    return app


def history_file(server):
    (path,) = server.home.rglob("history.json")
    return path


def test_a_carried_history_outlasts_a_wiped_server_and_its_mistakes_come_up_in_practice(browser):
    page = in_the_app(browser, MY_GAMES)
    upload(page, "Upload files", STORED / "history-1.json")
    says(page, "Added 4 deals")
    says(page, "2 of", timeout=COACH_MS)
    expect(page.get_by_role("progressbar", name="Reviewing")).to_have_count(0, timeout=COACH_MS)
    history_file(browser.server).unlink()
    page.reload()
    seen(button(page, "Add, move or erase"), timeout=PATIENCE_MS)
    press(page, "Add, move or erase")
    assert len(History.from_json(download(page, "Download my games").read_bytes()).deals) == 4
    press(page, "My skill")
    address = page.url
    follow(page, "Try them in practice", PRACTICE)
    says(tables(page).first, "This is from one of your own games", timeout=PATIENCE_MS)
    page.goto(address)
    seen(button(page, "My deals"), timeout=PATIENCE_MS)
    erase(page)


def test_in_lab_a_recorded_game_is_added_opened_and_leads_to_the_table(browser):
    page = in_lab(browser, MY_GAMES)
    upload(page, "Upload files", STORED / "trick-sheet.csv")
    press(page, "Bo (East)")
    says(page, "Added 4 deals")
    press(page, "My deals")
    press(page, "Open deal 3")
    seen(page.get_by_role("group", name="Bo's hand"))
    erase(page)
    follow(page, "Play a deal", REPOSITORY / "notebooks" / "play.ipynb")
