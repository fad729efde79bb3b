"""The method itself: it finds nothing in nothing, finds what is planted, and is honest about luck."""

import random
from dataclasses import replace

import pytest

import hearts_edu as he
from hearts_edu.lab.effects import Effect, effect_of
from hearts_edu.lab.measures import MEASURES
from hearts_edu.lab.studies import STUDIES
from hearts_edu.lab.trials import Trial
from hearts_edu.lab.verdicts import bar_for, judge
from hearts_edu.players import play_out
from hearts_edu.rules import Seat

QUIET = {"workers": 1, "progress": False}


def test_an_experiment_that_changes_nothing_finds_nothing():
    result = he.experiment("steady", "steady", deals=60, measure=["points", "win"], **QUIET)
    assert (result[["effect", "ci_low", "ci_high", "times"]] == 0).all(axis=None)
    assert "never altered a choice" in result.sentences[0]


def test_a_planted_effect_is_found_at_its_true_size():
    # A random pass gives the queen away 3 times in 13, so always passing her adds 10 in 13.
    @he.tactic("Pass the queen.", when="pass")
    def pass_her(view):
        return "QS"

    def passed_her(deal):
        return he.Card("QS") in deal.passes["S"]

    options = {"against": "random", "where": "South has the queen", "passing": "left", "deals": 300}
    row = he.experiment(pass_her, "random", measure=passed_her, **options, **QUIET).iloc[0]
    # The deals in which both passes were the same add nothing, and `times` leaves them out.
    low, high = (row[end] * row.times / row.deals for end in ("ci_low", "ci_high"))
    assert low < 10 / 13 < high < low + 0.1


def test_a_planted_blunder_costs_points():
    @he.tactic("Win every trick that has the queen in it.", when="follow")
    def take_her(view):
        return max(view.legal_cards) if he.Card("QS") in view.trick.cards else None

    @he.tactic("Lead the queen.", when="lead")
    def lead_her(view):
        return "QS" if he.Card("QS") in view.legal_cards else None

    blunderer = he.bot("steady").plus(take_her, lead_her)
    assert he.experiment(blunderer, deals=200, where="South has the queen", **QUIET).ci_low[0] > 2


def test_95_percent_intervals_cover_about_95_percent_of_the_time():
    # Two random bots differ at nearly every card, and by symmetry the true effect is exactly 0.
    trial = Trial(
        {Seat.S: he.bot("random", 1)},
        {Seat.S: he.bot("random", 2)},
        he.bot("random"),
        (MEASURES["points"],),
        1500,
        0,
    )
    rows = trial.rows(range(trial.deals))
    truth = effect_of(rows, 0)
    assert abs(truth.z) < 3
    # Playing thousands of experiments is benchmarks/intervals.py. Here they are drawn from these deals.
    draw = random.Random(0)
    intervals = [effect_of(draw.choices(rows, k=100), 0).interval for _ in range(2000)]
    assert 0.935 < sum(low <= truth.mean <= high for low, high in intervals) / 2000 < 0.965


@pytest.mark.parametrize("name", ["duck-big", "pass-for-a-void", "join-in"])
def test_branching_at_the_first_difference_gives_what_playing_both_ways_in_full_does(name):
    study = STUDIES[name]
    trial = replace(study.trial(next(iter(study.cases)), study.against[0]), seed="test")
    for number in range(20):
        one, other = (
            play_out(trial.start(number), dict.fromkeys("NEW", trial.opponents) | south)
            for south in (trial.changed, trial.usual)
        )
        pair = trial.pair(number)
        assert (pair is None and one == other) or (*pair.changed, *pair.usual) == (one, other)


def test_a_catalogue_of_pure_noise_seldom_has_a_clear_effect():
    draw = random.Random(1)
    fooled = sum(bar_for([draw.gauss() for _ in range(100)]) < 9 for _ in range(400))
    assert fooled <= 10  # 4 are expected; without the allowance, 398


def test_the_bar_drops_as_real_effects_mount():
    assert 2.57 < bar_for([9.0] * 90 + [0.5] * 10) < 2.7 < 3.8 < bar_for([9.0] + [0.5] * 99) < 4


@pytest.mark.parametrize(
    ("one", "other", "verdict"),
    [
        (-5, -4, "holds"),
        (5, 9, "fails"),
        (-4, 4, "depends"),
        (-8, -1, "depends"),
        (-3.5, -2.5, "holds"),
        (-2.5, -2.5, "holds"),
        (-2, 2, "no clear effect"),
        (-2.9, 0, "no clear effect"),
        (-3.1, 0, "depends"),
    ],
)
def test_a_verdict_weighs_both_kinds_of_opponent(one, other, verdict):
    assert judge(Effect(one, 1, 500, 0), Effect(other, 1, 500, 0), better=-1, bar=3) == verdict


def test_a_handful_of_deals_is_never_clear():
    assert judge(Effect(-13, 0, 5, 0), Effect(-13, 0, 5, 0), better=-1, bar=3) == "no clear effect"


def test_the_margin_counts_what_a_moon_does_to_the_other_three():
    hands = {
        seat: he.cards([rank + suit for rank in "23456789TJQKA"])
        for seat, suit in zip("NESW", "DHCS", strict=True)
    }
    turned = {**hands, "N": hands["S"], "S": hands["N"]}
    shot, conceded = ([play_out(he.Deal.from_hands(h, "hold"), he.bot("steady"))] for h in (hands, turned))
    assert (MEASURES["points"].of(shot), MEASURES["points"].of(conceded)) == (0, 26)
    assert (MEASURES["margin"].of(shot), MEASURES["margin"].of(conceded)) == (-19.5, 6.5)
