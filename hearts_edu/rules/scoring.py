"""From points to scores, and from totals to low, high and the winners."""

from __future__ import annotations

from collections.abc import Mapping
from numbers import Integral
from typing import Any

from hearts_edu.rules.options import Rules
from hearts_edu.rules.seats import SEATS, BySeat, Seat

ALL_POINTS = 26
JACK_SCORE = -10
MOON_CHOICES = ("add", "subtract")


def score(points: Mapping[str, int], jack_taker: Seat | None, moon: str | None) -> BySeat[int]:
    """What is written down. `jack_taker` is None unless J♦ counts; `moon` says how a moon is scored."""
    scores = [points[seat] for seat in SEATS]
    if ALL_POINTS in scores:
        scores = [-taken if moon == "subtract" else ALL_POINTS - taken for taken in scores]
    if jack_taker:
        scores[jack_taker.number] += JACK_SCORE
    return BySeat.of(scores)


def check_totals(totals: Mapping[Any, int]) -> BySeat[int]:
    by_seat = BySeat.read(totals, "totals")
    for seat in SEATS:
        if isinstance(by_seat[seat], bool) or not isinstance(by_seat[seat], Integral):
            raise ValueError(f"{seat.full_name}'s total must be a whole number, not {by_seat[seat]!r}.")
    return BySeat.of(int(total) for total in by_seat.values())


def add_scores(totals: Mapping[str, int], scores: Mapping[str, int]) -> BySeat[int]:
    return BySeat.of([totals[seat] + scores[seat] for seat in SEATS])


def low_seats(totals: Mapping[str, int] | None) -> tuple[Seat, ...]:
    """Who has the best total. Tied players share the place; with all level there is no low."""
    return _seats_on(totals, min(totals.values())) if totals else ()


def high_seats(totals: Mapping[str, int] | None) -> tuple[Seat, ...]:
    """Who has the worst total, with ties as for low."""
    return _seats_on(totals, max(totals.values())) if totals else ()


def _seats_on(totals: Mapping[str, int], total: int) -> tuple[Seat, ...]:
    seats = tuple([seat for seat in SEATS if totals[seat] == total])
    return seats if len(seats) < 4 else ()


def winners(totals: Mapping[str, int], rules: Rules) -> tuple[Seat, ...]:
    """The winners, best first, or nobody while the game goes on."""
    order = sorted(SEATS, key=totals.__getitem__)
    tied = totals[order[rules.advance - 1]] == totals[order[rules.advance]]
    return () if tied or totals[order[-1]] < rules.target else tuple(order[: rules.advance])
