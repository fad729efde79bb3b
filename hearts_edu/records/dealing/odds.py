"""The odds that every player needs, counted from the length of one suit in South's hand."""

from __future__ import annotations

from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement

from hearts_edu.records.dealing.chances import chance_that
from hearts_edu.records.dealing.constraints import Constraint, all_of, holds
from hearts_edu.records.dealing.shapes import split
from hearts_edu.rules import CLUBS, QUEEN_OF_SPADES


def _holding(held: int) -> Constraint:
    if held not in range(14):
        raise ValueError(f"You can hold from 0 to 13 cards of a suit, not {held!r}.")
    return holds("S", CLUBS, int(held))


def splits(held: int) -> dict[tuple[int, ...], Fraction]:
    """Each way for the other three to share the rest of the suit, longest hand first, from the likeliest.

    >>> [(way, round(float(chance), 2)) for way, chance in splits(4).items()][:2]
    [((4, 3, 2), 0.45), ((5, 3, 1), 0.14)]
    """
    given = _holding(held)
    ways = [way[::-1] for way in combinations_with_replacement(range(14), 3) if sum(way) == 13 - held]
    found = {way: chance_that(split(CLUBS, "-".join(map(str, way))), given) for way in ways}
    return dict(sorted(found.items(), key=lambda entry: -entry[1]))


@cache
def all_follow(held: int, leads: int) -> Fraction:
    """The chance that each of the other three was dealt enough of the suit for this many leads."""
    return chance_that(all_of([holds(seat, CLUBS, at_least=leads) for seat in "WNE"]), _holding(held))


def queen_by_length(held: int) -> dict[int, Fraction]:
    """The chance that West was dealt the queen, if South wasn't, by the number of clubs that West has.

    >>> queen_by_length(4)[0]
    Fraction(13, 30)
    """
    known = _holding(held) & holds("S", QUEEN_OF_SPADES, 0)
    return {
        length: chance_that(holds("W", QUEEN_OF_SPADES), known & holds("W", CLUBS, length))
        for length in range(14 - int(held))
    }
