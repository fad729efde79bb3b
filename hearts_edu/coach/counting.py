"""What a player who counts would know: the cards still out, the voids, and where the queen probably is."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from hearts_edu.coach.facts import read_names
from hearts_edu.engine.sampling import holder_chances
from hearts_edu.rules import QUEEN_OF_SPADES, Seat, View
from hearts_edu.rules.words import listed


def queen_chances(view: View, seed: int = 0, samples: int = 400) -> dict[Seat, float]:
    """For each other seat that may hold Q♠, the chance that it does, likeliest first."""
    seats = [seat for seat in view.others if QUEEN_OF_SPADES in view.possible[seat]]
    if len(seats) < 2 or view.phase == "pass":
        return {seat: 1 / len(seats) for seat in seats}
    chances = holder_chances(view, QUEEN_OF_SPADES, samples, seed)
    return {seat: chances[seat] for seat in sorted(seats, key=lambda seat: -chances[seat])}


def where_is_the_queen(view: View, names: Mapping[Any, str] | None = None, seed: int = 0) -> str:
    called = read_names(names)
    if taker := view.taker_of(QUEEN_OF_SPADES):
        return f"{'You' if taker is view.seat else called[taker]} took the Q♠."
    if QUEEN_OF_SPADES in view.trick.cards:
        return "The Q♠ is in this trick."
    if QUEEN_OF_SPADES in view.hand:
        return "You hold the Q♠."
    chances = queen_chances(view, seed)
    if len(chances) == 1:
        because = "you passed her" if QUEEN_OF_SPADES in view.passed else "nobody else can"
        return f"{called[next(iter(chances))]} has the Q♠: {because}."
    # Rounded to fives, which is all that the samples can tell.
    shares = [
        f"{called[seat]} {min(max(5 * round(20 * chance), 5), 95)}%" for seat, chance in chances.items()
    ]
    return f"Who has the Q♠? Roughly: {listed(shares)}."
