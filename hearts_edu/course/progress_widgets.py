"""Progress on show: at the end of a lesson, and on the course map."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import traitlets

from hearts_edu.course.lesson_file import LessonFile, lesson_names, read_lesson
from hearts_edu.course.mirror import Mirrored
from hearts_edu.course.progress import FIRST_TRY, MISSED, SHOWN, SOLVED, Progress, Store
from hearts_edu.course.route import is_advanced, next_lesson, skippable, without_placement
from hearts_edu.rules.words import counted
from hearts_edu.ui.templating import render
from hearts_edu.ui.widget import script, style

_STATIC = Path(__file__).parent / "static"
# A sign as well as a colour, and words for those who see neither.
_MARKS = {
    None: ("todo", "", "not tried yet"),
    MISSED: ("tried", "…", "tried"),
    SHOWN: ("tried", "…", "answer seen"),
    SOLVED: ("solved", "✓", "solved"),
    FIRST_TRY: ("first", "★", "solved at the first try"),
}


class ProgressWidget(Mirrored):
    """HTML made from saved progress. What a notebook stores of it shows none, so it is the same for all."""

    _esm = script("progress")
    _css = style(_STATIC / "sheet.css")
    markup = traitlets.Unicode().tag(sync=True)

    def __init__(self, store: Store) -> None:
        self._store, self._news = store, ""
        super().__init__()
        self.refresh()

    def draw(self, progress: Progress) -> str:
        raise NotImplementedError

    def _render(self, template: str, **values: Any) -> str:
        return render(template, news=self._news, MARKS=_MARKS, **values)

    def refresh(self) -> Progress:
        progress = self._store.read()
        self._news = self._store.take_news() or self._news
        self.markup = self.draw(progress)
        return progress

    def synced(self, progress: Progress) -> None:
        self.refresh()

    def receive(self, action: str, data: dict[str, Any]) -> None:
        self.publish(self.refresh())


class _LessonResults:
    def __init__(self, file: LessonFile, progress: Progress) -> None:
        self.file = file
        self.results = [
            (exercise.title or f"Exercise {number}", progress.result(file.name, name))
            for number, (name, exercise) in enumerate(file.exercises.items(), 1)
        ]
        self.solved = sum((result or 0) >= SOLVED for _, result in self.results)
        self.is_done = self.solved == len(self.results)


class LessonEnd(ProgressWidget):
    def __init__(self, file: LessonFile, store: Store) -> None:
        self._file = file
        super().__init__(store)

    def draw(self, progress: Progress) -> str:
        return self._render("course/lesson-end.html", lesson=_LessonResults(self._file, progress))

    def fallback(self) -> str:
        exercises = counted(len(self._file.exercises), "exercise")
        return f"<p>Once the lesson is running, this shows how you have done on its {exercises}.</p>"

    def __repr__(self) -> str:
        return f"<End of {self._file.name}: {counted(len(self._file.exercises), 'exercise')}>"


class CourseMap(ProgressWidget):
    def __init__(self, store: Store) -> None:
        self._files = [read_lesson(name) for name in lesson_names()]
        self._advanced = [file for file in self._files if is_advanced(file.name)]
        super().__init__(store)

    def draw(self, progress: Progress) -> str:
        lessons = [_LessonResults(file, progress) for file in self._files]
        key = (FIRST_TRY, SOLVED, MISSED, None)
        return self._render(
            "course/map.html",
            lessons=lessons,
            advanced=self._advanced,
            up_next=next_lesson(progress),
            skippable=skippable(progress),
            progress=progress,
            key=key,
        )

    def fallback(self) -> str:
        return render("course/map-not-run.html", files=self._files, advanced=self._advanced)

    def __repr__(self) -> str:
        return f"<Course map: {', '.join(file.name for file in self._files)}>"


class ProgressCode(ProgressWidget):
    """Copies progress out as a code, adds a pasted one to what is here, and starts afresh."""

    _is_asking = False

    def draw(self, progress: Progress) -> str:
        return self._render("course/code.html", progress=progress, is_asking=self._is_asking)

    def receive(self, action: str, data: dict[str, Any]) -> None:
        if action == "refresh":
            return super().receive(action, data)
        text = ""
        if action == "paste":
            pasted = Progress.from_code(data["code"])
            self._store.add(lambda progress: progress.merged(pasted))
            exercises = counted(sum(map(len, without_placement(pasted).lessons.values())), "exercise")
            text = f"Added your results for {exercises} and {counted(len(pasted.puzzles), 'puzzle')}."
        elif action == "erase" and self._is_asking:
            self._store.change(Progress.afresh)
            text = "Your progress is erased. Every lesson and puzzle is new again."
        self._is_asking = action == "ask"
        super().receive(action, data)
        self.tell("acted", action=action, text=text)

    def fallback(self) -> str:
        return "<p>Run this cell to copy your progress as a code, or to paste one in.</p>"

    def __repr__(self) -> str:
        return "<Progress code: copy or paste>"


def course_map() -> CourseMap:
    """Every lesson, and how far the learner has got with it."""
    return CourseMap(Store())


def progress_code() -> ProgressCode:
    """A box that copies the learner's progress out as a code, takes one back, or erases it all."""
    return ProgressCode(Store())
