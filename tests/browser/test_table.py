"""The table in real JupyterLab and Voilà. Opening a tab is slow, so each test follows one story."""

import json

import pytest
from axe_playwright_python.sync_playwright import Axe

from hearts_edu.records import read
from hearts_edu.table.saved_play import SavedPlay
from tests.browser.harness import expect
from tests.ui.tables import MOON_HANDS

IMPORT = "import hearts_edu as he"
HELD = "he.Deal.random(7, passing='hold')"
SLOW_AND_CAREFUL = """
import os, time
from hearts_edu.ui.table import Button, Panel
class Slow:
    choose_pass = he.bot("steady").choose_pass
    def choose_card(self, view):
        while not os.path.exists("go"):
            time.sleep(0.05)
        return view.legal_cards[0]
def ask(move):
    a.flow.show(Panel("Are you <sure>?", tone="warn", buttons=[Button("Play it", move.proceed)]))
    return True
a.flow.seating.seat_bots(Slow(), 0)
a.flow.intercept(ask)
"""


def awaiting(table, what):
    expect(table).to_have_attribute("data-awaits", what)


def press(scope, name, **options):
    scope.get_by_role("button", name=name, exact=True).click(**options)


def hand(table):
    return table.locator(".he-hand button")


def play(table, gesture="click"):
    awaiting(table, "play")
    count = hand(table).count()
    getattr(table.locator('[data-legal="true"]').last, gesture)()
    expect(hand(table)).to_have_count(count - 1)


def pass_three(table, gesture="click"):
    awaiting(table, "pass")
    for place in (0, 5, 12):
        getattr(hand(table).nth(place), gesture)()
    getattr(table.get_by_role("button", name="Pass left"), gesture)()


def violations(page):
    found = Axe().run(page, context=".he").response["violations"]
    return [(fault["id"], [node["html"][:120] for node in fault["nodes"]]) for fault in found]


@pytest.mark.slow
def test_a_whole_deal_is_played_by_clicks_then_watched_downloaded_and_followed_by_another(browser, tmp_path):
    tab = browser.lab([IMPORT, "t = he.Table(seed=3, speed='fast', names={'N': '<b>Ann'}); t"])
    page, table = tab.page, tab.page.locator(".he-table")
    pass_three(table)
    awaiting(table, "play")
    expect(table.locator('[data-mark="new"]')).to_have_count(3)
    expect(table.locator(".he-plate").nth(2)).to_contain_text("<b>Ann")
    assert table.bounding_box()["height"] < 430
    table.locator('[data-legal="false"]').last.click()
    expect(table.locator(".he-words")).to_contain_text("must follow suit")
    assert violations(page) == []
    play(table)
    press(table, "Undo")
    expect(hand(table)).to_have_count(13)
    for _ in range(13):
        play(table)
    awaiting(table, "onward")
    scores = json.loads(tab.python("print([t.deal.scores[seat] for seat in 'SWNE'])"))
    expect(table.locator(".he-score")).to_have_text(list(map(str, scores)))

    press(table, "Watch again")
    expect(page.frame_locator(".he-page iframe").locator(".slider-container")).to_be_visible()
    press(page.locator(".he-page"), "Close")
    press(table, "Scores")
    press(table, "Chart the game")
    expect(page.frame_locator(".he-page iframe").get_by_text("Chance of winning")).to_be_visible()
    press(page.locator(".he-page"), "Close")
    press(table, "Share")
    with page.expect_download() as download:
        press(table, "Download game")
    download.value.save_as(tmp_path / "game.hearts")
    assert [read(tmp_path / "game.hearts").scores[0][seat] for seat in "SWNE"] == scores
    press(table, "Next deal")
    expect(table.locator(".he-heading")).to_have_text("Deal 2 · Pass right")

    press(table, "New game")
    table.get_by_label("Opponents").select_option("beginner")
    table.get_by_label("House rules").select_option("strict-queen")
    assert violations(page) == []
    press(table, "Start the game")
    expect(table.locator(".he-plate").nth(1)).to_contain_text("beginner")
    assert tab.python("print(t.game.rules)") == "Rules.preset('strict-queen')"
    assert tab.errors == []


@pytest.mark.slow
def test_double_clicks_a_second_table_a_reload_and_a_rerun_leave_the_game_right(browser):
    cells = [IMPORT, f"a = he.Table({HELD}, speed='fast'); a", f"b = he.Table({HELD}, speed='slow'); b"]
    tab = browser.lab(cells, height=1200, reduced_motion="reduce")
    first, second = (tab.page.locator(".he-table").nth(n) for n in range(2))
    sizes = "print(len(a.view.hand), len(b.view.hand))"
    play(first, "dblclick")
    awaiting(first, "play")
    assert tab.python(sizes) == "12 13"
    assert tab.page.evaluate("document.querySelector('.he-felt').getAnimations({subtree: true}).length") == 0
    expect(second.get_by_role("button", name="Resume")).to_have_count(0)

    # The slowest speed waits, and a click on a card meanwhile only gathers the trick.
    play(second)
    awaiting(second, "click")
    expect(second.locator(".he-trick .he-card")).to_have_count(4)
    hand(second).first.click()
    awaiting(second, "play")
    assert tab.python(sizes) == "12 12"

    # Two cards clicked while the kernel is busy: only the first counts.
    tab.page.evaluate(
        """() => { jupyterapp.shell.currentWidget.sessionContext.session.kernel
            .requestExecute({code: "import time; time.sleep(1)"}) }"""
    )
    first.locator('[data-legal="true"]').first.click()
    first.locator('[data-legal="true"]').last.click()
    expect(hand(first)).to_have_count(11)
    awaiting(first, "play")
    assert tab.python(sizes) == "11 12"

    press(first, "Share")
    press(first, "Copy share code")
    expect(first.get_by_label("This deal's share code")).to_be_visible()
    code = first.get_by_label("This deal's share code").input_value()
    press(second, "Share")
    second.get_by_label("Share code to open").fill(code[:-2])
    press(second, "Open")
    expect(tab.page.locator(".he-notice").nth(1)).to_contain_text("code")
    second.get_by_label("Share code to open").fill(code)
    press(second, "Open")
    expect(hand(second)).to_have_count(11)

    tab.reload()
    play(first)
    assert tab.python(sizes) == "10 11"
    tab.run_cell(1)
    expect(hand(first)).to_have_count(13)
    press(first, "Resume")
    expect(hand(first)).to_have_count(10)

    # A held move waits for its panel's button, and a bot that keeps the table waiting is seen to think.
    tab.python(SLOW_AND_CAREFUL)
    awaiting(first, "play")
    first.locator('[data-legal="true"]').first.click()
    expect(first.locator('.he-panel[data-tone="warn"]')).to_contain_text("Are you <sure>?")
    expect(hand(first)).to_have_count(10)
    press(first, "Play it")
    expect(first.locator(".he-words")).to_contain_text("is thinking…")
    (tab.file.parent / "go").touch()
    awaiting(first, "play")
    expect(hand(first)).to_have_count(9)
    assert tab.errors == []


@pytest.mark.slow
def test_a_table_says_that_its_kernel_has_ended_and_a_new_kernel_resumes_the_deal(browser):
    tab = browser.lab([IMPORT, "t = he.Table(speed='fast'); t"])
    table = tab.page.locator(".he-table")
    pass_three(table)
    play(table)
    play(table)
    awaiting(table, "play")
    before = tab.python("print(he.share_code(t.deal))")
    tab.end_kernel()
    expect(tab.page.locator(".he-notice")).to_contain_text("lost its kernel")
    expect(tab.page.locator(".he-notice")).to_contain_text("Your play is kept")
    # Do as the notice says, by clicks.
    expect(tab.page.locator(".he-notice")).to_contain_text("Run menu and choose Restart Kernel and Run All")
    expect(tab.page.get_by_text("No Kernel").first).to_be_attached()
    tab.page.get_by_role("menuitem", name="Run").click()
    tab.page.get_by_text("Restart Kernel and Run All Cells…").click()
    press(table, "Resume")
    expect(hand(table)).to_have_count(11)
    assert tab.python("print(he.share_code(t.deal))") == before
    play(table)


def test_the_keyboard_alone_passes_confirms_and_chooses_a_moon_and_each_play_is_announced(browser):
    moon = f"he.Deal.from_hands({MOON_HANDS!r}, 'hold', he.Rules(moon='choose'))"
    cells = [IMPORT, "t = he.Table(seed=3, confirm=True, guided=True, speed='fast'); t"]
    tab = browser.lab(cells, theme="dark")
    table, keys = tab.page.locator(".he-table"), tab.page.keyboard
    awaiting(table, "pass")
    table.get_by_role("button", name="Five of clubs").focus()
    for key in ("End", "Enter", "ArrowLeft", "Space", "ArrowLeft", "Enter", "Tab", "Enter"):
        keys.press(key)
    awaiting(table, "play")
    assert tab.python("print(t.view.passed)") == "7♥ J♥ K♠"
    keys.press("Home")
    keys.press("Enter")
    expect(table.locator('[aria-pressed="true"]')).to_have_accessible_name("Five of clubs")
    assert tab.python("print(len(t.view.hand))") == "13"
    assert violations(tab.page) == []
    keys.press("Tab")
    keys.press("Enter")
    expect(table.get_by_role("log")).to_contain_text("You play five of clubs.")
    expect(table.get_by_role("button", name="Undo")).to_have_count(0)

    awaiting(table, "play")
    tab.python(
        f"deal = {moon}\n"
        "while deal.phase == 'play': deal = deal.play(max(deal.legal_cards))\n"
        "t.flow.load(deal)"
    )
    awaiting(table, "moon")
    keys.press("Tab")
    keys.press("Enter")
    expect(table.locator(".he-result")).to_contain_text("You shot the moon!")
    expect(table.locator(".he-result")).to_contain_text("−26")
    assert tab.errors == []


@pytest.mark.slow
def test_two_people_share_a_phone_under_voila_and_resume_after_losing_the_kernel(browser):
    cells = [IMPORT, "he.Table(seed=3, people=['Ann', 'Bo'], speed='fast')"]
    tab = browser.voila(cells, width=360, height=740, has_touch=True)
    table = tab.page.locator(".he-table")
    for name in ("Ann", "Bo"):
        awaiting(table, "uncover")
        expect(hand(table)).to_have_count(0)
        # The phone changes hands. A quicker tap would be a double tap on Pass, which shows nobody's cards.
        tab.page.wait_for_timeout(600)
        table.get_by_role("button", name=f"I'm {name}").tap()
        pass_three(table, "tap")
    awaiting(table, "uncover")
    assert tab.page.evaluate(
        "[...document.querySelectorAll('.he')].every(e => e.scrollWidth <= e.clientWidth)"
    )
    assert all(plate.bounding_box()["width"] > 55 for plate in table.locator(".he-plate").all())
    tab.end_kernel()
    tab.page.get_by_text("Moving to a new Binder").click()
    assert SavedPlay.restored(tab.page.get_by_label("Your game").input_value())[0].deal.phase == "play"
    press(tab.page, "Reload")
    press(table, "Resume")
    expect(table.locator(".he-heading")).to_contain_text("Trick 1")
