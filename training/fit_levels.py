"""Fit the networks that imitate `steady` and `beginner`, and the odds that a hand or a pass shows an aim.

    python training/fit_levels.py

Run it before fit_policy.py, which trains against them. `steady`'s network also learns from `lowman` and
`shooter`, which are `steady` with an aim.
"""

from __future__ import annotations

import argparse
from pathlib import Path

import numpy as np
from bot_deals import bot_deals
from intent_odds import intent_odds
from learner import all_levels, fit_choices, fresh, store

from hearts_edu.engine.compiled import layout as at
from hearts_edu.engine.compiled.board import copy, distinct, legal, move
from hearts_edu.engine.compiled.jit import Array, count, kernel, length
from hearts_edu.engine.sampling import USUAL
from hearts_edu.engine.weights import DATA, LEVELS

BATCH = 10_000
HELD_OUT = 20_000  # decisions from the last deals, which are never learned from


@kernel("Tuple((i8[:, ::1], i8[::1], i8[::1]))(i8[:, ::1], i1[:, ::1], i8)")
def decisions(starts: Array, moves: Array, level: int) -> tuple[Array, Array, Array]:
    """Each choice by a seat of that level: its board, its distinct cards, and the one picked."""
    room = len(starts) * at.MOVES
    boards, options, chosen = (
        np.empty((room, at.SIZE), np.int64),
        np.empty(room, np.int64),
        np.empty(room, np.int64),
    )
    board, size = np.zeros(at.SIZE, np.int64), 0
    for number in range(len(starts)):
        copy(starts[number], board)
        for card in moves[number, : at.MOVES if board[at.PASSING] else 52]:
            cards = distinct(board, legal(board))
            if count(cards) > 1 and board[at.LEVEL + board[at.TURN]] == level:
                copy(board, boards[size])
                options[size], chosen[size] = cards, length(cards & ((2 << card) - 1)) - 1
                size += 1
            move(board, np.int64(card))
    return boards[:size], options[:size], chosen[:size]


def fit(starts: Array, moves: Array, level: str, args: argparse.Namespace) -> None:
    examples = decisions(starts, moves, LEVELS.index(level))
    net, rng = fresh(all_levels(args.out), level, args.seed), np.random.default_rng(args.seed)
    order = np.concatenate([rng.permutation(len(examples[0]) - HELD_OUT) for _ in range(args.epochs)])
    for first in range(0, len(order), BATCH):
        batch = (part[order[first : first + BATCH]] for part in examples)
        fit_choices(net, *batch, USUAL.looseness, args.rate * (1 - first / len(order)))
    agreement = fit_choices(net, *(part[-HELD_OUT:] for part in examples), USUAL.looseness, 0)
    print(f"{level}: picks the bot's card in {agreement:.1%} of {HELD_OUT:,} other decisions")
    store(args.out, net, level)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=30_000)
    parser.add_argument("--seed", type=int, default=3)
    parser.add_argument("--epochs", type=int, default=4)
    parser.add_argument("--rate", type=float, default=0.5)
    parser.add_argument("--out", type=Path, default=DATA / "policy.npz")
    args = parser.parse_args()
    starts, moves = bot_deals(args.deals, args.seed)
    for level in LEVELS[1:]:
        fit(starts, moves, level, args)
    np.savez_compressed(args.out.with_name("intents.npz"), **intent_odds(starts, moves))


if __name__ == "__main__":
    main()
