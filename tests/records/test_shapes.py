"""Shapes and splits as constraints, and exact chances from one seat's view."""

from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import comb, factorial, prod

import pytest

import hearts_edu as he
from hearts_edu.players import play_out
from hearts_edu.records import ConstraintError, as_constraint, deals_where
from hearts_edu.records.dealing import chance_that
from hearts_edu.rules import Card, Deal, IllegalMove


def shape_of(hand):
    return tuple(len(hand.of(suit)) for suit in "SHDC")


def by_formula(*lengths):
    orders = factorial(4) // prod(map(factorial, Counter(lengths).values()))
    return Fraction(orders * prod(comb(13, length) for length in lengths), comb(52, 13))


@pytest.mark.parametrize("lengths", [(4, 3, 3, 3), (4, 4, 3, 2), (5, 4, 3, 1), (10, 1, 1, 1), (13, 0, 0, 0)])
def test_a_shape_its_opposite_and_a_split_are_counted_exactly(lengths):
    written = "-".join(map(str, lengths))
    assert (
        chance_that(f"South is {written}") == chance_that(f"hearts split {written}") == by_formula(*lengths)
    )
    assert chance_that(f"South isn't {written}") == 1 - by_formula(*lengths)


@pytest.mark.parametrize(
    "text",
    [
        "South is 3-4-3-3",
        "south has a 4–3–3–3 hand.",
        "I have 4333",
        "South is 4 3 3 3",
        "South is 4,3,3,3",
        "The spades are 4-3-3-3",
        "South: 4 - 3 - 3 - 3 shape",
        "South has the shape 4/3/3/3",
        "South is 4=3=3=3, 3=4=3=3, 3=3=4=3 or 3=3=3=4",
        "South is either 4-3-3-3 or 4=3=3=3",
        "South is 3-3-3-x",
    ],
)
def test_every_way_of_writing_a_shape_reads_the_same(text):
    assert chance_that(text) == by_formula(4, 3, 3, 3)


def test_equals_signs_fix_the_suits_from_spades_down_and_shapes_join_other_conditions():
    deal = he.deal_where("South is 5=4=3=1 with the queen, and West is 6-x-x-x and void in spades", seed=1)
    assert shape_of(deal.hands["S"]) == (5, 4, 3, 1) and deal.holder_of("QS") == "S"
    assert 6 in shape_of(deal.hands["W"]) and not deal.hands["W"].of("S")
    assert chance_that("South is 5=x=x=1") == chance_that("South has 5 spades and 1 club")
    assert chance_that("South has 4 clubs; the clubs split 3-3-3") == by_formula(4, 3, 3, 3) / 4


def test_four_ranks_of_a_suit_are_cards_and_no_shape():
    assert chance_that("South has 2, 3, 4, 5 of clubs") == chance_that("South has 2C 3C 4C 5C")


def test_two_hands_may_have_any_shapes():
    deal = he.deal_where("South is 5-4-3-1; North is 6-4-2-1", seed=1)
    assert [sorted(shape_of(deal.hands[seat])) for seat in "SN"] == [[1, 3, 4, 5], [1, 2, 4, 6]]


def test_each_deal_of_a_shape_is_as_likely_as_any_other():
    # The queen is likelier in a long spade suit, so each suit must be the long one as often as this says.
    deals = deals_where("South is 4-3-3-3 or 7-2-2-2, with the queen", 1200, seed=2)
    weights = {}
    for long, short in ((4, 3), (7, 2)):
        for at in range(4):
            shape = tuple(long if suit == at else short for suit in range(4))
            weights[shape] = shape[0] * prod(comb(13, length) for length in shape)
    seen = Counter(shape_of(deal.hands["S"]) for deal in deals)
    expected = {shape: len(deals) * weight / sum(weights.values()) for shape, weight in weights.items()}
    assert set(seen) <= set(expected)
    assert sum((seen[shape] - count) ** 2 / count for shape, count in expected.items()) < 24.3  # 99.9%


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("South is 4-3-3-2", "'4-3-3-2' adds up to 12, but a hand has 13"),
        ("South is 5=4=4=1", "adds up to 14"),
        ("South is 9-5-x-x", "adds up to 14"),
        ("South is 5-4-4", "each of the four suits"),
        ("South is 4-3-3-2-1", "each of the four suits"),
        ("South is 4=3-3-3", "mixes = with"),
        ("South is 4-3-3-3 and void in clubs", "can't both be true"),
        ("clubs split 4-4-4-4", "a suit has 13"),
        ("clubs split 4=3=3=3", "can't name seats"),
        ("clubs split 3-3-3 or 4-4-3-2", "same number of seats"),
        ("4-3-3-3", "whose hand"),
        ("everyone is 5-4-3-1", "too many cases"),
    ],
)
def test_a_shape_that_cant_be_dealt_is_refused_with_the_cause(text, told):
    with pytest.raises(ConstraintError, match=told):
        as_constraint(text).check()


def every_layout(deal):
    """By brute force: each way to share out the hidden cards under which the play so far was legal."""
    view = deal.view("S")
    for west in combinations(view.unseen, view.hand_sizes["W"]):
        rest = [card for card in view.unseen if card not in west]
        for north in combinations(rest, view.hand_sizes["N"]):
            now = {"S": view.hand, "W": west, "N": north, "E": [card for card in rest if card not in north]}
            if any(card in view.passed for seat in "WNE" if seat != view.passed_to for card in now[seat]):
                continue
            whole = {seat: [*now[seat], *(card for by, card in deal.plays if by == seat)] for seat in now}
            try:
                trial = Deal.from_hands(whole, "hold")
                for card in deal.played:
                    trial = trial.play(card)
            except IllegalMove:
                continue
            yield now


@pytest.mark.parametrize("seed", range(3))
def test_a_chance_from_a_view_is_the_share_of_the_layouts_that_fit_it(seed):
    deal = play_out(Deal.random(seed, "left"), "beginner").history()[42 + seed % 2]
    view, layouts = deal.view("S"), list(every_layout(deal))
    assert len(layouts) > 1

    def share(test, among=layouts):
        return Fraction(sum(map(test, among)), len(among))

    for card in view.unseen:
        assert chance_that(f"North has {card.code}", view=view) == share(lambda now, c=card: c in now["N"])
    for suit in ("clubs", "hearts", "spades"):
        letter = Card(f"2{suit}").suit
        void = share(lambda now, s=letter: any(all(c.suit is not s for c in now[seat]) for seat in "WE"))
        assert chance_that(f"West or East is void in {suit}", view=view) == void
    known, asked = layouts[0]["N"][0], layouts[0]["W"][0]
    fewer = [now for now in layouts if known in now["N"]]
    found = chance_that(f"West has {asked.code}", f"North has {known.code}", view)
    assert found == share(lambda now: asked in now["W"], fewer)
