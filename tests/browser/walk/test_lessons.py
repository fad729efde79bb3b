"""Every lesson, as `hearts-edu app` serves it."""

import pytest

from tests.browser.walk.lessons import kinds_in, share_out, take
from tests.browser.walk.pages import LESSONS, in_the_app

FUMBLED = share_out(LESSONS)


def test_each_kind_of_exercise_that_the_course_uses_is_fumbled_once():
    kinds = {kind for lesson in LESSONS for kind in kinds_in(lesson)}
    assert sorted(kind for share in FUMBLED.values() for kind in share) == sorted(kinds)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.stem)
def test_a_lesson_can_be_taken(browser, lesson):
    take(in_the_app(browser, lesson), lesson, FUMBLED[lesson], watch=lesson == LESSONS[0])
