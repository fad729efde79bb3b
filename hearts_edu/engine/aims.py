"""Whom each seat plays against in a playout."""

from __future__ import annotations

import numpy as np

from hearts_edu.engine.compiled.layout import FOR_ITSELF
from hearts_edu.engine.others import Manner
from hearts_edu.engine.outcomes import totals_of
from hearts_edu.engine.winning import win_array
from hearts_edu.rules import SEATS, BySeat, Seat, View

_CLEAR_RIVAL = 0.4  # how much more a queen on one rival must be worth, against dodging her oneself


def aims_for(view: View, table: BySeat[Manner], for_the_game: bool) -> list[int]:
    """An aim for each seat, as `compiled.layout` numbers them."""
    aims = [FOR_ITSELF] * 4
    for seat in SEATS:
        if table[seat].hunts_low == "always" and len(view.low) == 1:
            aims[seat.number] = (view.low[0].number - seat.number) % 4
    rival = _rival(view) if for_the_game else None
    aims[view.seat.number] = (rival.number - view.seat.number) % 4 if rival else FOR_ITSELF
    return aims


def _rival(view: View) -> Seat | None:
    """The seat on which points do this one clearly the most good, if there is one."""
    after_queen = np.array(list(totals_of(view).values())) + 3 + 13 * np.eye(4, dtype=int)
    chance = win_array(after_queen, view.rules)[:, view.seat.number]
    *rest, best = sorted(view.others, key=lambda seat: chance[seat.number])
    usual = (chance[rest[0].number] + chance[rest[1].number]) / 2
    gain, at_stake = chance[best.number] - usual, usual - chance[view.seat.number]
    return best if gain > _CLEAR_RIVAL * max(at_stake, 0) else None
