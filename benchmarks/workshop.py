"""How long a leader waits for the standings and the debrief, with a class and with a hall.

    python -m benchmarks.workshop [--learners 30 300] [--plans intro lowman] [--repeats 3]

The learners are simulated, and hand in through one chat log. The baseline only plays the same cards
through the rules, which no check can beat. Times are CPU time, from empty caches and with the engine
loaded. Each is the median of the repeats, with their range.
"""

import argparse
import statistics
import tempfile
import time
from pathlib import Path

from hearts_edu.workshop import Debrief, Workshop, coach_verdicts, inbox, new_pack, score
from hearts_edu.workshop.handins import HandIn
from training.pick_workshop_deals import SimulatedLearner, played


def room(workshop, size):
    """Hand-ins from learners who play as the lessons teach, with slips."""
    return [
        HandIn(
            workshop,
            f"Learner {number}",
            number,
            tuple(
                played(each.deal, each.opponents, SimulatedLearner(each.model, number))
                for each in workshop.deals
            ),
        )
        for number in range(1, size + 1)
    ]


def chat_log(hand_ins):
    return "".join(f"10:41:07 From {each.name} to Everyone:\n\tdone! {each.code}\n" for each in hand_ins)


def timed(job, repeats):
    times = []
    for _ in range(repeats):
        for cached in (
            inbox._replayed,
            coach_verdicts.advice_on,
            coach_verdicts.verdict_on,
            coach_verdicts.played_by,
        ):
            cached.cache_clear()
        start = time.process_time()
        job()
        times.append(time.process_time() - start)
    return f"{statistics.median(times):.2f} s ({min(times):.2f} to {max(times):.2f})"


def measure(pack, hand_ins, repeats):
    (pack.results / "chat.txt").write_text(chat_log(hand_ins))
    results = score(pack.folder)
    assert len(results.hand_ins) == len(hand_ins)
    assert not results.notes
    baseline = timed(lambda: [deal.history() for each in hand_ins for deal in each.deals], repeats)
    print(
        f"{pack.workshop.plan}, {len(pack.workshop.deals)} deals, {len(hand_ins)} learners\n"
        f"  longest code        {max(len(each.code) for each in hand_ins)} characters\n"
        f"  baseline            {baseline}\n"
        f"  check and rank      {timed(lambda: score(pack.folder), repeats)}\n"
        f"  write the debrief   {timed(lambda: Debrief(results).save(), repeats)}",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--learners", type=int, nargs="+", default=[30, 300])
    parser.add_argument("--plans", nargs="+", default=["intro", "lowman"])
    parser.add_argument("--repeats", type=int, default=3)
    args = parser.parse_args()
    for plan in args.plans:
        with tempfile.TemporaryDirectory() as folder:
            pack = new_pack(Path(folder), Workshop(1, plan))
            everyone = room(pack.workshop, max(args.learners))
            for size in args.learners:
                measure(pack, everyone[:size], args.repeats)


if __name__ == "__main__":
    main()
