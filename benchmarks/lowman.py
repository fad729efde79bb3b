"""How far do three `lowman` bots cut the wins of a `steady` who starts 20 points ahead?

    python benchmarks/lowman.py [--games 600] [--seed 1] [--workers 1]

Each game is played twice on the same deals, once against three `steady`. Low takes each seat in turn.
"""

import argparse
import time
from functools import partial

from hearts_edu.players import bot, play_game
from hearts_edu.rules import PASSINGS, SEATS, Game
from hearts_edu.support.estimates import Estimate
from hearts_edu.support.workers import batches, progress_bar, run_batches

OTHERS = ("steady", "lowman")


def play(seed, batch):
    """For each game and each kind of opponent: whether low won, and how many deals it took."""
    rows = []
    for number in batch:
        low = SEATS[number % 4]
        start = Game(totals={s: 0 if s is low else 20 for s in SEATS}, next_passing=PASSINGS[number // 4 % 4])
        games = [
            play_game(
                start, {s: bot("steady" if s is low else name) for s in SEATS}, f"lowman {seed} {number}"
            )
            for name in OTHERS
        ]
        rows.append([(100 * (low in game.winners), len(game.deals)) for game in games])
    return rows


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=1)
    args = parser.parse_args()
    rows, started = [], time.process_time()
    with progress_bar(args.games, "games", True) as advance:
        for batch, more in run_batches(partial(play, args.seed), batches(args.games, 8), args.workers):
            rows += more
            advance(len(batch))
    deals = [sum(row[side][1] for row in rows) for side in (0, 1)]
    for side, name in enumerate(OTHERS):
        wins = Estimate.of([row[side][0] for row in rows])
        print(f"Against three {name}: low wins {wins}% of {args.games} games ({deals[side]:,} deals)")
    print(f"Change: {Estimate.of([row[1][0] - row[0][0] for row in rows])} percentage points (95% intervals)")
    if args.workers == 1:
        print(f"Speed: {sum(deals) / (time.process_time() - started):.0f} deals a CPU second")


if __name__ == "__main__":
    main()
