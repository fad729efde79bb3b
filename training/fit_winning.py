"""Fit the model of the chance of winning the game.

    python training/fit_winning.py

From each of many totals, games are finished with scores drawn from one table of rule-based bots, and the
network learns the share that each seat won. Some tables are of equals and some are mixed, so it learns
that a leader is often the better player too.
"""

from __future__ import annotations

import argparse
from functools import cache
from itertools import combinations_with_replacement, permutations, product

import numpy as np
from numba import njit
from tqdm import trange

from hearts_edu.engine.compiled.jit import Array, draw, inner
from hearts_edu.engine.weights import DATA
from hearts_edu.engine.winning import features, settled
from hearts_edu.players import bot, play_out
from hearts_edu.rules import PASSINGS, SEATS, Deal, Rules

WIDTH, GAMES, BATCH, DEALS = 48, 150, 512, 800
Table = tuple[str, ...]
# How many turns each table gets. Half of them go to tables of equals.
EQUAL: dict[Table, int] = {("steady",) * 4: 6, ("beginner",) * 4: 3, ("shooter",) * 4: 3}
TABLES = dict.fromkeys(combinations_with_replacement(("beginner", "steady", "shooter"), 4), 1) | EQUAL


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


@cache
def table_scores(table: Table, jack: bool, seed: int) -> Array:
    """As `win_shares` wants them."""
    players, rules = dict(zip(SEATS, map(bot, table), strict=True)), Rules(jack_of_diamonds=jack)
    starts = (Deal.random(f"winning {seed} {table} {n}", PASSINGS[n % 4], rules) for n in range(DEALS))
    deals = [play_out(start, players) for start in starts]
    scores = np.array([list(deal.scores.values()) for deal in deals])
    shot = np.array([[deal.shooter is seat for seat in SEATS] for deal in deals])
    # Seats with the same bot trade results, or one seat's luck would pass for skill.
    orders = [list(order) for order in permutations(range(4)) if tuple(table[n] for n in order) == table]
    scores, shot = (np.concatenate([values[:, order] for order in orders]) for values in (scores, shot))
    return np.column_stack([scores, np.where(shot.any(axis=1), shot.argmax(axis=1), -1)])


def reached_totals(scores: Array, rules: Rules, rows: int, rng: np.random.Generator) -> Array:
    """Totals from games at this table, so that they say something of who plays well."""
    deals = scores[rng.integers(len(scores), size=(rows, 18))]
    written = deals[..., :4] - 26 * (deals[..., 4:] >= 0) * (rules.moon == "subtract")
    totals = written.cumsum(axis=1)
    is_open = np.maximum.accumulate(totals.max(axis=2), axis=1) < rules.target
    return rng.choice(totals[is_open], rows)


def made_up_totals(rules: Rules, rows: int, rng: np.random.Generator) -> Array:
    """Also those that games seldom reach. Most are near the target, where the chance changes fastest."""
    room = np.where(rng.random(rows) < 0.05, rng.uniform(100, 420, rows), 116 * rng.random(rows) ** 2.2 - 4)
    gaps = np.abs(rng.normal(size=(rows, 4))) * rng.choice([3, 10, 25, 40, 60], (rows, 1))
    return np.rint(rules.target - room[:, None] - gaps + gaps.min(axis=1, keepdims=True)).astype(np.int64)


def examples(rules: Rules, rows: int, seed: int, rng: np.random.Generator) -> tuple[Array, Array]:
    starts, shares = [], []
    for table, turns in TABLES.items():
        scores = table_scores(table, rules.jack_of_diamonds, seed)
        count = rows * turns // (sum(TABLES.values()) + sum(EQUAL.values()))
        totals = reached_totals(scores, rules, count, rng)
        if table in EQUAL:
            totals = np.concatenate([totals, made_up_totals(rules, count, rng)])
        starts.append(totals[~settled(totals, rules)[0]])
        stream = rng.integers(1 << 62, size=1, dtype=np.uint64)
        shares.append(win_shares(starts[-1], scores, rules.moon, rules.target, rules.advance, stream))
    inputs = features(np.concatenate(starts), rules).astype(np.float32)
    return inputs.reshape(-1, inputs.shape[2]), np.concatenate(shares).reshape(-1, 1).astype(np.float32)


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
    parser.add_argument("--rows", type=int, default=40_000, help="sets of totals for each mix of rules")
    parser.add_argument("--steps", type=int, default=150_000)
    parser.add_argument("--seed", type=int, default=3)
    args = parser.parse_args()
    rng = np.random.default_rng(args.seed)
    mixes = [
        Rules(jack_of_diamonds=jack, moon=moon, advance=advance)
        for jack, moon, advance in product((False, True), ("add", "subtract", "choose"), (1, 2))
    ]
    # The standard rules are the ones most played, so they get extra turns.
    parts = [examples(rules, args.rows, args.seed, rng) for rules in (*mixes, Rules(), Rules(), Rules())]
    inputs, shares = (np.concatenate(column) for column in zip(*parts, strict=True))
    np.savez_compressed(DATA / "winning.npz", **fit(inputs, shares, args.steps, rng))


if __name__ == "__main__":
    main()
