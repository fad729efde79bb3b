"""What the kept deals show of a learner's skill, beside what the bots' deals show of theirs."""

from __future__ import annotations

from collections.abc import Sequence
from math import hypot

from hearts_edu.history.entries import Grading, KeptDeal
from hearts_edu.history.grading import is_current
from hearts_edu.history.marks import LEVELS, scale
from hearts_edu.history.store import History
from hearts_edu.support.estimates import Estimate

LATEST = 50  # how many deals a figure is made from, so that it follows a learner who improves


def lost_in(gradings: Sequence[Grading], part: str | None = None) -> Estimate:
    return Estimate.of([each.lost_on(part) if part else each.lost for each in gradings])


class Skill:
    """From the reviewed deals that were played from the start with no help."""

    def __init__(self, history: History) -> None:
        counted = [
            (number, entry, entry.grading)
            for number, entry in enumerate(history.deals.values(), 1)
            if entry.is_unaided and entry.grading and is_current(entry.grading)
        ]
        self.numbers = [number for number, _, _ in counted]  # each one's place in the history
        self.gradings = [grading for _, _, grading in counted]
        self.latest = self.gradings[-LATEST:]
        self.latest_deals: list[KeptDeal] = [entry for _, entry, _ in counted[-LATEST:]]
        self.still_needed = max(scale().needed - len(counted), 0)

    @property
    def lost(self) -> Estimate:
        return lost_in(self.latest)

    def trend(self) -> list[tuple[int, Estimate]]:
        """The figure as it stood after each deal, from the first at which there was one."""
        losses = [each.lost for each in self.gradings]
        ends = range(scale().needed, len(losses) + 1)
        return [(self.numbers[end - 1], Estimate.of(losses[max(end - LATEST, 0) : end])) for end in ends]

    def beside(self, bot: str) -> int:
        """1 if the learner is clearly better than a bot, -1 if clearly worse, and otherwise 0."""
        mark = scale().bots[bot]
        return _clear_sign(mark.lost - self.lost.mean, mark.margin, self.lost.margin())

    @property
    def next_level(self) -> str:
        """The weakest level that loses less than the learner does, or else the best."""
        return next((name for name in LEVELS if scale().bots[name].lost < self.lost.mean), LEVELS[-1])

    def change(self) -> tuple[Estimate, Estimate, int] | None:
        """The earliest deals' figure, the latest's, and whether that is clearly better (1) or worse (-1)."""
        size = min(len(self.gradings) // 2, LATEST)
        if size < scale().needed:
            return None
        first, last = lost_in(self.gradings[:size]), lost_in(self.gradings[-size:])
        return first, last, _clear_sign(first.mean - last.mean, first.margin(), last.margin())


def _clear_sign(gap: float, margin: float, other_margin: float) -> int:
    if abs(gap) <= hypot(margin, other_margin):
        return 0
    return 1 if gap > 0 else -1
