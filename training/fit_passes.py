"""Count who holds each card after the policy's passes, for the sampler.

    python training/fit_passes.py

Run it after fit_policy.py. The result is the odds of each other seat holding an unseen card, by the
direction of the pass and by what was received in that card's suit.
"""

from __future__ import annotations

import argparse

import numpy as np
from numba import njit

from hearts_edu.engine.compiled import layout as at
from hearts_edu.engine.compiled.board import SUIT, legal, move, shuffle, suit_of
from hearts_edu.engine.compiled.jit import Array, any_of, count, lowest, uniform
from hearts_edu.engine.compiled.policy import choose
from hearts_edu.engine.weights import DATA, fitted

WHIM = 0.15  # people pass in many ways, so some of the cards are picked at random
TRUST = 0.75  # the cards' odds are multiplied as if independent, which overstates them


@njit
def holders(weights: Array, deals: int, stream: Array) -> Array:
    counts, board = np.ones((3, 52, 7, 3)), np.zeros(at.SIZE, np.int64)
    for number in range(deals):
        step = 1 + number % 3
        shuffle(board, 0, step, stream)
        while board[at.PASSING]:
            move(board, any_of(legal(board), stream) if uniform(stream) < WHIM else choose(board, weights))
        for seat in range(4):
            received = board[at.PASSED + ((seat - step) & 3)]
            for other in range(3):
                cards = board[at.HAND + ((seat + 1 + other) & 3)] & ~board[at.PASSED + seat]
                # A hand with three known cards has less room for the rest; the sampler allows for that.
                share = 13 / count(cards)
                while cards:
                    card = lowest(cards)
                    cards &= cards - 1
                    same = received & SUIT << 13 * suit_of(card)
                    clue = 2 * count(same) - (card < lowest(same)) if same else 0  # as sampling.pass_clue
                    counts[step - 1, card, clue, other] += share
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=600_000)
    parser.add_argument("--seed", type=int, default=2)
    args = parser.parse_args()
    counts = holders(fitted("policy")["weights"], args.deals, np.array([args.seed], np.uint64)) + 20
    odds = (counts / counts.mean(axis=3, keepdims=True)) ** TRUST
    np.savez_compressed(DATA / "passes.npz", odds=odds.astype(np.float32))


if __name__ == "__main__":
    main()
