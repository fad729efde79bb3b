"""Practice: one puzzle after another, and those that were missed come back."""

from __future__ import annotations

import os
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial

from hearts_edu.coach.themes import THEMES
from hearts_edu.course.fields import LessonError
from hearts_edu.course.kinds import DIFFICULTIES, Exercise, ExerciseTable
from hearts_edu.course.lesson_file import PUZZLES, read_lesson
from hearts_edu.course.mirror import MirroredTable
from hearts_edu.course.progress import FIRST_TRY, Progress, Puzzle, Store
from hearts_edu.rules.chance import derive_seed
from hearts_edu.rules.words import counted
from hearts_edu.table import Button, Panel
from hearts_edu.ui import display

_ANY_THEME, _ANY_LEVEL = "every theme", "every level"


def _lesson_of(puzzle: Exercise) -> str:
    return THEMES[puzzle.theme].lesson if puzzle.theme else ""


def next_puzzle(puzzles: Sequence[Exercise], progress: Progress, skipped: Collection[str] = ()) -> Exercise:
    """A missed puzzle that is due; else a new one; else one that will be due; else the longest unseen.

    New ones come from lessons that the learner has begun before the rest, easy first, with themes mixed.
    """

    def order(puzzle: Exercise) -> tuple[object, ...]:
        tried, lesson = progress.puzzles.get(puzzle.name), _lesson_of(puzzle)
        if tried is None:
            level = DIFFICULTIES.index(puzzle.difficulty or "medium")
            return 1, "" if lesson in progress.lessons else lesson, level, derive_seed(puzzle.name)
        if tried.owed:
            return 0 if tried.due <= progress.turn else 2, tried.due
        return 3, tried.turn

    return min([puzzle for puzzle in puzzles if puzzle.name not in skipped] or puzzles, key=order)


class Practice:
    """The puzzles on one table, with buttons that narrow them by theme and by level."""

    def __init__(self, puzzles: Sequence[Exercise], store: Store) -> None:
        self.puzzles, self.store = [replace(puzzle, guidance="asked") for puzzle in puzzles], store
        self._theme, self._level = _ANY_THEME, _ANY_LEVEL
        self._skipped: set[str] = set()
        self._has_synced = False
        self._sitting = ExerciseTable(puzzles[0])
        self.flow = self._sitting.flow
        self.flow.tools |= {
            "skip": Button("Skip", self._skip),
            "themes": Button("Theme", self._offer_themes),
            "levels": Button("Level", self._offer_levels),
        }
        self._next()

    def catch_up(self, progress: Progress) -> None:
        """Take in what was done on another page or an earlier server. A puzzle that is under way stays."""
        if self._has_synced:
            is_outdated = progress.puzzles.get(self.puzzle.name) != self._tried
        else:
            is_outdated = progress != self._chosen_from
        self._has_synced = True
        if is_outdated and not self._is_recorded and not self.flow.can_undo:
            self._next()
        else:
            self._tally(progress)

    @property
    def _tried(self) -> Puzzle | None:
        return self._chosen_from.puzzles.get(self.puzzle.name)

    def _among(self, theme: str, level: str) -> list[Exercise]:
        return [
            p for p in self.puzzles if theme in (_ANY_THEME, p.theme) and level in (_ANY_LEVEL, p.difficulty)
        ]

    def _next(self) -> None:
        progress = self._chosen_from = self.store.read()
        self.puzzle = puzzle = next_puzzle(self._among(self._theme, self._level), progress, self._skipped)
        self._is_recorded = False
        tried = self._tried
        again = "" if not tried else ", back for another try" if tried.owed else ", solved before"
        title = f"{puzzle.difficulty} puzzle{again}".strip().capitalize()
        onward = [Button("Next puzzle", self._onward, primary=True)]
        # Told only afterwards, since the theme is half of the answer.
        lesson = _lesson_of(puzzle)
        taught = f"\nTheme: **{puzzle.theme}**, from lesson {int(lesson[:2])}." if lesson else ""
        self._sitting.put(replace(puzzle, why=puzzle.why + taught), title, self._record, onward)
        self._tally(progress, self.store.take_news())

    def _record(self, result: int) -> str:
        if not self._is_recorded:
            self._is_recorded = True
            progress = self.store.add(partial(self._with_try, result == FIRST_TRY))
            self._tally(progress)
        return self.store.take_news()

    def _with_try(self, is_clean: bool, progress: Progress) -> Progress:
        # Another page has had this puzzle meanwhile, and may have shown its hint or its answer.
        if is_clean and progress.puzzles.get(self.puzzle.name) not in (None, self._tried):
            return progress
        return progress.with_puzzle(self.puzzle.name, is_clean)

    def _tally(self, progress: Progress, news: str = "") -> None:
        chosen = self._among(self._theme, self._level)
        owed = [bool(progress.puzzles[p.name].owed) for p in chosen if p.name in progress.puzzles]
        words = f"**{owed.count(False)} of {len(chosen)}** solved in {self._theme}, {self._level}."
        back = f" {counted(sum(owed), 'puzzle')} will come back." * any(owed)
        self.flow.show(Panel(f"{words}{back}\n\n{news}".strip(), stays=True), "tally")

    def _onward(self) -> None:
        self._skipped.clear()
        self._skip()

    def _skip(self) -> None:
        self._skipped.add(self.puzzle.name)
        if all(puzzle.name in self._skipped for puzzle in self._among(self._theme, self._level)):
            self._skipped = {self.puzzle.name}
        self._next()

    def _offer_themes(self) -> None:
        self._offer("Choose a theme", {theme: (theme, self._level) for theme in (_ANY_THEME, *THEMES)})

    def _offer_levels(self) -> None:
        self._offer("Choose a level", {level: (self._theme, level) for level in (_ANY_LEVEL, *DIFFICULTIES)})

    def _offer(self, title: str, choices: dict[str, tuple[str, str]]) -> None:
        buttons = [
            Button(label.capitalize(), partial(self._narrow, *to), primary=to == (self._theme, self._level))
            for label, to in choices.items()
            if self._among(*to)
        ]
        self.flow.show(Panel(title=title, buttons=buttons), "choices")

    def _narrow(self, theme: str, level: str) -> None:
        self._theme, self._level, self._skipped = theme, level, set()
        self._next()


class PracticeTable(MirroredTable):
    """Which puzzle is on it depends on saved progress, so what a notebook stores of it shows none."""

    def __init__(self, practice: Practice) -> None:
        self.practice = practice
        super().__init__(practice.flow, practice.store)

    def synced(self, progress: Progress) -> None:
        self.practice.catch_up(progress)

    def fallback(self) -> str:
        return f"{display.face_down()}<p>Run this cell to get your next puzzle.</p>"

    def __repr__(self) -> str:
        return f"<Practice: {counted(len(self.practice.puzzles), 'puzzle')}>"


def practice(file: str | int | os.PathLike[str] = PUZZLES, encoding: str | None = None) -> PracticeTable:
    """A table with the learner's next puzzle on it: one of the course's, or an exercise from a .yaml file."""
    read = read_lesson(file, encoding)
    if not read.exercises:
        raise LessonError(f"{read.name} has no exercises to practise.")
    # Two files may use the same name, and progress must keep them apart.
    prefix = "" if file == PUZZLES else f"{read.name}/"
    puzzles = [replace(puzzle, name=prefix + name) for name, puzzle in read.exercises.items()]
    return PracticeTable(Practice(puzzles, Store()))
