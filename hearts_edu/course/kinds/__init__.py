"""The kinds of exercise. Each module has a kind's data, and how it is read, checked, shown and answered."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from hearts_edu.course.kinds.base import DIFFICULTIES, GUIDANCE, Asking, Exercise
from hearts_edu.course.kinds.card import Choose, Choosing
from hearts_edu.course.kinds.choice import MultipleChoice, Picking
from hearts_edu.course.kinds.goal import Playing, PlayToGoal
from hearts_edu.course.kinds.guess import Guessing, GuessTheCards
from hearts_edu.course.kinds.holder import Locating, WhoHolds
from hearts_edu.course.kinds.number import Estimating, NumberQuestion
from hearts_edu.course.kinds.passing import Pass, Passing
from hearts_edu.course.kinds.predict import Predict, Predicting
from hearts_edu.course.kinds.quiz import Quiz
from hearts_edu.course.positions import after
from hearts_edu.table import Button, Flow

__all__ = [
    "DIFFICULTIES",
    "GUIDANCE",
    "KINDS",
    "Choose",
    "Exercise",
    "ExerciseTable",
    "GuessTheCards",
    "NumberQuestion",
    "Quiz",
    "after",
]

# Each kind, and what puts it on the table.
KINDS: dict[type[Exercise], type[Asking[Any]]] = {
    Choose: Choosing,
    Pass: Passing,
    PlayToGoal: Playing,
    Predict: Predicting,
    WhoHolds: Locating,
    MultipleChoice: Picking,
    NumberQuestion: Estimating,
    GuessTheCards: Guessing,
}


class ExerciseTable:
    """A table that exercises are put on, one after another."""

    def __init__(self, first: Exercise) -> None:
        self.flow = Flow(first.deal, paused=True, resume="off")
        self.asking: Asking[Any]
        self.flow.intercept(lambda move: self.asking.judge(move))
        self.flow.on("turn", lambda _: self.asking.moved())
        self.flow.on("stop", lambda _: self.asking.stopped())

    def put(
        self, exercise: Exercise, title: str, report: Callable[[int], str], onward: Sequence[Button] = ()
    ) -> None:
        self.asking = KINDS[type(exercise)](self.flow, exercise, title, report, onward)
        self.asking.ask()
