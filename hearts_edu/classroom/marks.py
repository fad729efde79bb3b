"""A gradebook: how each learner has done, and which exercises were missed most."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from hearts_edu.classroom.roll import Roll
from hearts_edu.course.lesson_file import lesson_names, read_lesson
from hearts_edu.course.progress import CODE_KIND, FIRST_TRY, MISSED, SHOWN, SOLVED
from hearts_edu.rules.words import counted
from hearts_edu.support import codes
from hearts_edu.support.atomic import write_atomic
from hearts_edu.support.safe_text import csv_bytes

if TYPE_CHECKING:
    import pandas as pd

    from hearts_edu.ui.figures.theme import Figure

Source = str | os.PathLike[str]
_RESULTS = {MISSED: "unsolved", SHOWN: "answer seen", SOLVED: "solved", FIRST_TRY: "first try"}
_CHARTED = 12


class ExerciseTally(NamedTuple):
    lesson: str
    exercise: str
    title: str
    tried: int
    missed: int  # by anyone who didn't solve it unaided at the first try
    unsolved: int


class Gradebook:
    """Made by `gradebook`. `remarks` names whatever isn't counted, or needs a look."""

    def __init__(self, roll: Roll, lessons: Iterable[Source | int] = ()) -> None:
        self.learners, self.remarks = roll.settle()
        files = [read_lesson(name) for name in dict.fromkeys([*lesson_names(), *lessons])]
        self._titles = {
            file.name: {name: exercise.title or name for name, exercise in file.exercises.items()}
            for file in files
        }
        # A teacher's own lesson is known by its results, even without its file.
        for learner in self.learners:
            for lesson, results in learner.progress.lessons.items():
                self._titles[lesson] = self._titles.get(lesson, {}) | {
                    name: name for name in results if name not in self._titles.get(lesson, {})
                }

    @property
    def rows(self) -> list[dict[str, Any]]:
        """A row for each learner. Under a lesson is how many of its exercises they have solved."""
        rows = []
        for learner in self.learners:
            done = learner.progress.lessons
            solved = {name: sum(r >= SOLVED for r in done.get(name, {}).values()) for name in self._titles}
            rows.append(
                {
                    "Name": learner.name,
                    "Solved": sum(solved.values()),
                    "At the first try": sum(r == FIRST_TRY for each in done.values() for r in each.values()),
                    "Lessons complete": sum(solved[n] == len(all_) > 0 for n, all_ in self._titles.items()),
                    "Puzzles tried": len(learner.progress.puzzles),
                    **{f"{name} (of {len(self._titles[name])})": count for name, count in solved.items()},
                    "Name from": learner.named_by or "nowhere",
                    "Found at": learner.place,
                }
            )
        return rows

    @property
    def answers(self) -> list[dict[str, str]]:
        """A row for each exercise that each learner has tried."""
        return [
            {"Name": learner.name, "Lesson": lesson, "Exercise": name, "Result": _RESULTS[result]}
            for learner in self.learners
            for lesson, titles in self._titles.items()
            for name in titles
            if (result := learner.progress.result(lesson, name)) is not None
        ]

    @property
    def frame(self) -> pd.DataFrame:
        import pandas as pd

        return pd.DataFrame(self.rows)

    @property
    def most_missed(self) -> list[ExerciseTally]:
        """Every exercise that somebody missed, the worst first."""
        tallies = []
        for lesson, titles in self._titles.items():
            for name, title in titles.items():
                results = Counter(learner.progress.result(lesson, name) for learner in self.learners)
                tried, unsolved = len(self.learners) - results[None], results[MISSED] + results[SHOWN]
                if missed := unsolved + results[SOLVED]:
                    tallies.append(ExerciseTally(lesson, name, title, tried, missed, unsolved))
        return sorted(tallies, key=lambda tally: (-tally.missed, -tally.unsolved, tally.tried))

    def figure(self) -> Figure:
        """The exercises that were missed most, in plotly."""
        from hearts_edu.classroom.missed_chart import missed_chart

        return missed_chart(self.most_missed[:_CHARTED])

    def csv(self, by_exercise: bool = False) -> bytes:
        rows = self.answers if by_exercise else self.rows
        headings = [list(rows[0])] if rows else []
        return csv_bytes([*headings, *(row.values() for row in rows)])

    def to_csv(self, path: Source, by_exercise: bool = False) -> Path:
        """Write `rows`, or with `by_exercise` write `answers`."""
        write_atomic(Path(path).expanduser(), self.csv(by_exercise))
        return Path(path)

    def _ipython_display_(self) -> None:
        from IPython.display import display

        print(*self.remarks, repr(self), sep="\n")
        display(self.frame.style.format(escape="html").format_index(escape="html", axis=1), self.figure())

    def __repr__(self) -> str:
        return (
            f"<Gradebook: {counted(len(self.learners), 'learner')}, {counted(len(self.remarks), 'remark')}>"
        )


def gradebook(
    sources: Source | Iterable[Source], lessons: Iterable[Source | int] = (), encoding: str | None = None
) -> Gradebook:
    """From progress codes in text, a file or a folder, or in a list of those.

    `lessons` are your own lesson files, which give their exercises' titles and number.
    """
    roll = Roll()
    for source in [sources] if isinstance(sources, str | os.PathLike) else sources:
        if isinstance(source, str) and ("\n" in source or _is_pasted(source)):
            roll.add_text(source)
        else:
            roll.add_path(Path(source).expanduser(), encoding)
    book = Gradebook(roll, [lessons] if isinstance(lessons, str | os.PathLike) else lessons)
    if not book.learners:
        opening = f"There is no whole progress code to count. Each one starts with {CODE_KIND}."
        raise ValueError("\n".join([opening, *book.remarks]))
    return book


def _is_pasted(source: str) -> bool:
    return bool(codes.start_of(CODE_KIND).search(source)) and not os.path.exists(source)
