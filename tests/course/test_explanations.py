"""An explanation that says what you did is true of every line that can earn it."""

import pytest

from hearts_edu.course.kinds import Choose, PlayToGoal
from hearts_edu.course.kinds.goal import attempts, follow
from hearts_edu.course.lesson_file import lesson_names, read_lesson
from hearts_edu.rules import Card, cards


def starts(*codes):
    return lambda line, end: line[: len(codes)] == cards(" ".join(codes))


def drew_the_ace(line, end):
    mine = dict(next(trick for trick in end.tricks if Card("AD") in trick.cards).plays)["S"]
    return mine.suit == "D" and mine < Card("JD")


# fmt: off
TOLD = {
    ("03-ducking", "clean-finish"): starts("QC"),
    ("04-the-queen", "flush-her-out"): lambda line, end: [card.suit for card in line] == ["S"] * 3,
    ("06-counting", "the-right-order"): starts("AD", "2H"),
    ("07-shooting-the-moon", "finish-the-moon"): starts("JH"),
    ("08-stopping-the-moon", "stop-it-free"): lambda line, end: line[0].suit == "H",
    ("08-stopping-the-moon", "keep-the-guard"): lambda line, end: line[-2:] == cards("7H QH"),
    ("09-lowman", "wait-one-trick"): starts("3S", "QS"),
    ("10-lowman-tactics", "take-the-exit"): starts("AC", "2D", "QS"),
    ("10-lowman-tactics", "no-hearts-for-low"): lambda line, end: all(c.suit == "D" for c in line[:3]),
    ("11-jack-of-diamonds", "draw-the-ace"): drew_the_ace,
}
# fmt: on


@pytest.mark.parametrize(("lesson", "name"), TOLD)
def test_a_goals_explanation_is_true_of_each_line_that_reaches_it(lesson, name):
    exercise = read_lesson(lesson).exercises[name]
    tried = [*attempts(exercise, 50, sensible=False), *attempts(exercise, 10, sensible=True)]
    won = {line for line, lost in tried if not lost}
    assert won and not [line for line in won if not TOLD[lesson, name](line, follow(exercise, line)[0])]


def test_breaking_hearts_for_low_earns_no_star():
    exercise = read_lesson("10-lowman-tactics").exercises["no-hearts-for-low"]
    assert isinstance(exercise, PlayToGoal) and follow(exercise, cards("AH QH KH 2H 2D 3D 7D"))[1]


@pytest.mark.parametrize("lesson", lesson_names())
def test_no_remark_on_a_wrong_card_is_about_one_that_an_answer_has(lesson):
    for exercise in read_lesson(lesson).exercises.values():
        for answer in exercise.answers if isinstance(exercise, Choose) else ():
            assert exercise.remark(answer) in ("", exercise.wrong.get("other")), exercise.name
