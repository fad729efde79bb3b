"""What a player must know before all else: a moon under way, or a game about to end."""

from __future__ import annotations

from collections.abc import Sequence

from hearts_edu.coach.causes import ends_the_game
from hearts_edu.coach.facts import Facts
from hearts_edu.engine.outcomes import Outcomes
from hearts_edu.players.table_facts import lone_taker
from hearts_edu.rules import SEATS, Seat

SURE, LIKELY, REAL = 0.97, 0.5, 0.1  # chances
_ALARMING = 14  # points: the queen and a heart


def moon(say: Facts, outcomes: Sequence[Outcomes]) -> str:
    """For a seat with every point so far. `outcomes` are those of the choices in question, best first."""
    view = say.view
    seat = lone_taker(view)
    if not seat or view.points[seat] == 26:
        return ""
    rates = moon_rates(seat, outcomes)
    if max(rates) < REAL and view.points[seat] < _ALARMING:
        return ""
    has = say.every_point(seat)
    if seat is view.seat:
        if min(rates) >= SURE:
            return f"{has}, and you should shoot the moon by taking all 26"
        outlook = (
            "is within reach" if rates[0] >= REAL else "is out of reach" if max(rates) < REAL else "is a risk"
        )
        return f"{has}, {'and' if rates[0] >= REAL else 'but'} a moon (all 26) {outlook}"
    if min(rates) >= SURE:
        return f"{has}, and it is too late to stop the moon (all 26)"
    if max(rates) < REAL:
        return f"{has}, but is unlikely to shoot the moon by taking all 26"
    return f"{has}, and could shoot the moon by taking all 26"


def moon_rates(seat: Seat, outcomes: Sequence[Outcomes]) -> list[float]:
    return [float((out.shooter == seat.number).mean()) for out in outcomes]


def game_end(say: Facts, outcomes: Sequence[Outcomes]) -> str:
    view = say.view
    totals = view.totals
    if not totals:
        return ""
    high = max(SEATS, key=lambda seat: totals[seat] + view.points[seat])
    chance = min(float(ends_the_game(out).mean()) for out in outcomes)
    if chance < LIKELY and totals[high] + view.points[high] < view.rules.target:
        return ""
    last = "is all but sure to" if chance >= SURE else "will probably" if chance >= LIKELY else "may"
    return f"{say.near_the_end(high)}, so this deal {last} be the last, and {say.race()}"
