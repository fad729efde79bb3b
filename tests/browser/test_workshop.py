"""A workshop from end to end: the leader's notebook and a learner's, both as web pages."""

import pytest

from hearts_edu.workshop import Workshop
from hearts_edu.workshop.handins import HandIn
from tests.browser.harness import expect
from tests.browser.test_table import awaiting, hand, press, violations
from tests.workshop.room import INTRO, chat, hand_in

NAME = "<b>Zoë</b>"
BINDER = "https://mybinder.org/v2/gh/OWNER/REPO/HEAD"


def select_and_confirm(table):
    awaiting(table, "play")
    count = hand(table).count()
    table.locator('[data-legal="true"]').last.click()
    confirm = table.locator(".he-felt [data-primary]:not([aria-disabled])")
    expect(confirm).to_contain_text("Play ")
    expect(hand(table)).to_have_count(count)
    confirm.click()
    expect(hand(table)).to_have_count(count - 1)


@pytest.mark.slow
def test_a_learner_joins_outlasts_a_lost_kernel_and_gets_a_result_code_that_counts(browser):
    learner = browser.voila("notebooks/workshop.ipynb", reduced_motion="reduce")
    page, table = learner.page, learner.page.locator(".he-table")
    page.evaluate("""localStorage.setItem("hearts-edu:1:prefs", '{"speed": "fast"}')""")
    page.get_by_label("Your name").fill(NAME)
    page.get_by_label("Workshop code").fill(INTRO.code[:-1])
    press(page, "Join")
    expect(page.get_by_role("alert").first).to_contain_text("letter by letter")
    page.get_by_label("Workshop code").fill(INTRO.code.lower())
    press(page, "Join")
    select_and_confirm(table)
    awaiting(table, "play")
    expect(table.get_by_role("button", name="Undo")).to_have_count(0)
    expect(table.get_by_role("button", name="Hint")).to_have_count(0)

    page.reload()  # which gives it a new kernel
    expect(hand(table)).to_have_count(12)
    for _ in range(12):
        select_and_confirm(table)
    expect(page.get_by_text("Your result code: 1 of 2 deals")).to_be_visible()
    assert violations(page) == []
    handed_in = HandIn.read(page.locator(".hw-code").inner_text(), INTRO)
    assert (handed_in.name, len(handed_in.deals)) == (NAME, 1)

    page.get_by_text("Join another workshop").click()
    page.get_by_label("Workshop code").fill(INTRO.code[:-1])
    press(page, "Copy result code")
    expect(page.get_by_role("status").filter(has_text="Copied")).to_be_visible()
    page.get_by_label("Workshop code").press("Enter")
    expect(page.get_by_text("letter by letter")).to_be_visible()
    expect(page.get_by_text("Copied.")).to_have_count(0)
    page.get_by_label("Workshop code").fill(Workshop(2).code)
    press(page, "Join")
    expect(hand(table)).to_have_count(13)
    press(page, "Not you?")
    expect(page.get_by_text(f"({INTRO.code}): 1 of 2 deals")).to_be_visible()
    assert not learner.errors


@pytest.mark.slow
def test_a_leader_makes_a_pack_pastes_the_chat_and_opens_the_debrief(browser):
    leader = browser.voila("notebooks/leader.ipynb")
    page = leader.page
    link = page.get_by_label("The link that learners will open")
    link.fill(f"{BINDER}?urlpath=lab%2Ftree%2Flessons%2F01-tricks.ipynb")
    link.blur()
    expect(link).to_have_value(f"{BINDER}?urlpath=voila/render/notebooks/workshop.ipynb")
    press(page, "Make the pack")
    page.locator(".hw-code").wait_for()
    expect(page.locator(".hw-code")).to_have_text(INTRO.code)
    log = chat(hand_in("Ann", count=1), hand_in(NAME, "beginner", count=1)) + hand_in("Bo").code[:-5]
    page.get_by_label("Paste the chat").fill(log)
    press(page, "Add these results")
    expect(page.get_by_text("Counted: 2 players")).to_be_visible()
    expect(page.get_by_text("(probably Bo)")).to_be_visible()
    assert violations(page) == []
    with page.expect_popup() as opened:
        press(page, "Open the debrief")
    debrief = opened.value
    debrief.locator(".standings").wait_for()
    expect(debrief.locator(".standings bdi")).to_have_text(["Ann", NAME])
    decision = debrief.locator(".coached").first
    expect(decision.locator(".verdict").first).to_be_hidden()
    decision.get_by_text("The coach's view").click()
    expect(decision.locator(".verdict", has_text="best")).to_be_visible()

    press(page, "Played with real cards")
    for row in ("1,1,13,5,0,8", "1,1,5,13,0,8"):
        sheet = f"Table,Deal,North,East,South,West\n{row}".encode()
        with page.expect_file_chooser() as chooser:
            press(page, "Upload a sheet")
        chooser.value.set_files({"name": "room.csv", "mimeType": "text/csv", "buffer": sheet})
        expect(page.get_by_label("Table 1, Deal 1, North")).to_have_value(row.split(",")[2])
    expect(page.get_by_text("room-2.csv replaces room.csv")).to_be_visible()
    page.get_by_label("Table 1, Names, West").fill("Wes")  # and the box keeps the focus
    expect(page.get_by_role("button", name="Leave out Wes")).to_be_visible()
    page.reload()
    expect(page.get_by_label("Table 1, Names, West")).to_have_value("Wes")
    press(page, "Remove room-2.csv")
    expect(page.get_by_text("Counted: 2 players")).to_be_visible()
    expect(page.get_by_label("Table 1, Deal 1, North")).to_have_value("")
    assert violations(page) == []
    assert not leader.errors
