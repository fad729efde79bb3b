"""A mean, with its interval."""

from __future__ import annotations

from collections.abc import Sequence
from math import fsum, inf, sqrt
from statistics import NormalDist
from typing import NamedTuple

# What the series below falls short by, at 95%, with 1 and 2 degrees of freedom.
_TINY_SAMPLES = {1: 1.31, 2: 1.035}


class Estimate(NamedTuple):
    """
    >>> Estimate.of([3, 5, 4, 6, 2] * 20)
    4.00 ± 0.28
    """

    mean: float
    error: float  # the standard error
    size: int

    @classmethod
    def of(cls, values: Sequence[float]) -> Estimate:
        size = len(values)
        mean = fsum(values) / size
        spread = fsum((value - mean) ** 2 for value in values)
        return cls(mean, sqrt(spread / (size - 1) / size) if size > 1 else inf, size)

    def margin(self, level: float = 0.95) -> float:
        """Half the width of Student's interval."""
        z, free = NormalDist().inv_cdf((1 + level) / 2), max(self.size - 1, 1)
        terms = [z, (z**3 + z) / 4, (5 * z**5 + 16 * z**3 + 3 * z) / 96]
        terms.append((3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384)
        return (
            sum(term / free**power for power, term in enumerate(terms))
            * _TINY_SAMPLES.get(free, 1)
            * self.error
        )

    def interval(self, level: float = 0.95) -> tuple[float, float]:
        return self.mean - self.margin(level), self.mean + self.margin(level)

    def __repr__(self) -> str:
        return f"{self.mean:.2f} ± {self.margin():.2f}"
