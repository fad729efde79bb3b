"""A tournament's charts, and its offline page."""

from __future__ import annotations

import os
from pathlib import Path

from hearts_edu.players.custom_players import seen_from_south
from hearts_edu.players.tournaments.results import Tournament
from hearts_edu.support.atomic import write_atomic
from hearts_edu.ui.figures.pages import offline
from hearts_edu.ui.figures.record_page import MOST_REPLAYS
from hearts_edu.ui.figures.replays import replay
from hearts_edu.ui.figures.theme import COLOURS, FAINT, GRID, Figure, figure, plain, shortened

_MOST_COMPARED = 60  # With more, a square is too small to see.
_MOST_EACH = 3
_ROW = 22  # pixels


def _name_axis(names: list[str]) -> dict[str, object]:
    labels = [plain(shortened(name, 22)) for name in names]
    return {"tickvals": list(range(len(names))), "ticktext": labels, "zeroline": False}


def leaderboard(result: Tournament) -> Figure:
    rows = result.rows()
    dots = {
        "type": "scatter",
        "mode": "markers",
        "x": [round(row["margin"], 2) for row in rows],
        "y": list(range(len(rows))),
        "error_x": {
            "array": [round(row["margin_high"] - row["margin"], 2) for row in rows],
            "width": 0,
            "color": FAINT,
        },
        "marker": {
            "size": 9,
            "color": [FAINT if row["landmark"] else COLOURS[0] for row in rows],
            "symbol": ["diamond" if row["landmark"] else "circle" for row in rows],
        },
        "text": [plain(row["player"]) for row in rows],
        "hovertemplate": "%{text}: %{x:+.2f}<extra></extra>",
    }
    better = "right" if result.unit == "game" else "left"
    return figure(
        [dots],
        "Against the rest, with 95% intervals. Diamonds are built-in bots",
        height=150 + _ROW * len(rows),
        xaxis_title=f"{result.measure.capitalize()} ({better} is better)",
        yaxis=_name_axis([row["player"] for row in rows]) | {"range": [len(rows) - 0.5, -0.5]},
    )


def who_beats_whom(result: Tournament) -> Figure:
    places = result.ranking[:_MOST_COMPARED]
    names = [result.names[at] for at in places]
    margins = [[result.ratings.margin(one, other) for other in places] for one in places]
    shades = {"loses": 0, "too close to call": 1, "wins": 2}
    squares = {
        "type": "heatmap",
        "z": [
            [None if row == column else shades[result.verdict(margin)] for column, margin in enumerate(line)]
            for row, line in enumerate(margins)
        ],
        "text": [
            ["" if row == column else f"{margin.mean:+.1f}" for column, margin in enumerate(line)]
            for row, line in enumerate(margins)
        ],
        "hovertext": [
            [
                f"{plain(one)} against {plain(other)}: {margin}"
                for other, margin in zip(names, line, strict=True)
            ]
            for one, line in zip(names, margins, strict=True)
        ],
        "texttemplate": "%{text}" if len(names) <= 14 else "",
        "colorscale": [[0, COLOURS[1]], [0.5, GRID], [1, COLOURS[0]]],
        **{"zmin": 0, "zmax": 2, "showscale": False, "xgap": 1, "ygap": 1},
        **{"hoverinfo": "text", "hoverongaps": False},
    }
    axis = _name_axis(names) | {"showgrid": False, "tickfont": {"size": 12 if len(names) <= 30 else 9}}
    return figure(
        [squares],
        f"The row's {result.measure}, less the column's",
        height=min(220 + 30 * len(names), 900),
        xaxis=axis | {"tickangle": -60},
        yaxis=axis | {"autorange": "reversed"},
    )


def save(result: Tournament, path: str | os.PathLike[str], title: str) -> Path:
    unloaded = {fault.player for fault in result.mishaps if fault.kind == "load"}
    entrants = sorted(set(result.names) - result.landmarks - unloaded) or sorted(result.landmarks)
    each = max(1, min(_MOST_EACH, MOST_REPLAYS // max(len(entrants), 1)))
    replays = {}
    for name in entrants:
        for rank, (excess, hand, deal) in enumerate(result.worst_of(name)[:each], 1):
            label = f"{name} ({rank}): scored {hand.score} in {result.unit} {hand.deal + 1}"
            label += f", where the others averaged {hand.score - excess:.1f}"
            replays[label] = replay(seen_from_south(deal, hand.seat), names={"S": name})
    charts = {"leaderboard": leaderboard(result), "who_beats_whom": who_beats_whom(result)}
    page = offline(
        "figures/tournament.html", title=title, result=result, shown=_MOST_COMPARED, replays=replays, **charts
    )
    write_atomic(path, page)
    return Path(path)
