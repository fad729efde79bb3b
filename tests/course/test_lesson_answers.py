"""Every exercise in the course is sound. `exercises check --update` follows a change to the engine."""

import pytest

from hearts_edu.coach.weighing import INACCURACY, MISTAKE
from hearts_edu.course.checking import faults
from hearts_edu.course.lesson_file import lesson_names, read_lesson
from hearts_edu.rules import Cards


@pytest.mark.parametrize("name", lesson_names())
def test_every_exercise_of_a_lesson_is_sound(name):
    assert [fault for exercise in read_lesson(name).exercises.values() for fault in faults(exercise)] == []


@pytest.mark.parametrize("name", lesson_names())
def test_an_exercises_verdicts_agree_with_the_numbers_that_it_shows(name):
    for exercise in read_lesson(name).exercises.values():
        if exercise.kind == "card":
            weighing, losses = exercise.advice.weighing, {"right": [], "close": [], "wrong": []}
            for card in exercise.view.legal_cards:
                losses[exercise.verdict(Cards([card]))].append(weighing.gap(card)[0] / weighing.unit)
            assert min(losses["right"]) < INACCURACY and max(losses["right"]) < MISTAKE, exercise.name
            assert max(losses["right"]) < min(losses["wrong"]) > INACCURACY, exercise.name
