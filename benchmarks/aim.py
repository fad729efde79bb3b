"""Do the coach, the expert and the chance of winning agree on what to aim for? The aim is under 1 in 400.

    python benchmarks/aim.py [--deals 120] [--seed 1] [--levels 0 40]

Each real choice of a card in these deals is put to the coach and the expert with no totals. The coach then
grades its own card with level totals written down, and the expert's card as it stands, on other samples.
The baseline is the card that it advises for `measure="points"`.
"""

import argparse
from collections import defaultdict
from dataclasses import replace

from hearts_edu.coach import advise, grade
from hearts_edu.engine.evaluation import runs
from hearts_edu.players import bot, play_out
from hearts_edu.rules import PASSINGS, SEATS, BySeat, Deal
from hearts_edu.support.estimates import Z95

TABLES = ("steady steady steady steady", "beginner steady shooter strong", "strong strong strong strong")


def decisions(seed, number):
    """Those of one seat."""
    players = dict(zip(SEATS, TABLES[number % 3].split(), strict=True))
    deal = play_out(Deal.random(f"aim {seed} {number}", PASSINGS[number % 4]), players)
    seat = SEATS[number // 4 % 4]
    views = [each.view(seat) for each in deal.history() if each.turn is seat]
    return [view for view in views if len(runs(view)) > 1]


def is_mistake(view, card):
    """A mistake counts even where its grade is softened to an inaccuracy."""
    decision = grade(view, card, seed=1)
    return decision.is_mistake or bool(decision.caveat)


def mistakes(view, levels):
    advised, for_points = advise(view).best, advise(view, measure="points").best
    yield "The expert's card", is_mistake(view, bot("expert").choose_card(view))
    for total in levels:
        level = replace(view, totals=BySeat.of([total] * 4))
        called = {card: is_mistake(level, card) for card in {advised, for_points}}
        yield f"The coach's card, with all on {total}", called[advised]
        yield f"  Baseline, with all on {total}", called[for_points]


def wilson(hits, size):
    """A 95% interval that holds for rare events, taking the cards to be independent."""
    middle, half = hits + Z95**2 / 2, Z95 * (hits * (size - hits) / size + Z95**2 / 4) ** 0.5
    return (max(middle + sign * half, 0) / (size + Z95**2) for sign in (-1, 1))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=120)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--levels", type=int, nargs="+", default=[0, 40], metavar="TOTAL")
    args = parser.parse_args()
    called = defaultdict(list)
    for number in range(args.deals):
        for view in decisions(args.seed, number):
            for name, mark in mistakes(view, args.levels):
                called[name].append(mark)
    for name, marks in called.items():
        low, high = wilson(sum(marks), len(marks))
        rate = f"{400 * sum(marks) / len(marks):.1f} in 400 ({400 * low:.1f} to {400 * high:.1f})"
        print(f"{name}: {sum(marks)} of {len(marks)} called a mistake or worse, or {rate}")


if __name__ == "__main__":
    main()
