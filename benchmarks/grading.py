"""Are the coach's grades right, and do two seeds agree on them?

    python benchmarks/grading.py [--positions 160] [--deals 60] [--seed 1] [--keep FILE]

A grade starts with 192 samples and doubles them, up to 3,072, while in doubt. The truth is a separate run
that does the same with 50 times as many. Every choice in each position is then planted and graded.
The aims: at least 90% of blunders and at most 2% of sound plays are called a mistake or worse, and two seeds
agree on that 95% of the time. The baseline goes by the mean of 192 samples.
`--keep` saves the truths as they come, so that a stopped run can go on. Delete it if the engine changes.
"""

import argparse
import json
import random
from collections import defaultdict
from pathlib import Path

import numpy as np

from hearts_edu.coach import grade
from hearts_edu.coach.advice import GRADE_SAMPLES
from hearts_edu.coach.weighing import BLUNDER, INACCURACY, MISTAKE
from hearts_edu.course.mining import self_play
from hearts_edu.engine.evaluation import evaluate, runs
from hearts_edu.players import bot
from hearts_edu.rules import SEATS, cards
from hearts_edu.rules.chance import derive_seed

TRUTH_SAMPLES, PLAIN_SAMPLES, TRIES = 50 * GRADE_SAMPLES, 192, 2


def decisions(seed, number):
    """A beginner's real choices in one deal among steady players. Every third deal has totals."""
    draw = random.Random(derive_seed("totals", seed, number))
    totals = {seat: draw.randrange(20, 85) for seat in SEATS} if number % 3 == 2 else None
    passing = ("left", "right", "across", "hold")[number % 4]
    (deals,) = self_play(derive_seed(seed, number), 1, passing=passing, totals=totals, bots={"S": "beginner"})
    views = [deal.view("S") for deal in deals if deal.phase == "pass" or deal.turn == "S"]
    return [view for view in views if view.phase == "pass" or len(runs(view)) > 1]


def beginners(view):
    player = bot("beginner")
    return player.choose_pass(view) if view.phase == "pass" else player.choose_card(view)


def true_losses(view, choices, seed):
    """In points, against the best of these choices."""
    found = evaluate(view, 50 * PLAIN_SAMPLES, seed, choices=choices)
    unit = found.unit
    while True:
        losses = [np.array(found.loss(choice)) / unit for choice in choices]
        edges = (INACCURACY, MISTAKE, BLUNDER)
        in_doubt = any(abs(loss - edge) < 2.5 * error for loss, error in losses for edge in edges)
        if not in_doubt or found.samples >= TRUTH_SAMPLES:
            return [float(loss) for loss, _ in losses]
        found = found.more(found.samples)


def plantable(view):
    """Every different card. Of passes, the three that look best, a beginner's, and the smallest cards."""
    if view.phase == "play":
        return [run[0] for run in runs(view)]
    smallest = cards(sorted(view.hand, key=lambda card: card.rank)[:3])
    return [*evaluate(view, 1024, derive_seed("shortlist")).ranked[:3], beginners(view), smallest]


def plainly(view, choice, seed):
    found = evaluate(view, PLAIN_SAMPLES, seed, also=[choice])
    return found.loss(choice)[0] >= MISTAKE * found.unit


GRADERS = {"coach": lambda view, choice, seed: grade(view, choice, seed).is_mistake, "baseline": plainly}


def share(groups):
    """With a 95% interval from resampling whole groups, whose members aren't independent."""
    hits, sizes = np.array([(sum(group), len(group)) for group in groups if group]).T
    if hits.sum() in (0, sizes.sum()):
        # Resampling can't bound a clean sweep. This is the exact bound, counting each group once.
        edge = 0.025 ** (1 / len(sizes))
        low, high = (edge, 1) if hits.sum() else (0, 1 - edge)
    else:
        picks = np.random.default_rng(0).integers(len(hits), size=(4000, len(hits)))
        low, high = np.quantile(hits[picks].sum(axis=1) / sizes[picks].sum(axis=1), [0.025, 0.975])
    return f"{hits.sum() / sizes.sum():.1%} ({low:.1%} to {high:.1%}) of {sizes.sum()}"


def accuracy(args):
    truths = json.loads(args.keep.read_text()) if args.keep and args.keep.exists() else {}
    called = defaultdict(lambda: defaultdict(list))
    bands = {"Blunders": (BLUNDER, np.inf), "Mistakes": (MISTAKE, BLUNDER), "Sound plays": (-1, INACCURACY)}
    for number in range(args.positions):
        key = f"{args.seed} {number}"
        view = random.Random(key).choice(decisions(args.seed, number))
        choices = plantable(view)
        if key not in truths:
            truths[key] = true_losses(view, choices, derive_seed("truth", key))
            if args.keep:
                args.keep.write_text(json.dumps(truths))
        for choice, loss in zip(choices, truths[key], strict=True):
            for band in (band for band, (least, most) in bands.items() if least <= loss < most):
                for name, grader in GRADERS.items():
                    called[band, name][number] += [grader(view, choice, seed) for seed in range(TRIES)]
    print(f"Called a mistake or worse, in {args.positions} positions, with {TRIES} seeds for each choice:")
    for band in (band for band in bands if called[band, "coach"]):
        shares = "; ".join(f"{name} {share(called[band, name].values())}" for name in GRADERS)
        print(f"  {band}, in {len(called[band, 'coach'])} positions: {shares}", flush=True)


def agreement(args):
    deals = [decisions(derive_seed("agreement", args.seed), number) for number in range(args.deals)]
    print(f"Two seeds agree on a beginner's choices in {args.deals} deals, leaving out forced ones:")
    for name, grader in GRADERS.items():
        pairs = [
            [[grader(view, beginners(view), seed) for seed in (1, 2)] for view in deal] for deal in deals
        ]
        agreed = share([[first == second for first, second in deal] for deal in pairs])
        both = share([[all(pair) for pair in deal if any(pair)] for deal in pairs])
        print(f"  {name}: {agreed}. Where either says mistake, both do in {both}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--positions", type=int, default=160)
    parser.add_argument("--deals", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, metavar="FILE")
    args = parser.parse_args()
    if args.deals:
        agreement(args)
    if args.positions:
        accuracy(args)


if __name__ == "__main__":
    main()
