"""Settle the catalogue's designs, on seeds that its results never use.

    python training/pilot_studies.py [NAME...]

Where a study has several fair readings of its advice, each is played on the same deals at the strong table,
and the one that gains most over all deals is kept. Then each run is sized, from how often its choice comes up
and how much its results vary, to the precision that it needs or the time that it may have.
"""

from __future__ import annotations

import argparse
import json
from dataclasses import replace
from math import ceil
from time import process_time

from hearts_edu.lab.effects import effect_of
from hearts_edu.lab.studies import STUDIES
from hearts_edu.lab.studies.design import EXPERT, PILOT, STRONG, Study, pilot
from hearts_edu.lab.trials import Row, Trial
from hearts_edu.support.atomic import write_atomic

# The standard error that is close enough: in points, and in percentage points.
ERROR = {False: 0.1, True: 0.25}
CLEAR = 8  # an effect of this many standard errors needs no more deals
FEWEST = 400  # deals in which the choice comes up, where time allows
SECONDS, LONG_SECONDS, EXPERT_SECONDS = 5, 25, 55  # of CPU: the most for a run
# These get longer, as a lesson leans on them, and their effect is small or their choice is rare.
LONG = """
    free-first-trick last-to-a-clean-trick give-up-the-moon stop-the-moon join-in-games target-low-games
    avoid-lows-void take-points-for-high spare-high lead-highs-void as-low-spare-high whole-course
    take-or-duck cash-first spare-exit win-with-an-exit
    trust-a-tell
""".split()  # noqa: SIM905


def best_reading(study: Study, deals: int) -> str:
    gains = dict.fromkeys(study.readings, 0.0)
    for reading in gains:
        for case in study.cases:
            trial = replace(study.trial(case, STRONG, reading), seed=f"tuning {study.key(case)}")
            count = deals // len(study.cases)
            effect = effect_of(trial.rows(range(count)), 0)
            gains[reading] += trial.measures[0].better * effect.mean * effect.size / deals
        print(f"{study.name}: {gains[reading]:+.3f} a deal {reading}", flush=True)
    return max(gains, key=gains.__getitem__)


def size(trial: Trial, seconds: float) -> int:
    trial, began, deals = replace(trial, seed=f"pilot {trial.seed}"), process_time(), 0
    rows: list[Row] = []
    while process_time() - began < seconds / 20:
        rows += trial.rows(range(deals, deals + 10))
        deals += 10
    affordable = seconds * deals / (process_time() - began)
    effect, wanted = effect_of(rows, 0), affordable
    if effect.size >= 20 and effect.error:
        # The pilot's own luck is taken off the effect, so that it doesn't shrink the run.
        error = max(ERROR[trial.measures[0].percent], (abs(effect.mean) - 2 * effect.error) / CLEAR)
        wanted = deals * max((effect.error / error) ** 2, FEWEST / effect.size)
    return 50 * ceil(min(wanted, affordable) / 50)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(STUDIES))
    parser.add_argument("--tuning", type=int, default=3000, help="deals for each reading; 0 keeps the choice")
    parser.add_argument("--sizes", nargs="*", default=["tables", EXPERT], help="the runs to size afresh")
    args, design = parser.parse_args(), pilot()
    STUDIES["queen-cost"].trial("", STRONG).pair(0)  # loads the engine, so that no run is charged for that
    for study in map(STUDIES.__getitem__, args.names):
        if study.readings and args.tuning:
            design["readings"][study.name] = best_reading(study, args.tuning)
        for case, run in [(each, run) for each in study.cases for run in study.runs(each)]:
            if (EXPERT if run == EXPERT else "tables") in args.sizes:
                trial, seconds = study.trial(case, run), LONG_SECONDS if study.name in LONG else SECONDS
                has_experts = run == EXPERT or trial.takeover
                design["deals"][trial.seed] = size(trial, EXPERT_SECONDS if has_experts else seconds)
        write_atomic(PILOT, json.dumps(design, indent=0, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    main()
