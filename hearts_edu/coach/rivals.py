"""The other choice that a learner is thinking of, which a reason must answer."""

from __future__ import annotations

from hearts_edu.coach.weighing import INACCURACY, SURE, Weighing, spokesman
from hearts_edu.engine.evaluation import Choice
from hearts_edu.players import bot
from hearts_edu.players.table_facts import losers
from hearts_edu.rules import QUEEN_OF_SPADES, View, cards, sort_hand

_LEARNERS = ("steady", "beginner")


def likely(view: View) -> list[Choice]:
    """What a learner would choose: as the bots do, and then the biggest card that loses the trick."""
    if view.phase == "pass":
        return [sort_hand(cards(bot(name).choose_pass(view))) for name in _LEARNERS]
    under = losers(view) if view.trick.cards else []
    return [*(bot(name).choose_card(view) for name in _LEARNERS), *sorted(under)[-1:]]


def tempting(weighing: Weighing) -> Choice | None:
    """The likeliest of the clearly worse choices. None if nobody would make any of those."""
    view = weighing.view
    worse = [choice for choice in weighing.ranked if weighing.is_worse(choice)]
    if view.phase == "pass":
        return next((each for each in (best_for_points(weighing), *likely(view)) if each in worse), None)
    # Someone well on the way to a moon is choosing among ways to shoot it.
    is_shooting = (weighing.outcomes[weighing.best].shooter == view.seat.number).mean() >= 0.5
    usual = [spokesman(view, weighing.runs[card]) for card in likely(view)]
    # Failing those, the nearest miss. Winning a trick with the queen herself is no temptation.
    is_absurd = not view.trick.beats(QUEEN_OF_SPADES) and len(weighing.ranked) > 2
    near = [choice for choice in worse if not (choice is QUEEN_OF_SPADES and is_absurd)]
    order = (
        [*near, *usual]
        if is_shooting and view.points[view.seat]
        else [best_for_points(weighing), *usual, *near]
    )
    return next((choice for choice in order if choice in worse), None)


def best_for_points(weighing: Weighing) -> Choice:
    if weighing.measure == "points":
        return weighing.best
    gaps = {choice: weighing.gap(choice, "points") for choice in weighing.ranked}
    cheaper = [choice for choice, (gap, error) in gaps.items() if -gap >= max(INACCURACY, 1.5 * SURE * error)]
    return min(cheaper, key=gaps.__getitem__, default=weighing.best)
