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
from hearts_edu.rules import SEATS, BySeat, Card, Rules, Seat
from hearts_edu.rules.scoring import score
from hearts_edu.rules.setback import moon_prices, setback


def dear_stop():
    """South can stop West's moon with the A♥, but only by taking 19 points."""
    # Each hand is in the order that it is played.
    hands = {
        "W": "AC AD KD QD JD TD 9D 8D 7D 6D 5D KH 4D",
        "N": "2C 2D 5C 6C 7C 8C 9C TC JC QC KC 2H QS",
        "E": "3C 3D 2S 3S 5H 6H 7H 8H 9H TH JH 3H 4H",
        "S": "4C 4S 5S 6S 7S 8S 9S TS JS KS AS AH QH",
    }
    deal = he.Deal.from_hands(hands, "hold")
    while len(deal.played) < 47:
        deal = deal.play(hands[deal.turn].split()[len(deal.tricks)])
    return deal.view("S")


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


def test_all_three_agree_with_a_level_game_where_points_alone_do_not():
    view = dear_stop()
    advice = he.advise(view)
    assert advice.measure == "setback" and "moon as 15 on" in advice.basis
    assert advice.best is he.bot("expert").choose_card(view) is next(iter(losses(view)))[0] is Card("QH")
    assert he.advise(replace(view, totals=BySeat.of([0] * 4))).best is Card("QH")
    assert he.advise(view, measure="points").best is advice.best_for_points is Card("AH")
    assert (grade(view, "AH").loss, grade(view, "QH", measure="points").loss) == (19 - 15, 26 - 19)
    assert list(advice.options.points) == [26, 19] and "With moons" in advice._repr_html_()
    assert "let West shoot the moon" in advice.reason
