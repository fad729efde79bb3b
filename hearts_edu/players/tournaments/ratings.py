"""Each player's strength, allowing for whom it sat with.

A player's result at a table, less the table's mean, is taken to be its rating less the table's mean
rating. The ratings are fitted by least squares. Their errors come from how much the deals disagree.
"""

from __future__ import annotations

from math import sqrt

import numpy as np

from hearts_edu.support.estimates import Estimate


class Ratings:
    def __init__(self, numbers: np.ndarray, players: np.ndarray, values: np.ndarray, sections: int) -> None:
        """Each array has a row of four for each table. Each deal was played in this many `sections`."""
        self.count, self.deals = int(players.max()) + 1, int(numbers.max()) + 1
        ahead = values - values.mean(axis=1, keepdims=True)
        pairs = players[:, :, None], players[:, None, :]
        self.met, self.gaps = np.zeros((2, self.count, self.count))
        np.add.at(self.met, pairs, 1)
        np.add.at(self.gaps, pairs, values[:, :, None] - values[:, None, :])
        # Adding the same to every rating changes nothing, so the last term holds their sum at zero.
        inverse = np.linalg.pinv(np.diag(self.met.diagonal()) - self.met / 4 + 1, hermitian=True)
        self._ratings = inverse @ np.bincount(players.ravel(), ahead.ravel())
        fitted = self._ratings[players]
        misses = np.zeros((self.deals, self.count))
        np.add.at(misses, (numbers, players), ahead - fitted + fitted.mean(axis=1, keepdims=True))
        pulls, free = misses @ inverse, self.deals * (self.count - sections)
        self._covariance = pulls.T @ pulls * free / (free - self.count + 1)

    def margin(self, player: int, against: int | None = None) -> Estimate:
        """One player's rating less another's, or less the mean of all the others."""
        ratings, cov = self._ratings, self._covariance
        if against is None:
            scale = self.count / (self.count - 1)
            mean, variance = ratings[player] * scale, cov[player, player] * scale**2
        else:
            mean = ratings[player] - ratings[against]
            variance = cov[player, player] + cov[against, against] - 2 * cov[player, against]
        # Rounded, so that the last bits of a sum can't part two players that always did the same.
        return Estimate(round(float(mean), 9) + 0.0, round(sqrt(max(variance, 0)), 9), self.deals)
