"""Play that the browser keeps, across tabs and reloads, and what a small screen shows of a table."""

import pytest

from hearts_edu.records import share_code
from tests.browser.harness import expect
from tests.browser.test_table import IMPORT, awaiting, hand, pass_three, play, press, violations
from tests.browser.test_workshop import select_and_confirm
from tests.ui.tables import held
from tests.workshop.room import INTRO

FAST = """localStorage.setItem("hearts-edu:1:prefs", '{"speed": "fast"}')"""
SAVES = "localStorage.getItem('hearts-edu:1:saves')"


def second_tab(tab):
    page = tab.page.context.new_page()
    page.on("pageerror", lambda error: tab.errors.append(str(error)))
    page.goto(tab.page.url)
    return page


def refuses_then_catches_up(older, move):
    expect(older.get_by_role("alert")).to_contain_text("Play has moved on in another tab")
    kept, step = older.page.evaluate(SAVES), older.get_attribute("data-step")
    move.click()
    expect(older.get_by_role("button", name="Catch up")).to_be_in_viewport()
    assert violations(older.page) == []
    assert (older.page.evaluate(SAVES), older.get_attribute("data-step")) == (kept, step)
    press(older, "Catch up")
    expect(older).not_to_have_attribute("data-step", step)
    expect(older.get_by_role("alert")).to_have_count(0)


def test_an_older_tab_catches_up_and_a_reload_keeps_the_settings_and_the_result(browser):
    ending = held()
    while len(ending.tricks) < 10:
        ending = ending.play(ending.legal_cards[0])
    tab = browser.voila([IMPORT, f"he.Table({share_code(ending)!r}, speed='slow')"], reduced_motion="reduce")
    first = tab.page.locator(".he-table")
    press(first, "Coach")
    press(first, "Turn counting on")
    expect(first.locator('[data-slot="counting"]')).to_be_visible()
    press(first, "Done")
    expect(first.get_by_role("button", name="Done")).to_have_count(0)
    press(first, "Settings")
    first.get_by_label("Speed").select_option("fast")
    play(first)
    awaiting(first, "play")

    second = second_tab(tab).locator(".he-table")
    press(second, "Resume")
    expect(second.locator('[data-slot="counting"]')).to_be_visible()
    expect(first.get_by_role("alert")).to_have_count(0)  # taking play up is not yet a move
    play(second)
    awaiting(second, "play")  # which the slow speed would never reach
    refuses_then_catches_up(first, first.locator('[data-legal="true"]').last)
    expect(hand(first)).to_have_count(1)
    play(first)
    awaiting(first, "onward")
    scores = first.locator(".he-score").all_inner_texts()

    tab.page.reload()
    press(first, "See how it ended")
    expect(first.locator(".he-score")).to_have_text(scores)
    expect(first.get_by_role("button", name="Review this deal")).to_be_visible()
    press(first, "Share")
    with tab.page.expect_download():
        press(first, "Download game")
    assert tab.errors == []


@pytest.mark.slow
def test_an_older_tab_overwrites_neither_a_workshop_nor_a_clubs_game(browser):
    cells = [
        f"from hearts_edu.workshop import Join; Join({INTRO.code!r})",
        "from hearts_edu.club import Club; Club()",
    ]
    tab = browser.voila(cells, reduced_motion="reduce")
    one = tab.page
    one.evaluate(FAST)
    one.get_by_label("Your name").fill("Ann")
    press(one, "Join")
    awaiting(one.locator(".he-table"), "play")
    two = second_tab(tab)
    first, second = (page.locator(".he-table").first for page in (one, two))
    awaiting(second, "play")
    for newer, older, left in ((first, second, 12), (second, first, 11)):
        select_and_confirm(newer)
        awaiting(newer, "play")
        refuses_then_catches_up(older, older.locator('[data-legal="true"]').last)
        expect(hand(older)).to_have_count(left)

    first, second = (page.locator(".he-table").nth(1) for page in (one, two))
    for page in (one, two):
        for number, name in enumerate(["Ann", "Bo"], 1):
            page.get_by_label(f"Player {number}").fill(name)
        press(page, "Deal the cards")
    press(first, "I'm Ann: show my cards")
    pass_three(first)
    press(second, "Resume")
    press(second, "I'm Bo: show my cards")
    pass_three(second)
    expect(second.locator(".he-heading")).to_contain_text("Trick 1")
    refuses_then_catches_up(first, first.get_by_role("button", name="I'm Bo"))
    expect(first.locator(".he-heading")).to_contain_text("Trick 1")
    assert tab.errors == []


@pytest.mark.slow
def test_a_phone_shows_the_verdict_and_a_wide_screen_the_whole_caption(browser):
    cells = [
        IMPORT,
        "he.lesson('01-tricks').exercise('give-her-away')",
        "he.Table(he.Game(next_passing='hold'), seed=3)",
    ]
    tab = browser.voila(cells, reduced_motion="reduce")
    exercise, game = (tab.page.locator(".he-table").nth(n) for n in range(2))
    expect(game.locator(".he-heading")).to_contain_text("No pass")
    caption_ends = game.locator(".he-heading").evaluate(
        """heading => {
            const text = document.createRange();
            text.selectNodeContents(heading);
            return text.getBoundingClientRect().right;
        }"""
    )
    assert caption_ends <= game.locator('[data-side="top"] .he-fan').bounding_box()["x"]

    tab.page.set_viewport_size({"width": 360, "height": 560})
    exercise.locator(".he-felt").evaluate("felt => felt.scrollIntoView()")
    press(exercise, "King of hearts")
    expect(exercise.locator('.he-panel[data-tone="bad"]')).to_be_in_viewport(ratio=0.9)
    assert tab.errors == []
