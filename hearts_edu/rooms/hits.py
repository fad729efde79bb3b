"""Lowman after the fact: who gave points to whom, and what each card did to low's chance of winning."""

from __future__ import annotations

from typing import NamedTuple

from hearts_edu.rules import Card, Cards, Deal, Seat
from hearts_edu.rules.scoring import low_seats
from hearts_edu.rules.settled import settled_after

SAMPLES = 400
_SURE = 1.96  # standard errors


class Hit(NamedTuple):
    giver: Seat
    taker: Seat
    cards: Cards
    had_choice: bool  # whether a card without points could have been played, for any of them


class EffectOnLow(NamedTuple):
    """In percentage points. `change` is against the mean of the other cards that could have been played."""

    trick: int
    seat: Seat
    card: Card
    chance: float
    change: float | None  # None where there was no choice
    margin: float

    @property
    def is_clear(self) -> bool:
        return self.change is not None and abs(self.change) > max(self.margin, 0.5)


def hits(deal: Deal) -> list[Hit]:
    """The points that each seat played to tricks that another took, most first."""
    found: dict[tuple[Seat, Seat], Hit] = {}
    settled = settled_after(deal)  # later cards change nothing, and may have been played by "Finish now"
    for place, (before, (seat, card)) in enumerate(zip(deal.history(), deal.plays, strict=False)):
        taker = deal.tricks[place // 4].taker
        if card.points and taker is not seat:
            so_far = found.get((seat, taker), Hit(seat, taker, Cards(), False))
            could_spare = place < settled and any(not each.points for each in before.legal_cards)
            had_choice = so_far.had_choice or could_spare
            found[seat, taker] = Hit(seat, taker, Cards((*so_far.cards, card)), had_choice)
    return sorted(found.values(), key=lambda hit: -hit.cards.points)


def effects_on_low(deal: Deal, samples: int = SAMPLES) -> list[EffectOnLow]:
    """Each card is judged on what its player could see. Where low is tied, it is their mean chance."""
    import numpy as np

    from hearts_edu.engine.evaluation import estimate, evaluate
    from hearts_edu.engine.outcomes import chances_after

    assert deal.totals
    low, effects = [seat.number for seat in low_seats(deal.totals)], []
    settled = settled_after(deal)
    for place, (before, (seat, card)) in enumerate(zip(deal.history(), deal.plays, strict=False)):
        tried = evaluate(before.view(seat), samples, seed=place)
        chances = {
            each: 100 * chances_after(tried[each].results, deal.totals, deal.rules)[:, low].mean(axis=1)
            for each in before.legal_cards
        }
        others = [chances[each] for each in chances if each not in tried.equivalents(card)]
        had_choice = others and place < settled
        change, error = estimate(chances[card] - np.mean(others, axis=0)) if had_choice else (None, 0.0)
        effects.append(
            EffectOnLow(place // 4 + 1, seat, card, float(chances[card].mean()), change, _SURE * error)
        )
    return effects
