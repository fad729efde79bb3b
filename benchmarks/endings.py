"""How often does the coach's advice miss a result that could be forced?

    python benchmarks/endings.py [--deals 1000] [--timed 100] [--seed 1]

Bots play each deal. For each goal, one decision in its last five tricks is drawn from those in which some
cards force the goal and others don't. Each goal is the best result left, so giving it up can gain nothing.
The baselines are the `steady` bot and a random legal card. `--timed` endings of each length time the solver.
"""

import argparse
import random
import statistics
import time
from collections import defaultdict
from dataclasses import replace

from scipy.stats import binomtest

import hearts_edu as he
from hearts_edu.engine.endings import MOST_TRICKS, TooHard, solve, targets
from hearts_edu.players import play_out
from hearts_edu.rules import PASSINGS, SEATS, BySeat
from hearts_edu.rules.chance import derive_seed

TRICKS, GAMES_TRIED = 5, 4


def decisions(seed, number):
    """Each seat's view at each real choice."""
    deal = he.Deal.random(derive_seed("endings", seed, number), PASSINGS[number % 4])
    deal = play_out(deal, dict.fromkeys(SEATS, he.bot("steady")))
    return [now.view(now.turn) for now in deal.history() if len(now.legal_cards) > 1]


def questions(views, draw):
    """For each goal, some views in which it is the best that can happen, since no moon is left."""
    split = [view for view in views if sum(map(bool, view.points.values())) > 1]
    # Totals that leave the game close, and about to end.
    close = [
        replace(
            view, totals=BySeat.of(min(99, draw.randrange(96, 102) - view.points[seat]) for seat in SEATS)
        )
        for view in split[:GAMES_TRIED]
    ]
    yield "Take no more points", targets.at_most(0), split
    yield "Win the game", targets.win_the_game(), close


def share(misses):
    low, high = binomtest(sum(misses), len(misses)).proportion_ci()
    return f"{sum(misses) / len(misses):.1%} ({low:.1%} to {high:.1%})"


def missed(args):
    misses, refused, steady = defaultdict(lambda: defaultdict(list)), 0, he.bot("steady")
    for number in range(args.deals):
        draw = random.Random(derive_seed("draw", args.seed, number))
        late = [view for view in decisions(args.seed, number) if len(view.hand) <= TRICKS]
        for goal, target, views in questions(draw.sample(late, len(late)), draw):
            for view in views:
                try:
                    forcing = solve(view, target).forcing_cards
                except TooHard:
                    refused += 1
                    continue
                if 0 < len(forcing) < len(view.legal_cards):
                    misses[goal]["coach"].append(he.advise(view, number).best not in forcing)
                    misses[goal]["steady"].append(steady.choose_card(view) not in forcing)
                    misses[goal]["random"].append(draw.choice(view.legal_cards) not in forcing)
                    break
    print(f"Forced results missed in {args.deals} deals, with exact 95% intervals. Refused: {refused}.")
    for goal, by_player in misses.items():
        shares = "; ".join(f"{name} {share(each)}" for name, each in by_player.items())
        print(f"  {goal}, {len(by_player['coach'])} decisions: {shares}", flush=True)


def timed(args):
    print("CPU time to find every card that forces taking no more points:")
    for tricks in range(TRICKS, MOST_TRICKS + 1):
        times, refused, number = [], 0, 0
        while len(times) < args.timed:
            number += 1
            views = [view for view in decisions(args.seed, -number) if len(view.hand) == tricks]
            if views and (ending := solve(views[0], targets.at_most(0))).outcome is None:
                start = time.process_time()
                try:
                    _ = ending.forcing_cards
                except TooHard:
                    refused += 1
                times.append(1000 * (time.process_time() - start))
        print(
            f"  {tricks} tricks: median {statistics.median(times):.0f} ms, longest {max(times):.0f} ms, "
            f"{refused} of {len(times)} refused",
            flush=True,
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--timed", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.deals:
        missed(args)
    if args.timed:
        timed(args)


if __name__ == "__main__":
    main()
