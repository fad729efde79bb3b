"""The chart of a game: the totals, who was low and high, and each player's chance of winning."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from hearts_edu.records.record import Record, RecordLike, as_record
from hearts_edu.rules import SEATS, BySeat, Game, Seat
from hearts_edu.rules.position import NO_POINTS
from hearts_edu.rules.scoring import high_seats, low_seats
from hearts_edu.rules.words import counted, listed
from hearts_edu.ui.figures.theme import FAINT, SEAT_COLOURS, Figure, figure, plain, seat_names, shortened

_MARKERS = {"low": ("star", 14), "high": ("triangle-up", 12), "": ("circle", 6)}
_CROWDED = 40  # With more deals than this, markers would hide the lines.
_LEGEND_ROOM = 40  # pixels: two lines of names, as on a phone


def game_chart(game: RecordLike, names: Mapping[Any, str] | None = None) -> Figure:
    """The totals after each deal of a game, a record or a score sheet, above the chances of winning.

    Deals that don't make up one game get only their running sums.
    """
    if isinstance(game, Game):
        start = game.deals[0].totals if game.deals else game.totals
        record = Record(scores=[deal.scores for deal in game.deals], rules=game.rules, start=start)
    else:
        record = as_record(game)
        if not record.scores:
            raise ValueError("No deal here is finished, so there are no totals to chart.")
    who = BySeat.of(shortened(name, 12) for name in seat_names(names or record.names).values())
    rows = [record.start or NO_POINTS, *record.totals]
    lines = [_totals_line(seat, who[seat], rows, record.scores) for seat in SEATS]
    deals = {"title": "Deals played", "zeroline": False, **({"dtick": 1} if len(rows) < 16 else {})}
    layout = {
        "xaxis": deals,
        "yaxis_title": "Total",
        "hovermode": "x unified",
        "height": 460,
        # Above the lines, since under two panels the names would be off the screen.
        "legend": {"yref": "paper", "y": 1.01, "yanchor": "bottom", "tracegroupgap": 0},
    }
    chart = figure(lines, _headline(record, who), **layout)
    chart.update_layout(margin_t=chart.layout.margin.t + _LEGEND_ROOM)
    if len(rows) <= _CROWDED:
        key = {"text": "★ low (best)   ▲ high (worst)", "font": {"color": FAINT, "size": 12}}
        chart.update_layout(title_subtitle=key, margin_t=chart.layout.margin.t + 18)
    if not record.is_game:
        return chart

    from hearts_edu.engine.winning import win_chances

    target = record.rules.target
    chances = [win_chances(row, record.rules) for row in rows]
    chart.add_traces([_chance_line(seat, who[seat], chances) for seat in SEATS])
    ends = {"text": f"The game ends at {target}", "textposition": "start", "yanchor": "bottom"}
    line = {"type": "line", "xref": "paper", "x0": 0, "x1": 1, "y0": target, "y1": target}
    seen = [total for row in rows for total in row.values()]
    least, most = min(*seen, 0), max(*seen, target)
    return chart.update_layout(
        height=620,
        shapes=[{**line, "line": {"dash": "dot", "width": 1, "color": FAINT}, "label": ends}],
        xaxis_anchor="y2",
        yaxis={"domain": [0.42, 1], "range": [least - (most - least) * 0.05, most + (most - least) * 0.1]},
        yaxis2={"domain": [0, 0.36], "range": [-4, 104], "ticksuffix": "%", "title": "Chance of winning"},
    )


def _headline(record: Record, who: BySeat[str]) -> str:
    deals = counted(len(record.scores), "deal")
    if record.winners:
        return f"{listed(who[seat] for seat in record.winners)} won after {deals}"
    return f"Totals after {deals}" if record.is_game else f"Running sums over {deals}"


def _totals_line(seat: Seat, name: str, rows: Sequence[BySeat[int]], scores: Sequence[BySeat[int]]) -> Any:
    places = ["low" if seat in low_seats(row) else "high" if seat in high_seats(row) else "" for row in rows]
    changes = ["", *(f" ({each[seat]:+})" for each in scores)]
    symbols, sizes = zip(*(_MARKERS[place] for place in places), strict=True)
    return {
        "type": "scatter",
        "mode": "lines+markers" if len(rows) <= _CROWDED else "lines",
        "name": plain(name),
        "legendgroup": str(seat),
        "y": [row[seat] for row in rows],
        "text": [f"{change} {place}".rstrip() for change, place in zip(changes, places, strict=True)],
        "hovertemplate": "%{y}%{text}",
        "line": {"color": SEAT_COLOURS[seat], "width": 2.5},
        "marker": {"symbol": symbols, "size": sizes, "opacity": 1, "line": {"width": 0}},
    }


def _chance_line(seat: Seat, name: str, chances: Sequence[Mapping[str, float]]) -> dict[str, Any]:
    return {
        "type": "scatter",
        "mode": "lines",
        "name": plain(name),
        "legendgroup": str(seat),
        "showlegend": False,
        "yaxis": "y2",
        "y": [round(100 * chance[seat]) for chance in chances],
        "hovertemplate": "%{y}%",
        "line": {"color": SEAT_COLOURS[seat], "width": 2},
    }
