import statistics

import pytest

import hearts_edu as he
from hearts_edu.engine.winning import win_chances
from hearts_edu.rules import SEATS
from hearts_edu.ui import figures
from tests.ui.figures.deals import NAMES, TOTALS, game, moon, played

DEALS = [*(played(seed) for seed in range(12)), moon(), played(cards=9)]
FINISHED = DEALS[:-1]


def test_a_score_sheet_charts_totals_low_high_and_chances():
    rows = [dict(zip(SEATS, row, strict=True)) for row in [(13, 0, 4, 9), (0, 3, 1, 22)]]
    record = he.Record(scores=rows, names=NAMES, start=TOTALS)
    chart = he.game_chart(record)
    totals, chances = chart.data[:4], chart.data[4:]
    assert [line.y for line in totals] == [(34, 47, 47), (61, 61, 64), (40, 44, 45), (70, 79, 101)]
    assert totals[0].marker.symbol == ("star", "circle", "circle")
    assert totals[2].marker.symbol == ("circle", "star", "star")
    assert totals[3].marker.symbol == ("triangle-up",) * 3
    assert chances[0].y[0] == round(100 * win_chances(TOTALS, he.Rules())["N"])
    assert [line.y[-1] for line in chances] == [0, 0, 100, 0]
    assert chart.layout.title.text == "Cy won after 2 deals"


def test_a_game_and_its_record_give_the_same_chart():
    assert he.game_chart(game()).to_json() == he.game_chart(he.Record(game().deals)).to_json()


def test_a_game_with_no_deals_yet_shows_where_it_starts():
    assert [line.y for line in he.game_chart(he.Game(totals=TOTALS)).data[:4]] == [(34,), (61,), (40,), (70,)]


def test_separate_deals_have_no_chance_of_winning():
    chart = he.game_chart(DEALS)
    assert len(chart.data) == 4 and chart.layout.title.text == "Running sums over 13 deals"


def test_average_scores_carry_an_interval_only_from_ten_deals():
    bars = figures.points_by_seat(DEALS).data[0]
    scores = [deal.scores["E"] for deal in FINISHED]
    assert bars.y[1] == pytest.approx(sum(scores) / 13, abs=0.01)
    assert bars.error_y.array[1] == pytest.approx(1.96 * statistics.stdev(scores) / 13**0.5, abs=0.01)
    assert figures.points_by_seat(DEALS[:9]).data[0].error_y.array == (None,) * 4


def test_each_queen_is_counted_once_under_her_taker_and_trick():
    bars = figures.queen_takers(DEALS).data
    assert sum(sum(each.y) for each in bars) == 13
    assert figures.queen_takers(moon()).data[0].y == (0,) * 10 + (1, 0, 0)


def test_moons_are_counted_by_shooter():
    assert figures.moons([moon(), moon(), DEALS[-1]]).data[0].y == (2, 0, 0, 0)


def test_spade_length_is_that_after_the_pass():
    deal = DEALS[3]
    hands = deal.history()[0].hands
    holder = next(seat for seat in SEATS if he.Card("QS") in hands[seat])
    assert len(hands[holder].of("S")) != len(deal.dealt[holder].of("S"))
    line = figures.points_by_spades(deal).data[0]
    assert (line.x, line.y) == ((len(hands[holder].of("S")),), (deal.scores[holder],))


@pytest.mark.parametrize("view", [*figures.statistics.VIEWS, figures.game_chart])
def test_a_chart_needs_a_finished_deal_and_keeps_names_as_text(view):
    with pytest.raises(ValueError, match="finished"):
        view([DEALS[-1]])
    assert "<i>" not in str(view(FINISHED, names={"N": "<i>Ann"}).to_dict())
