"""Fit the model of the chance of winning the game.

    python training/fit_winning.py

Run it after fit_policy.py. From each of many totals, games are finished with scores drawn from the
policy's self-play, and the network learns the share that each seat won.
"""

from __future__ import annotations

import argparse
from itertools import product

import numpy as np
from numba import njit
from tqdm import trange

from hearts_edu.engine.boards import rule_bits, scores_of
from hearts_edu.engine.compiled.jit import Array, draw, inner
from hearts_edu.engine.warmup import kernels
from hearts_edu.engine.weights import DATA, fitted
from hearts_edu.engine.winning import features, settled
from hearts_edu.rules import Rules

WIDTH, GAMES, BATCH = 48, 300, 512


@inner
def _place(totals: Array, seat: int) -> int:
    """How many others are level with this seat or ahead of it."""
    mine = totals[seat]
    return (totals[0] <= mine) + (totals[1] <= mine) + (totals[2] <= mine) + (totals[3] <= mine) - 1


@inner
def _is_over(totals: Array, target: int, advance: int) -> bool:
    if max(totals[0], totals[1], totals[2], totals[3]) < target:
        return False
    ahead = 0
    for seat in range(4):
        ahead += _place(totals, seat) < advance
    return ahead == advance


@njit
def win_shares(starts: Array, scores: Array, moon: str, target: int, advance: int, stream: Array) -> Array:
    """`scores` has each deal's four scores with a moon added, and then its shooter or -1."""
    shares, totals = np.zeros(starts.shape), np.zeros(4, np.int64)
    subtract, choose = moon == "subtract", moon == "choose"
    for row in range(len(starts)):
        for _ in range(GAMES):
            for seat in range(4):
                totals[seat] = starts[row, seat]
            while not _is_over(totals, target, advance):
                deal = (draw(stream) * len(scores)) >> 32
                for seat in range(4):
                    totals[seat] += scores[deal, seat]
                shooter = scores[deal, 4]
                # A shooter who is winning wants the game shorter, and one who is not wants it longer.
                if shooter >= 0 and (subtract or (choose and _place(totals, shooter) >= advance)):
                    for seat in range(4):
                        totals[seat] -= 26
            for seat in range(4):
                shares[row, seat] += (_place(totals, seat) < advance) / GAMES
    return shares


def examples(rules: Rules, rows: int, rng: np.random.Generator) -> tuple[Array, Array]:
    weights, seed = fitted("policy")["weights"], int(rng.integers(1 << 62))
    deals = [
        kernels().play_deals(8000, rule_bits(rules), step, weights, False, seed + step) for step in range(4)
    ]
    results = np.concatenate(deals)
    shooter = np.where(results[:, :4].max(axis=1) == 26, results[:, :4].argmax(axis=1), -1)
    scores = np.column_stack([scores_of(results, rules), shooter])
    # Only the distance to the target matters. Most rows are near it, where the chance changes fastest.
    room = np.where(rng.random(rows) < 0.03, rng.uniform(100, 420, rows), 116 * rng.random(rows) ** 1.8 - 4)
    gaps = np.abs(rng.normal(size=(rows, 4))) * rng.choice([3, 10, 25, 40, 60], (rows, 1))
    starts = np.rint(rules.target - room[:, None] - gaps + gaps.min(axis=1, keepdims=True)).astype(np.int64)
    starts = starts[~settled(starts, rules)[0]]
    shares = win_shares(starts, scores, rules.moon, rules.target, rules.advance, np.array([seed], np.uint64))
    inputs = features(starts, rules)
    return inputs.reshape(-1, inputs.shape[2]).astype(np.float32), shares.reshape(-1, 1).astype(np.float32)


def fit(inputs: Array, shares: Array, steps: int, rng: np.random.Generator) -> dict[str, Array]:
    """Adam on the log loss."""
    sizes, net = (inputs.shape[1], WIDTH, WIDTH, 1), {}
    for depth in range(3):
        net[f"weights{depth}"] = rng.normal(0, sizes[depth] ** -0.5, sizes[depth : depth + 2]).astype(
            np.float32
        )
        net[f"bias{depth}"] = np.zeros(sizes[depth + 1], np.float32)
    drift = {name: np.zeros_like(values) for name, values in net.items()}
    scale = {name: np.full_like(values, 1e-3) for name, values in net.items()}
    for step in trange(steps, mininterval=10):
        batch = rng.integers(len(inputs), size=BATCH)
        layers = [inputs[batch]]
        for depth in range(3):
            layer = layers[-1] @ net[f"weights{depth}"] + net[f"bias{depth}"]
            layers.append(np.maximum(layer, 0) if depth < 2 else layer)
        error = (1 / (1 + np.exp(-layers.pop().clip(-30, 30))) - shares[batch]) / BATCH
        for depth in (2, 1, 0):
            slopes = {f"weights{depth}": layers[depth].T @ error, f"bias{depth}": error.sum(axis=0)}
            error = error @ net[f"weights{depth}"].T * (layers[depth] > 0)
            for name, slope in slopes.items():
                drift[name] += 0.1 * (slope - drift[name] + 1e-20)
                scale[name] += 0.005 * (slope**2 - scale[name] + 1e-20)
                net[name] -= 0.004 * (1 - step / steps) * drift[name] / (np.sqrt(scale[name]) + 1e-7)
    return net


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=25_000, help="sets of totals for each mix of rules")
    parser.add_argument("--steps", type=int, default=150_000)
    parser.add_argument("--seed", type=int, default=3)
    args = parser.parse_args()
    rng = np.random.default_rng(args.seed)
    mixes = [
        Rules(jack_of_diamonds=jack, moon=moon, advance=advance)
        for jack, moon, advance in product((False, True), ("add", "subtract", "choose"), (1, 2))
    ]
    # The standard rules are the ones most played, so they get extra turns.
    parts = [examples(rules, args.rows, rng) for rules in (*mixes, Rules(), Rules(), Rules())]
    inputs, shares = (np.concatenate(column) for column in zip(*parts, strict=True))
    np.savez_compressed(DATA / "winning.npz", **fit(inputs, shares, args.steps, rng))


if __name__ == "__main__":
    main()
