"""Does a tournament of 300 cost ten times one of 30, and no more memory?

    python benchmarks/tournament.py [--entrants 30 300] [--deals 12] [--repeats 1]

Each entrant is a file with `steady` less one tactic. The baseline is the same number of the built-in
`steady`, which play in the referee's process. Times are CPU seconds on one worker, its children included.
"""

import argparse
import os
import tempfile
import threading
from contextlib import suppress
from pathlib import Path

import psutil

import hearts_edu as he
from hearts_edu.support.processes import family


def measured(players, deals, seed):
    """The CPU seconds, the most processes alive at once, and the most MB that they held."""
    done, peaks = threading.Event(), [(0, 0)]

    def watch():
        while not done.wait(1):
            with suppress(psutil.Error):
                members = family(psutil.Process())
                peaks.append((len(members), sum(each.memory_info().rss for each in members) >> 20))

    threading.Thread(target=watch, daemon=True).start()
    started = sum(os.times()[:4])
    result = he.tournament(players, deals, seed=seed, landmarks=(), seconds=60, workers=1, progress=False)
    assert len(result.table) == len(players) and result.faults.empty
    done.set()
    return sum(os.times()[:4]) - started, *map(max, zip(*peaks, strict=True))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--entrants", type=int, nargs="+", default=[30, 300])
    parser.add_argument("--deals", type=int, default=12)
    parser.add_argument("--repeats", type=int, default=1)
    args = parser.parse_args()
    tactics = [tactic.name for tactic in he.bot("steady").tactics]
    measured(["steady"] * 4, 2, 0)
    for count in args.entrants:
        with tempfile.TemporaryDirectory() as folder:
            files = [Path(folder, f"bot{number}.py") for number in range(count)]
            for number, file in enumerate(files):
                left_out = tactics[number % len(tactics)]
                file.write_text(f"import hearts_edu as he\nmy_bot = he.bot('steady').without({left_out!r})\n")
            for seed in range(args.repeats):
                seconds, processes, megabytes = measured(files, args.deals, seed)
                baseline = measured(["steady"] * count, args.deals, seed)[0]
                print(
                    f"{count} entrants, {args.deals} deals: {seconds:.1f} s, or {seconds / count:.2f} each "
                    f"(baseline {baseline:.1f} s); at most {processes} processes and {megabytes} MB"
                )


if __name__ == "__main__":
    main()
