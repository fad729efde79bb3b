"""The catalogue's shipped results: reading them, making them, and telling when they are stale."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from math import isclose
from pathlib import Path
from typing import Any, NamedTuple

from hearts_edu.lab.effects import Effect, effect_of, example_of, how_often
from hearts_edu.lab.running import run
from hearts_edu.lab.studies import STUDIES
from hearts_edu.lab.studies.design import Study
from hearts_edu.lab.trials import Pair, Row, Trial
from hearts_edu.players import BOTS_VERSION
from hearts_edu.support.atomic import write_atomic

FORMAT = 1
PATH = Path(__file__).parent / "data" / "results.json"
_REPLAYED = 3  # deals of each run that the check for staleness plays again


class TrialResult(NamedTuple):
    """One case of a study, against one kind of opponent."""

    deals: int
    arises: float
    effects: dict[str, Effect]  # by measure
    examples: dict[str, tuple[str, str]]  # by measure: share codes with the advice and without
    rows: list[Row]  # the first few
    digest: str


def trials_of(study: Study) -> Iterator[Trial]:
    return (study.trial(case, run) for case in study.cases for run in study.runs(case))


@cache
def shipped(path: Path | None = None) -> Mapping[str, TrialResult]:
    """Every result, by its trial's seed."""
    path = path or PATH
    if not path.exists():
        return {}
    stored = json.loads(path.read_text(encoding="utf-8"))
    if stored["format"] != FORMAT:
        raise ValueError(f"{path} has results in format {stored['format']}, and this version reads {FORMAT}.")
    return {
        seed: TrialResult(**entry)._replace(
            effects={name: Effect(*effect) for name, effect in entry["effects"].items()}
        )
        for seed, entry in stored["results"].items()
    }


def _replayed(trial: Trial, rows: Sequence[Row]) -> dict[int, Pair | None]:
    # The first deal is there to catch a change that has come to arise where it didn't.
    return {number: trial.pair(number) for number in sorted({0, *(row[0] for row in rows)})}


def _digest(trial: Trial, pairs: Mapping[int, Pair | None]) -> str:
    """Stands for the trial's design, the model that it asks, and every card played in a few of its deals."""
    # Imported late, so that reading the shipped results needs no numpy.
    from hearts_edu.engine.steering import WEIGHTS_VERSION
    from hearts_edu.engine.winning import model_digest

    design = [
        BOTS_VERSION,
        WEIGHTS_VERSION,
        trial.deals,
        trial.passings,
        trial.totals,
        trial.rules,
        trial.games,
    ]
    design += [[measure.name for measure in trial.measures], trial.where and trial.where.count]
    if trial.asks_the_model:
        design.append(model_digest())
    plays = [pair and [(d.passes, d.played) for d in (*pair.changed, *pair.usual)] for pair in pairs.values()]
    return hashlib.sha256(repr((design, plays)).encode()).hexdigest()[:16]


def _result(trial: Trial, rows: Sequence[Row]) -> TrialResult:
    names = list(enumerate(measure.name for measure in trial.measures))
    shown = [row for row in rows if row[1]]
    first = [(n, [round(x, 4) for x in a], [round(x, 4) for x in b]) for n, a, b in shown[:_REPLAYED]]
    return TrialResult(
        trial.deals,
        round(how_often(trial, len(shown)), 6),
        {name: Effect._make(round(x, 4) for x in effect_of(rows, place)) for place, name in names},
        {name: example_of(trial, rows, place) for place, name in names},
        first,
        _digest(trial, _replayed(trial, first)),
    )


def is_stale(trial: Trial) -> bool:
    """Whether the bots, the design or the model of winning have changed since the trial was run."""
    result = shipped().get(str(trial.seed))
    if result is None:
        return True
    pairs = _replayed(trial, result.rows)
    if result.digest != _digest(trial, pairs):
        return True
    # The play is as it was, so only the working of a measure can have changed.
    return any(
        len(now) != len(then) or not all(isclose(a, b, abs_tol=0.01) for a, b in zip(now, then, strict=True))
        for number, *stored in result.rows
        if (pair := pairs[number])
        for now, then in zip(trial.row(number, pair)[1:], stored, strict=True)
    )


def stale(studies: Iterable[Study]) -> list[Study]:
    return [study for study in studies if any(map(is_stale, trials_of(study)))]


def measure(study: Study, only_stale: bool = False, **options: Any) -> None:
    """Run a study and store its results. The options are those of `running.run`."""
    trials = [trial for trial in trials_of(study) if not only_stale or is_stale(trial)]
    if not trials:
        return
    fresh = {str(t.seed): _result(t, rows) for t, rows in zip(trials, run(trials, **options), strict=True)}
    store(fresh)


def store(fresh: Mapping[str, TrialResult]) -> None:
    shipped.cache_clear()
    results = {**shipped(), **fresh}
    seeds = [
        each.seed(case, run) for each in STUDIES.values() for case in each.cases for run in each.runs(case)
    ]
    # A line for each result, so that a diff shows which have changed.
    lines = [f"{json.dumps(s)}: {json.dumps(results[s]._asdict())}" for s in seeds if s in results]
    write_atomic(PATH, f'{{"format": {FORMAT}, "results": {{\n' + ",\n".join(lines) + "\n}}\n")
    shipped.cache_clear()
