"""How often does an experiment's 95% interval hold the true effect?

    python benchmarks/intervals.py [--experiments 400] [--deals 50] [--seed 1]

Each experiment sets one random bot against another, on deals of its own, so the true effect is exactly 0.
"""

import argparse

import hearts_edu as he
from hearts_edu.support.estimates import Estimate

MEASURES = ["points", "queens"]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--experiments", type=int, default=400)
    parser.add_argument("--deals", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    options = {"against": "random", "measure": MEASURES, "deals": args.deals, "progress": False}
    results = [
        he.experiment(he.bot("random", 1), he.bot("random", 2), seed=f"{args.seed} {number}", **options)
        for number in range(args.experiments)
    ]
    for row, measure in enumerate(MEASURES):
        covered = Estimate.of([100 * (one.ci_low[row] <= 0 <= one.ci_high[row]) for one in results])
        print(f"{measure}: {covered}% of {args.experiments} intervals hold the true effect")


if __name__ == "__main__":
    main()
