"""Is the chance of winning right? Checked on whole games, at tables of equal and of unequal bots.

    python benchmarks/calibration.py [--games 600] [--seed 1] [--baseline e7fbc0e]

The model was fitted to other deals, and never to `lowman`, `random` or `strong`. The baseline is the model
of an earlier commit, on the same games. Intervals are over games.
"""

import argparse
import io
import subprocess
from itertools import pairwise
from unittest.mock import patch

import numpy as np

from hearts_edu.engine.weights import fitted
from hearts_edu.engine.winning import win_array
from hearts_edu.players import play_game
from hearts_edu.rules import SEATS, Game, Rules
from hearts_edu.support.estimates import Estimate

STEADY = "steady steady steady steady"
TABLES = (
    (STEADY, Rules()),
    ("beginner steady lowman shooter", Rules()),
    ("beginner steady steady steady", Rules()),
    ("steady shooter lowman shooter", Rules()),
    ("random beginner strong shooter", Rules()),
    (STEADY, Rules(jack_of_diamonds=True, moon="subtract")),
    (STEADY, Rules.preset("strict-queen", advance=2, moon="choose", target=75)),
)
EDGES = (0, 0.05, 0.2, 0.4, 0.6, 0.8, 0.95, 1)


def model_at(commit):
    command = ["git", "show", f"{commit}:hearts_edu/engine/data/winning.npz"]
    return dict(np.load(io.BytesIO(subprocess.run(command, capture_output=True, check=True).stdout)))


def forecasts(game):
    """Each seat's chance before each deal but the first, and whether it won."""
    chances = win_array(np.array([list(deal.totals.values()) for deal in game.deals[1:]]), game.rules)
    return chances, np.broadcast_to([seat in game.winners for seat in SEATS], chances.shape)


def briers(games):
    return np.array([100 * ((said - won) ** 2).mean() for said, won in games])


def band(games, least, most):
    """What was said of the seats with a chance in this range, and how often they won."""
    inside = [(said[mask], won[mask]) for said, won in games for mask in [(least <= said) & (said < most)]]
    size = np.mean([len(said) for said, _ in inside])
    mean = 100 * np.mean([said.sum() for said, _ in inside]) / size
    miss = Estimate.of([100 * (won - said).sum() / size for said, won in inside])
    return f"said {mean:4.1f}%, won {mean + miss.mean:4.1f}% ± {miss.margin():.1f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--baseline", default="e7fbc0e", metavar="COMMIT")
    args = parser.parse_args()
    earlier = model_at(args.baseline)
    for table, rules in TABLES:
        players = dict(zip(SEATS, table.split(), strict=True))
        games = [play_game(Game(rules), players, f"calibration {args.seed} {n}") for n in range(args.games)]
        now = [forecasts(game) for game in games]
        with patch.dict(fitted("winning"), earlier):
            before = [forecasts(game) for game in games]
        moons = np.mean([deal.shooter is not None for game in games for deal in game.deals])
        print(f"{table}, {rules}: a moon in {moons:.1%} of deals")
        gain = Estimate.of(briers(before) - briers(now))
        print(f"  Brier score ×100 {Estimate.of(briers(now))}, which is {gain} better than the baseline's")
        print(f"  Favourites (40% or more): {band(now, 0.4, 1)}. Baseline: {band(before, 0.4, 1)}")
        for least, most in pairwise(EDGES):
            print(f"    {band(now, least, most)}", flush=True)


if __name__ == "__main__":
    main()
