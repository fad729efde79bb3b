"""Views over many deals. Each takes a record, a game or a list of deals, and counts the finished ones."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

from hearts_edu.records.record import RecordLike, as_record
from hearts_edu.rules import QUEEN_OF_SPADES, SEATS, SPADES, BySeat, Deal
from hearts_edu.rules.words import counted
from hearts_edu.support.estimates import Z95, Estimate
from hearts_edu.ui.figures.theme import (
    COLOURS,
    INK,
    SEAT_COLOURS,
    Figure,
    figure,
    plain,
    seat_names,
    shortened,
)

Names = Mapping[Any, str] | None
_ENOUGH = 10  # With fewer cases than this, the usual interval is too narrow to trust.


def points_by_seat(source: RecordLike, names: Names = None) -> Figure:
    """Each seat's average score in a deal, with its 95% interval."""
    deals, who = _finished(source, names)
    scores = [deal.scores for deal in deals]
    averages = _averages([[each[seat] for each in scores] for seat in SEATS])
    bars = {"type": "bar", "marker": {"color": list(SEAT_COLOURS.values())}, **averages}
    bars |= {"x": list(range(4)), "hovertemplate": "%{y:.1f} a deal<extra></extra>"}
    title = f"Average score over {counted(len(deals), 'deal')}"
    return figure([bars], title, xaxis=_seat_axis(who), yaxis_title="Average score (small is good)")


def queen_takers(source: RecordLike, names: Names = None) -> Figure:
    """Who takes the queen of spades, and on which trick."""
    deals, who = _finished(source, names)
    taken = Counter(
        (deal.taker_of(QUEEN_OF_SPADES), deal.played.index(QUEEN_OF_SPADES) // 4 + 1) for deal in deals
    )
    tricks, bars = list(range(1, 14)), []
    for seat in SEATS:
        counts = [taken[seat, trick] for trick in tricks]
        bars.append(
            {"type": "bar", "x": tricks, "y": counts, "name": f"{who[seat]} ({sum(counts)})"}
            | {"marker": {"color": SEAT_COLOURS[seat]}, "hovertemplate": "Trick %{x}: %{y}"}
        )
    tallest = max(sum(taken[seat, trick] for seat in SEATS) for trick in tricks)
    return figure(
        bars,
        "Who takes the queen, and when",
        barmode="stack",
        legend_traceorder="normal",
        xaxis={"title": "Trick", "dtick": 1, "tickangle": 0, "tickfont": {"size": 11}},
        yaxis=_count_axis("Deals", tallest),
    )


def moons(source: RecordLike, names: Names = None) -> Figure:
    """Each seat's moons, beside the deals in which it took 20 to 25 points and so just missed."""
    deals, who = _finished(source, names)
    kinds = {"Moons": range(26, 27), "Near misses (20 to 25 points)": range(20, 26)}
    counts = [[sum(deal.points[seat] in span for deal in deals) for seat in SEATS] for span in kinds.values()]
    bars = [
        {"type": "bar", "x": list(range(4)), "y": ys, "text": ys, "name": name, "hoverinfo": "skip"}
        | {"textposition": "outside", "cliponaxis": False}
        for name, ys in zip(kinds, counts, strict=True)
    ]
    title = f"{counted(sum(counts[0]), 'moon')} in {counted(len(deals), 'deal')}"
    axes = {"xaxis": _seat_axis(who), "yaxis": _count_axis("Deals", max(map(max, counts)))}
    return figure(bars, title, colorway=[COLOURS[4], "#a9b1ad"], **axes)


def points_by_spades(source: RecordLike, names: Names = None) -> Figure:
    """The average score of a hand, by how many spades it held after the pass, with the queen and without."""
    deals, _ = _finished(source, names)
    found: dict[bool, dict[int, list[int]]] = {True: defaultdict(list), False: defaultdict(list)}
    for deal in deals:
        scores = deal.scores
        for seat in SEATS:
            held = (*deal.dealt[seat], *deal.received(seat))
            spades = [card for card in held if card.suit is SPADES and card not in deal.passes[seat]]
            found[QUEEN_OF_SPADES in spades][len(spades)].append(scores[seat])
    lines = []
    for queen, colour in ((True, COLOURS[1]), (False, COLOURS[0])):
        lengths = sorted(found[queen])
        groups = [found[queen][length] for length in lengths]
        symbols = ["circle-open" if len(group) < _ENOUGH else "circle" for group in groups]
        lines.append(
            {"type": "scatter", "mode": "lines+markers", "x": lengths, **_averages(groups, colour)}
            | {"name": "With the queen" if queen else "Without her", "line": {"color": colour}}
            | {"text": [counted(len(group), "hand") for group in groups]}
            | {"marker": {"size": 9, "symbol": symbols}}
            | {"hovertemplate": "%{y:.1f} on average, from %{text}<extra></extra>"}
        )
    return figure(
        lines,
        "Score against spade length",
        xaxis={"title": "Spades held after the pass", "dtick": 1, "zeroline": False},
        yaxis={"title": "Average score", "rangemode": "tozero"},
    )


VIEWS = (points_by_seat, queen_takers, moons, points_by_spades)


def _finished(source: RecordLike, names: Names) -> tuple[list[Deal], BySeat[str]]:
    record = as_record(source)
    deals = [deal for deal in record.deals if deal.is_over]
    if not deals:
        raise ValueError("There are no finished deals here, so there is nothing to count.")
    who = seat_names(names or record.names)
    return deals, BySeat.of(plain(shortened(name, 14)) for name in who.values())


def _averages(groups: Sequence[Sequence[int]], colour: str = INK) -> dict[str, Any]:
    margins = [round(Z95 * Estimate.of(each).error, 2) if len(each) >= _ENOUGH else None for each in groups]
    means = [round(fmean(group), 2) for group in groups]
    # With no width, since plotly draws the caps even where there is no interval.
    return {"y": means, "error_y": {"array": margins, "color": colour, "thickness": 2, "width": 0}}


def _seat_axis(who: BySeat[str]) -> dict[str, Any]:
    # By number, since two players may share a name.
    return {"tickvals": list(range(4)), "ticktext": list(who.values())}


def _count_axis(title: str, most: int) -> dict[str, Any]:
    return {"title": title, "range": [0, max(most, 1) * 1.15], **({"dtick": 1} if most < 7 else {})}
