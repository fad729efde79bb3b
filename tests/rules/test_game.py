"""Totals, the order of passes, and when a game ends."""

import pytest

from hearts_edu.rules import Deal, Game, Rules
from tests.rules import deals


def game(*totals, **options):
    return Game(Rules(**options), dict(zip("NESW", totals, strict=True)))


def test_the_pass_goes_left_right_across_hold_and_again():
    current, passings = Game(Rules(target=1000)), []
    for _ in range(5):
        passings.append(current.next_passing)
        deal = current.next_deal(seed=3)
        assert (deal.passing, deal.totals) == (current.next_passing, current.totals)
        current = current.add(deals.play_on(deal))
    assert passings == ["left", "right", "across", "hold", "left"]
    assert len({deal.pbn for deal in current.deals}) == 5
    assert current.totals["S"] == sum(deal.scores["S"] for deal in current.deals)


@pytest.mark.parametrize(
    ("totals", "options", "winners"),
    [
        ((10, 20, 30, 99), {}, ""),
        ((10, 20, 30, 100), {}, "N"),
        ((10, -5, 30, 50), {"target": 50}, "E"),
        ((10, 10, 30, 120), {}, ""),
        ((10, 30, 30, 120), {}, "N"),
        ((101, 101, 101, 101), {}, ""),
        ((20, 10, 30, 100), {"advance": 2}, "EN"),
        ((10, 10, 30, 100), {"advance": 2}, "NE"),
        ((10, 30, 30, 100), {"advance": 2}, ""),
        ((10, 20, 100, 100), {"advance": 2}, "NE"),
    ],
)
def test_a_game_ends_at_the_target_unless_the_winning_place_is_tied(totals, options, winners):
    assert game(*totals, **options).winners == tuple(winners)
    assert game(*totals, **options).is_over == bool(winners)


def test_all_four_play_on_after_a_tie():
    assert game(10, 30, 10, 120).add(deals.moon()).winners == ("S",)


def test_the_end_depends_on_the_totals_alone_so_a_total_may_drop_back_under_the_target():
    tied = game(10, 10, 110, 40, moon="subtract")
    assert not tied.add(deals.moon(tied.rules)).is_over


def test_a_moon_stands_though_it_loses_the_game():
    after = game(10, 80, 60, 50).add(deals.moon())
    assert (after.totals["E"], after.winners) == (106, ("N",))


def test_totals_may_be_negative():
    rules = Rules(moon="subtract")
    assert Game(rules).add(deals.moon(rules)).totals["S"] == -26


@pytest.mark.parametrize(
    ("totals", "low", "high"),
    [
        ((5, 5, 5, 5), "", ""),
        ((1, 2, 3, 4), "N", "W"),
        ((1, 9, 1, 9), "NS", "EW"),
        ((0, 0, 0, 26), "NES", "W"),
    ],
)
def test_tied_players_share_low_and_high_unless_all_are_level(totals, low, high):
    assert (game(*totals).low, game(*totals).high) == (tuple(low), tuple(high))
    view = game(*totals).next_deal(1).view("S")
    assert (view.low, view.high) == (tuple(low), tuple(high))


def test_a_deal_without_totals_has_no_low_or_high():
    deal = Deal.random(1)
    assert (deal.totals, deal.low, deal.high) == (None, (), ())


def test_adding_a_deal_leaves_the_old_game_and_records_the_totals_before_it():
    before = game(1, 2, 3, 4, target=50)
    assert before.add(deals.moon()).deals[0].totals == before.totals
    assert before == game(1, 2, 3, 4, target=50)


@pytest.mark.parametrize(
    ("current", "deal", "message"),
    [
        (game(1, 2, 3, 100), deals.moon(), "The game is over: North won"),
        (Game(), Deal.random(1), "Only a finished deal"),
        (Game(), [deals.moon()], "one deal at a time"),
        (Game(Rules(moon="choose")), deals.moon(Rules(moon="choose")), "Only a finished deal"),
        (Game(), deals.moon(Rules(jack_of_diamonds=True)), "different house rules: jack_of_diamonds"),
    ],
)
def test_a_deal_that_does_not_belong_is_refused(current, deal, message):
    with pytest.raises(ValueError, match=message):
        current.add(deal)
