"""The placement quiz: a question on each lesson, and then where to start."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from hearts_edu.course.kinds.base import SLOT
from hearts_edu.course.kinds.choice import MultipleChoice, Picking
from hearts_edu.course.kinds.standalone import NO_CARDS
from hearts_edu.course.lesson_file import read_lesson
from hearts_edu.course.mirror import MirroredTable
from hearts_edu.course.progress import MISSED, SOLVED, Store
from hearts_edu.course.route import PLACEMENT, is_advanced, with_unasked
from hearts_edu.rules.words import counted
from hearts_edu.support import syllabus
from hearts_edu.table import Button, Flow, Panel
from hearts_edu.ui.templating import render

DONT_KNOW = "I don't know"
MOST_MISSES = 3  # by then it is plain where to start


def questions() -> list[MultipleChoice]:
    """Each is named for the lesson that teaches its answer."""
    exercises = read_lesson(syllabus.DATA / "placement.yaml").exercises.values()
    return [exercise for exercise in exercises if isinstance(exercise, MultipleChoice)]


class OneTry(Picking):
    """`onward` hears whether the answer was right, and gives the button that leads on."""

    def __init__(
        self, flow: Flow, question: MultipleChoice, title: str, onward: Callable[[bool], Button]
    ) -> None:
        super().__init__(flow, question, title, lambda _: "")
        self._lead_on = onward

    def _choices(self) -> list[Button]:
        return [*super()._choices(), Button(DONT_KNOW, lambda: self._answer(DONT_KNOW))]

    def _answer(self, option: str) -> None:
        question = self.exercise
        is_right = option == question.answer
        opening = "Right." if is_right else f"The answer: {question.answer}."
        remark = "" if is_right or option == DONT_KNOW else f"You said: {option}. {question.remark(option)}"
        words = [f"**{opening}** {question.why}", remark]
        self._say(words, "good" if is_right else "warn", [self._lead_on(is_right)], **self._so_far())


class Placement:
    def __init__(self, store: Store) -> None:
        self.store, self.questions = store, questions()
        self.flow = Flow(self.questions[0].deal, paused=True, resume="off")
        self._begin()

    def _begin(self) -> None:
        self._right: list[bool] = []
        self._ask()

    def _ask(self) -> None:
        number = len(self._right) + 1
        title = f"Question {number} of {len(self.questions)}"
        OneTry(self.flow, self.questions[number - 1], title, self._answered).ask()

    def _answered(self, is_right: bool) -> Button:
        self._right.append(is_right)
        if len(self._right) < len(self.questions) and self._right.count(False) < MOST_MISSES:
            return Button("Next question", self._ask, primary=True)
        return Button("See where to start", self._place, primary=True)

    def _place(self) -> None:
        answers = dict(zip((question.name for question in self.questions), self._right, strict=False))
        results = {name: SOLVED if is_right else MISSED for name, is_right in answers.items()}
        # Unlike a lesson's results, the latest replace the best.
        self.store.add(lambda progress: replace(progress, lessons={**progress.lessons, PLACEMENT: results}))
        skipped = with_unasked([name for name, is_right in answers.items() if is_right])
        names = syllabus.lesson_names()
        ahead = [name for name in names if name not in skipped]
        # From here on they take every lesson.
        rejoins = next(name for name in ahead if name > max(skipped, default=""))
        html = render(
            "course/placed.html",
            route=[read_lesson(name) for name in ahead if name <= rejoins],
            goes_on=rejoins != names[-1],
            skipped=[int(name[:2]) for name in skipped],
            is_advanced=is_advanced(ahead[0]),
        )
        score = f"You got {sum(self._right)} of {len(self._right)} right."
        cut_short = " That is enough to tell." if len(self._right) < len(self.questions) else ""
        self.flow.hidden |= set(NO_CARDS)
        panel = Panel(
            f"{score}{cut_short}\n\n{self.store.take_news()}".strip(),
            title="Where to start",
            tone="good",
            html=html,
            buttons=[Button("Take the quiz again", self._begin)],
            stays=True,
            above=True,
        )
        self.flow.show(panel, SLOT)


class PlacementTable(MirroredTable):
    def __init__(self, quiz: Placement) -> None:
        self.quiz = quiz
        super().__init__(quiz.flow, quiz.store)

    def fallback(self) -> str:
        return "<p>Run this cell to take the quiz.</p>"

    def __repr__(self) -> str:
        return f"<Placement quiz: {counted(len(self.quiz.questions), 'question')}>"


def placement_quiz() -> PlacementTable:
    """A short quiz for someone who already plays, which says where in the course to start."""
    return PlacementTable(Placement(Store()))
