"""A learner's way through the lessons: what they have done, what they may skip, and what comes next."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from functools import cache

from hearts_edu.course.lesson_file import read_lesson
from hearts_edu.course.progress import SOLVED, Progress
from hearts_edu.support.syllabus import lesson_names

# The quiz's results are kept as a lesson's are, under a name that no lesson's file can have.
PLACEMENT = "course/placement"
FIRST_ADVANCED = 12
# A house rule is no test of skill, so its lesson goes with the one before.
_UNASKED = {"11-jack-of-diamonds": "10-lowman-tactics"}


def is_advanced(lesson: str) -> bool:
    return int(lesson[:2]) >= FIRST_ADVANCED


def with_unasked(passed: Collection[str]) -> list[str]:
    """The lessons that someone may skip, who has answered the placement quiz's questions on `passed`."""
    return [name for name in lesson_names() if _UNASKED.get(name, name) in passed]


def skippable(progress: Progress) -> list[str]:
    results = progress.lessons.get(PLACEMENT, {})
    return with_unasked([name for name, result in results.items() if result >= SOLVED])


def without_placement(progress: Progress) -> Progress:
    """For counting exercises, which the quiz's questions are not."""
    lessons = {name: results for name, results in progress.lessons.items() if name != PLACEMENT}
    return replace(progress, lessons=lessons)


@cache
def _exercises(lesson: str) -> tuple[str, ...]:
    return tuple(read_lesson(lesson).exercises)


def first_unsolved(lesson: str, progress: Progress) -> int | None:
    """The exercise's number from 1, or None if the lesson is complete."""
    if lesson not in progress.lessons:
        return 1
    results = (progress.result(lesson, name) or 0 for name in _exercises(lesson))
    return next((number for number, result in enumerate(results, 1) if result < SOLVED), None)


def next_lesson(progress: Progress, after: str = "") -> str | None:
    """The first that is neither complete nor skippable, looking beyond `after` before looking back."""
    skipped = skippable(progress)
    in_order = sorted(lesson_names(), key=lambda name: name <= after)
    return next((name for name in in_order if name not in skipped and first_unsolved(name, progress)), None)
