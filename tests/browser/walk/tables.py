"""Playing at a table, and opening everything around it."""

import re

import hearts_edu as he
from tests.browser.harness import expect
from tests.browser.walk.replays import replays, step_through
from tests.browser.walk.seeing import (
    CARD,
    COACH_MS,
    button,
    click,
    download,
    drawn,
    figures,
    press,
    says,
    seen,
)

YOUR_TURN = re.compile(r"^Your (turn|lead)[.:]")


def tables(scope):
    return scope.get_by_role("group", name="Hearts table")


def hand(table):
    return table.get_by_role("group", name="Your hand").get_by_role("button", name=CARD)


def held(table, card):
    return button(table.get_by_role("group", name="Your hand"), card.name)


def playable(table):
    return hand(table).and_(table.locator(':not([aria-description*="can\'t be played"])'))


def hurry(table):
    """Choose the fastest speed, which the page's other tables take up too."""
    press(table, "Settings")
    seen(table.get_by_label("Speed")).select_option(label="Fast")
    press(table, "Close")
    expect(table.get_by_label("Speed")).to_have_count(0)


def play(table, card=None):
    """Play a card, or else the last that may be played, and see it leave the hand."""
    says(table, YOUR_TURN)
    chosen = held(table, card) if card else button(table, playable(table).last.get_attribute("aria-label"))
    click(chosen)
    expect(chosen).to_have_count(0)


def pass_cards(table, cards=None):
    says(table, "Choose three cards")
    for card in [held(table, card) for card in cards] if cards else hand(table).all()[-3:]:
        click(card)
        expect(card).to_have_attribute("aria-pressed", "true")
    click(table.get_by_role("button", name=re.compile("^Pass (left|right|across)")))


def drawer(table, name):
    press(table, name)
    return seen(table.get_by_role("group", name=name, exact=True), width=150, height=40)


def page_over(table, name):
    """Press a button that opens a page over the notebook. Returns the dialog, and the page in it."""
    press(table, name)
    dialog = seen(table.page.get_by_role("dialog"), width=300, height=300, timeout=COACH_MS)
    return dialog, dialog.frame_locator("iframe")


def open_the_drawers(table):
    """From a new game: take a hint, pass, play, undo, and look in each drawer."""
    hurry(table)
    # The deal is any deal, and only its pass is sure to be a choice.
    press(table, "Hint")
    seen(button(table, "Tell me the idea"), timeout=COACH_MS)
    press(table, "Tell me the idea")
    press(table, "Show me what to do")
    says(table, "Show the numbers")
    pass_cards(table)
    # Unless those were the coach's three, it first says why not.
    go_on = table.get_by_role("button", name=re.compile("^Pass them"))
    expect(go_on.or_(table.get_by_text(YOUR_TURN)).first).to_be_attached(timeout=COACH_MS)
    if go_on.count():
        says(table, "Why not the")
        click(go_on)
    play(table)
    says(table, YOUR_TURN)
    press(table, "Undo")
    expect(hand(table)).to_have_count(13)
    play(table)
    says(table, YOUR_TURN)

    last = drawer(table, "Last trick")
    expect(last.get_by_role("img", name=CARD)).to_have_count(4)
    says(last, "took it")
    seen(drawer(table, "Scores").get_by_role("row", name="Total"))
    share = drawer(table, "Share")
    press(share, "Copy share code")
    code = seen(share.get_by_label("This deal's share code")).input_value()
    assert len(he.from_share_code(code).hands["S"]) == 12

    settings, card = drawer(table, "Settings"), hand(table).last
    usual = card.bounding_box()["width"]
    settings.get_by_label("Large cards").check()
    seen(card, width=usual + 2)
    settings.get_by_label("Large cards").uncheck()
    press(settings, "Close")
    press(table, "Coach")
    says(table, "like the steady bot")
    press(table, "Assume they play for themselves")
    press(table, "Go by who sits here")
    says(table, "like the steady bot")
    press(table, "Turn counting on")
    press(table, "Done")
    seen(table.get_by_role("row", name="Diamonds"))


def finish_the_deal(table):
    """Play the rest, then watch it, chart it, have it reviewed, download it and start another game."""
    for _ in range(hand(table).count()):
        play(table)
    seen(button(table, "Next deal"))

    dialog, inside = page_over(table, "Watch again")
    step_through(replays(inside).first, play=False)
    assert "plotly" in download(dialog, "Download").read_text(encoding="utf-8")
    press(dialog, "Close")
    dialog, inside = page_over(drawer(table, "Scores"), "Chart the game")
    drawn(figures(inside).first)
    press(dialog, "Close")
    (deal,) = he.read(download(drawer(table, "Share"), "Download game")).deals
    assert deal.is_over

    press(table, "Review this deal")
    seen(button(table, "Open the report"), timeout=COACH_MS)
    dialog, inside = page_over(table, "Open the report")
    seen(inside.get_by_role("heading").first)
    press(dialog, "Close")

    press(table, "Next deal")
    says(table, "Deal 2")
    form = drawer(table, "New game")
    form.get_by_label("Opponents").select_option("beginner")
    press(form, "Start the game")
    says(table, "Deal 1")
    says(table, "beginner")
