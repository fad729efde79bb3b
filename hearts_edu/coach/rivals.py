"""The other choice that a learner is thinking of, which a reason must answer."""

from __future__ import annotations

from hearts_edu.coach.weighing import INACCURACY, SURE, Weighing, spokesman
from hearts_edu.engine.evaluation import Choice
from hearts_edu.players import bot
from hearts_edu.players.table_facts import losers
from hearts_edu.rules import QUEEN_OF_SPADES, Card, View, cards, sort_hand

_LEARNERS = ("steady", "beginner")


def likely_passes(view: View) -> list[Choice]:
    """What a learner would pass. There are none once the cards are being played."""
    return [sort_hand(cards(bot(name).choose_pass(view))) for name in _LEARNERS if view.phase == "pass"]


def tempting(weighing: Weighing) -> Choice | None:
    """The likeliest of the clearly worse choices. None if nobody would make any of those."""
    view = weighing.view
    worse = [choice for choice in weighing.ranked if weighing.is_worse(choice)]
    likely = [best_for_points(weighing), *likely_passes(view)]
    if view.phase == "play":
        likely += [spokesman(view, weighing.runs[card]) for card in _likely_cards(view)]
        # Failing those, the nearest miss. Winning a trick with the queen herself is no temptation.
        is_absurd = not view.trick.beats(QUEEN_OF_SPADES) and len(weighing.ranked) > 2
        likely += [choice for choice in worse if not (choice is QUEEN_OF_SPADES and is_absurd)]
        likely += worse if len(worse) == len(weighing.ranked) - 1 else []
    return next((choice for choice in likely if choice in worse), None)


def _likely_cards(view: View) -> list[Card]:
    """The bots' cards, and then the biggest that loses the trick."""
    under = losers(view) if view.trick.cards else []
    return [*(bot(name).choose_card(view) for name in _LEARNERS), *sorted(under)[-1:]]


def best_for_points(weighing: Weighing) -> Choice:
    if weighing.measure == "points":
        return weighing.best
    gaps = {choice: weighing.gap(choice, "points") for choice in weighing.ranked}
    cheaper = [choice for choice, (gap, error) in gaps.items() if -gap >= max(INACCURACY, 1.5 * SURE * error)]
    return min(cheaper, key=gaps.__getitem__, default=weighing.best)
