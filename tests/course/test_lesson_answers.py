"""Every exercise in the course is sound. `exercises check --update` follows a change to the engine."""

import pytest

from hearts_edu.course.checking import faults
from hearts_edu.course.lesson_file import lesson_names, read_lesson


@pytest.mark.parametrize("name", lesson_names())
def test_every_exercise_of_a_lesson_is_sound(name):
    assert [fault for exercise in read_lesson(name).exercises.values() for fault in faults(exercise)] == []
