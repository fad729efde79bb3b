from collections import Counter
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import hearts_edu as he
from hearts_edu.players import play_out
from hearts_edu.rules import SEATS, Deal, View
from tests.rules.deals import finished_deals, seats


@given(finished_deals(), seats, st.integers(0, 52), st.booleans())
def test_each_deal_looks_like_the_view_and_could_have_been_played(deal, seat, played, infer):
    view = deal.with_totals({"N": 3, "E": 40, "S": 9, "W": 0}).history()[played].view(seat)
    for guess in he.possible_deals(view, 2, infer=infer):
        assert guess.view(seat) == view
        assert guess.history()[-1] == guess
    assert play_out(guess, "random").is_over


@pytest.mark.parametrize("infer", [False, True])
def test_deals_can_be_guessed_before_and_during_the_pass(infer):
    deal = Deal.random(1, "right")
    for now in (deal, deal.pass_cards("S", deal.hands["S"][:3])):
        (guess,) = he.possible_deals(now.view("S"), 1, infer=infer)
        assert guess.view("S") == now.view("S") and guess.hands != now.hands
        assert play_out(guess, "random").is_over


def test_a_tactic_can_guess_part_of_the_way_through_a_pass():
    hands = []

    @he.tactic("Pass one at a time.", when="pass")
    def one(view):
        hands.append(he.possible_deals(view, 1)[0].hands["S"])
        return view.hand[0]

    he.bot("random").plus(one, one, one).choose_pass(Deal.random(1).view("S"))
    assert hands == [Deal.random(1).hands["S"]] * 3


def late_view():
    """Six cards are out, and not every seat may hold each."""
    for seed in range(100):
        view = play_out(Deal.random(seed), "steady").history()[44].view("S")
        if 10 < len(layouts(view)) < 60:
            return view


def layouts(view):
    orders = permutations(view.unseen)
    splits = {tuple(frozenset(order[at : at + 2]) for at in (0, 2, 4)) for order in orders}
    return [
        dict(zip(view.others, split, strict=True))
        for split in splits
        if all(hand <= set(view.possible[seat]) for seat, hand in zip(view.others, split, strict=True))
    ]


def test_every_layout_is_equally_likely():
    view = late_view()
    deals = he.possible_deals(view, 100 * len(layouts(view)))
    counts = Counter(deal.hands for deal in deals)
    assert len(counts) == len(layouts(view)) and 60 < min(counts.values()) <= max(counts.values()) < 140


def test_the_chances_are_those_of_counting_every_layout():
    view = late_view()
    every, frame = layouts(view), he.card_chances(view)
    for card in view.unseen:
        shares = {seat: sum(card in each.get(seat, ()) for each in every) / len(every) for seat in SEATS}
        assert he.card_chances(view, card) == pytest.approx(shares) == frame.loc[card.code].to_dict()
    assert frame.sum().tolist() == pytest.approx([2] * 4) and len(frame) == 8
    assert set(he.card_chances(view, "2C").values()) == {0}


@pytest.mark.parametrize("infer", [False, True])
def test_a_passed_card_is_known_and_a_seed_repeats(infer):
    view = play_out(Deal.random(3), "steady").history()[0].view("S")
    assert he.card_chances(view, view.passed[0], infer=infer) == {"N": 0, "E": 0, "S": 0, "W": 1}
    first = he.possible_deals(view, 3, 5, infer=infer)
    assert (
        first == he.possible_deals(view, 4, 5, infer=infer)[:3] != he.possible_deals(view, 3, 6, infer=infer)
    )


def test_a_view_from_a_real_table_will_do():
    view = View.from_hand("S", Deal.random(1).hands["S"], leader=Deal.random(1).holder_of("2C")).play("2C")
    assert he.possible_deals(view, 1)[0].view("S") == view


def test_a_whole_deal_or_a_bad_count_is_refused():
    with pytest.raises(ValueError, match="one seat's view"):
        he.possible_deals(Deal.random(1))
    with pytest.raises(ValueError, match="count must be"):
        he.possible_deals(Deal.random(1).view("S"), -1)
