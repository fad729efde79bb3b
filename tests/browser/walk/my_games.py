"""Playing a deal at the table, and finding it in My games."""

import re

from tests.browser.harness import PATIENCE_MS, expect
from tests.browser.server import REPOSITORY
from tests.browser.walk.pages import follow
from tests.browser.walk.seeing import CARD, COACH_MS, button, click, drawn, figures, press, says, seen
from tests.browser.walk.tables import hurry, pass_cards, play, tables

MY_GAMES, PLAY = (REPOSITORY / "notebooks" / f"{name}.ipynb" for name in ("my-games", "play"))


def play_a_deal(page):
    table = seen(tables(page).first, timeout=PATIENCE_MS)
    hurry(table)
    pass_cards(table)
    for _ in range(13):
        play(table)
    seen(button(table, "Next deal"))


def erase(page):
    press(page, "Add, move or erase")
    press(page, "Erase my games")
    press(page, "Yes, erase them")
    says(page, "Your games are erased")
    says(page, "Your first deal starts it off")


def my_games(page):
    # Another tour on this server may have finished a deal.
    seen(page.get_by_role("link", name=re.compile("^(Play a deal|Go to the table)$")))
    if button(page, "My deals").count():
        erase(page)
    address = page.url
    follow(page, "Play a deal", PLAY)
    play_a_deal(page)
    page.goto(address)
    says(page, re.compile(r"^1 of \d+$"), timeout=COACH_MS)
    says(drawn(figures(page).first), "steady")
    press(page, "My deals")
    row = seen(page.get_by_role("row").filter(has=button(page, "Open deal 1")))
    expect(row).to_contain_text(re.compile(r"\d\.\dsteady bots"))
    click(button(row, "Open deal 1"))
    says(page, "You sat South")
    seen(button(page, "Next card"))
    expect(button(page, "Deal to order")).to_have_count(0)
    expect(seen(page.get_by_role("group", name="South's hand")).get_by_role("img", name=CARD)).to_have_count(
        13
    )
    erase(page)
