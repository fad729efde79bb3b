"""Running trials on any number of workers, so that an interrupted run goes on where it stopped."""

from __future__ import annotations

import hashlib
import io
import json
import pickle
from bisect import bisect
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import accumulate
from pathlib import Path
from types import CodeType
from typing import Any

from hearts_edu.lab.playthrough import is_expert, keeps_no_notes
from hearts_edu.lab.trials import Row, Trial
from hearts_edu.players import BOTS_VERSION
from hearts_edu.support.workers import batches, progress_bar, run_batches

JOURNAL_FORMAT = 1


def run(
    trials: Sequence[Trial], workers: int | None = None, executor: Any = None, progress: bool = True
) -> list[list[Row]]:
    """For each trial, a row for each deal in which the change mattered, in order."""
    # The deals of all the trials are numbered in one sequence, which keeps every worker busy to the end.
    firsts = [0, *accumulate(trial.deals for trial in trials)]
    parts = [
        [range(first + own.start, first + own.stop) for own in batches(trial.deals, _batch_size(trial))]
        for trial, first in zip(trials, firsts, strict=False)
    ]
    todo = [batch for part in parts for batch in part]
    job = partial(_rows, trials, firsts)
    journal = _journal_for(job)
    done = read_journal(journal) if journal else {}
    # A player in a module that has since been edited looks the same from outside, so replay a batch.
    probe = next((batch for batch in todo if done.get(batch.start)), None)
    if probe and json.dumps(next(run_batches(job, [probe], 1))[1]) != json.dumps(done[probe.start]):
        done = {}
        _discard(journal)
    left = [batch for batch in todo if batch.start not in done]
    unit = "games" if trials[0].games else "deals"
    with progress_bar(firsts[-1], unit, progress, firsts[-1] - sum(map(len, left))) as advance:
        for batch, rows in run_batches(job, left, workers, executor):
            done[batch.start] = rows
            _note(journal, batch.start, rows)
            advance(len(batch))
    _discard(journal)
    return [[row for batch in part for row in done[batch.start]] for part in parts]


def _batch_size(trial: Trial) -> int:
    """About half a second's work."""
    size = 100 if all(keeps_no_notes(player) and not is_expert(player) for player in trial.players) else 10
    return size // 10 if trial.games else size


def _rows(trials: Sequence[Trial], firsts: Sequence[int], batch: range) -> list[Row]:
    place = bisect(firsts, batch.start) - 1
    return trials[place].rows(range(batch.start - firsts[place], batch.stop - firsts[place]))


def _journal_for(job: object) -> Path | None:
    """A file named for all that decides the result, a notebook's own code and variables included."""
    import cloudpickle
    from platformdirs import user_cache_path

    class Describer(cloudpickle.Pickler):
        def reducer_override(self, thing: Any) -> Any:
            # Without its file name and line numbers, which differ each time that a kernel starts.
            if isinstance(thing, CodeType):
                return tuple, ((thing.co_code, thing.co_consts, thing.co_names),)
            return super().reducer_override(thing)

    described = io.BytesIO()
    try:
        Describer(described).dump((BOTS_VERSION, job))
    except (TypeError, pickle.PicklingError):
        return None
    name = hashlib.sha256(described.getvalue()).hexdigest()[:24]
    return user_cache_path("hearts-edu") / "experiments" / f"{name}.jsonl"


def read_journal(path: Path) -> dict[int, list[Row]]:
    """The finished batches, by their first number. A line that a crash cut short is passed over."""
    done = {}
    with suppress(OSError):
        for line in path.read_bytes().splitlines():
            with suppress(ValueError, KeyError, TypeError):
                entry = json.loads(line)
                if entry["format"] == JOURNAL_FORMAT:
                    done[entry["first"]] = [(number, a, b) for number, a, b in entry["rows"]]
    return done


def _note(journal: Path | None, first: int, rows: list[Row]) -> None:
    # With nowhere to write, the run still works, and only can't be resumed.
    if journal:
        with suppress(OSError):
            journal.parent.mkdir(parents=True, exist_ok=True)
            with journal.open("a", encoding="utf-8") as file:
                file.write("\n" + json.dumps({"format": JOURNAL_FORMAT, "first": first, "rows": rows}))


def _discard(journal: Path | None) -> None:
    if journal:
        with suppress(OSError):
            journal.unlink()
