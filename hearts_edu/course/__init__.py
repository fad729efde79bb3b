"""Lessons, their exercises, practice puzzles and progress."""

from importlib import import_module
from typing import Any

# Loaded on first use, so that reading and running an exercise costs no widget library.
_LAZY = {
    "Lesson": "lessons",
    "LessonError": "fields",
    "course_map": "progress_widgets",
    "lesson": "lessons",
    "practice": "puzzles",
    "progress_code": "progress_widgets",
}
__all__ = [*_LAZY]


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_LAZY[name]}"), name)
