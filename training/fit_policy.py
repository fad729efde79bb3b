"""Fit the playout policy by play against itself and the other levels.

    python training/fit_policy.py [--resume FILE]

It starts by copying the released policy, which it takes from git. Then one seat learns from each deal. At
each of its decisions, the likely cards are played out to the end, and the network is moved towards the
differences between those results. The result is the same with any number of threads. With --resume, progress
is kept in FILE, and a run that was stopped goes on from there.
"""

from __future__ import annotations

import argparse
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
from head_start import copy_the_release
from learner import all_levels, fit_rewards, fresh, store
from tables import reward_of, set_table
from tqdm import trange

from hearts_edu.engine.compiled import layout as at
from hearts_edu.engine.compiled.board import copy, distinct, legal, move
from hearts_edu.engine.compiled.jit import Array, any_of, count, decay, kernel, lowest, uniform
from hearts_edu.engine.compiled.policy import choose, play_out, value_cards
from hearts_edu.engine.weights import DATA
from hearts_edu.rules.chance import derive_seed

CHUNK, CHUNKS = 1000, 4  # a round plays this many deals this many times, and then learns from them
EXPLORE = 0.03
HANDOVER = 0.25  # the chance at each move that a seat which was started on a moon is left to judge for itself


@kernel("Tuple((i8[:, ::1], i8[::1], f4[:, :, ::1]))(i2[:, ::1], f8, f8, u8)")
def explore(weights: Array, focus: float, steady_share: float, seed: int) -> tuple[Array, Array, Array]:
    """Decisions from `CHUNK` deals, as `fit_rewards` takes them."""
    room, size = 15 * CHUNK, 0
    boards, options = np.empty((room, at.SIZE), np.int64), np.empty(room, np.int64)
    trials = np.empty((room, 13, 2), np.float32)
    board, trial, values = np.zeros(at.SIZE, np.int64), np.zeros(at.SIZE, np.int64), np.zeros(52)
    stream = np.zeros(1, np.uint64)
    stream[0] = seed
    for _ in range(CHUNK):
        seat = set_table(board, steady_share, stream)
        # A moon takes many right moves in a row, so the policy would seldom stumble on one unaided.
        is_led_on = board[at.AIM + seat] == at.FOR_THE_MOON and uniform(stream) < 0.6
        expected = np.nan  # the reward if nobody strays from here, once a playout has found it
        while board[at.TRICKS] < 12:
            cards = distinct(board, legal(board))
            if count(cards) == 1 or board[at.TURN] != seat:
                move(board, choose(board, weights))
                continue
            best, pick, options[size] = value_cards(board, weights, cards, values), 0, 0
            while cards:
                card = lowest(cards)
                cards &= cards - 1
                pick = card if values[card] == best else pick
                # Telling good cards apart matters most, so poor ones are tried less often.
                share = max(decay((best - values[card]) / focus), 0.02)
                if uniform(stream) * 0.4 < share:
                    trials[size, count(options[size]), 0] = max(share, 0.4)
                    options[size] |= 1 << card
            cards = options[size]
            if count(cards) > 1:
                copy(board, boards[size])
                for place in range(count(cards)):
                    card, reward = lowest(cards), expected
                    cards &= cards - 1
                    if card != pick or np.isnan(expected):
                        copy(board, trial)
                        move(trial, card)
                        play_out(trial, weights)
                        reward = reward_of(trial, seat)
                    trials[size, place, 1] = reward
                    expected = reward if card == pick else expected
                size += 1
            if uniform(stream) < EXPLORE:
                pick, expected = any_of(legal(board), stream), np.nan
            move(board, pick)
            if is_led_on and uniform(stream) < HANDOVER:
                board[at.AIM + seat], is_led_on, expected = at.FOR_ITSELF, False, np.nan
    return boards[:size], options[:size], trials[:size]


def play_round(
    net: tuple[Array, ...], pool: ThreadPoolExecutor, number: int, args: argparse.Namespace
) -> None:
    left = 1 - number * CHUNK * CHUNKS / args.deals
    seeds = [np.uint64(derive_seed(args.seed, number, chunk)) for chunk in range(CHUNKS)]
    # `steady` is slow to stop a moon. That teaches the policy to shoot, but would leave it rash.
    play = partial(explore, net[0], args.focus * (1 + left), 0.45 if left > 0.52 else 0.2)
    for lessons in list(pool.map(play, seeds)):
        fit_rewards(net, *lessons, args.rate * left)


def fit(args: argparse.Namespace) -> tuple[Array, ...]:
    net, first = fresh(all_levels(args.out), "strong", args.seed), 0
    if not (args.resume and args.resume.exists()):
        copy_the_release(net, args.copied, args.seed)
    else:
        with np.load(args.resume) as kept:
            first = int(kept["rounds"])
            for place, array in enumerate(net):
                array[:] = kept[f"arr_{place}"]
    rounds = args.deals // (CHUNK * CHUNKS)
    with ThreadPoolExecutor(args.threads) as pool:
        for number in trange(first, rounds, initial=first, total=rounds, mininterval=30):
            play_round(net, pool, number, args)
            if args.resume and (number + 1) % 100 == 0:
                draft = args.resume.with_suffix(".draft.npz")
                np.savez(draft, *net, rounds=number + 1)
                draft.replace(args.resume)
    return net


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2_480_000)
    parser.add_argument("--copied", type=int, default=200_000, help="deals on which to copy the release")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rate", type=float, default=0.02)
    parser.add_argument("--focus", type=float, default=0.8)
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--resume", type=Path)
    parser.add_argument("--out", type=Path, default=DATA / "policy.npz")
    args = parser.parse_args()
    store(args.out, fit(args), "strong")


if __name__ == "__main__":
    main()
