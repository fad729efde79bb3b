import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearts_edu.rules import Deal, Rules, Seat
from hearts_edu.workshop import Workshop
from hearts_edu.workshop.standings import LearnerResults, rank, result_of
from tests.workshop.room import INTRO


def entry(name, *results, seat="S"):
    by_deal = dict(enumerate(results, 1))
    return LearnerResults(name, name, "screen", Seat(seat), by_deal, by_deal, "verified")


def table(entries, workshop=INTRO):
    return [(each.place, each.entry.name, each.matchpoints) for each in rank(entries, workshop)]


def seated(*numbers):
    return dict(zip("NESW", numbers, strict=True))


def test_a_matchpoint_is_earned_for_each_person_beaten_and_half_for_a_tie():
    entries = [entry("Ann", 0, 25), entry("Bo", 1, 4), entry("Cy", 1, 4), entry("Di", 2, 5)]
    assert table(entries) == [(1, "Bo", 4), (1, "Cy", 4), (3, "Ann", 3), (4, "Di", 1)]


def test_a_finished_deal_counts_and_an_unfinished_one_earns_nothing():
    standings = rank([entry("Ann", 0), entry("Bo", 5, 3), entry("Cy", 9, 4)], INTRO)
    assert [(s.entry.name, s.matchpoints, s.top) for s in standings] == [
        ("Ann", 2, 3),
        ("Bo", 2, 3),
        ("Cy", 0, 3),
    ]


def test_only_people_in_the_same_seat_are_compared():
    entries = [entry("Ann", 20), entry("Bo", 25), entry("Cy", 0, seat="N")]
    assert table(entries) == [(1, "Ann", 1), (2, "Bo", 0), (2, "Cy", 0)]
    assert rank(entries, INTRO)[2].percent is None


@given(st.lists(st.integers(0, 5), min_size=1, max_size=12))
def test_each_pair_of_people_shares_one_matchpoint(scores):
    standings = rank([entry(str(place), score) for place, score in enumerate(scores)], INTRO)
    assert sum(each.matchpoints for each in standings) == len(scores) * (len(scores) - 1) / 2


def test_a_lowman_deal_is_ranked_by_the_chance_of_winning_and_not_by_points():
    deal = Deal.random(1, "hold", totals=seated(55, 68, 63, 91))
    clean, careful = (result_of(deal, s, Seat.S) for s in (seated(2, 3, 0, 21), seated(21, 0, 5, 0)))
    assert clean == 0
    assert careful > 25
    entries = [entry("Clean", clean), entry("Careful", careful)]
    assert table(entries, Workshop(1, own_deals=[deal])) == [(1, "Careful", 1), (2, "Clean", 0)]


@pytest.mark.parametrize(
    ("rules", "scores", "counts_as"),
    [
        (Rules(), (13, 13, 0, 0), (13, 13, 0, 0)),
        (Rules(), (26, 26, 0, 26), (26, 26, -26, 26)),
        (Rules(moon="subtract"), (0, 0, -26, 0), (26, 26, -26, 26)),
        (Rules(jack_of_diamonds=True), (-10, 13, 13, 0), (-10, 13, 13, 0)),
        (Rules(jack_of_diamonds=True), (16, 26, 0, 26), (16, 26, -26, 26)),
        (Rules(jack_of_diamonds=True, moon="subtract"), (-10, 0, -26, 0), (16, 26, -26, 26)),
        (Rules(jack_of_diamonds=True, moon="subtract"), (0, 0, -36, 0), (26, 26, -36, 26)),
    ],
)
def test_a_moon_counts_the_same_however_it_is_written_down(rules, scores, counts_as):
    deal = Deal.random(1, "hold", rules)
    assert tuple(result_of(deal, seated(*scores), Seat(seat)) for seat in "NESW") == counts_as
