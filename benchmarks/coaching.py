"""What do a hint and a deal's review cost? A hint should take under 100 ms, or 5 of the release's hints.

    python benchmarks/coaching.py [--deals 24] [--seed 1]

All are timed by CPU on the same deals, which a beginner plays, every other one with totals. A hint includes
its warning of a moon. The expert is asked at each of the beginner's turns. Forced moves count for all.
"""

import argparse
import time

from released import released

import hearts_edu as he
from hearts_edu.course.mining import self_play
from hearts_edu.records import position_text
from hearts_edu.rules.chance import derive_seed
from hearts_edu.support.estimates import Estimate

TOTALS = {"N": 34, "E": 61, "S": 40, "W": 78}


def timed(function, *arguments, **options):
    started = time.process_time()
    function(*arguments, **options)
    return 1000 * (time.process_time() - started)


def one_deal(seed, number):
    """Milliseconds for the expert's move, a hint, the slowest hint, the release's hint and the review."""
    options = {"passing": ("left", "right", "across", "hold")[number // 2 % 4], "bots": {"S": "beginner"}}
    (deals,) = self_play(derive_seed(seed, number), 1, totals=TOTALS if number % 2 else None, **options)
    views = [deal.view("S") for deal in deals if deal.phase == "pass" or deal.turn == "S"]
    expert = he.bot("expert")
    moves = [
        timed(expert.choose_pass if view.phase == "pass" else expert.choose_card, view) for view in views
    ]
    hints = [timed(lambda view: he.advise(view).moon_warning, view) for view in views]
    before = [timed(released("coach").advise, released("records").position(position_text(v))) for v in views]
    review = timed(he.review, deals[-1], progress=False)
    return sum(moves) / len(views), sum(hints) / len(views), max(hints), sum(before) / len(views), review


def ratio(costs, moves):
    """Of the two means, with an interval over deals."""
    mean, move = sum(costs) / sum(moves), sum(moves) / len(moves)
    return Estimate.of([mean + (cost - mean * each) / move for cost, each in zip(costs, moves, strict=True)])


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=24)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    one_deal("warming up", 1)
    deals = [one_deal(args.seed, number) for number in range(args.deals)]
    moves, hints, slowest, before, reviews = zip(*deals, strict=True)
    print(f"An expert's move: {Estimate.of(moves)} ms")
    print(f"A hint: {Estimate.of(hints)} ms, or {ratio(hints, moves)} moves. Slowest: {max(slowest):.0f} ms")
    print(f"  That is {ratio(hints, before)} of the release's hints, which take {Estimate.of(before)} ms")
    print(f"A deal's review: {Estimate.of(reviews)} ms, or {ratio(reviews, moves)} moves")


if __name__ == "__main__":
    main()
