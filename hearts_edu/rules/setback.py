"""The aim in a deal that has no totals: few points, with a moon priced by what it does to a game."""

from __future__ import annotations

from collections.abc import Mapping

from hearts_edu.rules.options import STANDARD, Rules
from hearts_edu.rules.scoring import ALL_POINTS, JACK_SCORE
from hearts_edu.rules.seats import Seat

# By how many players win. With level totals, a moon moves your chance of winning about as far as these
# many points would. benchmarks/aim.py checks that.
_MOON_PRICES = {1: (-22, 15), 2: (-13, 13)}


def moon_prices(rules: Rules) -> tuple[int, int]:
    """The points that your own moon counts as, and anyone else's."""
    return _MOON_PRICES[rules.advance]


def setback(scores: Mapping[str, int], seat: str, rules: Rules = STANDARD) -> int:
    """How far a finished deal sets a seat back, in points: its score, unless somebody shot the moon.

    >>> setback({"N": 13, "E": 9, "S": 4, "W": 0}, "S")
    4
    >>> moon = {"N": 26, "E": 26, "S": 0, "W": 26}
    >>> setback(moon, "S"), setback(moon, "W")
    (-22, 15)
    """
    score, points = scores[Seat(seat)], sum(scores.values()) - JACK_SCORE * rules.jack_of_diamonds
    if points == ALL_POINTS:
        return score
    if points not in (3 * ALL_POINTS, -ALL_POINTS):
        raise ValueError(f"{dict(scores)} aren't the scores of one finished deal under these rules.")
    shot, (own, theirs) = score == min(scores.values()), moon_prices(rules)
    # What was written down for the moon comes off, which leaves the J♦.
    written = (ALL_POINTS if points > 0 else 0) - (ALL_POINTS if shot else 0)
    return score - written + (own if shot else theirs)
