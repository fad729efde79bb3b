"""From a trial's rows to the paired difference, and to a deal that shows it."""

from __future__ import annotations

from collections.abc import Sequence
from math import fsum, inf, nan, sqrt
from typing import Any, NamedTuple

from hearts_edu.lab.surveys import Survey
from hearts_edu.lab.trials import Row, Trial
from hearts_edu.records import share_code
from hearts_edu.support.estimates import Z95, Estimate

ENOUGH = 30  # Scores are lumpy, and with fewer deals than this the interval can't be trusted.


class Effect(NamedTuple):
    """What a change did to one measure, over the deals in which it altered a choice."""

    mean: float
    error: float  # the standard error
    size: int
    without: float  # the measure's mean without the change

    @property
    def interval(self) -> tuple[float, float]:
        return Estimate(self.mean, self.error, self.size).interval()

    @property
    def z(self) -> float:
        """How many standard errors from no effect: 0 with too few deals to say."""
        if self.size < ENOUGH or not self.mean:
            return 0.0
        return self.mean / self.error if self.error else self.mean * inf


def effect_of(rows: Sequence[Row], place: int) -> Effect:
    """The effect on the trial's measure at `place`."""
    if not rows:
        return Effect(0.0, 0.0, 0, 0.0)
    if not all(seen and unseen for _, seen, unseen in rows):
        return _unpaired(rows)
    difference = Estimate.of([changed[place] - usual[place] for _, changed, usual in rows])
    return Effect(*difference, fsum(usual[place] for _, _, usual in rows) / len(rows))


def _unpaired(rows: Sequence[Row]) -> Effect:
    """For a survey, in which a deal may have either side or both."""
    seen, unseen = [value for row in rows for value in row[1]], [value for row in rows for value in row[2]]
    if not seen or not unseen:
        return Effect(0.0, 0.0, 0, 0.0)
    one, other = fsum(seen) / len(seen), fsum(unseen) / len(unseen)
    # How far each deal pulls the difference, which allows for its two sides going together.
    pulls = [
        sum([(x - one) / len(seen) for x in a]) - sum([(x - other) / len(unseen) for x in b])
        for _, a, b in rows
    ]
    return Effect(one - other, sqrt(fsum(pull**2 for pull in pulls)), len(seen), other)


def how_often(trial: Trial, times: int) -> float:
    """The share of all deals, not only of those that fit the constraint, in which the change matters."""
    return times / trial.deals * (trial.where.chance if trial.where else 1)


def example_of(trial: Trial, rows: Sequence[Row], place: int) -> tuple[str, str]:
    """Share codes of one deal, with the change and without: the median of those that went the mean's way."""
    if not rows:
        return "", ""
    if isinstance(trial, Survey):
        seen, unseen = (
            max(rows, key=lambda row: row[1]),
            min(rows, key=lambda row: (not row[2], row[1], row[2])),
        )
        one, other = (trial.pair(row[0]).changed[0] for row in (seen, unseen))
        return share_code(one), share_code(other)
    sign = -1 if effect_of(rows, place).mean < 0 else 1
    ordered = sorted((sign * (changed[place] - usual[place]), number) for number, changed, usual in rows)
    telling = [entry for entry in ordered if entry[0] > 0] or ordered
    pair = trial.pair(telling[len(telling) // 2][1])
    # A player that draws its own random numbers may not repeat itself.
    if pair is None:
        return "", ""
    return share_code(pair.changed[pair.parting]), share_code(pair.usual[pair.parting])


def columns(measure: str, effect: Effect, arises: float, deals: int, shipped: bool = False) -> dict[str, Any]:
    """An effect as the columns that every table of results shares."""
    # Lessons show the shipped results and mustn't load scipy. Those samples are large enough to do without.
    reach = Z95 * effect.error
    low, high = (effect.mean - reach, effect.mean + reach) if shipped or not effect.size else effect.interval
    levels = (effect.without + effect.mean, effect.without) if effect.size else (nan, nan)
    names = ("effect", "ci_low", "ci_high", "with_it", "without")
    figures = {
        name: round(x, 3) + 0.0 for name, x in zip(names, (effect.mean, low, high, *levels), strict=True)
    }
    return {"measure": measure, **figures, "arises": round(arises, 5), "times": effect.size, "deals": deals}
