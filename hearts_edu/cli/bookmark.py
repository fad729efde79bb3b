"""Where the learner left off: the last page that they had open, kept in their copy of the course."""

from __future__ import annotations

import json
import os
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from hearts_edu.cli.material import MAP, STATE
from hearts_edu.course.progress import Progress, Store
from hearts_edu.support.atomic import write_atomic
from hearts_edu.support.syllabus import lesson_names

FORMAT = 1
BOOKMARK = Path(STATE, "bookmark.json")
# Looked up in the middle of something else.
_ASIDES = ("notebooks/glossary.ipynb",)
_QUIZ = "notebooks/placement.ipynb"


class Opening(NamedTuple):
    page: str  # from the top of the course's folder
    exercise: int = 1  # in a lesson, the first that isn't solved


def _is_a_page(folder: Path, page: str) -> bool:
    path = PurePosixPath(page)
    is_inside = not path.is_absolute() and ".." not in path.parts
    return is_inside and path.suffix == ".ipynb" and os.path.isfile(folder / path)


def keep_bookmark(folder: Path, page: str) -> None:
    if page in _ASIDES or not _is_a_page(folder, page) or page == read_bookmark(folder):
        return
    # A folder that can't be written to is still good to learn from.
    with suppress(OSError):
        (folder / STATE).mkdir(exist_ok=True)
        write_atomic(folder / BOOKMARK, json.dumps({"format": FORMAT, "page": page}))


def read_bookmark(folder: Path) -> str | None:
    """None if there is none, or it is damaged or from a newer version, or its page has gone."""
    with suppress(OSError, ValueError, KeyError, TypeError, RecursionError):
        stored = json.loads((folder / BOOKMARK).read_bytes())
        if stored["format"] <= FORMAT and _is_a_page(folder, stored["page"]):
            return str(stored["page"])
    return None


def saved_progress() -> Progress:
    # Not `Store.read`, which sets a damaged file aside: that is left to a page, which can say so.
    try:
        return Progress.from_json(Store().path.read_bytes())
    except (OSError, ValueError):
        return Progress()


def where_to_open(folder: Path, progress: Progress) -> Opening:
    """The bookmarked page, or else the furthest lesson begun. What is finished gives way to what is next."""
    from hearts_edu.course.route import PLACEMENT, first_unsolved, next_lesson

    lessons = {f"lessons/{name}.ipynb": name for name in lesson_names()}
    page = read_bookmark(folder)
    if page is None:
        lesson = max((name for name in lessons.values() if name in progress.lessons), default=None)
    elif page in lessons or (page == _QUIZ and PLACEMENT in progress.lessons):
        lesson = lessons.get(page)
    else:
        return Opening(page)
    if lesson is None or first_unsolved(lesson, progress) is None:
        lesson = next_lesson(progress, after=lesson or "")
    if lesson is None or not _is_a_page(folder, f"lessons/{lesson}.ipynb"):
        return Opening(MAP)
    return Opening(f"lessons/{lesson}.ipynb", first_unsolved(lesson, progress) or 1)
