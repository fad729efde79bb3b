"""The coach in real JupyterLab. Opening a tab is slow, so one story covers it all."""

import re

import pytest

from hearts_edu.records import share_code
from tests.browser.harness import expect
from tests.browser.test_table import awaiting, hand, press, violations
from tests.coach.positions import last_chance_for_high


@pytest.mark.slow
def test_hints_the_tutor_and_counting_lead_on_to_a_review_and_a_retry(browser):
    code = share_code(last_chance_for_high())
    tab = browser.lab(["import hearts_edu as he", f"t = he.Table({code!r}, speed='fast'); t"])
    page, table = tab.page, tab.page.locator(".he-table")
    queen = table.locator(".he-hand").get_by_role("button", name="Queen of spades")
    awaiting(table, "play")

    press(table, "Hint")
    expect(table).to_contain_text("East has a total of 87", timeout=180_000)  # numba may have to compile
    press(table, "Tell me the idea")
    expect(table).to_contain_text("you need the game to go on")
    expect(table.locator('[data-mark="good"]')).to_have_count(0)
    press(table, "Show me what to do")
    expect(table.locator('[data-mark="good"]')).to_have_count(1)
    expect(table).to_contain_text("the coach will say why not")
    queen.click()
    expect(table).to_contain_text("Why not the Q♠?")
    expect(hand(table)).to_have_count(12)
    press(table, "Show me")
    expect(table).to_contain_text("These are not the real hands")
    both_ways = table.get_by_role("button", name=re.compile("^Play the"))
    both_ways.click()
    expect(table).to_contain_text("With the Q♠. In trick 2, East takes the Q♠")
    expect(both_ways).to_have_count(2)
    both_ways.first.click()
    expect(table).to_contain_text(re.compile(r"With the Q♠\..*With the (?!Q♠)"))
    assert not violations(page)
    press(table, "Back to the game")
    figures = table.get_by_role("columnheader", name="Win")
    expect(figures).to_be_hidden()
    table.get_by_text("Show the numbers").click()
    expect(figures).to_be_visible()

    for label in ("Coach", "Turn tutor on", "Turn counting on", "Done"):
        press(table, label)
    expect(table.get_by_role("row", name="Diamonds (10)")).to_be_visible()
    queen.click()
    expect(table).to_contain_text("Are you sure?")
    assert not violations(page)
    press(table, "Take it back")
    expect(table.get_by_role("button", name="Take it back")).to_have_count(0)
    expect(hand(table)).to_have_count(12)
    queen.click()
    press(table, "Play it anyway")
    expect(hand(table)).to_have_count(11)

    tab.python("t.flow.autoplay()")
    press(table, "Review this deal")
    expect(table).to_contain_text("Trick 2: you played the Q♠, a blunder")
    press(table, "Retry your mistakes")
    expect(table).to_contain_text("Find something better")
    awaiting(table, "play")
    queen.click()
    expect(table).to_contain_text("That is what you chose before")
    press(table.locator(".he-hand"), "Seven of clubs")
    expect(table).to_contain_text("Yes")
    press(table, "Back to the game")
    press(table, "Open the report")
    report = page.frame_locator(".he-page iframe")
    expect(report.get_by_role("heading", name="Your mistakes, costliest first")).to_be_visible()
    expect(report.locator(".js-plotly-plot").first).to_be_visible()
    assert not tab.errors
