"""Dealing, passing, and the life of a deal."""

import pickle
import subprocess
import sys
from dataclasses import FrozenInstanceError

import pytest

from hearts_edu.rules import PACK, SEATS, Deal, IllegalMove, Rules, cards
from tests.rules import deals
from tests.rules.deals import PLAIN

PASSES = {"N": "9C JS AS", "E": "2C KH AH", "S": "JC KD AD", "W": "QH 3S KS"}


def after_the_pass(passing="left", order="NESW"):
    deal = Deal.from_hands(PLAIN, passing)
    for seat in order:
        deal = deal.pass_cards(seat, PASSES[seat])
    return deal


def test_hands_are_read_clockwise_from_the_first_seat():
    north, east, south, west = PLAIN[2:].split()
    assert Deal.from_hands(f"S:{south} {west} {north} {east}").pbn == PLAIN


def test_a_void_is_written_as_nothing_or_a_dash():
    suit = "AKQJ1098765432"
    assert Deal.from_hands(f"N:{suit}... -.{suit}.-.- ..{suit}. ...{suit}").hands["E"] == PACK.of("H")


@pytest.mark.parametrize(
    ("hands", "message"),
    [
        (PLAIN[2:], "Write a deal as the first seat, a colon and four hands"),
        (PLAIN.rsplit(" ", 1)[0], "four hands clockwise"),
        ("X" + PLAIN[1:], "'X' isn't a seat"),
        (PLAIN.replace("852.9", "852"), "North's hand: .* needs four suits"),
        (PLAIN.replace("K3", "K1"), "West's hand: '1S' isn't a card"),
        (PLAIN.replace("K3", "A3"), "A♠ is dealt more than once, to North and West.* Nobody has K♠"),
        (PLAIN.replace("K3", "K"), "West has 12 cards. Each hand must have 13. Nobody has 3♠"),
        (PLAIN.replace("K3", "K").replace("AJ7", "AJ37"), "North has 14 cards and West has 12 cards"),
        ({"N": PACK[:13]}, "The hands leave out East, South and West"),
        ([PACK[:13]], "Give the hands by seat"),
    ],
)
def test_an_impossible_set_of_hands_is_refused_with_its_cause(hands, message):
    with pytest.raises(ValueError, match=message):
        Deal.from_hands(hands)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"passing": "up"}, "'up' isn't a way to pass. Use 'left', 'right', 'across' or 'hold'"),
        ({"rules": "strict-queen"}, r"rules must be like Rules\(\)"),
        ({"totals": {"N": 1, "E": 2, "S": 3}}, "The totals leave out West"),
        ({"totals": {"N": 1, "north": 1, "E": 2, "S": 3, "W": 4}}, "name a seat twice"),
        ({"totals": {"N": 1, "E": 2.5, "S": 3, "W": 4}}, "East's total must be a whole number, not 2.5"),
        ({"totals": {"N": True, "E": 2, "S": 3, "W": 4}}, "North's total must be a whole number"),
    ],
)
def test_an_impossible_setting_is_refused_with_its_cause(options, message):
    with pytest.raises(ValueError, match=message):
        Deal.from_hands(PLAIN, **options)


def test_a_seed_gives_the_same_hands_for_ever():
    assert Deal.random(7).pbn == "N:AQT63.Q832.52.Q8 K54.75.74.K97532 82.AKJ94.AQJ9.J6 J97.T6.KT863.AT4"
    assert Deal.random(8).pbn != Deal.random(7).pbn
    assert Deal.random().pbn != Deal.random().pbn


@pytest.mark.parametrize(("passing", "receivers"), [("left", "ESWN"), ("right", "WNES"), ("across", "SWNE")])
def test_passed_cards_go_the_way_of_the_pass_and_take_the_first_lead_with_them(passing, receivers):
    deal = after_the_pass(passing)
    for giver, receiver in zip("NESW", receivers, strict=True):
        assert deal.received(receiver) == cards(PASSES[giver])
        assert {deal.holder_of(card) for card in cards(PASSES[giver])} == {receiver}
    assert deal.turn == receivers[1]


def test_seats_may_pass_in_any_order():
    assert after_the_pass(order="WSEN") == after_the_pass()


def test_nobody_sees_received_cards_until_all_have_passed():
    deal = after_the_pass(order="NES")
    assert (deal.phase, deal.turn, deal.legal_cards, deal.yet_to_pass) == ("pass", None, (), ("W",))
    for seat in SEATS:
        assert (deal.view(seat).received, deal.view(seat).hand) == ((), deal.dealt[seat])


@pytest.mark.parametrize(
    ("chosen", "message"),
    [
        ("AS JS", "North can't pass 2 cards: a pass is exactly three cards"),
        ("AS JS 9C 7S", "North can't pass 4 cards"),
        ("AS AS JS", "North can't pass A♠ twice"),
        ("AS JS QS", "North can't pass Q♠: it isn't in that hand. Pass any three of 9♣ 2♦"),
    ],
)
def test_a_pass_is_three_different_cards_from_the_hand(chosen, message):
    with pytest.raises(IllegalMove, match=message):
        Deal.from_hands(PLAIN).pass_cards("N", chosen)


@pytest.mark.parametrize(
    ("deal", "message"),
    [
        (after_the_pass(order="NE"), "North has already passed. South and West must still pass"),
        (after_the_pass(), "the pass is over. It is South's turn"),
        (Deal.from_hands(PLAIN, "hold"), "this deal has no pass. It is East's turn"),
        (Deal.from_hands(PLAIN, None), "this deal has no pass"),
    ],
)
def test_a_pass_out_of_its_time_is_refused(deal, message):
    with pytest.raises(IllegalMove, match=message):
        deal.pass_cards("N", "4S 5S 6S")


@pytest.mark.parametrize(
    ("deal", "message"),
    [
        (after_the_pass(order="NES"), "West must still pass three cards"),
        (deals.moon(Rules(moon="choose")), "South must choose 'add'"),
        (deals.moon(), "The deal is over"),
    ],
)
def test_a_card_out_of_its_time_is_refused(deal, message):
    assert deal.legal_cards == ()
    with pytest.raises(IllegalMove, match=f"2♣ can't be played now. {message}"):
        deal.play("2C")


def test_a_deal_cannot_be_changed():
    deal = after_the_pass()
    with pytest.raises(FrozenInstanceError):
        deal.turn = "N"
    with pytest.raises(TypeError, match="can't be changed"):
        deal.hands["N"] = ()
    with pytest.raises(TypeError, match="can't be changed"):
        deal.points.update(N=1)


def test_a_deal_survives_pickling_and_serves_as_a_key():
    deal = deals.play_on(after_the_pass(), until=lambda deal: len(deal.played) == 10)
    copy = pickle.loads(pickle.dumps(deal))
    assert {deal: "found"}[copy] == "found"
    assert deals.play_on(copy) == deals.play_on(deal)


def test_history_and_restart_lead_back_through_the_deal():
    deal = deals.play_on(after_the_pass())
    history = deal.history()
    assert [len(step.played) for step in history] == list(range(53))
    assert (history[0], history[-1]) == (after_the_pass(), deal)
    assert deal.restart() == Deal.from_hands(PLAIN)


def test_a_deal_moves_to_other_house_rules_only_if_they_allow_its_play():
    deal = deals.south_to_play(deals.QUEEN_JACK_AND_HEARTS, 2).play("QS")
    assert deal.with_rules(Rules(queen_breaks_hearts=True)).hearts_broken
    with pytest.raises(IllegalMove, match="the queen can't be led"):
        deal.with_rules(Rules.preset("strict-queen"))


def test_a_deals_text_says_where_it_stands():
    deal = Deal.from_hands(PLAIN, "hold")
    assert repr(deal) == f"<Deal: trick 1, East to lead; {PLAIN}>"
    assert "trick 1, South to play after 2♣" in repr(deal.play("2C"))
    assert "passing left" in repr(Deal.from_hands(PLAIN))
    assert "over, scores N 26, E 26, S 0, W 26" in repr(deals.moon())


def test_the_rules_need_only_the_standard_library():
    code = (
        "import sys; before = set(sys.modules); import hearts_edu as he; he.Deal.random(1).view('S');"
        "print(*{name.split('.')[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["hearts_edu"]
