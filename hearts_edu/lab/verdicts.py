"""From the shipped results to verdicts, allowing for how many are tested at once."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from math import hypot, inf
from statistics import NormalDist

from hearts_edu.lab.effects import Effect
from hearts_edu.lab.measures import MEASURES
from hearts_edu.lab.results import TrialResult, shipped
from hearts_edu.lab.studies import STUDIES
from hearts_edu.lab.studies.design import Study

HOLDS, FAILS, DEPENDS, UNCLEAR = "holds", "fails", "depends", "no clear effect"
NOT_MEASURED, NOT_MEASURABLE = "not measured", "not measurable"
VERDICTS = (HOLDS, FAILS, DEPENDS, UNCLEAR, NOT_MEASURED, NOT_MEASURABLE)
FALSE_DISCOVERIES = 0.01  # the share of the effects called clear that may be down to luck


def pooled(one: Effect, other: Effect) -> Effect:
    """The average over two kinds of opponent, each counting equally."""
    return Effect(
        (one.mean + other.mean) / 2,
        hypot(one.error, other.error) / 2,
        min(one.size, other.size),
        (one.without + other.without) / 2,
    )


def gap(one: Effect, other: Effect) -> Effect:
    return Effect(one.mean - other.mean, hypot(one.error, other.error), min(one.size, other.size), 0.0)


def bar_for(scores: Sequence[float]) -> float:
    """How many standard errors make an effect clear, by Benjamini and Hochberg's rule."""
    ordered = sorted(map(abs, scores), reverse=True)
    needed = [
        -NormalDist().inv_cdf(FALSE_DISCOVERIES * (n + 1) / len(ordered) / 2) for n in range(len(ordered))
    ]
    return min((bar for z, bar in zip(ordered, needed, strict=True) if z >= bar), default=inf)


def judge(one: Effect, other: Effect, better: int, bar: float) -> str:
    """The verdict from the effects against two kinds of opponent."""

    def side(effect: Effect) -> str:
        return UNCLEAR if abs(effect.z) < bar else HOLDS if effect.z * better > 0 else FAILS

    sides = {side(one), side(other)}
    # An effect that is clear against one kind only may be just as big against the other.
    if sides == {HOLDS, FAILS} or (len(sides) == 2 and side(gap(one, other)) != UNCLEAR):
        return DEPENDS
    return side(pooled(one, other))


@dataclass(frozen=True)
class Comparison:
    """One measure of one case of a study."""

    study: Study
    case: str
    measure: str
    sign: int = 1  # -1 to take the side of the study's alternative
    beyond: float = 0

    @property
    def is_run(self) -> bool:
        return all(self.study.seed(self.case, opponents) in shipped() for opponents in self.study.against)

    @property
    def results(self) -> list[TrialResult]:
        return [shipped()[self.study.seed(self.case, opponents)] for opponents in self.study.against]

    @property
    def effects(self) -> list[Effect]:
        """Of the study's advice, against each kind of opponent."""
        return [result.effects[self.measure] for result in self.results]

    @property
    def verdict(self) -> str:
        better = MEASURES[self.measure].better * self.sign
        one, other = (effect._replace(mean=effect.mean - better * self.beyond) for effect in self.effects)
        return judge(one, other, better, bar())


def comparisons_of(study: Study, cases: Iterable[str] | None = None) -> list[Comparison]:
    return [Comparison(study, case, measure) for case in cases or study.cases for measure in study.measures]


def _scores() -> Iterator[float]:
    for study in STUDIES.values():
        for one in comparisons_of(study):
            if one.is_run:
                effects = one.effects
                yield from (effect.z for effect in (*effects, pooled(*effects), gap(*effects)))


@cache
def bar() -> float:
    """The catalogue's bar, set over every comparison that any verdict can draw on."""
    return bar_for(list(_scores()))
