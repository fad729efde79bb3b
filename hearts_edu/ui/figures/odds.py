"""Charts of exact odds, for the hands as dealt."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from fractions import Fraction
from typing import Any

from hearts_edu.records.dealing.odds import all_follow, queen_by_length, splits
from hearts_edu.rules.words import counted
from hearts_edu.ui.figures.theme import COLOURS, FAINT, Figure, figure

_MOST_BARS = 8
_CHANCE_AXIS = {"ticksuffix": "%", "rangemode": "tozero"}
_LEADS = ("One lead", "Two leads", "Three leads", "Four leads")


def suit_splits(held: int = 4) -> Figure:
    """The likeliest ways for the other three to share a suit, coloured by how many leads they all follow."""
    shown = dict(list(splits(held).items())[:_MOST_BARS])
    bars = []
    for shortest in sorted({way[-1] for way in shown}):
        ways = [way for way in shown if way[-1] == shortest]
        name = f"All follow {_LEADS[shortest - 1].lower()}" if shortest else "Someone is void"
        bars.append(_bars(map(_written, ways), [shown[way] for way in ways], name, _colour(shortest)))
    order = {"type": "category", "categoryorder": "array", "categoryarray": [*map(_written, shown)]}
    return figure(
        bars,
        f"The likeliest splits, when you are dealt {counted(held, 'card')} of a suit",
        height=420,
        showlegend=True,
        barmode="overlay",
        xaxis={"title": "The other three hands, in any order", **order},
        yaxis=_CHANCE_AXIS,
    )


def safe_leads() -> Figure:
    """The chance that everyone can follow to one, two and three leads of a suit, by your length in it."""
    lengths = list(range(1, 8))
    lines = []
    for leads in (1, 2, 3):
        chances = [all_follow(held, leads) for held in lengths]
        lines.append(
            {"type": "scatter", "mode": "lines+markers+text"}
            | {"textposition": "top center" if leads == 1 else "bottom left"}
            | _points(lengths, chances, _LEADS[leads - 1], _colour(leads))
            | {"textfont": {"color": _colour(leads)}}
        )
    return figure(
        lines,
        "The chance that all three others can follow suit",
        height=420,
        xaxis={"title": "Cards of the suit that you were dealt", "dtick": 1, "range": [0.2, 7.5]},
        yaxis={"ticksuffix": "%", "range": [-10, 110]},
    )


def queen_odds(held: int = 4) -> Figure:
    """The chance that a player was dealt the queen, by their number of clubs, when you have `held`."""
    shown = dict(list(queen_by_length(held).items())[:_MOST_BARS])
    made = figure(
        [
            _bars(shown, shown.values(), "Has the queen", COLOURS[0])
            | {"textposition": "auto", "textangle": 0}
        ],
        f"The chance that West has Q♠, when you have {counted(held, 'club')} and no Q♠",
        xaxis={"title": "Clubs that West was dealt", "dtick": 1},
        yaxis=_CHANCE_AXIS,
    )
    even = {"annotation_text": "One in three", "annotation_position": "top right"}
    return made.add_hline(round(100 / 3, 1), line={"color": FAINT, "dash": "dot"}, layer="below", **even)


def _written(way: tuple[int, ...]) -> str:
    return "-".join(map(str, way))


def _colour(leads: int) -> str:
    """The same in every chart, for a number of leads that everyone follows."""
    return (FAINT, COLOURS[1], COLOURS[0], COLOURS[2], COLOURS[3])[leads]


def _points(places: Iterable[Any], chances: Collection[Fraction], name: str, colour: str) -> dict[str, Any]:
    percents = [round(100 * float(chance), 1) for chance in chances]
    return (
        {"x": list(places), "y": percents, "name": name, "marker": {"color": colour}}
        | {"text": [f"{float(chance):.0%}" for chance in chances], "cliponaxis": False}
        | {"hovertemplate": "%{y:.1f}%<extra>%{fullData.name}</extra>"}
    )


def _bars(places: Iterable[Any], chances: Collection[Fraction], name: str, colour: str) -> dict[str, Any]:
    return {"type": "bar", "textposition": "outside", **_points(places, chances, name, colour)}
