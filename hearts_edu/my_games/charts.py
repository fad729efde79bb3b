"""Points lost over time, and where they went."""

from __future__ import annotations

from typing import Any

from hearts_edu.history.entries import PARTS
from hearts_edu.history.marks import scale
from hearts_edu.my_games.skill import Skill, lost_in
from hearts_edu.my_games.words import PART_NAMES
from hearts_edu.ui.figures.theme import COLOURS, FAINT, INK, Figure, figure

_YOU, _BAND, _BOT = COLOURS[0], "rgba(0, 114, 178, 0.18)", "#b9b7ac"
_LABEL_HEIGHT = 0.05  # as a share of the scale


def trend_chart(skill: Skill) -> Figure:
    """Each deal as a dot, and once there are enough, their mean and its interval. The bots mark the scale."""
    losses = [round(each.lost, 1) for each in skill.gradings]
    dots = {
        "name": "One deal",
        "mode": "markers",
        "x": skill.numbers,
        "y": losses,
        "marker": {"color": _YOU, "opacity": 0.4, "size": 6},
        "cliponaxis": False,
        "hovertemplate": "Deal %{x}: %{y} points<extra></extra>",
    }
    traces = [dots, *([] if skill.still_needed else _average(skill))]
    top = 1.05 * max(*losses, *(mark.lost for mark in scale().bots.values()))
    last = max(skill.numbers[-1], scale().needed)
    return figure(
        [{"type": "scatter", **trace} for trace in traces],
        "Points lost in each deal",
        height=460,
        showlegend=True,
        margin_r=80,
        xaxis={"title": "Your deals, oldest first", "range": [0, 1.03 * last], "zeroline": False},
        yaxis={"title": "Lower is better", "range": [-0.02 * top, top], "showgrid": False},
        shapes=[_rule(mark.lost) for mark in scale().bots.values()],
        annotations=_bot_labels(top),
    )


def _average(skill: Skill) -> list[dict[str, Any]]:
    """The interval as a band, the mean as a line, and both as they stand now."""
    trend = skill.trend()
    x = [number for number, _ in trend]
    means, margins = [round(e.mean, 2) for _, e in trend], [round(e.margin(), 2) for _, e in trend]
    lows = [max(mean - margin, 0) for mean, margin in zip(means, margins, strict=True)]
    highs = [mean + margin for mean, margin in zip(means, margins, strict=True)]
    band = {
        "name": "Give or take",
        "mode": "lines",
        "x": x + x[::-1],
        "y": highs + lows[::-1],
        "fill": "toself",
        "fillcolor": _BAND,
        "line": {"width": 0},
        "hoverinfo": "skip",
    }
    line = {
        "name": f"Average of the last {len(skill.latest)}",
        "mode": "lines",
        "x": x,
        "y": means,
        "text": margins,
        "line": {"color": _YOU, "width": 3},
        "hovertemplate": "After deal %{x}: %{y:.1f} ± %{text:.1f}<extra></extra>",
    }
    now = {
        "mode": "markers",
        "x": x[-1:],
        "y": means[-1:],
        "marker": {"color": _YOU, "size": 11},
        "error_y": _bars(means[-1:], margins[-1:]),
        "showlegend": False,
        "hoverinfo": "skip",
    }
    return [band, line, now]


def _bars(means: list[float], margins: list[float]) -> dict[str, Any]:
    """No loss is below 0."""
    return {"array": margins, "arrayminus": list(map(min, means, margins)), "color": INK, "thickness": 1.5}


def _rule(height: float) -> dict[str, Any]:
    line = {"dash": "dot", "width": 1, "color": FAINT}
    return {"type": "line", "xref": "paper", "x0": 0, "x1": 1, "y0": height, "y1": height, "line": line}


def _bot_labels(top: float) -> list[dict[str, Any]]:
    """Beside their lines, and moved up where they would overlap."""
    labels, free = [], 0.0
    for name, mark in sorted(scale().bots.items(), key=lambda pair: pair[1].lost):
        height = max(mark.lost, free)
        free = height + _LABEL_HEIGHT * top
        place = {"xref": "paper", "x": 1, "y": mark.lost, "ax": 14, "ayref": "y", "ay": height}
        look = {"xanchor": "left", "arrowwidth": 1, "arrowcolor": _BOT, "font": {"size": 12, "color": FAINT}}
        labels.append({"text": name, **place, **look})
    return labels


def parts_chart(skill: Skill) -> Figure:
    """Beside the next level of bot."""
    bot, names = skill.next_level, [PART_NAMES[part] for part in PARTS]
    own = [lost_in(skill.latest, part) for part in PARTS]
    means, margins = [round(each.mean, 2) for each in own], [round(each.margin(), 2) for each in own]
    theirs = [scale().bots[bot].parts[part] for part in PARTS]
    bar = {"type": "bar", "orientation": "h", "y": names, "hovertemplate": "%{x:.1f} points a deal"}
    return figure(
        [
            {**bar, "name": "You", "x": means, "marker_color": _YOU, "error_x": _bars(means, margins)},
            {**bar, "name": f"The {bot} bot", "x": theirs, "marker_color": _BOT},
        ],
        "Where the points go",
        height=400,
        xaxis={"title": "Points lost for each deal", "rangemode": "tozero"},
        yaxis={"autorange": "reversed"},
    )
