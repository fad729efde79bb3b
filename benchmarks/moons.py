"""Is the chance of a moon attempt right?

    python benchmarks/moons.py [--deals 600] [--seed 1]

Each seat is `steady`, `lowman`, `beginner` or `shooter` at random, and the engine is not told which. Before
each of its cards from trick 2, one seat asks about the others that can still shoot. The truth is whether that
bot is a `shooter` whose own test says to go for the moon now. The baseline always gives the overall rate.
"""

import argparse
import random
from itertools import pairwise

import numpy as np
from tqdm import trange

from hearts_edu.engine.sampling import moon_chances
from hearts_edu.players import play_out
from hearts_edu.players.tactics.shooting import is_shooting
from hearts_edu.rules import PASSINGS, SEATS, Deal
from hearts_edu.support.estimates import Estimate

COMPANY = ("shooter", "steady", "lowman", "beginner")
BANDS = (0, 0.02, 0.05, 0.1, 0.2, 0.4, 0.7, 1.01)


def questions(seed, number):
    """What the engine said, and the truth, for each question in one deal."""
    name = f"moons {seed} {number}"
    names = dict(zip(SEATS, random.Random(name).choices(COMPANY, k=4), strict=True))
    history = play_out(Deal.random(name, PASSINGS[number % 4]), names).history()
    turns = {(deal.trick_number, deal.turn): deal for deal in history if deal.phase == "play"}
    rows = []
    for trick in range(2, 13):
        view = turns[trick, SEATS[number // 4 % 4]].view(SEATS[number // 4 % 4])
        able = [seat for seat in view.others if view.points[seat] == sum(view.points.values()) < 26]
        said = moon_chances(view, 200, number) if able else None
        for seat in able:
            # A seat is judged at its latest turn, since that is all that its cards can have shown.
            latest = trick if seat in dict(view.trick.plays) else trick - 1
            rows.append(
                (said[seat], names[seat] == "shooter" and is_shooting(turns[latest, seat].view(seat)))
            )
    return np.array(rows, float).reshape(-1, 2)


def share(parts, wholes):
    """A ratio of sums over deals, in percent, with an interval over deals."""
    ratio = parts.sum() / wholes.sum()
    return Estimate.of(100 * (ratio + (parts - ratio * wholes) / wholes.mean()))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=600)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    deals = [questions(args.seed, number) for number in trange(args.deals, leave=False, disable=None)]
    said, truth = np.concatenate(deals).T
    owner = np.repeat(np.arange(len(deals)), [len(rows) for rows in deals])

    def by_deal(values):
        return np.bincount(owner, values, len(deals))

    asked = by_deal(np.ones(len(said)))
    print(f"Brier score x 100 on {len(said):,} questions: {share(by_deal((said - truth) ** 2), asked)}")
    print(f"Baseline: {share(by_deal((truth.mean() - truth) ** 2), asked)}")
    for least, most in pairwise(BANDS):
        if (band := (least <= said) & (said < most)).any():
            really = share(by_deal(band * truth), by_deal(band))
            print(f"It said {100 * said[band].mean():.1f}% {band.sum():,} times, and it was so in {really}%")


if __name__ == "__main__":
    main()
