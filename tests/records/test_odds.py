"""The odds that the lesson charts, against formulas that share nothing with the counter."""

from fractions import Fraction
from itertools import product
from math import comb, prod

import pytest

import hearts_edu as he
from hearts_edu.records.dealing.odds import all_follow, queen_by_length, splits
from hearts_edu.ui.figures import queen_odds, safe_leads, suit_splits


def share_of_splits(held, test):
    ways = [way for way in product(range(14), repeat=3) if sum(way) == 13 - held and test(way)]
    return Fraction(sum(prod(comb(13, length) for length in way) for way in ways), comb(39, 13 - held))


@pytest.mark.parametrize("held", [0, 4, 7, 13])
def test_the_odds_are_those_of_the_formulas(held):
    assert sum(splits(held).values()) == 1
    for way, chance in splits(held).items():
        assert chance == share_of_splits(held, lambda each, way=way: sorted(each) == sorted(way))
    for leads in (1, 2, 3):
        assert all_follow(held, leads) == share_of_splits(held, lambda way, leads=leads: min(way) >= leads)
    assert queen_by_length(held) == {n: Fraction(13 - n, 26 + held) for n in range(14 - held)}


def drawn(figure):
    return {trace.name: dict(zip(trace.x, trace.y, strict=True)) for trace in figure.data}


def test_each_chart_draws_its_odds_under_the_right_names():
    assert drawn(suit_splits(4))["All follow two leads"] == {"4-3-2": 45.2, "5-2-2": 11.1}
    assert drawn(suit_splits(13)) == {"Someone is void": {"0-0-0": 100}}
    assert [line[4] for line in drawn(safe_leads()).values()] == [95.6, 67.3, 11.0]
    assert safe_leads().data[0].text[2] == f"{float(share_of_splits(3, all)):.0%}"
    assert drawn(queen_odds(4))["Has the queen"][0] == 43.3


@pytest.mark.parametrize("held", [14, -1, 2.5, "four"])
@pytest.mark.parametrize("chart", [suit_splits, queen_odds])
def test_a_length_that_no_hand_has_is_refused(chart, held):
    with pytest.raises(ValueError, match="from 0 to 13"):
        chart(held)


def test_a_whole_deal_is_refused_in_place_of_a_view():
    with pytest.raises(ValueError, match="one seat's view"):
        he.chance_that("West has the queen", view=he.Deal.random(1))
