"""The chart of the exercises that a class missed most."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from hearts_edu.ui.figures import theme

if TYPE_CHECKING:
    from hearts_edu.classroom.marks import ExerciseTally


def missed_chart(tallies: Sequence[ExerciseTally]) -> theme.Figure:
    places = list(range(len(tallies)))
    parts = (
        ("Still unsolved", theme.COLOURS[1], [each.unsolved for each in tallies]),
        (
            "Solved after a miss or a hint",
            theme.COLOURS[0],
            [each.missed - each.unsolved for each in tallies],
        ),
    )
    bars = [
        {
            "type": "bar",
            "orientation": "h",
            "name": name,
            "x": counts,
            "y": places,
            "marker": {"color": colour},
            "customdata": [each.tried for each in tallies],
            "hovertemplate": f"{name}: %{{x}} of the %{{customdata}} who tried it<extra></extra>",
        }
        for name, colour, counts in parts
    ]
    labels = [
        "<br>".join(theme.plain(theme.shortened(line, 26)) for line in (each.title, f"in {each.lesson}"))
        for each in tallies
    ]
    most = max((each.missed for each in tallies), default=0)
    return theme.figure(
        bars,
        "The exercises missed most" if tallies else "Nobody has missed an exercise",
        barmode="stack",
        height=190 + 40 * len(tallies),
        legend_traceorder="normal",
        xaxis={"title": {"text": "Learners"}, "dtick": most // 8 + 1},
        yaxis={"tickvals": places, "ticktext": labels, "autorange": "reversed", "ticksuffix": " "},
    )
