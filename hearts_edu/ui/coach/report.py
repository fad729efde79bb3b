"""A whole review as one HTML page that works offline."""

from __future__ import annotations

from typing import Any

from hearts_edu.coach import Review
from hearts_edu.ui.coach import charts, pages
from hearts_edu.ui.coach.pictures import folded, table
from hearts_edu.ui.figures import page

MOST_DEALS = 20  # with a replay and a chart, which keeps the page small enough to open
MOST_MISTAKES = 100
_PICTURED = 20


def report_title(review: Review) -> str:
    return repr(review)[1:-1]


def report_page(review: Review) -> str:
    several = len(review.deals) > 1
    parts: list[Any] = [pages.overview(review), pages.habits(review, links=False)]
    if charts.has_win_chart(review):
        parts.append(charts.win_chart(review))
    if several:
        parts.append(folded("Show luck and decisions deal by deal", _by_deal(review)))
    costliest = sorted(review.deals, key=lambda part: -len(part.errors))[:MOST_DEALS]
    drawn = {f"Deal {part.number}": part for part in review.deals if part in costliest}
    parts += [
        "<h2>Luck and decisions</h2><p>The line moves as the cards fall, which is luck. "
        "Each red step is a choice of yours that cost something.</p>",
        "<p>A red step down saved you points, but hurt your chance of winning the game.</p>"
        * any(each.advice.weighing.gap(each.played, "points")[0] < 0 for _, each in review.mistakes),
        f"<p>The {MOST_DEALS} deals with most mistakes are drawn.</p>" * (len(review.deals) > MOST_DEALS),
        {name: charts.points_chart(part) for name, part in drawn.items()},
    ]
    if review.mistakes:
        limit = f" (the first {MOST_MISTAKES})" * (len(review.mistakes) > MOST_MISTAKES)
        parts.append(f"<h2>Your mistakes, costliest first{limit}</h2>")
        for place, (part, each) in enumerate(review.mistakes[:MOST_MISTAKES]):
            parts.append(pages.mistake(review, part, each, picture=place < _PICTURED))
    parts += [
        "<h2>Replay</h2>" + "<p>Click Mark to jump to the next mistake.</p>" * bool(review.mistakes),
        {name: charts.marked_replay(review, part) for name, part in drawn.items()},
        "<h2>Every decision</h2>",
        *(
            folded(name, f'<div style="overflow-x:auto">{pages.every_decision(part)}</div>')
            for name, part in drawn.items()
        ),
        pages.small_print(review),
    ]
    return page(report_title(review), *parts)


def _by_deal(review: Review) -> str:
    rows = [
        [
            str(part.number),
            f"{sum(split):z.0f}",
            f"{split.usual:.1f}",
            f"{split.luck:+z.1f}",
            f"{split.decisions:+z.1f}",
        ]
        for part in review.deals
        if (split := part.split)
    ]
    return table(["Deal", "Score", "Usual", "Luck", "Decisions"], rows)
