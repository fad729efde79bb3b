"""Fit the playout policy by self-play.

    python training/fit_policy.py

At each decision, every distinct card is played out to the end by the current policy, and the
network is moved towards the differences between those results. It never meets another bot.
"""

from __future__ import annotations

import argparse
from pathlib import Path

import numpy as np
from numba import njit
from tqdm import trange

from hearts_edu.engine.compiled import layout as at
from hearts_edu.engine.compiled.board import ACES, HEARTS, copy, distinct, legal, move, shuffle
from hearts_edu.engine.compiled.features import PER_CARD, PER_POSITION, ROWS, card_features, position_features
from hearts_edu.engine.compiled.jit import Array, any_of, count, decay, draw, inner, lowest, uniform
from hearts_edu.engine.compiled.policy import LANES, UNIT, choose, play_out, value_cards
from hearts_edu.engine.weights import DATA, aligned

BATCH = 20_000
TARGET_SHARE = 0.75  # what a point on the target is worth, against one of a seat's own
MOON_BONUS = 26.0  # on top of the moon's real worth, for a seat told to shoot
EXPLORE = 0.04


@inner
def _score(board: Array, seat: int) -> float:
    """A seat's score, with a moon as -13 and 13: the same gaps as 0 and 26, at the usual sum."""
    points, scorers = board[at.POINTS + seat], board[at.SCORERS]
    if not scorers & (scorers - 1):
        points = -13 if points else 13
    if board[at.RULES] & at.JACK_COUNTS and board[at.JACK_TAKER] == seat:
        points -= 10
    return float(points)


@inner
def _reward(board: Array, seat: int) -> float:
    aim, own = board[at.AIM + seat], _score(board, seat)
    if aim == at.FOR_THE_MOON:
        return MOON_BONUS * (board[at.POINTS + seat] == 26) - own
    if aim == at.FOR_ITSELF:
        return -own
    return (TARGET_SHARE * _score(board, (seat + aim) & 3) - own) / (1 + TARGET_SHARE / 3)


@inner
def _set_table(board: Array, stream: Array) -> None:
    """A deal under mixed rules, at a table that is selfish, gangs up on one seat, or has a shooter."""
    rules = 0
    for option in range(5):
        rules |= (uniform(stream) < 0.2) << option
    shuffle(board, rules, draw(stream) & 3, stream)
    kind, low = uniform(stream), draw(stream) & 3
    for seat in range(4):
        if kind < 0.2:
            board[at.AIM + seat] = (low - seat) & 3
        elif kind < 0.3:
            board[at.AIM + seat] = draw(stream) & 3
    if uniform(stream) < 0.2:
        strongest = 0
        for seat in range(4):
            hand = board[at.HAND + seat]
            big = 3 * count(hand & ACES) + 2 * count(hand & ACES >> 1) + count(hand & ACES >> 2)
            strongest = max(strongest, (2 * big + count(hand & HEARTS)) * 4 + seat)
        board[at.AIM + (strongest & 3)] = at.FOR_THE_MOON


@njit(fastmath=True, error_model="numpy")
def _learn(
    exact: Array, weights: Array, seen: Array, lesson: tuple[Array, ...], size: int, rate: float
) -> None:
    """One step of weighted least squares on the differences between the cards of one decision."""
    rows, rewards, shares, hidden, errors, step = lesson
    mean = 0.0
    for option in range(size):
        hidden[option] = 0
        for row in rows[option]:
            for lane in range(LANES):
                hidden[option, lane] += exact[row, lane]
        predicted = np.float32(0)
        for lane in range(LANES):
            hidden[option, lane] *= (hidden[option, lane] > 0) == (lane < LANES // 2)
            predicted += hidden[option, lane]
        errors[option] = rewards[option] - predicted
        mean += shares[option] * errors[option]
    mean /= shares[:size].sum()
    step[:] = 0
    for option in range(size + 1):
        # The position's rows are shared by all the cards, so they move once, last.
        last = option == size
        error = np.float32(0 if last else shares[option] * (errors[option] - mean))
        for lane in range(LANES):
            hidden[option, lane] = step[lane] if last else error * (hidden[option, lane] != 0)
            step[lane] += hidden[option, lane]
        for row in rows[0, :PER_POSITION] if last else rows[option, PER_POSITION:]:
            seen[row] += 1 if last else shares[option]
            pace = np.float32(rate / np.sqrt(seen[row] + 300))
            for lane in range(LANES):
                exact[row, lane] += pace * hidden[option, lane]
                weights[row, lane] = np.int16(np.rint(exact[row, lane] * np.float32(UNIT)))


@njit(error_model="numpy")
def self_play(
    exact: Array, weights: Array, seen: Array, stream: Array, deals: int, rate: float, focus: float
) -> None:
    board, trial, values = np.zeros(at.SIZE, np.int64), np.zeros(at.SIZE, np.int64), np.zeros(52)
    rows = np.zeros((13, PER_POSITION + PER_CARD), np.uint32)
    rewards, shares = np.zeros(13), np.zeros(13)
    lesson = (
        rows,
        rewards,
        shares,
        np.zeros((14, LANES), np.float32),
        np.zeros(13),
        np.zeros(LANES, np.float32),
    )
    for _ in range(deals):
        _set_table(board, stream)
        passer = draw(stream) & 3  # a pass costs 36 playouts, so one seat learns from each
        while board[at.TRICKS] < 12:
            seat, options = board[at.TURN], distinct(board, legal(board))
            if count(options) > 1 and (seat == passer or not board[at.PASSING]):
                best = value_cards(board, weights, options, values)
                position_rows, facts = position_features(board)
                size, cards = 0, options
                while cards:
                    card = lowest(cards)
                    cards &= cards - 1
                    # Telling good cards apart matters most, so poor ones are tried less often.
                    share = max(decay((best - values[card]) / focus), 0.03)
                    if share < 0.3 and uniform(stream) * 0.3 > share:
                        continue
                    shares[size] = max(share, 0.3)
                    for place, row in enumerate(position_rows + card_features(board, facts, card)):
                        rows[size, place] = row
                    rewards[size] = card
                    size += 1
                if size > 1:
                    for option in range(size):
                        copy(board, trial)
                        move(trial, int(rewards[option]))
                        play_out(trial, weights)
                        rewards[option] = _reward(trial, seat)
                    _learn(exact, weights, seen, lesson, size, rate)
            move(board, any_of(options, stream) if uniform(stream) < EXPLORE else choose(board, weights))


def fit(deals: int, seed: int, rate: float, focus: float) -> Array:
    exact = np.random.default_rng(seed).normal(0, 0.02, (ROWS, LANES)).astype(np.float32)
    weights = aligned(np.rint(exact * UNIT).astype(np.int16))
    seen, stream = np.zeros(ROWS), np.array([seed], np.uint64)
    batches = max(deals // BATCH, 1)
    for batch in trange(batches, unit_scale=BATCH, unit="deal", mininterval=10):
        self_play(exact, weights, seen, stream, BATCH, rate * (1 - batch / batches), focus)
    weights[seen == 0] = 0
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1_600_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rate", type=float, default=0.015)
    parser.add_argument("--focus", type=float, default=1.5)
    parser.add_argument("--out", type=Path, default=DATA / "policy.npz")
    args = parser.parse_args()
    np.savez_compressed(args.out, weights=fit(args.deals, args.seed, args.rate, args.focus))


if __name__ == "__main__":
    main()
