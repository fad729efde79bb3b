"""Live rooms in real browsers, against the real `hearts-edu host`."""

import re
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.harness import expect
from tests.browser.walk.seeing import CARD, COACH_MS, button, click, press, says, seen
from tests.browser.walk.tables import hand, hurry, pass_cards, playable, tables
from tests.rooms.process import HostProcess

NAMES = ["Ann", "Bo", "<b>Cy</b>", "Di"]


class NoJupyter:
    def end_kernels(self):
        pass


@pytest.fixture(scope="module")
def server():
    return NoJupyter()


@pytest.fixture
def host(tmp_path):
    with HostProcess(tmp_path, "--prefix", "/class/hearts") as running:
        yield running


def join(browser, link, name, **options):
    page = browser.page(reduced_motion="reduce", **options)
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    press(page, "Join")
    return page


def cards_held(page):
    return [card.get_attribute("aria-label") for card in hand(tables(page)).all()]


def play_cards(pages, count):
    """Whoever is asked for a card plays one."""
    for _ in range(count):
        while not (page := next((p for p in pages if p.locator('[data-awaits="play"]').count()), None)):
            pages[0].wait_for_timeout(100)
        chosen = button(tables(page), playable(tables(page)).last.get_attribute("aria-label"))
        chosen.press("Enter")
        expect(chosen).to_have_count(0)


def is_accessible(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), "The page scrolls sideways."
    found = Axe().run(page).response["violations"]
    assert not [
        (each["id"], each["nodes"][0]["html"]) for each in found if each["impact"] in ("serious", "critical")
    ]


def test_four_browsers_play_a_deal_through_a_reload_and_a_restart(browser, host):
    desk = browser.page()
    desk.goto(host.link)
    desk.get_by_label("Title").fill("Friday class")
    desk.get_by_label("Allow the coach's hints").check()
    press(desk, "Open the room")
    seen(desk.get_by_role("img", name="QR code"), width=120, height=120)
    assert host.secret not in desk.url
    link = desk.get_by_role("region", name="How to join").get_by_role("link").get_attribute("href")
    with desk.context.expect_page() as opened:
        desk.get_by_role("link", name="Open the projector's page").click()
    projector = opened.value
    says(projector, urlsplit(link).query.removeprefix("room="))

    phone = join(browser, link, NAMES[0], width=360, height=740, has_touch=True)
    press(phone, "Open a new table")
    pages = [phone, *(join(browser, link, name, width=900, height=700) for name in NAMES[1:])]
    for page, seat in zip(pages[1:], ("West", "North", "East"), strict=True):
        press(page, f"Sit here: {seat}")
    seen(button(phone, "Start the game"))
    is_accessible(phone)
    press(phone, "Start the game")
    for page in pages:
        hurry(tables(page))
    assert len({card for page in pages for card in cards_held(page)}) == 52
    says(phone, "<b>Cy</b>")

    # All four pass at once, and another's pass leaves a half-made choice alone.
    for card in hand(phone).all()[:3]:
        click(card)
    for page in pages[1:]:
        pass_cards(tables(page))
    press(phone, "Pass left")
    play_cards(pages, 6)

    held = cards_held(phone)
    phone.reload()
    expect(hand(phone)).to_have_count(len(held))
    assert cards_held(phone) == held
    play_cards(pages, 7)

    browser.watch.expect("WebSocket connection")
    held = [cards_held(page) for page in pages]
    host.kill()
    for page in (*pages, desk, projector):
        says(page, "The connection is lost")
    host.start()
    for page in (*pages, desk, projector):
        expect(page.get_by_text("The connection is lost")).to_have_count(0)
    assert [cards_held(page) for page in pages] == held
    says(projector, "Deal 1, trick 4")
    expect(projector.get_by_role("img", name=CARD)).to_have_count(0)
    is_accessible(desk)
    play_cards(pages, 39)

    for page in pages:
        seen(page.get_by_role("group", name="Result"))
        says(page, "Deal 1: all the hands")
    press(phone, "Your review")
    seen(phone.get_by_text("Show every decision"), timeout=COACH_MS)
    is_accessible(phone)
    press(pages[1], "Watch again")
    replay = seen(pages[1].get_by_role("dialog"), width=300, height=300, timeout=COACH_MS)
    seen(replay.frame_locator("iframe").locator(".main-svg").first, width=300, height=200, timeout=COACH_MS)
    press(replay, "Close")
    press(phone, "Next deal")
    says(phone, re.compile("The next deal waits for .*Di"))
    for page in pages[1:]:
        press(page, "Next deal")
    says(phone, "Choose three cards to pass right")
    press(phone, "Hint")
    seen(button(phone, "Tell me the idea"), timeout=COACH_MS)

    row = desk.get_by_role("listitem", name="Di")
    press(row, "Remove")
    press(row, "Yes, remove")
    says(pages[3], "The host has removed you")
    says(phone, "East")
