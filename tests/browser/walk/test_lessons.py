"""Every lesson, as `hearts-edu app` serves it."""

import pytest

from tests.browser.walk.lessons import exercises_of, take
from tests.browser.walk.pages import LESSONS, in_the_app

RICHEST = max(LESSONS, key=lambda lesson: len({exercise["kind"] for exercise in exercises_of(lesson)}))


def test_one_lesson_has_every_kind_of_exercise_that_the_course_uses():
    kinds = {exercise["kind"] for lesson in LESSONS for exercise in exercises_of(lesson)}
    assert {exercise["kind"] for exercise in exercises_of(RICHEST)} == kinds


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.stem)
def test_a_lesson_can_be_taken(browser, lesson):
    take(in_the_app(browser, lesson), lesson, thorough=lesson == RICHEST)
