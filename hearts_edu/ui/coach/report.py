"""A whole review as one HTML page that works offline."""

from __future__ import annotations

from hearts_edu.coach import Review
from hearts_edu.ui.coach import charts
from hearts_edu.ui.coach.pages import HELPERS
from hearts_edu.ui.figures.pages import offline

MOST_DEALS = 20  # with a replay and a chart, which keeps the page small enough to open


def report_title(review: Review) -> str:
    return repr(review)[1:-1]


def report_page(review: Review) -> str:
    costliest = sorted(review.deals, key=lambda part: -len(part.errors))[:MOST_DEALS]
    drawn = {f"Deal {part.number}": part for part in review.deals if part in costliest}
    return offline(
        "coach/report.html",
        title=report_title(review),
        review=review,
        drawn=drawn,
        win_chart=charts.win_chart(review) if charts.has_win_chart(review) else None,
        points_charts={name: charts.points_chart(part) for name, part in drawn.items()},
        replays={name: charts.marked_replay(review, part) for name, part in drawn.items()},
        steps_down=any(each.advice.weighing.gap(each.played, "points")[0] < 0 for _, each in review.mistakes),
        **HELPERS,
    )
