"""A kernel's peak memory as it loads the table, the expert and the coach, from a cold cache. Linux only.

python benchmarks/memory.py
"""

import argparse
import os
import tempfile
import time

from jupyter_client.manager import start_new_kernel

from hearts_edu.support.estimates import Estimate

STEPS = {
    "an empty kernel": "pass",
    "the first table": "import hearts_edu as he; he.Table()",
    "four experts play a deal": (
        "from hearts_edu.players import play_out;"
        "deal = play_out(he.Game(he.Rules(jack_of_diamonds=True)).next_deal(1), he.bot('expert'))"
    ),
    "a review and a replay": "he.review(deal, 'S').decisions; he.replay(deal)",
}
# Not getrusage, whose peak starts from that of the process that launched the kernel.
PEAK = "int(open('/proc/self/status').read().split('VmHWM:')[1].split()[0]) / 1024"


def measure():
    with tempfile.TemporaryDirectory() as cache:
        manager, client = start_new_kernel(env=os.environ | {"NUMBA_CACHE_DIR": cache})
        try:
            for code in STEPS.values():
                started = time.perf_counter()
                reply = client.execute(code, user_expressions={"peak": PEAK}, reply=True, timeout=300)[
                    "content"
                ]
                assert reply["status"] == "ok", reply
                yield (
                    float(reply["user_expressions"]["peak"]["data"]["text/plain"]),
                    time.perf_counter() - started,
                )
        finally:
            client.stop_channels()
            manager.shutdown_kernel(now=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--repeats", type=int, default=3)
    runs = [list(measure()) for _ in range(parser.parse_args().repeats)]
    for name, results in zip(STEPS, zip(*runs, strict=True), strict=True):
        megabytes, seconds = (Estimate.of(column) for column in zip(*results, strict=True))
        print(f"After {name}: {megabytes} MB, in {seconds} s")


if __name__ == "__main__":
    main()
