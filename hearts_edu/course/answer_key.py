"""The engine's verdict on every card or pass that South could choose."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations
from math import ceil, log2

from hearts_edu.engine.evaluation import Choice, Evaluation, evaluate
from hearts_edu.engine.search import search
from hearts_edu.rules import Cards, View, cards

# In points. A choice this near the best is as good. Sound passes differ only in their third card, and by
# amounts that no player could tell, so they get more room.
EQUAL = {"play": 0.5, "pass": 1.0}
# A choice is written down as wrong only if it is this much worse again. The checker lets either side
# stray into the gap, so that fresh samples don't overturn a sound exercise.
_GAP = 0.5
_SURE = 2.0  # standard errors
_FIRST_SAMPLES = {"play": 96, "pass": 32}
_MOST_SAMPLES = 6144


@dataclass(frozen=True)
class Loss:
    """How much worse than the best a choice is, in points or in as much chance of winning."""

    mean: float
    error: float
    equal: float  # the most that an answer loses

    @property
    def clear(self) -> float:
        """The least that a wrong choice loses."""
        return self.equal + _GAP

    @property
    def least(self) -> float:
        return self.mean - _SURE * self.error

    @property
    def most(self) -> float:
        return self.mean + _SURE * self.error

    @property
    def verdict(self) -> str:
        """Where an exercise should list the choice: "answer", "close" or "wrong"."""
        return "answer" if self.mean <= self.equal else "wrong" if self.least >= self.clear else "close"

    def __str__(self) -> str:
        return f"{self.mean:.1f} ±{_SURE * self.error:.1f}"


def _is_plain(_choice: Cards, loss: Loss) -> bool:
    return loss.least > loss.clear + loss.error or _SURE * loss.error < _GAP / 3


def losses(
    view: View,
    measure: str | None = None,
    others: str = "selfish",
    seed: int = 0,
    is_settled: Callable[[Cards, Loss], bool] = _is_plain,
    samples: int = _MOST_SAMPLES,
) -> dict[Cards, Loss]:
    """Every choice's loss, best first. Each gets more samples until `is_settled`, or it has `samples`."""
    every = [Cards(three) for three in combinations(view.hand, 3)] if view.phase == "pass" else None
    first = evaluate(view, _FIRST_SAMPLES[view.phase], seed, measure=measure, others=others, choices=every)
    unit = first.unit

    def loss(now: Evaluation, choice: Choice) -> Loss:
        mean, error = now.loss(choice)
        return Loss(max(mean, 0.0) / unit, error / unit, EQUAL[view.phase])

    def unsettled(now: Evaluation) -> Evaluation:
        found = {choice: loss(now, choice) for choice in now.choices}
        left = [choice for choice in found if not is_settled(cards(choice), found[choice])]
        # Whatever may yet prove best stays in, or the rest would be measured against too low a bar.
        rivals = [choice for choice in found if left and found[choice].least < 0]
        return now.only(list(dict.fromkeys([now.best, *rivals, *left])))

    whole_doublings = first.samples << max(ceil(log2(samples / first.samples)), 0)
    last_seen = search(first, whole_doublings, unsettled).last_seen
    found = {cards(choice): loss(now, choice) for choice, now in last_seen.items()}
    return dict(sorted(found.items(), key=lambda entry: entry[1].mean))


def with_verdict(found: dict[Cards, Loss], verdict: str) -> tuple[Cards, ...]:
    return tuple(choice for choice, loss in found.items() if loss.verdict == verdict)
