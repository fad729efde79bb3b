"""A lesson's exercises as a room can vote on them: each with one answer, given by a button or a card."""

from __future__ import annotations

from dataclasses import fields, replace
from fractions import Fraction
from math import floor

from hearts_edu.course.kinds import Exercise, GuessTheCards, NumberQuestion
from hearts_edu.course.kinds.choice import MultipleChoice
from hearts_edu.course.kinds.standalone import Standalone
from hearts_edu.course.lesson_file import LessonFile
from hearts_edu.rules.chance import derive_seed

_OPTIONS = 4
_LEAST_STEP = Fraction(1, 10)  # between two chances


def votable(file: LessonFile) -> dict[str, tuple[int, Exercise]]:
    """By name, each with its exercise's number in the lesson."""
    return {
        part.name: (number, part)
        for number, exercise in enumerate(file.exercises.values(), 1)
        for part in _parts(exercise)
    }


def _parts(exercise: Exercise) -> list[Exercise]:
    if isinstance(exercise, GuessTheCards):
        return [
            replace(
                guess,
                name=f"{exercise.name}/{number}",
                title=f"{exercise.title or 'An annotated deal'}, guess {number}",
                bots=exercise.bots,
            )
            for number, guess in enumerate(exercise.guesses, 1)
        ]
    return [_as_choice(exercise) if isinstance(exercise, NumberQuestion) else exercise]


def _as_choice(exercise: NumberQuestion) -> MultipleChoice:
    shared = {field.name: getattr(exercise, field.name) for field in fields(Standalone)}
    options = tuple(map(exercise.shown, _numbers(exercise)))
    return MultipleChoice(**shared, options=options, answer=exercise.shown(exercise.answer))


def _numbers(exercise: NumberQuestion) -> list[Fraction]:
    """The answer and some wrong ones, evenly spaced, so that neither its place nor its look gives it away."""
    answer, within = exercise.answer, exercise.within
    step = max(2 * within, _LEAST_STEP) if exercise.is_chance else Fraction(floor(2 * within) + 1)
    near = [answer + step * steps for steps in range(1 - _OPTIONS, _OPTIONS)]
    if exercise.is_chance:
        near = [chance for chance in near if 0 <= chance <= 1]
        if len(near) == 1:  # The leeway is so wide that only the far end is wrong.
            return sorted([answer, Fraction(answer < Fraction(1, 2))])
    elif answer >= 0:
        near = [number for number in near if number >= 0]
    first = derive_seed(exercise.name, exercise.ask) % max(len(near) - _OPTIONS + 1, 1)
    return near[first : first + _OPTIONS]
