"""Forest plots: a row for each effect, with its interval, and a panel for each measure."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import isfinite
from typing import Any, NamedTuple

from hearts_edu.lab.measures import EVERY_MEASURE, measure_called
from hearts_edu.lab.verdicts import DEPENDS, FAILS, HOLDS
from hearts_edu.rules.words import capital
from hearts_edu.ui.figures.theme import COLOURS, FAINT, INK, Figure, figure, plain, shortened, wrapped
from hearts_edu.ui.lab.showing import NO_VERDICT, VERDICT_COLOURS

_ROW, _ABOVE, _BELOW, _LEGEND = 22, 50, 34, 52  # pixels
# Shapes too, since colour alone doesn't tell everyone which is which.
_VERDICT_SHAPES = {HOLDS: "circle", FAILS: "x", DEPENDS: "diamond"}
_SHAPES = ("circle", "diamond", "square", "triangle-up")


class _Mark(NamedTuple):
    row: Mapping[str, Any]
    label: str
    group: str
    hover: str


def _trace(marks: Sequence[_Mark], heights: Sequence[float], colour: str, shape: str) -> dict[str, Any]:
    def reach(end: str) -> list[float | None]:
        lengths = [abs(mark.row[end] - mark.row["effect"]) for mark in marks]
        return [round(length, 3) if isfinite(length) else None for length in lengths]

    return {
        "type": "scatter",
        "mode": "markers",
        "x": [mark.row["effect"] for mark in marks],
        "y": heights,
        "error_x": {"array": reach("ci_high"), "arrayminus": reach("ci_low"), "width": 0, "color": colour},
        "marker": {"color": colour, "symbol": shape, "size": 9},
        "text": [
            f"{mark.hover}<br><b>{mark.row['effect']:+.2f}</b> "
            f"({mark.row['ci_low']:+.2f} to {mark.row['ci_high']:+.2f})"
            for mark in marks
        ],
        "hovertemplate": "%{text}<extra></extra>",
    }


def _heading(name: str, better: str) -> str:
    measure = measure_called(name)
    title = shortened(capital(measure.words), 48)
    notes = [f"Change, in {measure.unit}" if measure.unit else "Change"]
    if measure.better:
        notes.append(better)
    return f"<b>{plain(title)}</b><br><span style='font-size:11px;color:{FAINT}'>{'. '.join(notes)}</span>"


def _forest(
    marks: Sequence[_Mark], styles: Mapping[str, tuple[str, str]], better: str, share: bool
) -> Figure:
    """With `share`, the groups have the same rows, and each sits a little under the one before."""
    panels: dict[str, list[_Mark]] = {}
    for mark in marks:
        panels.setdefault(mark.row["measure"], []).append(mark)
    labels = {name: list(dict.fromkeys(mark.label for mark in own)) for name, own in panels.items()}
    step = _ROW + 8 * len(styles) if share else _ROW
    height = sum(_ABOVE + step * len(rows) + _BELOW for rows in labels.values()) - _BELOW
    layout: dict[str, Any] = {}
    traces, headings, top, named = [], [], height, set()
    for number, (name, own) in enumerate(panels.items(), 1):
        rows, axis = labels[name], "" if number == 1 else str(number)
        top -= _ABOVE
        for place, (group, style) in enumerate(styles.items()):
            if members := [mark for mark in own if mark.group == group]:
                shift = (place - (len(styles) - 1) / 2) * 9 / step if share else 0
                traces.append(
                    _trace(members, [round(rows.index(mark.label) + shift, 3) for mark in members], *style)
                    | {"name": plain(group), "legendgroup": str(place), "showlegend": group not in named}
                    | {"legendrank": place, "xaxis": f"x{axis}", "yaxis": f"y{axis}"}
                )
                named.add(group)
        layout[f"xaxis{axis}"] = {
            **{"anchor": f"y{axis}", "rangemode": "tozero", "zerolinecolor": INK, "tickformat": "+~g"},
            # So that the good side is the same in every panel.
            "autorange": "reversed" if measure_called(name).better < 0 else True,
            "labelalias": {"+0": "0"},
        }
        layout[f"yaxis{axis}"] = {
            "anchor": f"x{axis}",
            "domain": [round((top - step * len(rows)) / height, 4), round(top / height, 4)],
            "range": [len(rows) - 0.5, -0.5],
            "tickvals": list(range(len(rows))),
            "ticktext": ["<br>".join(wrapped(shortened(label, 56), 24 if share else 40)) for label in rows],
            **{"zeroline": False, "tickfont": {"size": 11}, "ticklabelstandoff": 4},
        }
        headings.append(
            {"text": _heading(name, better), "showarrow": False, "align": "right", "yshift": 4}
            | {"xref": "paper", "x": 1, "xanchor": "right"}
            | {"yref": "paper", "y": round(top / height, 4), "yanchor": "bottom"}
        )
        top -= step * len(rows) + _BELOW
    return figure(
        traces,
        height=_LEGEND + height + _BELOW,
        margin={"t": _LEGEND, "b": _BELOW},
        annotations=headings,
        showlegend=True,
        legend={"y": 1, "yanchor": "top", "xref": "container", "x": 0.01},
        hoverlabel={"align": "left"},
        **layout,
    )


def _group(row: Mapping[str, Any]) -> str:
    return f"{'the expert, ' if row.get('player') == 'expert' else ''}against {row['against']}"


def of_results(rows: Sequence[Mapping[str, Any]]) -> Figure:
    marks = [_Mark(row, row["case"] or row.get("experiment", ""), _group(row), "") for row in rows]
    marks = [mark._replace(hover=plain(f"{mark.label} {mark.group}".strip())) for mark in marks]
    groups = dict.fromkeys(mark.group for mark in marks)
    styles = {g: (COLOURS[n % len(COLOURS)], _SHAPES[n % len(_SHAPES)]) for n, g in enumerate(groups)}
    return _forest(marks, styles, "Right is better", share=True)


def of_claims(rows: Sequence[Mapping[str, Any]]) -> Figure:
    """The simulated claims, from the one that does most good to the one that does most harm."""
    drawn = [row for row in rows if row["how"] == "simulated"]
    if not drawn:
        raise ValueError("There is nothing to draw: none of these claims was measured by simulation.")
    order = list(EVERY_MEASURE)
    drawn.sort(key=lambda r: (order.index(r["measure"]), -r["effect"] * EVERY_MEASURE[r["measure"]].better))
    marks = [
        _Mark(row, f"{row['label']} · {row['claim']}", row["verdict"], "<br>".join(wrapped(row["says"], 36)))
        for row in drawn
    ]
    verdicts = dict.fromkeys([*VERDICT_COLOURS, *(mark.group for mark in marks)])
    styles = {
        v: (VERDICT_COLOURS.get(v, NO_VERDICT), _VERDICT_SHAPES.get(v, "circle-open")) for v in verdicts
    }
    return _forest(marks, styles, "Right backs the claim", share=False)
