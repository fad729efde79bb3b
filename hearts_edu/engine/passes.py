"""A shortlist from the 286 possible passes, worth playing out."""

from __future__ import annotations

import numpy as np

from hearts_edu.engine.boards import bits, board_of, cards_in
from hearts_edu.engine.compiled import layout as at
from hearts_edu.engine.warmup import kernels
from hearts_edu.engine.weights import fitted
from hearts_edu.rules import Cards, View


def candidate_passes(
    view: View, count: int = 24, for_the_moon: int = 4, chosen: int = 0, kept: int = 0
) -> list[Cards]:
    """The passes that the playout policy likes best, and a few that it would make to shoot.

    Each has the cards of the bitboard `chosen`, and none of `kept`.
    """
    usual = _liked(view, at.FOR_ITSELF, count, chosen, kept)
    shooting = _liked(view, at.FOR_THE_MOON, for_the_moon, chosen, kept)
    return [cards_in(bitboard) for bitboard in dict.fromkeys(usual + shooting)]


def _liked(view: View, aim: int, count: int, chosen: int, kept: int) -> list[int]:
    """A beam search: the policy picks a card at a time, and a pass costs what its picks gave up."""
    board, hand, seat = board_of(view), bits(view.hand), view.seat.number
    board[at.AIM + seat] = aim
    beam = {chosen: 0.0}
    for _ in range(3 - chosen.bit_count()):
        costs: dict[int, float] = {}
        for passed, cost in beam.items():
            board[at.HAND + seat], board[at.PASSED + seat] = hand ^ passed, passed
            legal, distinct = kernels().options(board)
            # A run may start with a kept card, and then the next one up stands for it.
            distinct = (distinct | kept << 1) & legal & ~kept
            values = kernels().policy_values(board, fitted("policy")["weights"], distinct)
            picks = [card.index for card in cards_in(distinct)]
            for pick, given_up in zip(picks, (np.max(values[picks]) - values[picks]).tolist(), strict=True):
                longer = passed | 1 << pick
                costs[longer] = min(costs.get(longer, np.inf), cost + given_up)
        beam = dict(sorted(costs.items(), key=lambda entry: (entry[1], entry[0]))[:count])
    return list(beam)
