"""Is the chance of winning right? Checked on whole games by `steady` bots, which it was not fitted to.

    python benchmarks/calibration.py [--games 600] [--seed 1]

The baseline gives every seat an equal chance. Intervals are over games.
"""

import argparse

import numpy as np

from hearts_edu.engine.winning import win_array
from hearts_edu.players import bot, play_game
from hearts_edu.rules import SEATS, Game, Rules
from hearts_edu.support.estimates import Estimate

MIXES = (
    Rules(),
    Rules(jack_of_diamonds=True, moon="subtract"),
    Rules.preset("strict-queen", advance=2, moon="choose", target=75),
)
EDGES = (0, 0.05, 0.2, 0.4, 0.6, 0.8, 0.95, 1)


def forecasts(rules, seed):
    """Each seat's chance before each deal but the first, and whether it won."""
    game = play_game(Game(rules), bot("steady"), seed)
    chances = win_array(np.array([list(deal.totals.values()) for deal in game.deals[1:]]), rules)
    return chances, np.broadcast_to([seat in game.winners for seat in SEATS], chances.shape)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    for rules in MIXES:
        games = [forecasts(rules, f"calibration {args.seed} {number}") for number in range(args.games)]
        model = Estimate.of([100 * ((said - won) ** 2).mean() for said, won in games])
        equal = Estimate.of([100 * ((rules.advance / 4 - won) ** 2).mean() for _, won in games])
        print(f"{rules}: Brier score ×100 {model}, against {equal} for equal chances")
        for band in range(1, len(EDGES)):
            inside = [np.digitize(said, EDGES) == band for said, _ in games]
            size = np.mean([mask.sum() for mask in inside])
            pairs = list(zip(games, inside, strict=True))
            mean = 100 * np.mean([said[mask].sum() for (said, _), mask in pairs]) / size
            miss = Estimate.of([100 * (won - said)[mask].sum() / size for (said, won), mask in pairs])
            print(f"  said {mean:4.1f}%, won {mean + miss.mean:4.1f}% ± {miss.margin():.1f}")


if __name__ == "__main__":
    main()
