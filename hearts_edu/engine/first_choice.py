"""What the playout policy itself would do."""

from __future__ import annotations

import numpy as np

from hearts_edu.engine.boards import bits, board_of, cards_in, rule_bits
from hearts_edu.engine.compiled import layout as at
from hearts_edu.engine.warmup import kernels
from hearts_edu.engine.weights import fitted
from hearts_edu.rules import PACK, Cards, Rules, View


def first_choice(view: View) -> Cards:
    """The card that the policy plays, or the three that it passes."""
    board, chosen = board_of(view), 0
    for _ in range(3 if view.phase == "pass" else 1):
        card = kernels().policy_choice(board, fitted("policy")["weights"])
        kernels().play(board, card)
        chosen |= 1 << card
    return cards_in(chosen)


def strong_moves(hands: np.ndarray, pass_steps: np.ndarray, rules: Rules) -> np.ndarray:
    """The moves of four `strong` bots in each deal, from its four bitboards and the step of its pass.

    A row has each card's index: three passed by each seat from North, if there is a pass, and then the 52
    played. It is filled out to 64 with -1.
    """
    boards = np.zeros((len(hands), at.SIZE), np.int64)
    boards[:, at.HAND : at.HAND + 4] = hands
    boards[:, at.RULES], boards[:, at.OUT] = rule_bits(rules), bits(PACK)
    boards[:, at.PASS_STEP], boards[:, at.PASSING] = pass_steps, pass_steps != 0
    boards[:, at.TURN] = np.where(pass_steps, 0, (hands & 1).argmax(axis=1))
    return kernels().play_boards(boards, fitted("policy")["weights"])[1]
