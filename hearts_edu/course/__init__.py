"""Lessons, their exercises, practice puzzles and progress."""

from hearts_edu.support.lazy import lazy_names

# Loaded on first use, so that reading and running an exercise costs no widget library.
_LAZY = {
    "Lesson": "lessons",
    "LessonError": "fields",
    "course_map": "progress_widgets",
    "lesson": "lessons",
    "placement_quiz": "placement",
    "practice": "puzzles",
    "progress_code": "progress_widgets",
}
__all__ = [*_LAZY]
__getattr__ = lazy_names(__name__, _LAZY)
