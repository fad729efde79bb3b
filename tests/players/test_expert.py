import pytest

import hearts_edu as he
from hearts_edu.players import bot, play_out
from hearts_edu.players.expert import Expert
from hearts_edu.rules import PASSINGS, SEATS, Deal
from tests.rules import deals

QUICK = Expert(samples=24)


@pytest.mark.parametrize("number", range(0, 32, 3))
def test_the_expert_plays_legally_under_the_house_rules(number):
    rules = deals.EVERY_MIX[number].but(
        moon=("add", "subtract", "choose")[number // 3 % 3], advance=1 + number % 2
    )
    totals = {"N": 34, "E": 61, "S": 40, "W": 88} if number % 4 else None
    assert play_out(Deal.random(number, PASSINGS[number % 4], rules, totals), QUICK).is_over


def test_the_expert_chooses_from_its_seed_and_view_alone():
    start = Deal.random(3)
    assert play_out(start, Expert(1, 24)) == play_out(start, Expert(1, 24)) != play_out(start, Expert(2, 24))


def south_plays(player, deal):
    return play_out(deal, {seat: player if seat == "S" else bot("steady") for seat in SEATS})


def test_the_expert_shoots_unless_the_moon_would_lose_the_game():
    deal = deals.south_holds("AC KC QC 2D AD KD AS KS QS AH KH QH JH", seed=1)
    assert south_plays(Expert(), deal).shooter == "S"
    trap = south_plays(Expert(), deal.with_totals({"N": 20, "E": 75, "S": 50, "W": 60}))
    assert trap.shooter is None


def test_two_experts_beat_two_beginners():
    # How strong it is belongs to the benchmarks. This margin is far outside the noise of 60 deals.
    players = {seat: QUICK if seat in "NS" else bot("beginner") for seat in SEATS}
    scores = [play_out(Deal.random(seed, PASSINGS[seed % 4]), players).scores for seed in range(60)]
    assert sum(row["E"] + row["W"] - row["N"] - row["S"] for row in scores) / 120 > 1


def test_the_expert_keeps_to_a_tactic_even_among_touching_cards():
    view = he.position("Hand: K3.QJ62.AT98.543 \n 1. E: 2C")
    not_the_smallest = he.tactic("Keep your smallest.")(lambda view: list(view.legal_cards[1:]))
    assert QUICK.choose_card(view) == he.Card("3C")
    assert QUICK.plus(not_the_smallest).choose_card(view) == he.Card("4C")
