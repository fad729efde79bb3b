"""One aim for the coach, the expert and the answer keys."""

from dataclasses import replace
from itertools import product

import numpy as np
import pytest

import hearts_edu as he
from hearts_edu.coach import grade
from hearts_edu.course.answer_key import losses
from hearts_edu.engine.compiled import layout as at
from hearts_edu.engine.outcomes import Outcomes
from hearts_edu.engine.winning import win_chances
from hearts_edu.rules import SEATS, BySeat, Rules, Seat
from hearts_edu.rules.scoring import score
from hearts_edu.rules.setback import moon_prices, setback

# South has the Q♠ in reach, and about an even chance of the rest.
RISKY_MOON = """
Hand: 8.QT.KQJ93.96532
Pass: right
Passed: TH QH 8S
Received: QC KC JH
1. S: 2C AC JC 8C
2. W: TC QS 7C
"""


@pytest.mark.parametrize(("jack", "moon"), list(product((None, Seat.S, Seat.W), ("add", "subtract"))))
def test_a_setback_is_the_same_however_a_moon_is_written_down_and_in_the_engine(jack, moon):
    rules = Rules(jack_of_diamonds=bool(jack), moon=moon)
    view = he.Deal.random(1, "left", rules).view("S")
    for points, plain in [
        ((0, 0, 26, 0), -22),
        ((0, 0, 0, 26), 15),
        ((1, 0, 25, 0), 25),
        ((13, 13, 0, 0), 0),
    ]:
        result = np.zeros((1, at.RESULT_SIZE), int)
        result[0, :4], result[0, at.RESULT_JACK_TAKER] = points, jack.number if jack else 0
        written = setback(score(BySeat.of(points), jack, moon), "S", rules)
        assert written == Outcomes(view, result, False).cost("setback")[0] == plain - 10 * (jack is Seat.S)


def test_scores_that_no_deal_gives_are_refused():
    with pytest.raises(ValueError, match="one finished deal"):
        setback({"N": 1, "E": 2, "S": 3, "W": 4}, "S")


@pytest.mark.parametrize("rules", [Rules(), Rules(advance=2)], ids=repr)
def test_the_moons_are_priced_as_the_chance_of_winning_prices_them(rules):
    def chance(*scores):
        return win_chances(dict(zip(SEATS, scores, strict=True)), rules)["N"]

    none, queen = chance(0, 17, 5, 4), chance(17, 0, 5, 4)
    moons = chance(0, 26, 26, 26), chance(26, 0, 26, 26)
    assert [17 * (none - moon) / (none - queen) for moon in moons] == pytest.approx(moon_prices(rules), abs=4)


def test_all_three_go_for_a_moon_that_points_alone_would_not_risk():
    view = he.position(RISKY_MOON)
    advice = he.advise(view)
    assert advice.measure == "setback" and "22 points off" in advice.basis and advice.moons_count
    assert he.advise(view, measure="points").best not in advice.accepted
    assert he.bot("expert").choose_card(view) in advice.accepted
    assert next(iter(losses(view, samples=768)))[0] in advice.accepted
    assert grade(replace(view, totals=BySeat.of([0] * 4)), advice.best).is_fine
