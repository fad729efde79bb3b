"""Sounds, finishing early and all four hands, in a real browser."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.harness import expect
from tests.browser.walk.seeing import button, click, press, says, seen
from tests.browser.walk.tables import YOUR_TURN, drawer, hand, hurry, play, tables

# South's last turn before the scores become certain, in a deal where that is early.
LATE = """
import hearts_edu as he
from hearts_edu import players
from hearts_edu.rules.settled import settled_after
def late(seed):
    deal = he.Deal.random(seed, "left")
    while not deal.is_over:
        deal = players.step(deal, he.bot("steady"))
    return [each for each in deal.history()[: settled_after(deal)] if each.turn == "S"][-1]
he.Table(next(deal for deal in map(late, range(99)) if deal.trick_number < 10))
"""
COUNT_NOTES = """() => {
    const start = OscillatorNode.prototype.start;
    window.notes = 0;
    OscillatorNode.prototype.start = function (at) { window.notes += 1; start.call(this, at) };
}"""


@pytest.mark.slow
def test_a_deal_is_heard_finished_early_shown_and_taken_back(browser, tmp_path):
    page = browser.voila([LATE], theme="dark", width=360, height=740, reduced_motion="reduce").page
    table = seen(tables(page), timeout=90_000)
    page.evaluate(COUNT_NOTES)
    hurry(table)
    finish = button(table, "Finish now")

    def play_until_offered():
        while says(table, YOUR_TURN) and not finish.count():
            play(table)

    expect(finish).to_have_count(0)
    play(table)
    says(table, YOUR_TURN)
    assert page.evaluate("notes") == 0
    drawer(table, "Settings").get_by_label("Sounds").check()
    page.wait_for_function("notes > 0")
    press(table, "Close")
    page.evaluate("notes = 0")
    press(table, "Undo")
    says(table, YOUR_TURN)
    assert page.evaluate("notes") == 0
    play_until_offered()
    assert page.evaluate("notes") > 0

    left = hand(table).count()
    seen(finish)
    page.screenshot(path=tmp_path / "offer.png")
    click(finish)
    says(table, "played out at once")
    page.screenshot(path=tmp_path / "result.png")
    press(table, "All four hands")
    shown = table.locator('[data-slot="hands"]')
    expect(shown).to_be_in_viewport(ratio=0.9)
    expect(shown.locator(".he-suit .he-chip")).to_have_count(52)
    page.screenshot(path=tmp_path / "hands.png")
    says(shown, "sees only its own hand")
    found = Axe().run(page, ".he-table").response["violations"]
    assert not [each["id"] for each in found if each["impact"] in ("serious", "critical")]
    press(table, "Undo")
    expect(hand(table)).to_have_count(left)
    seen(finish)

    page.reload()
    expect(drawer(seen(tables(page), timeout=90_000), "Settings").get_by_label("Sounds")).to_be_checked()
