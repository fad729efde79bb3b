"""How much each choice costs, how sure that is, and the grade that follows."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from hearts_edu.coach.equivalence import plainest
from hearts_edu.engine.evaluation import Choice, Evaluation, check_one_of, estimate, evaluate
from hearts_edu.engine.others import Others
from hearts_edu.engine.outcomes import Outcomes
from hearts_edu.engine.search import search, trailing
from hearts_edu.rules import Card, Cards, View
from hearts_edu.rules.chance import derive_seed
from hearts_edu.support.workers import check_count

GRADES = ("forced", "good", "unclear", "inaccuracy", "mistake", "blunder")
# The losses, in points, at which each grade starts.
INACCURACY, MISTAKE, BLUNDER = 0.4, 1.2, 3.0
SURE = 2.0  # standard errors
_SETTLED = 2.5  # stricter, since the search looks several times


@dataclass(frozen=True, eq=False)
class Weighing:
    """Each choice's playouts. Those that fell behind early have fewer, from the same first samples."""

    view: View
    measure: str
    unit: float  # what a point comes to in the measure
    outcomes: dict[Choice, Outcomes]
    runs: dict[Choice, tuple[Choice, ...]]  # each choice's equivalents, itself included
    best: Choice
    seed: int  # of the samples
    # For a choice with a softer grade, the level of play against which it is about as good as the best.
    excuses: dict[Choice, str] = field(default_factory=dict)
    _costs: dict[tuple[Choice, str], np.ndarray] = field(default_factory=dict)

    @property
    def is_forced(self) -> bool:
        return len(self.runs[self.best]) == len(self.runs) and self.view.phase == "play"

    def cost(self, choice: Choice, measure: str | None = None) -> np.ndarray:
        key = self.runs[choice][0], measure or self.measure
        if key not in self._costs:
            self._costs[key] = self.outcomes[choice].cost(key[1])
        return self._costs[key]

    def gap(self, choice: Choice, measure: str | None = None) -> tuple[float, float]:
        """How much worse than the best `choice` is on the samples that both have, and the standard error."""
        own = self.cost(choice, measure)
        return estimate(own - self.cost(self.best, measure)[: len(own)])

    def grade(self, choice: Choice) -> str:
        if self.is_forced:
            return "forced"
        loss, error = self.gap(choice)
        mark = grade_of(loss / self.unit, error / self.unit)
        return GRADES[GRADES.index(mark) - 1] if choice in self.excuses else mark

    def is_worse(self, choice: Choice) -> bool:
        return self.grade(choice) in GRADES[3:]

    def beats(self, choice: Choice, other: Choice) -> bool:
        """Whether `choice` is clearly better than `other`."""
        own, theirs = self.cost(choice), self.cost(other)
        size = min(len(own), len(theirs))
        gap, error = estimate(theirs[:size] - own[:size])
        return grade_of(gap / self.unit, error / self.unit) in GRADES[3:]

    @cached_property
    def ranked(self) -> tuple[Choice, ...]:
        """One choice from each run of equivalent cards, best first."""
        named = dict.fromkeys(spokesman(self.view, run) for run in self.runs.values())
        return tuple(sorted(named, key=lambda choice: (choice != self.best, self.gap(choice)[0])))


def expected(weighing: Weighing, choice: Choice, measure: str) -> tuple[float, float]:
    """A choice's expected points, setback or chance of winning, and the standard error.

    It is the best choice's figure plus the paired difference, so that choices with fewer samples line up.
    """
    own, best = (weighing.outcomes[each] for each in (choice, weighing.best))
    values, base = (own.win, best.win) if measure == "win" else (own.cost(measure), best.cost(measure))
    size, (mean, error) = len(values), estimate(base)
    # An outcome that is all but sure is known better on its own.
    if size == len(base) or estimate(values)[1] <= error / 4:
        return estimate(values)
    gap, gap_error = estimate(values - base[:size])
    mean += gap
    return min(max(mean, float(values.min())), float(values.max())), (error**2 + gap_error**2) ** 0.5


def grade_of(loss: float, error: float) -> str:
    """The grade of a loss in points.

    >>> grade_of(0.1, 0.1), grade_of(2, 1.5), grade_of(2, 0.2)
    ('good', 'unclear', 'mistake')
    """
    if loss < INACCURACY and loss + SURE * error < MISTAKE:
        return "good"
    if loss <= SURE * error:
        return "unclear"
    return "blunder" if loss >= BLUNDER else "mistake" if loss >= MISTAKE else "inaccuracy"


def spokesman(view: View, run: tuple[Choice, ...]) -> Choice:
    """Of equivalent cards, the one a player would name: small to lose a lead, and otherwise big."""
    card = run[0]
    if isinstance(card, Card) and not view.trick.cards:
        return card if any(other > card for other in view.unseen.of(card.suit)) else run[-1]
    return run[-1]


def weigh(
    view: View,
    seed: int,
    samples: int,
    measure: str | None,
    others: Others,
    keep: Iterable[Choice] = (),
    judged: Choice | None = None,
    in_full: bool = False,
) -> Weighing:
    """Double the samples, up to `samples`, until the best choice, or the grade of `judged`, is plain.

    The choices in `keep`, and `judged`, get every sample. So do all the others, `in_full`.
    """
    if measure is not None:
        check_one_of(measure, "measure", ("setback", "points", "win"))
    samples = check_count(samples, "samples", 2)
    plain, twins = plainest(view)
    reals = {twin: card for card, twin in twins.items()}

    def twin(choice: Choice) -> Choice:
        return twins[choice] if isinstance(choice, Card) else choice

    def real(choice: Choice) -> Choice:
        return reals[choice] if isinstance(choice, Card) else Cards(choice)

    kept = [twin(choice) for choice in (*keep, *([judged] if judged else []))]
    first = max(96, samples // 32) if view.phase == "pass" else max(192, samples // 16)
    seed = derive_seed("coach", seed, len(view.played))
    now = evaluate(
        plain, samples if in_full else min(first, samples), seed, measure=measure, others=others, also=kept
    )
    runs = {real(choice): tuple(map(real, now.equivalents(choice))) for choice in now.choices}
    unit = now.unit

    def is_settled(left: Evaluation) -> bool:
        # The last doubling is the dearest, so a grade gets it only to settle what a player cares most about.
        is_last = judged is not None and 2 * left.samples >= samples
        return _is_plain(left, twin(judged) if judged else left.best, unit, is_last)

    final, last_seen = search(now, samples, trailing(_SETTLED, samples, kept), is_settled)
    outcomes = {real(choice): evaluation[choice] for choice, evaluation in last_seen.items()}
    return Weighing(view, now.measure, unit, outcomes, runs, spokesman(view, runs[real(final.best)]), seed)


def including(weighing: Weighing, choice: Choice, others: Others) -> Weighing:
    """With `choice` played out on all of the best's samples. It becomes the best if it is clearly better."""
    samples = len(weighing.outcomes[weighing.best].results)
    if choice in weighing.outcomes and len(weighing.outcomes[choice].results) == samples:
        return weighing
    plain, twins = plainest(weighing.view)
    twin = twins[choice] if isinstance(choice, Card) else choice
    now = evaluate(plain, samples, weighing.seed, measure=weighing.measure, others=others, choices=[twin])
    run = weighing.runs.get(choice, (choice,))
    outcomes = weighing.outcomes | dict.fromkeys(run, now[twin])
    wider = replace(weighing, outcomes=outcomes, runs=weighing.runs | {choice: run}, _costs={})
    return replace(wider, best=choice) if wider.beats(choice, wider.best) else wider


def _is_plain(evaluation: Evaluation, choice: Choice, unit: float, roughly: bool) -> bool:
    """Whether more samples are unlikely to change a grade, or `roughly` whether it is a mistake."""
    gaps = [evaluation.loss(choice, against=other) for other in evaluation.choices]
    least = max(gap - _SETTLED * error for gap, error in gaps) / unit
    most = max(gap + _SETTLED * error for gap, error in gaps) / unit
    loss, error = evaluation.loss(choice)
    roughly = roughly and grade_of(loss / unit, error / unit) != "unclear"
    limits = (MISTAKE,) if roughly else (INACCURACY, MISTAKE, BLUNDER)
    return not any(least < limit <= most for limit in limits)
