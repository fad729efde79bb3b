"""The coach's review of a kept deal, boiled down to what is stored."""

from __future__ import annotations

from dataclasses import replace

from hearts_edu.coach import Decision, review
from hearts_edu.coach.played_out import until_settled
from hearts_edu.coach.reviewing import cost_in_points
from hearts_edu.engine.others import UNKNOWN
from hearts_edu.engine.version import WEIGHTS_VERSION
from hearts_edu.history.entries import Grading, KeptDeal, Slip
from hearts_edu.players import BOTS
from hearts_edu.rules import SEATS, Card

# Goes up whenever the same deal would be graded differently for any reason but the engine's weights.
GRADING_VERSION = 1
_PART_BY_THEME = {
    "shooting the moon": "moons",
    "stopping the moon": "moons",
    "lowman": "lowman",
    "protecting high": "lowman",
}


def is_current(grading: Grading | None) -> bool:
    """A later release's grading will do, or two machines would keep undoing each other's."""
    return grading is not None and (grading.weights, grading.coach) >= (WEIGHTS_VERSION, GRADING_VERSION)


def graded(entry: KeptDeal) -> Grading:
    """As the table's own review has it: the coach is told which bots sat there."""
    others = {seat: bot if bot in BOTS else UNKNOWN for seat, bot in zip(SEATS, entry.bots, strict=True)}
    (whole,) = until_settled(review(entry.deal, entry.seat, others=others, progress=False)).deals
    own = replace(whole, graded=whole.graded[entry.skipped :])
    slips = tuple(
        Slip(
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
