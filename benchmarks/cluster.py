"""How much faster is an experiment on two Dask workers than on one? The aim is 1.8 times.

    python benchmarks/cluster.py [--deals 3000] [--repeats 3]

It needs the `dask` extra, and two idle cores. The clusters are local, and are started before the timing.
"""

import argparse
import os
import time

from distributed import Client, LocalCluster

import hearts_edu as he
from hearts_edu.support.estimates import Estimate


def timed(client, deals):
    """The result, the seconds that it took, and the CPU seconds that the workers used."""
    used, started = sum(client.run(time.process_time).values()), time.perf_counter()
    result = he.experiment("steady", "beginner", deals=deals, executor=client, progress=False)
    return result, time.perf_counter() - started, sum(client.run(time.process_time).values()) - used


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=3000)
    parser.add_argument("--repeats", type=int, default=3)
    args = parser.parse_args()
    if hasattr(os, "getloadavg"):
        print(f"Load before starting: {os.getloadavg()[0]:.1f}, on {os.cpu_count()} cores")
    options = {"threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(n_workers=1, **options) as small,
        LocalCluster(n_workers=2, **options) as big,
        Client(small) as one,
        Client(big) as two,
    ):
        for client in (one, two):
            timed(client, 200)
        speedups = []
        for _ in range(args.repeats):
            (first, slow, cpu), (second, fast, shared_cpu) = timed(one, args.deals), timed(two, args.deals)
            assert first.equals(second)
            speedups.append(slow / fast)
            print(f"One worker {slow:.1f} s ({cpu:.1f} of CPU), two {fast:.1f} s ({shared_cpu:.1f} of CPU)")
    print(f"Two workers are {Estimate.of(speedups)} times as fast as one, with the same result.")


if __name__ == "__main__":
    main()
