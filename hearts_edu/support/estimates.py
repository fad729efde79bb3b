"""A mean, with its interval."""

from __future__ import annotations

from collections.abc import Sequence
from math import fsum, inf, sqrt
from statistics import NormalDist
from typing import NamedTuple

# The standard errors in half a 95% interval. It serves for large samples, and needs no scipy.
Z95 = NormalDist().inv_cdf(0.975)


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
        """Half the width of Student's interval. It loads scipy, which lessons and the coach must not."""
        from scipy.special import stdtrit

        return float(stdtrit(max(self.size - 1, 1), (1 + level) / 2)) * self.error

    def interval(self, level: float = 0.95) -> tuple[float, float]:
        return self.mean - self.margin(level), self.mean + self.margin(level)

    def __repr__(self) -> str:
        return f"{self.mean:.2f} ± {self.margin():.2f}"
