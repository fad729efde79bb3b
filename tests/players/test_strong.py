import pytest

from hearts_edu.players import bot, play_out
from hearts_edu.rules import PASSINGS, SEATS, Deal, IllegalMove
from tests.rules import deals


def test_strong_plays_legally_under_every_mix_of_rules():
    for number, rules in enumerate(deals.EVERY_MIX):
        assert play_out(Deal.random(number, PASSINGS[number % 4], rules), "strong").is_over


def test_strong_says_when_it_is_asked_out_of_turn():
    with pytest.raises(IllegalMove, match="South has to pass now"):
        bot("strong").choose_card(Deal.random(1).view("S"))


def test_two_strong_bots_beat_two_beginners():
    players = {seat: bot("strong" if seat in "NS" else "beginner") for seat in SEATS}
    scores = [play_out(Deal.random(seed, PASSINGS[seed % 4]), players).scores for seed in range(60)]
    assert sum(row["E"] + row["W"] - row["N"] - row["S"] for row in scores) / 120 > 1
