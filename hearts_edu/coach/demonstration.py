"""Show me: one typical layout of the hidden cards, played out after each of two choices."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from hearts_edu.coach.causes import by_sample
from hearts_edu.coach.facts import Facts
from hearts_edu.engine.evaluation import Choice, evaluate
from hearts_edu.rules import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, SEATS, Deal, Seat
from hearts_edu.rules.words import counted, listed

if TYPE_CHECKING:
    from hearts_edu.coach.advice import Advice

_SAMPLES = 400


@dataclass(frozen=True)
class LineOfPlay:
    choice: Choice
    deal: Deal  # played to the end
    words: str  # what happens at the trick where the two lines part, and how the deal ends


@dataclass(frozen=True)
class Demonstration:
    """Both lines start from the same four hands."""

    worse: LineOfPlay
    better: LineOfPlay
    trick: int  # where they part
    share: float  # of layouts in which the better choice does better
    against: float  # and in which it does worse


def demonstrate(advice: Advice, say: Facts) -> Demonstration | None:
    """None if nothing is compared, or no layout among those tried shows the cause."""
    if advice.rival is None or advice.cause is None:
        return None
    choices, view = (advice.best, advice.rival), advice.view
    now = evaluate(
        view, _SAMPLES, advice.weighing.seed, measure=advice.measure, others=advice.others, choices=choices
    )
    ours, theirs = now[advice.best], now[advice.rival]
    extra = theirs.cost(advice.measure) - ours.cost(advice.measure)
    part = by_sample(ours, theirs, advice.measure)[advice.cause]
    (showing,) = np.nonzero((extra > 0) & (part >= extra / 2))
    if not len(showing):
        return None
    # The middle one by size is neither a freak nor too slight to see.
    sample = int(showing[np.argsort(extra[showing], kind="stable")[len(showing) // 2]])
    better, worse = (now.played_out(choice, sample) for choice in choices)
    trick = _parting(better, worse, view.seat, advice.cause, len(view.tricks))
    return Demonstration(
        LineOfPlay(advice.rival, worse, _told(worse, trick, say)),
        LineOfPlay(advice.best, better, _told(better, trick, say)),
        trick,
        float((extra > 0).mean()),
        float((extra < 0).mean()),
    )


def _parting(better: Deal, worse: Deal, seat: Seat, cause: str, done: int) -> int:
    """The trick by which the difference is plain."""
    ahead = range(done, 13)
    if cause in ("queen", "jack"):
        card, deal = (QUEEN_OF_SPADES, worse) if cause == "queen" else (JACK_OF_DIAMONDS, better)
        return next((n for n in ahead if card in deal.tricks[n].cards), 12) + 1
    if shooter := worse.shooter or better.shooter:
        spoilt = better if worse.shooter else worse
        return (
            next((n for n in ahead if spoilt.tricks[n].points and spoilt.tricks[n].taker is not shooter), 12)
            + 1
        )
    if cause != "hearts":
        seat = max(SEATS, key=lambda each: worse.points[each] - better.points[each])
    gaps = {n: _taken(worse, seat, n) - _taken(better, seat, n) for n in ahead}
    return next((n for n in ahead if 2 * gaps[n] > max(gaps.values()) > 0), 12) + 1


def _taken(deal: Deal, seat: Seat, last: int) -> int:
    return sum(trick.points for trick in deal.tricks[: last + 1] if trick.taker is seat)


def _told(deal: Deal, number: int, say: Facts) -> str:
    trick, me = deal.tricks[number - 1], say.view.seat

    def does(seat: Seat, verb: str) -> str:
        return f"you {verb}" if seat is me else f"{say.who(seat)} {verb}s"

    hearts = trick.points % 13 if QUEEN_OF_SPADES in trick.cards else trick.points
    prizes = ["the Q♠"] if QUEEN_OF_SPADES in trick.cards else []
    prizes += [counted(hearts, "heart")] if hearts else []
    prizes += ["the J♦"] if deal.rules.jack_of_diamonds and JACK_OF_DIAMONDS in trick.cards else []
    now = (
        f"In trick {number}, {does(trick.taker, 'take')} "
        f"{listed(prizes) or 'the trick, which has no points'}."
    )
    if deal.shooter:
        return f"{now} Played to the end, {does(deal.shooter, 'shoot')} the moon."
    scores = deal.scores_if("add")
    rest = listed(f"{say.who(seat)} {scores[seat]}" for seat in say.view.others)
    return f"{now} Played to the end, you score {scores[me]}" + (f", {rest}." if deal.totals else ".")
