"""Ratings on Elo's scale, for puzzles, bots and the learner: 400 points are odds of ten to one."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import log, sqrt
from typing import NamedTuple

from hearts_edu.course.progress import Progress

LATEST = 60  # first tries that count, so that a rating follows a learner who improves
_SPREAD = 350  # how far from where they start a new learner may well be
_SLOPE = log(10) / 400
_FARTHEST = 4000


class Rating(NamedTuple):
    value: float
    error: float  # one standard error
    tries: int


def chance(solver: float, puzzle: float) -> float:
    """
    >>> round(chance(1600, 1200), 2)
    0.91
    """
    return 1 / (1 + 10 ** ((puzzle - solver) / 400))


def likeliest(results: Sequence[tuple[float, float]], start: float, spread: float) -> Rating:
    """From each opponent's rating and the share won against it. Few results leave it near `start`."""
    low, high = start - _FARTHEST, start + _FARTHEST
    while high - low > 0.01:
        value = (low + high) / 2
        surplus = sum(won - chance(value, opponent) for opponent, won in results)
        low, high = (value, high) if _SLOPE * surplus > (value - start) / spread**2 else (low, value)
    value = (low + high) / 2
    doubt = sum(chance(value, opponent) * chance(opponent, value) for opponent, _ in results)
    return Rating(value, 1 / sqrt(_SLOPE**2 * doubt + 1 / spread**2), len(results))


class RatingScale(NamedTuple):
    """The ratings of the course's puzzles and of the bots that tried them."""

    puzzles: Mapping[str, int]
    bots: Mapping[str, int]

    def learner(self, progress: Progress) -> Rating:
        """Worked out afresh from the first tries, so any copies that have been merged agree on it."""
        tried = [(each.first, name) for name, each in progress.puzzles.items() if name in self.puzzles]
        latest = sorted(tried, key=lambda one: (one[0].turn, one[1]))[-LATEST:]
        results = [(self.puzzles[name], first.is_clean) for first, name in latest]
        return likeliest(results, self.bots["beginner"], _SPREAD)

    def place(self, value: float) -> str:
        """
        >>> RatingScale({}, {"beginner": 1000, "steady": 1200}).place(1100)
        'between the beginner bot (1000) and the steady bot (1200)'
        """
        ladder = sorted((rating, f"the {name} bot ({rating})") for name, rating in self.bots.items())
        under = [words for rating, words in ladder if rating <= value]
        over = [words for rating, words in ladder if rating > value]
        if under and over:
            return f"between {under[-1]} and {over[0]}"
        return f"above {under[-1]}" if under else f"below {over[0]}"
