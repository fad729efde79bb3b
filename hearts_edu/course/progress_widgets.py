"""Progress on show: at the end of a lesson, and on the course map."""

from __future__ import annotations

from html import escape
from pathlib import Path
from typing import Any

import traitlets

from hearts_edu.course.lesson_file import LessonFile, lesson_names, read_lesson
from hearts_edu.course.mirror import Mirrored
from hearts_edu.course.progress import FIRST_TRY, MISSED, SHOWN, SOLVED, Progress, Store
from hearts_edu.rules.words import counted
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
_AFRESH = """<div class="he-row">
    <button type="button" class="he-button" data-action="ask">Start afresh</button></div>"""
_ARE_YOU_SURE = """<div class="he-panel" data-tone="warn" role="group" aria-label="Start afresh">
    <p><b>Erase your results for every lesson and puzzle?</b> They go from this browser and from the computer
    that runs the course. If you might want them back, click <b>Copy my progress</b> first.</p>
    <div class="he-row"><button type="button" class="he-button" data-action="keep">Keep my progress</button>
    <button type="button" class="he-button" data-action="erase">Erase my progress</button></div></div>"""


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

    def refresh(self) -> Progress:
        progress = self._store.read()
        self._news = self._store.take_news() or self._news
        news = f'<div class="he-panel" data-tone="warn">{escape(self._news)}</div>' if self._news else ""
        self.markup = news + self.draw(progress)
        return progress

    def synced(self, progress: Progress) -> None:
        self.refresh()

    def receive(self, action: str, data: dict[str, Any]) -> None:
        self.publish(self.refresh())


def _dot(result: int | None, title: str) -> str:
    state, sign, words = _MARKS[result]
    label = escape(f"{title}: {words}")
    naming = f'role="img" aria-label="{label}" title="{label}"'
    return f'<span class="he-dot" data-state="{state}" {naming}>{sign}</span>'


def _results(file: LessonFile, progress: Progress) -> list[tuple[str, int | None]]:
    return [
        (exercise.title or f"Exercise {number}", progress.result(file.name, name))
        for number, (name, exercise) in enumerate(file.exercises.items(), 1)
    ]


def _solved(file: LessonFile, progress: Progress) -> int:
    return sum((result or 0) >= SOLVED for _, result in _results(file, progress))


class LessonEnd(ProgressWidget):
    def __init__(self, file: LessonFile, store: Store) -> None:
        self._file = file
        super().__init__(store)

    def draw(self, progress: Progress) -> str:
        solved, count = _solved(self._file, progress), len(self._file.exercises)
        heading = (
            "Lesson complete. Well played!" if solved == count else f"{solved} of {count} exercises solved"
        )
        rows = "".join(
            f"<li>{_dot(result, title)}<span>{escape(title)} <small>{_MARKS[result][2]}</small></span></li>"
            for title, result in _results(self._file, progress)
        )
        return (
            f'<div class="he-panel" data-tone="{"good" if solved == count else "info"}">'
            f'<div class="he-title">{heading}</div><ul class="he-results">{rows}</ul></div>'
        )

    def fallback(self) -> str:
        exercises = counted(len(self._file.exercises), "exercise")
        return f"<p>Once the lesson is running, this shows how you have done on its {exercises}.</p>"

    def __repr__(self) -> str:
        return f"<End of {self._file.name}: {counted(len(self._file.exercises), 'exercise')}>"


class CourseMap(ProgressWidget):
    def __init__(self, store: Store) -> None:
        self._files = [read_lesson(name) for name in lesson_names()]
        super().__init__(store)

    def draw(self, progress: Progress) -> str:
        todo = [file for file in self._files if _solved(file, progress) < len(file.exercises)]
        stops = "".join(self._stop(file, progress, file in todo[:1]) for file in self._files)
        owed = sum(bool(puzzle.owed) for puzzle in progress.puzzles.values())
        practice = (
            f"{counted(len(progress.puzzles) - owed, 'puzzle')} solved"
            + f", {owed} to come back" * bool(owed)
        )
        key = " ".join(
            f"<span>{_dot(r, 'Key')} {_MARKS[r][2]}</span>" for r in (FIRST_TRY, SOLVED, MISSED, None)
        )
        return f"""
            <p><b>{len(self._files) - len(todo)} of {len(self._files)} lessons complete.</b>
            <a href="practice.ipynb">Practice</a>: {practice}.</p>
            <ol class="he-map">{stops}</ol><p class="he-key" aria-hidden="true">{key}</p>"""

    def _stop(self, file: LessonFile, progress: Progress, is_next: bool) -> str:
        dots = "".join(_dot(result, title) for title, result in _results(file, progress))
        state = "next" if is_next else "done" if _solved(file, progress) == len(file.exercises) else "todo"
        return f"""<li data-state="{state}"><span class="he-number">{int(file.name[:2])}</span><div>
            <a href="../lessons/{file.name}.ipynb">{escape(file.title)}</a>
            <small>{file.minutes} minutes{" · <b>up next</b>" * is_next}</small>
            <p>{escape(file.summary)}</p><div class="he-dots">{dots}</div></div></li>"""

    def fallback(self) -> str:
        rows = "".join(
            f'<li><a href="../lessons/{file.name}.ipynb">{escape(file.title)}</a> ({file.minutes} minutes). '
            f"{escape(file.summary)}</li>"
            for file in self._files
        )
        return f"<ol>{rows}</ol><p>Run this cell to see your progress.</p>"

    def __repr__(self) -> str:
        return f"<Course map: {', '.join(file.name for file in self._files)}>"


class ProgressCode(ProgressWidget):
    """Copies progress out as a code, adds a pasted one to what is here, and starts afresh."""

    _is_asking = False

    def draw(self, progress: Progress) -> str:
        return f"""<div class="he-panel he-codes">
            <div class="he-row"><button type="button" class="he-button" data-copy>Copy my progress</button>
            <input type="text" readonly aria-label="Your progress code" value="{progress.to_code()}"></div>
            <form class="he-row"><button class="he-button">Add this progress</button>
            <input type="text" name="code" aria-label="Paste a progress code" placeholder="Paste it here">
            </form>
            {_ARE_YOU_SURE if self._is_asking else _AFRESH}<p role="status"></p></div>"""

    def receive(self, action: str, data: dict[str, Any]) -> None:
        if action == "refresh":
            return super().receive(action, data)
        text = ""
        if action == "paste":
            pasted = Progress.from_code(data["code"])
            self._store.add(lambda progress: progress.merged(pasted))
            exercises = counted(sum(map(len, pasted.lessons.values())), "exercise")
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
