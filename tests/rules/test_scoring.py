"""From points to scores: the moon and the jack of diamonds."""

import pytest

from hearts_edu.rules import Deal, IllegalMove, Rules
from tests.rules import deals


def scores(deal):
    return tuple(deal.scores.values())


def test_a_heart_is_one_point_and_the_queen_thirteen_once_the_trick_is_taken():
    deal = deals.played(Deal.from_hands(deals.PLAIN, "hold"), "2C 3C QC 9C  4C 4H TC JC  2S KS 4S QS")
    assert deal.points == {"N": 0, "E": 0, "S": 1, "W": 13}
    assert deal.history()[-2].points["W"] == 0


def test_an_unfinished_deal_has_no_scores():
    with pytest.raises(ValueError, match="isn't over, so it has no scores yet"):
        _ = Deal.random(1).scores


@pytest.mark.parametrize(
    ("play", "rules", "expected"),
    [
        (deals.moon, Rules(), (26, 26, 0, 26)),
        (deals.moon, Rules(moon="subtract"), (0, 0, -26, 0)),
        (deals.moon, Rules(jack_of_diamonds=True), (26, 26, -10, 26)),
        (deals.moon, Rules(jack_of_diamonds=True, moon="subtract"), (0, 0, -36, 0)),
        (deals.moon_without_the_jack, Rules(), (26, 26, 0, 26)),
        (deals.moon_without_the_jack, Rules(jack_of_diamonds=True), (16, 26, 0, 26)),
        (deals.moon_without_the_jack, Rules(jack_of_diamonds=True, moon="subtract"), (-10, 0, -26, 0)),
    ],
)
def test_a_moon_needs_no_jack_and_the_jack_scores_for_its_taker(play, rules, expected):
    assert scores(play(rules)) == expected


def test_under_choose_the_deal_waits_for_the_shooter():
    deal = deals.moon(Rules(moon="choose"))
    assert (deal.phase, deal.turn, deal.is_over) == ("moon", "S", False)
    assert scores(deal.choose_moon("add")) == (26, 26, 0, 26)
    assert scores(deal.choose_moon("subtract")) == (0, 0, -26, 0)
    assert deal.choose_moon("add").turn is None


def test_under_choose_a_deal_with_no_moon_just_ends():
    assert deals.play_on(
        Deal.from_hands(deals.PLAIN, "hold", Rules(moon="choose")), deals.at_random(1)
    ).is_over


def test_a_shooters_choice_gives_way_to_house_rules_that_allow_none():
    deal = deals.moon(Rules(moon="choose")).choose_moon("subtract")
    assert scores(deal.with_rules(Rules())) == (26, 26, 0, 26)
    assert scores(deal.with_rules(Rules(moon="choose", jack_of_diamonds=True))) == (0, 0, -36, 0)


def test_a_moon_is_scored_by_add_or_subtract_alone():
    with pytest.raises(IllegalMove, match=r"'choose' isn't a way to score a moon\. South must choose 'add'"):
        deals.moon(Rules(moon="choose")).choose_moon("choose")


@pytest.mark.parametrize(
    "deal", [Deal.random(1), deals.moon(), deals.moon(Rules(moon="choose")).choose_moon("add")]
)
def test_only_a_waiting_shooter_may_choose(deal):
    with pytest.raises(IllegalMove, match="There is no moon to choose for"):
        deal.choose_moon("subtract")
