"""Does "points lost for each deal" rank the bots in their true order, and how many deals does it need?

    python benchmarks/skill.py [--deals 120] [--truth 2000] [--seed 3001] [--keep FILE] [--store]

Each bot sits South in whole games against three `steady`, and its deals are graded as My games grades a
learner's. The true order is by how far its score is over the others' mean, in `--truth` other deals. The
expert is slow, so it plays a twentieth as many. The baseline measure is the plain score.
`--keep` saves the gradings as they come, so that a stopped run can go on. `--store` writes the page's marks.
"""

import argparse
import json
from itertools import combinations, count, islice, pairwise
from pathlib import Path

import numpy as np

from hearts_edu.history.entries import PARTS, Grading, KeptDeal
from hearts_edu.history.grading import graded
from hearts_edu.players import BOTS, BOTS_VERSION, bot, play_out
from hearts_edu.rules import Game
from hearts_edu.rules.chance import derive_seed
from hearts_edu.support.estimates import Estimate

OPPONENTS = dict.fromkeys("NEW", "steady")
LEVELS = ("random", "beginner", "steady", "strong")
SIZES = (5, 10, 15, 20, 25, 30, 40, 50, 75, 100, 150, 200, 300, 500)
SURE, DRAWS = 0.95, 10_000
MARKS = Path(__file__).parents[1] / "hearts_edu" / "history" / "data" / "marks.json"


def deals_of(name, seed):
    players = {seat: bot(each) for seat, each in {**OPPONENTS, "S": name}.items()}
    for number in count():
        game = Game()
        while not game.is_over:
            game = game.add(play_out(game.next_deal(derive_seed(seed, number)), players))
            yield game.deals[-1]


def gradings(args):
    kept = json.loads(args.keep.read_text()) if args.keep and args.keep.exists() else {}
    keys = {name: [f"{args.seed} {name} {number}" for number in range(args.deals)] for name in BOTS}
    streams = {name: deals_of(name, args.seed) for name in BOTS if not set(keys[name]) <= set(kept)}
    for number in range(args.deals):
        for name, stream in streams.items():
            deal, key = next(stream), keys[name][number]
            if key not in kept:
                kept[key] = json.loads(json.dumps(graded(KeptDeal.of(deal, "S", 0, bots=OPPONENTS))))
        if args.keep and streams:
            args.keep.write_text(json.dumps(kept))
    return {name: [Grading.read(kept[key]) for key in keys[name]] for name in BOTS}


def true_scores(name, args):
    size = max(args.truth // 20, 2) if name == "expert" else args.truth
    deals = islice(deals_of(name, derive_seed("truth", args.seed)), size)
    return np.array([[deal.scores[seat] for seat in "SNEW"] for deal in deals])


def means(values, size, draw):
    return draw.choice(values, (DRAWS, size)).mean(axis=1)


def in_order(values, size, draw):
    """How often `size` deals from each of two neighbouring levels put them in order, for the hardest pair."""
    drawn = [means(values[name], size, draw) for name in LEVELS]
    return min(float((worse > better).mean()) for worse, better in pairwise(drawn))


def coverage(values, size, draw):
    """How often the page's interval from `size` deals holds the mean of them all."""
    drawn = draw.choice(values, (DRAWS, size))
    margins = Estimate(0, 1, size).margin() * drawn.std(axis=1, ddof=1) / size**0.5
    return float((abs(drawn.mean(axis=1) - np.mean(values)) <= margins).mean())


def is_clear(one, other):
    return abs(one.mean - other.mean) > np.hypot(one.margin(), other.margin())


def store(args, found, lost, needed):
    bots = {
        name: {
            "lost": round(lost[name].mean, 2),
            "margin": round(lost[name].margin(), 2),
            "parts": {p: round(np.mean([each.lost_on(p) for each in found[name]]), 2) for p in PARTS},
        }
        for name in BOTS
    }
    first = found[BOTS[0]][0]
    options = f"--deals {args.deals} --truth {args.truth} --seed {args.seed}"
    stored = {
        "command": f"python benchmarks/skill.py {options} --store",
        "versions": {"grading": first.coach, "weights": first.weights, "bots": BOTS_VERSION},
        "deals": args.deals,
        "needed": needed,
        "bots": bots,
    }
    MARKS.write_text(json.dumps(stored, indent=1) + "\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=120)
    parser.add_argument("--truth", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=3001)
    parser.add_argument("--keep", type=Path, metavar="FILE")
    parser.add_argument("--store", action="store_true")
    args = parser.parse_args()
    found, draw = gradings(args), np.random.default_rng(args.seed)
    scores = {name: true_scores(name, args) for name in BOTS}
    truth = {name: Estimate.of(each[:, 0] - each[:, 1:].mean(axis=1)) for name, each in scores.items()}
    losses = {name: [each.lost for each in found[name]] for name in BOTS}
    lost = {name: Estimate.of(losses[name]) for name in BOTS}
    print(f"{'':10}{'Score over the others':>24}{f'Lost, in {args.deals} deals':>24}")
    for name in sorted(BOTS, key=lambda name: -truth[name].mean):
        print(f"{name:10}{truth[name]!r:>24}{lost[name]!r:>24}")
    pairs = [(a, b) for a, b in combinations(BOTS, 2) if is_clear(truth[a], truth[b])]
    wrong = [(a, b) for a, b in pairs if (truth[a].mean > truth[b].mean) != (lost[a].mean > lost[b].mean)]
    print(f"Of {len(pairs)} pairs whose true order is clear, it reverses {wrong or 'none'}.")
    print(f"Deals that put each neighbouring pair of {', '.join(LEVELS)} in order {SURE:.0%} of the time:")
    needed = {}
    for measure, values in {"lost": losses, "score": {n: each[:, 0] for n, each in scores.items()}}.items():
        shares = {size: in_order(values, size, draw) for size in SIZES}
        needed[measure] = next((size for size, share in shares.items() if share >= SURE), None)
        some = ", ".join(f"{size}: {shares[size]:.1%}" for size in (10, 20, 30, 50, 100))
        print(f"  by {measure}: {needed[measure] or f'over {SIZES[-1]}'} ({some})")
    if size := needed["lost"]:
        held = ", ".join(f"{name} {coverage(losses[name], size, draw):.0%}" for name in LEVELS)
        print(f"The 95% interval from {size} deals holds the bot's mean: {held}")
        if args.store:
            store(args, found, lost, size)


if __name__ == "__main__":
    main()
