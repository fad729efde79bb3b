"""What holds in every deal, under every house rule."""

import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearts_edu.rules import PACK, SEATS, Deal, IllegalMove, Rules, View, sort_hand
from hearts_edu.rules.chance import shuffled
from tests.rules.deals import finished_deals, passed, played, seats


@given(finished_deals())
def test_no_card_is_lost_or_copied_and_there_is_always_one_to_play(finished):
    for deal in finished.history():
        held = [card for hand in deal.hands.values() for card in hand]
        assert sort_hand([*held, *deal.played]) == PACK
        assert sum(deal.points.values()) + deal.trick.points == deal.played.points
        assert bool(deal.legal_cards) == (deal.phase == "play")


@given(finished_deals(), st.integers(0, 51))
def test_exactly_the_legal_cards_can_be_played_and_a_refusal_lists_them(finished, count):
    deal = finished.history()[count]
    for card in PACK:
        if card in deal.legal_cards:
            assert deal.play(card).played == (*deal.played, card)
        else:
            with pytest.raises(IllegalMove) as refused:
                deal.play(card)
            assert all(repr(legal) in str(refused.value) for legal in deal.legal_cards)
    assert deal == finished.history()[count]


@given(finished_deals(), st.sampled_from(["add", "subtract"]))
def test_scores_add_up_to_26_or_to_a_moon_and_ten_less_with_the_jack(deal, choice):
    if deal.phase == "moon":
        deal = deal.choose_moon(choice)
    way = choice if deal.rules.moon == "choose" else deal.rules.moon
    expected = {"add": 78, "subtract": -26}[way] if deal.shooter else 26
    assert sum(deal.scores.values()) == expected - 10 * deal.rules.jack_of_diamonds


@settings(max_examples=100)
@given(finished_deals(), seats)
def test_what_a_view_thinks_possible_always_includes_the_truth(finished, viewer):
    for deal in finished.history():
        view = deal.view(viewer)
        for seat in SEATS:
            assert set(deal.hands[seat]) <= set(view.possible[seat])
            assert view.hand_sizes[seat] == len(deal.hands[seat])
            assert not any(deal.hands[seat].of(suit) for suit in view.voids[seat])


@given(finished_deals(), seats)
def test_following_a_deal_from_one_seat_gives_that_seats_view(finished, seat):
    first, *later = finished.history()
    view = View.from_hand(
        seat,
        first.dealt[seat],
        passing=first.passing,
        passed=first.passes[seat],
        received=first.received(seat),
        leader=first.turn,
        rules=first.rules,
    )
    assert view == first.view(seat)
    for deal in later:
        view, direct = view.play(deal.played[-1]), deal.view(seat)
        assert view == direct
        assert (view.unseen, view.voids) == (direct.unseen, direct.voids)
        assert view.legal_cards == (deal.legal_cards if deal.turn == seat else ())


def twins(deal, seat):
    """Deals with the same play, in which two cards hidden from `seat` have changed hands."""
    moved = {card for cards in deal.passes.values() for card in cards}
    one, other = shuffled([s for s in SEATS if s != seat], deal.pbn)[:2]
    for a, b in zip(*([c for c in deal.hands[s] if c not in moved] for s in (one, other)), strict=False):
        swap = {a: b, b: a}
        hands = {s: [swap.get(card, card) for card in deal.dealt[s]] for s in SEATS}
        twin = Deal.from_hands(hands, deal.passing, deal.rules)
        for giver in twin.yet_to_pass:
            twin = twin.pass_cards(giver, deal.passes[giver])
        try:
            twin = played(twin, deal.played)
        except IllegalMove:
            continue
        if twin.turn == deal.turn:
            yield twin


def everything_in(view):
    return view, repr(view), vars(view).keys(), view.possible, view.legal_cards


@given(finished_deals(), seats, st.integers(0, 40))
def test_a_view_is_the_same_wherever_the_hidden_cards_lie(finished, seat, count):
    deal = finished.history()[count]
    for twin in twins(deal, seat):
        assert twin != deal
        assert everything_in(twin.view(seat)) == everything_in(deal.view(seat))


def test_a_view_holds_no_card_but_its_own_and_those_played():
    deal = passed(Deal.random(5, "across", Rules())).play("2C")
    assert list(twins(deal, "S"))
    view = deal.view("S")
    stored = pickle.dumps(view)
    inside = {card for card in PACK if b"\x8c\x02" + card.code.encode() in stored}
    assert inside == {*view.hand, *view.passed, *view.played}
