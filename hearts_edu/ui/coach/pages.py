"""The parts of a review that are words and tables, as HTML."""

from __future__ import annotations

from pathlib import Path

from hearts_edu.coach import Review, summary
from hearts_edu.ui.display import felt
from hearts_edu.ui.templating import render


def _lesson_link(lesson: str) -> str | None:
    # The link holds from a notebook beside the course, which is where the kit's own notebooks are.
    return path if Path(path := f"../lessons/{lesson}.ipynb").exists() else None


# What a review's templates call.
HELPERS = {"summary": summary, "felt": felt, "lesson_link": _lesson_link}


def habits(review: Review, links: bool, brief: bool = False) -> str:
    """The three costliest habits, each with its lesson."""
    return render("coach/habits.html", review=review, links=links, brief=brief, **HELPERS)
