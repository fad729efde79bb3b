import pytest

import hearts_edu as he
from hearts_edu import records
from hearts_edu.ui.explorer import PositionPicker
from hearts_edu.ui.explorer.entry import Entry
from tests.ui.figures.deals import TOTALS, played

DEAL = played()


def picker_with(*typed):
    picker = PositionPicker()
    for cards in typed:
        picker.receive("typed", {"text": str(cards)})
    return picker


@pytest.mark.parametrize(
    ("seed", "seat", "passing"), [(1, "S", "left"), (2, "E", "across"), (3, "N", "hold"), (4, "W", None)]
)
def test_clicking_a_deal_in_gives_that_seats_view_at_every_card(seed, seat, passing):
    deal = played(seed, passing)
    entry = Entry(he.Seat(seat), passing)
    for card in (*deal.dealt[seat], *deal.passes[seat], *deal.received(seat)):
        assert card in entry.open_cards
        entry = entry.click(card)
    if entry.stage == "leader":
        entry = entry.but(leader=deal.tricks[0].leader)
    for position, card in zip(deal.history(), deal.played, strict=False):
        assert entry.view == position.view(seat) and card in entry.open_cards
        entry = entry.click(card)
    assert entry.view == deal.view(seat) and entry == Entry.of(entry.view) and not entry.open_cards
    while entry.cards:
        entry = entry.undo()
    assert entry == Entry(he.Seat(seat), passing)


def test_thirteen_cards_are_the_position_at_the_pass():
    assert picker_with(DEAL.dealt["S"].pbn).view == DEAL.restart().view("S")


def test_an_incomplete_position_says_what_it_needs():
    with pytest.raises(ValueError, match=r"13 cards that you were dealt\. 2 so far"):
        _ = picker_with("QS 2C").view


def test_a_second_click_puts_a_card_back():
    picker = picker_with("QS 2C 3D")
    picker.receive("cards", {"text": "2C"})
    assert picker.state["chosen"] == ["QS", "3D"]


def test_a_pasted_position_brings_its_seat_totals_and_play():
    view = DEAL.with_totals(TOTALS).history()[14].view("E")
    picker = picker_with(records.position_text(view))
    assert picker.view == view and he.position(picker.state["text"]) == view


@pytest.mark.parametrize(
    ("before", "text", "message"),
    [
        ((), "QS 2C QS", "given twice"),
        ((), "QS 1C", "isn't a card"),
        ((DEAL.dealt["S"],), DEAL.dealt["N"][0], "isn't among the cards"),
        ((DEAL.dealt["S"], DEAL.passes["S"]), DEAL.passes["S"][0], "it was dealt to you"),
    ],
)
def test_a_card_that_cannot_be_right_is_refused_and_nothing_changes(before, text, message):
    picker = picker_with(*before)
    entry = picker.entry
    with pytest.raises(ValueError, match=message):
        picker.receive("typed", {"text": str(text)})
    assert picker.entry == entry


def test_dropping_the_pass_never_turns_passed_cards_into_plays():
    picker = picker_with(DEAL.dealt["S"], DEAL.passes["S"])
    with pytest.raises(ValueError, match="3 cards entered after your hand"):
        picker.receive("setup", {"seat": "S", "passing": "hold"})


def test_moving_seat_turns_the_whole_table():
    entry = Entry.of(DEAL.history()[10].view("S"))
    assert entry.but(seat=he.Seat.W).view.turn is entry.view.turn.left
