"""For a claim about a sign, not a choice: what follows when it is seen, and what follows when it isn't."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import TypeAlias

from hearts_edu.lab.playthrough import Seating, finished
from hearts_edu.lab.trials import Pair, Row, Trial
from hearts_edu.rules import Deal

# What one deal shows: the outcomes that followed the sign, and those that came without it.
Sightings: TypeAlias = tuple[Sequence[float], Sequence[float]]


def by_sign(*sightings: tuple[bool, float]) -> Sightings:
    return [value for seen, value in sightings if seen], [value for seen, value in sightings if not seen]


@dataclass(frozen=True, eq=False, kw_only=True)
class Survey(Trial):
    """Each deal is played once. A row's side is empty if the deal had nothing to show for it."""

    observe: Callable[[Deal, Seating], Sightings]

    def pair(self, number: int) -> Pair:
        deal = finished(self.start(number), self.tables[0])
        return Pair([deal], [deal])

    def row(self, number: int, pair: Pair) -> Row:
        scale = 100 if self.measures[0].percent else 1
        seen, unseen = self.observe(pair.changed[0], self.tables[0])
        return number, [scale * fmean(seen)] if seen else [], [scale * fmean(unseen)] if unseen else []

    def rows(self, numbers: range) -> list[Row]:
        return [row for row in super().rows(numbers) if row[1] or row[2]]
