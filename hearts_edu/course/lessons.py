"""What a lesson's notebook calls."""

from __future__ import annotations

import os
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from hearts_edu.course.kinds import ExerciseTable
from hearts_edu.course.lesson_file import read_lesson
from hearts_edu.course.mirror import MirroredTable
from hearts_edu.course.progress import SOLVED, Progress, Store
from hearts_edu.course.progress_widgets import LessonEnd
from hearts_edu.rules.words import counted
from hearts_edu.table.saved_play import Start
from hearts_edu.ui.table import Table

if TYPE_CHECKING:
    import pandas as pd

    from hearts_edu.lab import Evidence
    from hearts_edu.ui.figures.theme import Figure


class LessonTable(MirroredTable):
    """It is marked as solved only once a browser shows it, so what a notebook stores is the same for all."""

    def __init__(self, sitting: ExerciseTable, lesson: str, store: Store) -> None:
        self._asking, self._lesson = sitting.asking, lesson
        super().__init__(sitting.flow, store)

    def synced(self, progress: Progress) -> None:
        if (progress.result(self._lesson, self._asking.exercise.name) or 0) >= SOLVED:
            self._asking.mark_solved()


class Lesson:
    """Made by `he.lesson`. Each method returns something for a notebook's cell to show."""

    def __init__(self, name: str | int | os.PathLike[str], encoding: str | None = None) -> None:
        self._file, self._store = read_lesson(name, encoding), Store()
        self._ends: list[LessonEnd] = []

    def exercise(self, name: str | int) -> Table:
        """A live table with the exercise on it. Give its name or its number."""
        exercises = self._file.exercises
        exercise = self._file.find("exercise", name, exercises)
        number = f"Exercise {list(exercises).index(exercise.name) + 1} of {len(exercises)}"
        sitting = ExerciseTable(exercise)
        title = f"{number}: {exercise.title}" if exercise.title else number
        sitting.put(exercise, title, lambda result: self._record(exercise.name, result))
        return LessonTable(sitting, self._file.name, self._store)

    def replay(self, name: str | int) -> Figure:
        """A deal to step through, with commentary."""
        from hearts_edu.ui.figures import replay

        found = self._file.find("replay", name, self._file.replays)
        return replay(found.deal, names={"S": "You"}, **found.options)

    def evidence(self, name: str | int | os.PathLike[str] | pd.DataFrame, question: str = "") -> Evidence:
        """What the lab measured in an experiment or for a claim, with the numbers folded away.

        For your own, give what `he.experiment` returned, or its .csv file, and the `question` it answers.
        """
        if isinstance(name, os.PathLike) or hasattr(name, "columns") or str(name).lower().endswith(".csv"):
            from hearts_edu.lab.own_evidence import own_evidence

            return own_evidence(name, question)
        from hearts_edu.lab import evidence

        found = evidence(name)
        return replace(found, title=question) if question and not found.source else found

    def game(self, start: Start = None, **options: Any) -> Table:
        """A game or a deal against bots, with the arguments of `he.Table`."""
        return Table(start, **options)

    def end(self) -> LessonEnd:
        """How the learner has done on this lesson's exercises. It keeps up as they answer."""
        self._ends.append(LessonEnd(self._file, self._store))
        return self._ends[-1]

    def _record(self, name: str, result: int) -> str:
        self._store.add(lambda progress: progress.with_result(self._file.name, name, result))
        news = self._store.take_news()
        for end in self._ends:
            end.refresh()
        return news

    def __repr__(self) -> str:
        return f"<Lesson {self._file.name}: {counted(len(self._file.exercises), 'exercise')}>"


def lesson(name: str | int | os.PathLike[str], encoding: str | None = None) -> Lesson:
    """One of the course's lessons by number or name, or your own from a .yaml file.

    >>> lesson("01-tricks")
    <Lesson 01-tricks: 7 exercises>
    """
    return Lesson(name, encoding)
