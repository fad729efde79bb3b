"""The coach's review of a kept deal, boiled down to what is stored."""

from __future__ import annotations

from dataclasses import replace

from hearts_edu.coach import Decision, review
from hearts_edu.coach.played_out import until_settled
from hearts_edu.coach.reviewing import cost_in_points
from hearts_edu.engine.outcomes import point_worth
from hearts_edu.engine.version import WEIGHTS_VERSION
from hearts_edu.history.entries import ChargedSlip, Grading, KeptDeal
from hearts_edu.rules import SEATS, Card, Deal

# Goes up whenever the same deal would be graded differently for any reason but the engine's weights.
GRADING_VERSION = 2
_STILL_OPEN = 0.5  # what a point is worth to the game, as a share of its worth with level totals
_PART_BY_THEME = {
    "shooting the moon": "moons",
    "stopping the moon": "moons",
    "lowman": "lowman",
    "protecting high": "lowman",
}


def is_current(grading: Grading | None) -> bool:
    """A later release's grading will do, or two machines would keep undoing each other's."""
    return grading is not None and (grading.weights, grading.coach) >= (WEIGHTS_VERSION, GRADING_VERSION)


def as_judged(entry: KeptDeal) -> Deal:
    """Without its totals if the game was as good as won or lost.

    No card moves the chance of winning then, so whoever is most often far behind would seem to play best.
    """
    deal = entry.deal
    if not deal.totals:
        return deal
    level = deal.with_totals(dict.fromkeys(SEATS, 0))
    worth, usual = (point_worth(each.view(entry.seat)) for each in (deal, level))
    return deal if worth >= _STILL_OPEN * usual else deal.with_totals(None)


def graded(entry: KeptDeal) -> Grading:
    """The coach isn't told who sat there, so that deals against any opponents share one scale."""
    (whole,) = until_settled(review(as_judged(entry), entry.seat, progress=False)).deals
    own = replace(whole, graded=whole.graded[entry.skipped :])
    slips = tuple(
        ChargedSlip(
            each.view.trick_number, _part(each), each.theme or "", round(cost_in_points(each), 2), each.grade
        )
        for each in own.charged
    )
    assert whole.split
    return Grading(GRADING_VERSION, WEIGHTS_VERSION, round(whole.split.luck, 2), slips)


def _part(decision: Decision) -> str:
    """A slip over a moon or the totals counts there alone, so that the parts add up."""
    if decision.theme in _PART_BY_THEME:
        return _PART_BY_THEME[decision.theme]
    if not isinstance(decision.played, Card):
        return "pass"
    trick = decision.view.trick
    if not trick.cards:
        return "lead"
    return "follow" if decision.played.suit is trick.suit else "discard"
