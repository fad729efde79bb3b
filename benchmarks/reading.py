"""How fast files are read, and whether time and memory grow in step with their size.

    python benchmarks/reading.py [--sizes 1000 10000] [--repeats 3] [--formats .hearts .csv .txt .xlsx club]

The baseline plays the same deals through the rules with no file at all, which no reader can beat.
"club" imports as many games, written as Game,Player,Total. Its baseline is the csv module alone.
Times are CPU time. Each rate is the median of the repeats, with their range.
"""

import argparse
import csv
import gc
import random
import statistics
import time
import tracemalloc

from hearts_edu import records
from hearts_edu.club.importing import read_results
from hearts_edu.rules import PASSINGS, SEATS, Deal


def random_deal(seed):
    draw = random.Random(seed).random
    deal = Deal.random(seed, PASSINGS[seed % 4])
    for seat in deal.yet_to_pass:
        deal = deal.pass_cards(seat, sorted(deal.hands[seat], key=lambda _: draw())[:3])
    while legal := deal.legal_cards:
        deal = deal.play(legal[int(draw() * len(legal))])
    return deal


def played_again(deal):
    again = Deal.from_hands(deal.dealt, deal.passing)
    for seat in again.yet_to_pass:
        again = again.pass_cards(seat, deal.passes[seat])
    for card in deal.played:
        again = again.play(card)
    return again


def measure(label, size, job, repeats, with_memory, unit="deal"):
    rates = []
    for _ in range(repeats):
        gc.collect()
        start = time.process_time()
        job()
        rates.append(size / (time.process_time() - start))
    memory = ""
    if with_memory:
        tracemalloc.start()
        job()
        memory = f"{tracemalloc.get_traced_memory()[1] / size / 1000:6.1f} kB a {unit} at the peak"
        tracemalloc.stop()
    spread = f"({min(rates):,.0f} to {max(rates):,.0f})"
    print(
        f"{label:<12}{size:>7,} {unit}s {statistics.median(rates):>7,.0f} a second {spread:<18}{memory}",
        flush=True,
    )


def measure_club(size, repeats, with_memory):
    people, draw = [f"Player {letter}" for letter in "GHIJKLMOPQRT"], random.Random(size)
    lines = ["Game,Player,Total"] + [
        f"{game},{name},{total}"
        for game in range(1, size + 1)
        for name, total in zip(draw.sample(people, 4), (34, 61, 104, 61), strict=True)
    ]
    data = "\n".join(lines).encode()

    def read():
        assert len(read_results(data, "benchmark").results) == size

    measure("csv alone", size, lambda: list(csv.reader(lines)), repeats, with_memory, "game")
    measure("club", size, read, repeats, with_memory, "game")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--sizes", type=int, nargs="+", default=[1000, 10_000])
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--formats", nargs="+", default=[".hearts", ".csv", ".txt", ".xlsx", "club"])
    parser.add_argument(
        "--memory", action="store_true", help="also trace memory, which is several times slower"
    )
    args = parser.parse_args()
    pool = [random_deal(seed) for seed in range(max(args.sizes))]
    gc.freeze()  # a user who reads a file doesn't hold these deals already
    for size in args.sizes:
        deals = pool[:size]
        measure("rules alone", size, lambda d=deals: [played_again(x) for x in d], args.repeats, args.memory)
        expected = [[deal.scores[seat] for seat in SEATS] for deal in deals]
        for suffix in args.formats:
            if suffix == "club":
                measure_club(size, args.repeats, args.memory)
                continue
            data = records.to_bytes(deals, suffix)

            def read(data=data, expected=expected):
                record = records.read_bytes(data, "benchmark")
                assert [list(scores.values()) for scores in record.scores] == expected

            measure(suffix, size, read, args.repeats, args.memory)


if __name__ == "__main__":
    main()
