"""Who the others are taken to be, and what the coach makes of their play."""

import pytest

import hearts_edu as he
from hearts_edu.coach import GRADES, grade, summary
from hearts_edu.coach.weighing import MISTAKE, grade_of
from hearts_edu.engine.evaluation import evaluate
from hearts_edu.rules import Card
from tests.coach.positions import careless, king_before_the_queen, last_chance_for_high

WEST_HAS_EVERY_POINT = """
Pass: hold
Hand: 8.92..743
1. N: 2C 9C KC AC
2. W: AS 3S 4S 5S
3. W: KS 6S QS 7S
4. W: AD 2D 3D 4D
5. W: KD 5D AH 6D
6. W: QD 7D KH 8D
7. W: JD 9D QH TD
8. W: 5H 4H 3H
"""


def test_a_hand_takes_fewer_points_against_weaker_players():
    view = he.Deal.random(5, "left").view("S")
    tables = ("beginner", {"W": "Beginner", "n": "strong", "E": "strong"}, "strong")
    weak, mixed, strong = (
        evaluate(view, 3000, others=others, choices=[view.hand[-3:]])[view.hand[-3:]].points.mean()
        for others in tables
    )
    assert weak < mixed < strong
    assert "like the beginner bot." in he.advise(view, samples=32, others="beginner").basis


@pytest.mark.parametrize(
    ("others", "words"),
    [({"W": "kind"}, "not 'kind'"), ({"W": "steady", "west": "steady"}, "twice"), (["steady"], "must be")],
)
def test_a_bad_table_is_explained(others, words):
    with pytest.raises(ValueError, match=words):
        he.advise(king_before_the_queen().view("S"), others=others)


def test_advice_says_how_likely_a_moon_attempt_is_and_stops_it():
    advice = he.advise(he.position(WEST_HAS_EVERY_POINT), names={"W": "Ann"})
    assert advice.best is Card("9H") and advice.theme == "stopping the moon"
    assert advice.moon_chances["W"] > 0.5 and sum(advice.moon_chances.values()) == advice.moon_chances["W"]
    assert "Ann is" in advice.moon_warning and advice.moon_warning in advice._repr_html_()
    assert he.advise(king_before_the_queen().view("S")).moon_warning == ""


def test_a_grade_is_one_step_softer_where_another_level_of_play_bears_the_choice_out():
    reviews = [he.review(careless(seed), samples=768, progress=False) for seed in range(6)]
    graded = [
        (review, each) for review in reviews for each in review.deals[0].graded if each.grade != "forced"
    ]
    for review, each in graded:
        steps = GRADES.index(grade_of(each.loss, each.error)) - GRADES.index(each.grade)
        assert steps == bool(each.depends_on)
        if each.depends_on:
            there = evaluate(each.view, 2000, 9, others=each.depends_on, choices=[each.best, each.played])
            assert there.loss(each.played, against=each.best)[0] < min(each.loss, MISTAKE)
            assert "about as good" in (each.reason if each.is_fine else each.caveat)
            assert each not in review.deals[0].charged or each.caveat in summary.as_text(review)
    assert 0 < sum(bool(each.depends_on) for _, each in graded) < len(graded) / 4


def test_a_card_that_loses_against_anyone_is_not_excused():
    decision = grade(last_chance_for_high().view("S"), "QS")
    assert (decision.grade, decision.depends_on, decision.caveat) == ("blunder", None, "")
