"""One playout, card by card, as a `Deal`."""

from __future__ import annotations

import numpy as np

from hearts_edu.engine.boards import cards_in
from hearts_edu.engine.compiled import layout as at
from hearts_edu.engine.warmup import kernels
from hearts_edu.engine.weights import fitted
from hearts_edu.rules import PACK, SEATS, Card, Cards, Deal, View


def finished_deal(view: View, board: np.ndarray, bitboard: int, choice: Card | Cards) -> Deal:
    """Play `choice` on a sampled board, and the policy's cards after it.

    `bitboard` is the choice as the search made it, which may be a smaller card of the same worth.
    A pass that is already over is left out, since nobody knows the other three.
    """
    weights = fitted("policy")["weights"]
    hands = {seat: cards_in(int(board[at.HAND + seat.number])) for seat in SEATS}
    if isinstance(choice, Card):
        dealt = {seat: [*hands[seat], *(card for by, card in view.plays if by is seat)] for seat in SEATS}
        deal = Deal.from_hands(dealt, "hold", view.rules, view.totals)
        for card in (*view.played, choice):
            deal = deal.play(card)
        kernels().play(board, cards_in(bitboard)[0].index)
    else:
        dealt = {seat: [*hands[seat], *cards_in(int(board[at.PASSED + seat.number]))] for seat in SEATS}
        deal = Deal.from_hands(dealt, view.passing or "hold", view.rules, view.totals)
        for card in choice:
            kernels().play(board, card.index)
        while board[at.PASSING]:
            kernels().play(board, kernels().policy_choice(board, weights))
        for seat in SEATS:
            deal = deal.pass_cards(seat, cards_in(int(board[at.PASSED + seat.number])))
    # This seat's cards on the board keep their order among those that it really holds.
    on_board = cards_in(int(board[at.HAND + view.seat.number]))
    real = dict(zip(on_board, deal.hands[view.seat], strict=True))
    for index in kernels().play_boards(board[None], weights)[1][0].tolist():
        if index >= 0:
            deal = deal.play(real.get(PACK[index], PACK[index]))
    return deal
