"""From the shipped results to verdicts, allowing for how many are tested at once."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from math import hypot, inf
from statistics import NormalDist

from hearts_edu.lab.effects import Effect
from hearts_edu.lab.measures import EVERY_MEASURE
from hearts_edu.lab.results import TrialResult, shipped
from hearts_edu.lab.studies import GROUP_OF, STUDIES
from hearts_edu.lab.studies.design import EXPERT, Study
from hearts_edu.support.estimates import Z95

HOLDS, FAILS, DEPENDS, UNCLEAR = "holds", "fails", "depends", "no clear effect"
NOT_MEASURED, NOT_MEASURABLE = "not measured", "not measurable"
VERDICTS = (HOLDS, FAILS, DEPENDS, UNCLEAR, NOT_MEASURED, NOT_MEASURABLE)
FALSE_DISCOVERIES = 0.01  # the share of the effects called clear that may be down to luck


def pooled(one: Effect, other: Effect) -> Effect:
    """The average over the two tables, each counting equally."""
    return Effect(
        (one.mean + other.mean) / 2,
        hypot(one.error, other.error) / 2,
        min(one.size, other.size),
        (one.without + other.without) / 2,
    )


def gap(one: Effect, other: Effect) -> Effect:
    return Effect(one.mean - other.mean, hypot(one.error, other.error), min(one.size, other.size), other.mean)


def bar_for(scores: Sequence[float]) -> float:
    """How many standard errors make an effect clear, by Benjamini and Hochberg's rule."""
    ordered = sorted(map(abs, scores), reverse=True)
    needed = [
        -NormalDist().inv_cdf(FALSE_DISCOVERIES * (n + 1) / len(ordered) / 2) for n in range(len(ordered))
    ]
    return min((bar for z, bar in zip(ordered, needed, strict=True) if z >= bar), default=inf)


def side_of(effect: Effect, better: int, bar: float) -> str:
    return UNCLEAR if abs(effect.z) < bar else HOLDS if effect.z * better > 0 else FAILS


def judge(one: Effect, other: Effect, better: int, bar: float) -> str:
    """The verdict from the effects at the two tables."""
    side = partial(side_of, better=better, bar=bar)
    sides = {side(one), side(other)}
    # An effect that is clear at one table only may be just as big at the other.
    if sides == {HOLDS, FAILS} or (len(sides) == 2 and side(gap(one, other)) != UNCLEAR):
        return DEPENDS
    both = side(pooled(one, other))
    # But an average that is too noisy to tell mustn't hide what one table shows.
    return DEPENDS if both == UNCLEAR and len(sides) == 2 else both


@dataclass(frozen=True)
class Comparison:
    """One measure of one case of a study."""

    study: Study
    case: str
    measure: str
    sign: int = 1  # -1 to take the side of the study's alternative
    beyond: float = 0
    than: str = ""  # another case, where the claim is that the effect is bigger than in that one

    @property
    def is_run(self) -> bool:
        return all(self.study.seed(self.case, run) in shipped() for run in self.study.against)

    @property
    def bar(self) -> float:
        """How many standard errors make one of its effects clear."""
        return _bar_of(GROUP_OF[self.study.name])

    @property
    def runs(self) -> list[str]:
        """The weak table, the strong one, and the expert if it has played this case."""
        return [run for run in self.study.runs(self.case) if self.study.seed(self.case, run) in shipped()]

    @property
    def results(self) -> list[TrialResult]:
        return [shipped()[self.study.seed(self.case, run)] for run in self.study.against]

    @property
    def effects(self) -> list[Effect]:
        """Of the study's advice, at each table."""
        own = [result.effects[self.measure] for result in self.results]
        return list(map(gap, own, replace(self, case=self.than, than="").effects)) if self.than else own

    @property
    def experts(self) -> Effect | None:
        """The effect with the expert playing the cards."""
        if EXPERT not in self.runs or self.than:
            return None
        return shipped()[self.study.seed(self.case, EXPERT)].effects[self.measure]

    @property
    def sides(self) -> list[str]:
        """What each run says. Two tables that agree speak as one, and so are clear more often."""
        better = EVERY_MEASURE[self.measure].better * self.sign
        one, other = (effect._replace(mean=effect.mean - better * self.beyond) for effect in self.effects)
        both = judge(one, other, better, self.bar)
        tables = [side_of(effect, better, self.bar) if both == DEPENDS else both for effect in (one, other)]
        # The expert's runs are few, and each checks a result that is already known, so they get no allowance.
        return [*tables, side_of(self.experts, better, Z95)] if self.experts else tables

    @property
    def verdict(self) -> str:
        weak, strong, *expert = self.sides
        return weak if weak == strong and {HOLDS, FAILS} != {weak, *expert} else DEPENDS


def comparisons_of(study: Study, cases: Iterable[str] | None = None) -> list[Comparison]:
    return [Comparison(study, case, measure) for case in cases or study.cases for measure in study.measures]


def _scores(group: str) -> Iterator[float]:
    for study in STUDIES.values():
        for one in comparisons_of(study):
            if GROUP_OF[study.name] == group and one.is_run:
                effects = one.effects
                yield from (effect.z for effect in (*effects, pooled(*effects), gap(*effects)))


@cache
def _bar_of(group: str) -> float:
    """Set over every comparison in the group, so that a new lesson's studies move no other's verdicts."""
    return bar_for(list(_scores(group)))
