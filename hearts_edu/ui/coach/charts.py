"""A review's figures: points through a deal, the chance of winning through a game, and the replay."""

from __future__ import annotations

from typing import Any

from hearts_edu.coach import Decision, Review, summary
from hearts_edu.coach.reviewing import DealReview
from hearts_edu.coach.weighing import expected
from hearts_edu.engine.winning import win_chances
from hearts_edu.records.record import totals_after
from hearts_edu.rules import Card
from hearts_edu.ui.figures import figure, replay
from hearts_edu.ui.figures.theme import BAD, COLOURS, GRID, Figure, wrapped


def _traces(
    points: list[tuple[float, Decision]],
    charged: list[Decision],
    measure: str,
    end: tuple[float, float] | None,
) -> list[Any]:
    """A mistake is a step from the best choice's figure to the played one's. The rest is luck."""
    scale, unit = (100, "%") if measure == "win" else (1, " points")
    line: list[tuple[float, float]] = []
    steps: list[tuple[float | None, float | None, str, int]] = []
    for x, each in points:
        before, after = (
            scale * expected(each.advice.weighing, c, measure)[0] for c in (each.best, each.played)
        )
        if each in charged:
            words = f"{summary.place(each)}: {summary.move(each)}, {summary.verdict(each)}."
            hover = "<br>".join(wrapped(words, 32))
            steps += [(x, round(before, 1), "With the best choice", 0), (x, round(after, 1), hover, 9)]
            steps.append((None, None, "", 0))
            line.append((x, before))
        line.append((x, after))
    line += [(end[0], scale * end[1])] if end else []
    luck = {
        "type": "scatter",
        "mode": "lines",
        "name": "Luck",
        "x": [round(x, 3) for x, _ in line],
        "y": [round(y, 1) for _, y in line],
        "line": {"color": COLOURS[0], "width": 2},
        "hovertemplate": f"%{{y}}{unit}<extra></extra>",
    }
    if not steps:
        return [luck]
    xs, ys, texts, sizes = zip(*steps, strict=True)
    slips = {
        "type": "scatter",
        "mode": "lines+markers",
        "name": "Your mistakes",
        "x": xs,
        "y": ys,
        "text": texts,
    }
    marker = {"color": BAD, "size": sizes, "opacity": 1, "line": {"width": 0}}
    return [
        luck,
        slips
        | {"line": {"color": BAD, "width": 5}, "marker": marker, "hovertemplate": "%{text}<extra></extra>"},
    ]


def points_chart(part: DealReview) -> Figure:
    end = (14, part.deal.scores_if("add")[part.seat]) if part.split else None
    points = [(float(each.view.trick_number), each) for each in part.graded]
    ticks = {0: "Pass", **{n: str(n) for n in range(2, 13, 2)}, 14: "End"}
    return figure(
        _traces(points, part.charged, "points", end),
        "The score you could expect as the deal went on",
        xaxis={
            "title": "Trick",
            "tickvals": list(ticks),
            "ticktext": list(ticks.values()),
            "zeroline": False,
        },
        yaxis={"title": "Points (fewer is better)", "rangemode": "tozero"},
        showlegend=True,
    )


def has_win_chart(review: Review) -> bool:
    return review.is_game and len(review.deals) > 1


def win_chart(review: Review) -> Figure:
    points = [
        (part.number - 0.5 + each.view.trick_number / 14, each)
        for part in review.deals
        for each in part.graded
    ]
    last = review.deals[-1]
    totals = totals_after(last.deal) if last.deal.is_over else None
    end = (last.number + 0.5, win_chances(totals, last.deal.rules)[review.seat]) if totals else None
    edges = {"tick0": 0.5, "dtick": 1, "showgrid": True, "gridcolor": GRID}
    return figure(
        _traces(points, [each for _, each in review.mistakes], "win", end),
        "Your chance of winning as the game went on",
        xaxis={"title": "Deal", "dtick": 1 + len(review.deals) // 16, "showgrid": False, "minor": edges},
        yaxis={"ticksuffix": "%", "rangemode": "tozero"},
        showlegend=True,
    )


def marked_replay(review: Review, part: DealReview) -> Figure:
    def key(decision: Decision) -> Card | str:
        return decision.played if isinstance(decision.played, Card) else "pass"

    notes = {key(each): each.reason for each in part.graded if each.grade != "forced"}
    marks = {key(each): each.grade.capitalize() for each in part.errors}
    title = f"Deal {part.number}" if len(review.deals) > 1 else None
    return replay(part.deal, names=review.names, notes=notes, marks=marks, title=title)
