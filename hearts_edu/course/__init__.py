"""Lessons, their exercises, practice puzzles and progress."""

from hearts_edu.course.fields import LessonError
from hearts_edu.course.lessons import Lesson, lesson
from hearts_edu.course.progress_widgets import course_map, progress_code
from hearts_edu.course.puzzles import practice

__all__ = ["Lesson", "LessonError", "course_map", "lesson", "practice", "progress_code"]
