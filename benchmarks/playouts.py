"""Whole-deal playouts a second, beside the simulations a second of OpenSpiel's ISMCTSBot at trick 2.

    python benchmarks/playouts.py

A playout here includes the shuffle and all 52 cards. Times are CPU time on one core.
"""

import argparse
import time

from ismcts import SIMULATIONS, Ismcts, state_of

from hearts_edu.engine.warmup import kernels
from hearts_edu.engine.weights import fitted
from hearts_edu.players import bot, step
from hearts_edu.rules import Deal
from hearts_edu.support.estimates import Estimate

DEALS = 20_000


def rate(amount, function, *args):
    started = time.process_time()
    function(*args)
    return amount / (time.process_time() - started)


def at_trick_two(seed):
    deal = Deal.random(f"playouts {seed}", "hold")
    while deal.trick_number < 2:
        deal = step(deal, bot("steady"))
    return state_of(deal)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--repeats", type=int, default=30)
    play, weights = kernels().play_deals, fitted("policy")["weights"]
    rates = {"ISMCTSBot simulations": [], "random playouts": [], "policy playouts": []}
    baseline, random, policy = rates.values()
    # The three take turns, so that a busy moment on the machine slows them alike.
    for seed in range(parser.parse_args().repeats):
        baseline.append(rate(SIMULATIONS, Ismcts(seed).card_for, at_trick_two(seed)))
        random.append(rate(DEALS, play, DEALS, 0, 0, weights, True, seed))
        policy.append(rate(DEALS, play, DEALS, 0, 0, weights, False, seed))
    for name, values in rates.items():
        speed = Estimate.of(values)
        ratio = Estimate.of([value / base for value, base in zip(values, baseline, strict=True)])
        print(f"{name}: {speed.mean:,.0f} ± {speed.margin():,.0f} a second, {ratio} times the baseline")


if __name__ == "__main__":
    main()
