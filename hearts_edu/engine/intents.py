"""What a seat may be playing for, before its cards are weighed: from the points so far, and from its pass."""

from __future__ import annotations

from collections.abc import Iterable
from math import prod

import numpy as np

from hearts_edu.engine.weights import fitted
from hearts_edu.rules import Seat, View

_LOW_ODDS = 1 / 3  # of a seat aiming at low, with nothing else to go on


def suspicions(view: View, seats: Iterable[Seat], suspect_low: bool, read_pass: bool) -> np.ndarray:
    """The rows that `compiled.reading` describes. Those of seats other than `seats` are empty."""
    rows = np.zeros((4, 3))
    low = view.low[0] if suspect_low and len(view.low) == 1 else None
    for seat in seats:
        gifts = [card.index for card in view.received] if read_pass and seat is view.received_from else []
        if view.points[seat] == sum(view.points.values()):
            rows[seat.number, 0] = prod(fitted("intents")["moon"][gifts].tolist())
        if low and low is not seat:
            by_card = fitted("intents")["to_low" if low is view.seat else "to_ally"]
            odds = _LOW_ODDS * prod(by_card[gifts].tolist())
            rows[seat.number, 1:] = odds / (1 + odds), (low.number - seat.number) % 4
    return rows
