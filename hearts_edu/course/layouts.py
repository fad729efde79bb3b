"""Other ways in which the hidden cards could lie. Plain Python, so that no learner waits for numba."""

from __future__ import annotations

import random
from collections.abc import Iterator

from hearts_edu.course.goals import YOU
from hearts_edu.engine.endings.shifting import swapped
from hearts_edu.rules import Deal

_SWAPS = 150


def layouts(deal: Deal, count: int, seed: int = 0) -> Iterator[Deal]:
    """`count` deals that look just like this one from South's seat."""
    view, chance = deal.view(YOU), random.Random(seed)
    possible = {seat: set(view.possible[seat]) for seat in view.others}
    # A slot is a place in a hidden hand, named by the card that is really there.
    owners = {card: seat for seat in view.others for card in deal.hands[seat] if card not in view.passed}
    slots, holding = list(owners), {card: card for card in owners}
    for _ in range(count):
        for _ in range(_SWAPS if slots else 0):
            # Three at a time as well as two, since some layouts can't be reached by swapping pairs.
            ring = list(
                {slots[int(chance.random() * len(slots))]: 0 for _ in range(2 + (chance.random() < 0.3))}
            )
            moved = dict(zip(ring, [holding[slot] for slot in (*ring[1:], ring[0])], strict=True))
            if all(card in possible[owners[slot]] for slot, card in moved.items()):
                holding |= moved
        yield swapped(deal, holding)
