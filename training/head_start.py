"""A head start for the policy: it copies the values of the released one, which was fitted by self-play."""

from __future__ import annotations

import sys
from pathlib import Path

import numpy as np
from learner import fit_rewards
from numba import njit
from tables import set_table
from tqdm import trange

from hearts_edu.engine.compiled import layout as at
from hearts_edu.engine.compiled.board import copy, distinct, legal, move
from hearts_edu.engine.compiled.jit import Array, any_of, count, decay, lowest, uniform

sys.path.append(str(Path(__file__).parents[1] / "benchmarks"))
from released import released

CHUNK, RATE, FOCUS, EXPLORE = 500, 0.15, 2.0, 0.05
_values = released("engine.compiled.policy").value_cards  # its board is the first part of ours


@njit(error_model="numpy")
def _valued(teacher: Array, stream: Array) -> tuple[Array, Array, Array]:
    room, size = CHUNK * at.MOVES, 0
    boards, options = np.empty((room, at.SIZE), np.int64), np.empty(room, np.int64)
    trials, board, values = np.empty((room, 13, 2), np.float32), np.zeros(at.SIZE, np.int64), np.zeros(52)
    for _ in range(CHUNK):
        set_table(board, 0.0, stream)
        for seat in range(4):
            board[at.LEVEL + seat] = 0
        while board[at.TRICKS] < 12:
            cards = distinct(board, legal(board))
            pick = lowest(cards)
            if count(cards) > 1:
                best, options[size] = _values(board, teacher, cards, values), cards
                copy(board, boards[size])
                for place in range(count(cards)):
                    card = lowest(cards)
                    cards &= cards - 1
                    trials[size, place, 0] = max(decay((best - values[card]) / FOCUS), 0.05)
                    trials[size, place, 1] = values[card]
                    pick = card if values[card] == best else pick
                size += 1
            move(board, any_of(legal(board), stream) if uniform(stream) < EXPLORE else pick)
    return boards[:size], options[:size], trials[:size]


def copy_the_release(net: tuple[Array, ...], deals: int, seed: int) -> None:
    teacher, stream = released("engine.weights").fitted("policy")["weights"], np.array([seed], np.uint64)
    for done in trange(0, deals, CHUNK, mininterval=30):
        rate = RATE * (1 - done / deals)
        fit_rewards(net, *_valued(teacher, stream), rate)
