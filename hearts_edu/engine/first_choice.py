"""What the playout policy itself would do."""

from __future__ import annotations

from hearts_edu.engine.boards import board_of, cards_in
from hearts_edu.engine.warmup import kernels
from hearts_edu.engine.weights import fitted
from hearts_edu.rules import Cards, View


def first_choice(view: View) -> Cards:
    """The card that the policy plays, or the three that it passes."""
    board, chosen = board_of(view), 0
    for _ in range(3 if view.phase == "pass" else 1):
        card = kernels().policy_choice(board, fitted("policy")["weights"])
        kernels().play(board, card)
        chosen |= 1 << card
    return cards_in(chosen)
