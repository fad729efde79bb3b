"""The deal of the day."""

from datetime import date, timedelta

import pytest

from hearts_edu.course import practice, puzzles
from hearts_edu.course.daily_deal import deal_for, experts_play, moon_words, played_by, standing, verdict
from hearts_edu.course.progress import DayResult, Progress, Store
from hearts_edu.history.store import HistoryStore
from hearts_edu.players import bot
from hearts_edu.rules import Deal

DAY = date(2027, 1, 1)


@pytest.fixture
def table(monkeypatch):
    monkeypatch.setattr(puzzles, "today", lambda: DAY)
    table = practice()
    table.flow.press("Deal of the day")
    return table


def finish(flow, name):
    player = bot(name)
    while not flow.deal.is_over:
        if flow.awaits == "pass":
            flow.pass_cards(player.choose_pass(flow.view))
        else:
            flow.play(player.choose_card(flow.view))
    return flow.deal.scores["S"]


def test_a_day_has_the_same_deal_everywhere_and_the_next_has_another():
    assert deal_for(DAY).pbn == "N:T5.K8532..AQ8764 A84.J.Q87642.K92 7.AQT764.T95.JT5 KQJ9632.9.AKJ3.3"
    week = [deal_for(DAY + timedelta(days)) for days in range(4)]
    assert len({deal.pbn for deal in week}) == len({deal.passing for deal in week}) == 4


def test_playing_as_the_expert_did_matches_it_card_for_card(table):
    flow = table.daily.flow
    assert f"the expert scored **{experts_play(DAY).scores['S']}**" in flow.panels["daily"].text
    finish(flow, "expert")
    assert flow.deal == experts_play(DAY)
    assert "You match the expert" in flow.panels["daily"].text


def test_only_the_first_finish_counts_and_it_goes_into_my_games(table):
    flow = table.daily.flow
    first = finish(flow, "beginner")
    assert first == played_by("beginner", deal_for(DAY)).scores["S"]
    flow.press("Play it again")
    assert finish(flow, "expert") != first
    assert f"Your first finish, with a score of {first}, is the one that counts." in flow.panels["daily"].text
    assert Store().read().days == {"2027-01-01": (first, experts_play(DAY).scores["S"])}
    assert [deal.scores[2] for deal in HistoryStore().read().deals.values()] == [first]


def test_leaving_keeps_both_the_puzzle_and_the_deal_where_they_were(table, monkeypatch):
    daily, puzzle = table.daily, table.practice.puzzle
    daily.flow.press("Back to the puzzles")
    assert (table.flow.screen, table.practice.puzzle) == (table, puzzle)
    table.flow.press("Deal of the day")
    assert (table.daily, daily.flow.screen) == (daily, table)
    monkeypatch.setattr(puzzles, "today", lambda: DAY + timedelta(1))
    daily.flow.press("Back to the puzzles")
    table.flow.press("Deal of the day")
    assert table.daily.flow.deal.pbn != daily.flow.deal.pbn


def test_a_second_go_on_another_machine_does_not_improve_the_result():
    first, second = (Progress().with_day(DAY, DayResult(score, 3)) for score in (9, 0))
    assert first.merged(second) == second.merged(first) == Progress.from_code(first.to_code()) == first


def test_fewer_points_win():
    assert verdict(DayResult(2, 5)) == "**You beat the expert!** You scored 2, and it scored 5."
    results = [DayResult(2, 5), DayResult(0, 0), DayResult(9, 1), DayResult(4, 3)]
    assert standing(results) == "In 4 days: 1 won, 1 matched, 2 lost."


def test_a_score_that_comes_from_a_moon_is_explained():
    def played(north, south):
        hands = {"N": north, "E": "..AKQJT98765432.", "S": south, "W": "AKQJT98765432..."}
        return played_by("steady", Deal.from_hands(hands, "hold"))

    clubs, hearts = "...AKQJT98765432", ".AKQJT98765432.."
    assert moon_words(played(clubs, hearts)) == "North shot the moon, so the 26 points count against you."
    assert moon_words(played(hearts, clubs)).startswith("You shot the moon")
