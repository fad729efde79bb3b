"""How much faster is `simulate` into a frame than `play_out` and `deal_frame`? The aim is 30 times.

    python benchmarks/simulate.py [--deals 100000] [--repeats 3]

Times are CPU time on one core, once the engine has loaded. The baselines play fewer deals.
"""

import argparse
import time
import tracemalloc

import hearts_edu as he
from hearts_edu.players import play_out
from hearts_edu.records import deal_frame
from hearts_edu.rules import PASSINGS
from hearts_edu.support.estimates import Estimate

BASELINE_DEALS = 400


def simulated(deals, seed):
    return deal_frame(he.simulate(deals, "strong", seed, workers=1, progress=False))


def one_by_one(name):
    def play(deals, seed):
        starts = (he.Deal.random(f"{seed} {number}", PASSINGS[number % 4]) for number in range(deals))
        return deal_frame([play_out(start, name) for start in starts])

    return play


def rate(play, deals, seed):
    started = time.process_time()
    assert len(play(deals, seed)) == 4 * deals
    return deals / (time.process_time() - started)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=100_000)
    parser.add_argument("--repeats", type=int, default=3)
    args = parser.parse_args()
    ways = {
        "simulate, strong": (simulated, args.deals),
        "play_out, strong": (one_by_one("strong"), BASELINE_DEALS),
        "play_out, steady": (one_by_one("steady"), BASELINE_DEALS),
    }
    simulated(10, 0)
    runs = [[rate(*way, seed) for way in ways.values()] for seed in range(args.repeats)]
    for place, name in enumerate(ways):
        times = Estimate.of([run[0] / run[place] for run in runs])
        speed = Estimate.of([run[place] for run in runs])
        print(f"{name}: {speed} deals a second" + (f"; simulate is {times} times as fast" if place else ""))
    for deals in (args.deals // 10, args.deals):
        tracemalloc.start()
        simulated(deals, 0)
        print(f"{deals:,} deals: {tracemalloc.get_traced_memory()[1] / deals:,.0f} bytes a deal at the peak")
        tracemalloc.stop()


if __name__ == "__main__":
    main()
