"""Does "points lost for each deal" rank the bots in their true order, and how many deals does it need?

    python benchmarks/skill.py [--deals 84] [--truth 2000] [--seed 4001] [--keep FILE] [--store]

Each bot sits South in whole games against three `steady`, and its deals are graded as My games grades a
learner's. The four levels play `--deals`, and the other bots half as many. The true order is by how far a
bot's score is over the others' mean, in `--truth` other deals. The expert is slow, so it plays a fortieth as
many of those. The baselines are the plain score, and points lost with no limit on what one choice counts for.
`--keep` saves the work as it comes, so that a stopped run can go on. `--store` writes the page's marks.
"""

import argparse
import json
from itertools import combinations, count, islice, pairwise
from pathlib import Path

import numpy as np

from hearts_edu.history.entries import PARTS, Grading, KeptDeal
from hearts_edu.history.grading import graded
from hearts_edu.history.marks import LEVELS, MARKS, lost_by_theme
from hearts_edu.players import BOTS, BOTS_VERSION, bot, play_out
from hearts_edu.rules import Game
from hearts_edu.rules.chance import derive_seed
from hearts_edu.support.atomic import write_atomic
from hearts_edu.support.estimates import Estimate

OPPONENTS = dict.fromkeys("NEW", "steady")
SIZES = (5, 10, 15, 20, 25, 30, 40, 50, 60, 80, 100, 150, 200, 300, 500)
SURE, DRAWS = 0.95, 10_000


def deals_of(name, seed):
    players = {seat: bot(each) for seat, each in {**OPPONENTS, "S": name}.items()}
    for number in count():
        game = Game()
        while not game.is_over:
            game = game.add(play_out(game.next_deal(derive_seed(seed, number)), players))
            yield game.deals[-1]


def true_scores(name, args, kept):
    size = max(args.truth // 40, 2) if name == "expert" else args.truth
    key = f"{args.seed} {name} truth {size}"
    if key not in kept:
        deals = islice(deals_of(name, derive_seed("truth", args.seed)), size)
        kept[key] = [[deal.scores[seat] for seat in "SNEW"] for deal in deals]
    return np.array(kept[key])


def gradings(args, kept):
    """The bots take turns, so that a run that is stopped has a shorter one complete."""
    turns = [(name, n) for n in range(args.deals) for name in BOTS if name in LEVELS or n % 2]
    keys = {turn: f"{args.seed} {turn[0]} {turn[1]}" for turn in turns}
    streams = {name: deals_of(name, args.seed) for (name, _), key in keys.items() if key not in kept}
    for (name, _), key in keys.items():
        deal = next(streams[name]) if name in streams else None
        if key not in kept:
            kept[key] = json.loads(json.dumps(graded(KeptDeal.of(deal, "S", 0))))
            save(args, kept)
    return {name: [Grading.read(kept[keys[turn]]) for turn in turns if turn[0] == name] for name in BOTS}


def save(args, kept):
    if args.keep:
        write_atomic(args.keep, json.dumps(kept))


def deals_to_order(worse, better, draw):
    """The fewest deals from each of two bots that put them in order nearly always, or None."""
    for size in SIZES:
        one, other = (draw.choice(values, (DRAWS, size)).mean(axis=1) for values in (worse, better))
        if (one > other).mean() >= SURE:
            return size
    return None


def coverage(values, size, draw):
    """How often the page's interval from `size` deals holds the mean of them all."""
    drawn = draw.choice(values, (DRAWS, size))
    margins = Estimate(0, 1, size).margin() * drawn.std(axis=1, ddof=1) / size**0.5
    return float((abs(drawn.mean(axis=1) - np.mean(values)) <= margins).mean())


def is_clear(one, other):
    return abs(one.mean - other.mean) > np.hypot(one.margin(), other.margin())


def store(args, found, lost, apart):
    bots = {
        name: {
            "deals": lost[name].size,
            "lost": round(lost[name].mean, 2),
            "margin": round(lost[name].margin(), 2),
            "parts": {p: round(np.mean([each.lost_on(p) for each in found[name]]), 2) for p in PARTS},
            "themes": lost_by_theme(found[name]),
        }
        for name in BOTS
    }
    first = found[BOTS[0]][0]
    options = f"--deals {args.deals} --truth {args.truth} --seed {args.seed}"
    stored = {
        "command": f"python benchmarks/skill.py {options} --store",
        "versions": {"grading": first.coach, "weights": first.weights, "bots": BOTS_VERSION},
        "apart": apart,
        "bots": bots,
    }
    write_atomic(MARKS, json.dumps(stored, indent=1) + "\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=84)
    parser.add_argument("--truth", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=4001)
    parser.add_argument("--keep", type=Path, metavar="FILE")
    parser.add_argument("--store", action="store_true")
    args = parser.parse_args()
    kept = json.loads(args.keep.read_text()) if args.keep and args.keep.exists() else {}
    scores = {name: true_scores(name, args, kept) for name in BOTS}
    save(args, kept)
    found, draw = gradings(args, kept), np.random.default_rng(args.seed)
    truth = {name: Estimate.of(each[:, 0] - each[:, 1:].mean(axis=1)) for name, each in scores.items()}
    losses = {name: [each.lost for each in found[name]] for name in BOTS}
    lost = {name: Estimate.of(losses[name]) for name in BOTS}

    print(f"{'':10}{'Score over the others':>24}{'Points lost':>18}{'in deals':>10}")
    for name in sorted(BOTS, key=lambda name: -truth[name].mean):
        print(f"{name:10}{truth[name]!r:>24}{lost[name]!r:>18}{lost[name].size:>10}")
    pairs = [(a, b) for a, b in combinations(BOTS, 2) if is_clear(truth[a], truth[b])]
    wrong = [(a, b) for a, b in pairs if (truth[a].mean > truth[b].mean) != (lost[a].mean > lost[b].mean)]
    print(f"Of {len(pairs)} pairs whose true order is clear, it reverses {wrong or 'none'}.")

    print(f"Deals from each that put two levels in order {SURE:.0%} of the time:")
    measures = {
        "points lost": losses,
        "with no limit": {name: [sum(s.cost for s in each.slips) for each in found[name]] for name in LEVELS},
        "the score": {name: each[:, 0] for name, each in scores.items()},
    }
    apart = {}
    for worse, better in pairwise(LEVELS):
        sizes = {name: deals_to_order(each[worse], each[better], draw) for name, each in measures.items()}
        apart[better] = sizes["points lost"]
        said = ", ".join(f"{name} {size or f'over {SIZES[-1]}'}" for name, size in sizes.items())
        print(f"  {worse} and {better}: {said}")
    for size in (10, 20, 50, 100):
        held = ", ".join(f"{name} {coverage(losses[name], size, draw):.0%}" for name in LEVELS)
        print(f"The 95% interval from {size} deals holds the bot's mean: {held}")
    if args.store:
        if not all(apart.values()):
            raise SystemExit("Some levels can't be told apart, so the marks are not stored.")
        store(args, found, lost, apart)


if __name__ == "__main__":
    main()
