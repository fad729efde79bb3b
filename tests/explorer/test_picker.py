import json
from pathlib import Path

import pytest

import hearts_edu as he
from hearts_edu import records
from hearts_edu.explorer import PositionPicker
from hearts_edu.explorer.entry import PositionEntry
from hearts_edu.rules import BySeat
from tests.ui.figures.deals import TOTALS, played

DEAL = played()
STORED = Path(__file__).parents[1] / "stored"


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
    entry = PositionEntry(he.Seat(seat), passing)
    for card in (*deal.dealt[seat], *deal.passes[seat], *deal.received(seat)):
        assert card in entry.open_cards
        entry = entry.click(card)
    if entry.stage == "leader":
        entry = entry.but(leader=deal.tricks[0].leader)
    for position, card in zip(deal.history(), deal.played, strict=False):
        assert entry.view == position.view(seat) and card in entry.open_cards
        entry = entry.click(card)
    assert entry.view == deal.view(seat) and entry == PositionEntry.of(entry.view) and not entry.open_cards
    while entry.cards:
        entry = entry.undo()
    assert entry == PositionEntry(he.Seat(seat), passing)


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
    entry = PositionEntry.of(DEAL.history()[10].view("S"))
    assert entry.but(seat=he.Seat.W).view.turn is entry.view.turn.left


def test_a_pasted_position_keeps_what_was_set_unless_it_states_its_own():
    rules, picker = he.Rules(jack_of_diamonds=True), PositionPicker()
    picker.entry = PositionEntry(he.Seat.E, rules=rules, totals=BySeat.of([1, 2, 3, 20]))
    picker.receive("typed", {"text": "Hand: K3.QJ62.T9.Q8754\n1. N: 2C"})
    assert (picker.view.seat, picker.view.rules, picker.view.totals["W"]) == ("E", rules, 20)
    picker.receive("typed", {"text": "South: K3.QJ62.T9.Q8754\nRules: standard\nTotals: 26 0 0 0\n1. E: 2C"})
    assert (picker.view.seat, picker.view.rules, picker.view.totals["W"]) == ("S", he.Rules(), 0)


@pytest.mark.parametrize("seat", ["N", "E"])
def test_the_browser_can_bring_back_the_entry_at_every_card(seat):
    picker = PositionPicker()
    picker.receive("setup", {"seat": seat, "passing": "left"})
    assert not picker.state["touched"]  # so an earlier position isn't erased yet
    for card in (*DEAL.dealt[seat], *DEAL.passes[seat], *DEAL.received(seat), *DEAL.played[:5]):
        if picker.entry.stage == "leader":
            picker.receive("leader", {"seat": DEAL.tricks[0].leader})
        picker.receive("cards", {"text": card.code})
        later = PositionPicker()
        later.receive("restore", {"kept": json.loads(json.dumps(picker.state["kept"]))})
        assert later.entry == picker.entry and later.state["touched"]
    picker.receive("clear", {})
    assert picker.state["kept"] is None


def test_stored_entries_come_back_and_damaged_ones_are_refused():
    picker, text = PositionPicker(), (STORED / "position.txt").read_text(encoding="utf-8")
    picker.receive("restore", {"kept": text})
    assert picker.view == he.position(text)
    picker, kept = PositionPicker(), json.loads((STORED / "seat-entry-1.json").read_bytes())
    picker.receive("restore", {"kept": kept})
    assert picker.entry.kept == kept and picker.entry.stage == "leader"
    for damaged in ({}, kept | {"version": 2}, kept | {"cards": ["QS", "QS"]}, kept | {"rules": {"x": 1}}):
        with pytest.raises(ValueError, match="can't be brought back"):
            picker.receive("restore", {"kept": damaged})
    assert picker.entry.kept == kept


@pytest.mark.parametrize("hand", ["♠ A J 7 6 5 4 ♥ 8 7 4 ♦ 8 5 2 ♣ 9", "S: AJ7654 H: 874 D: 852 C: 9"])
def test_a_hand_may_be_typed_suit_by_suit(hand):
    assert picker_with(hand).entry == picker_with("AJ7654.874.852.9").entry
