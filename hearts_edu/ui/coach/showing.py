"""How advice and reviews show themselves."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

from hearts_edu.coach import Advice, Decision, Review
from hearts_edu.rules import cards
from hearts_edu.support.atomic import write_atomic
from hearts_edu.ui import display
from hearts_edu.ui.coach.pages import HELPERS
from hearts_edu.ui.templating import render


def html(thing: Advice | Decision | Review) -> str:
    if isinstance(thing, Review):
        return render("coach/review.html", review=thing, **HELPERS)
    if isinstance(thing, Advice):
        return render("coach/advice.html", advice=thing, picture=display.row(cards(thing.best), 52))
    return render("coach/decision.html", decision=thing)


def chart(review: Review, number: int | None) -> Any:
    from hearts_edu.ui.coach import charts

    if number is None and charts.has_win_chart(review):
        return charts.win_chart(review)
    return charts.points_chart(_part(review, number))


def replay(review: Review, number: int | None) -> Any:
    from hearts_edu.ui.coach.charts import marked_replay

    return marked_replay(review, _part(review, number))


def _part(review: Review, number: int | None) -> Any:
    return review.deals[0] if number is None else review.part(number)


def retry(review: Review) -> Any:
    from hearts_edu.ui.coach.retry import Retry
    from hearts_edu.ui.table import Table

    return Table(Retry(review).flow)


def save(review: Review, path: str | os.PathLike[str]) -> Path:
    from hearts_edu.ui.coach.report import report_page

    write_atomic(path, report_page(review))
    return Path(path)
