"""`he.tournament`."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from functools import partial
from math import inf
from numbers import Real
from typing import TYPE_CHECKING, Any

from hearts_edu.players.matches import Setback, worst
from hearts_edu.players.tournaments.entries import LANDMARKS, built_in, entries
from hearts_edu.players.tournaments.schedule import Section, sections
from hearts_edu.rules import Rules
from hearts_edu.rules.options import check_rules
from hearts_edu.support.workers import check_count, progress_bar, run_batches

if TYPE_CHECKING:
    from hearts_edu.players.tournaments.results import Fault, Tournament

LEAST_MEMORY = 100  # MB, of which Python and the kit take a part
MOST_TABLES = 5_000_000


def tournament(
    players: Any,
    deals: int = 500,
    *,
    games: int | None = None,
    seed: int | str = 0,
    rules: Rules | None = None,
    landmarks: Iterable[str] | str | None = LANDMARKS,
    seconds: float = 2,
    memory: int = 1000,
    fallback: str = "random",
    workers: int | None = None,
    executor: Any = None,
    progress: bool = True,
) -> Tournament:
    """Rank any number of players. Each holds every hand of `deals` deals, or of `games` whole games.

    `players` is a folder of .py files or notebooks, or a list, or a dict by name, of files, players,
    their classes and bots' names. In a notebook the bot is called `my_bot`. The built-in bots in
    `landmarks` play too.

    Each entrant runs in a process of its own, with `seconds` for a move and `memory` MB. If it goes
    wrong, the result says how, and the bot `fallback` moves for it. This guards against accidents,
    and is no sandbox: an entrant's code can do whatever you can.
    """
    # These load numpy and psutil.
    import loky
    import numpy as np

    from hearts_edu.players.tournaments.entrant_process import EntrantLimits
    from hearts_edu.players.tournaments.ratings import Ratings
    from hearts_edu.players.tournaments.referee import Terms, play_section, try_loading
    from hearts_edu.players.tournaments.results import Tournament

    are_games, unit = games is not None, "deal" if games is None else "game"
    count = check_count(games if are_games else deals, f"{unit}s", 2)
    if isinstance(seconds, bool) or not isinstance(seconds, Real) or not 0 < float(seconds) < inf:
        raise ValueError(f"seconds is the time for a move, a number above 0, not {seconds!r}.")
    limits = EntrantLimits(float(seconds), check_count(memory, "memory (in MB)", LEAST_MEMORY))
    terms = Terms(check_rules(rules), seed, are_games, limits, built_in(fallback))
    field = entries(players, landmarks)
    if count * len(field) > MOST_TABLES:
        raise ValueError(f"{len(field)} players can play at most {MOST_TABLES // len(field):,} {unit}s.")

    untried = [entry for entry in field if not entry.bot]
    tried = {}
    with progress_bar(len(untried), "entrants loaded", progress) as advance:
        for _, entry in run_batches(partial(try_loading, terms), untried, workers, executor):
            tried[entry.name] = entry
            advance(1)
    field = [tried.get(entry.name, entry) for entry in field]

    plan = sections(len(field), count, seed, are_games)
    todo = [(section, [field[at] for at in section.players]) for section in plan]
    if untried and workers is None:
        workers = min(loky.cpu_count(), len(todo))  # Even two sections are worth sharing out.
    done: dict[Section, tuple[np.ndarray, list[Fault]]] = {}
    setbacks: dict[int, list[Setback]] = defaultdict(list)
    with progress_bar(count * len(field), f"{unit}s played", progress) as advance:
        for (section, _), (rows, more, faults) in run_batches(
            partial(play_section, terms), todo, workers, executor
        ):
            done[section] = rows, faults
            for at in section.players:
                setbacks[at] = worst(setbacks[at] + [one for one in more if one.hand.player == at])
            advance(len(rows))

    tables = np.concatenate([done[section][0] for section in plan])
    values = 100.0 * tables["wins"] if are_games else tables["points"]
    at_once = sum(0 in section.numbers for section in plan)
    return Tournament(
        names=tuple(entry.name for entry in field),
        landmarks=frozenset(entry.name for entry in field if entry.bot),
        count=count,
        unit=unit,
        seed=seed,
        rules=terms.rules,
        fallback=terms.fallback,
        tables=tables,
        ratings=Ratings(tables["number"], tables["player"], values, at_once),
        setbacks=tuple(one for at in range(len(field)) for one in setbacks[at]),
        mishaps=_firsts(fault for section in plan for fault in done[section][1]),
    )


def _firsts(faults: Iterable[Fault]) -> tuple[Fault, ...]:
    found: dict[tuple[str, str], Fault] = {}
    for fault in faults:
        first = found.setdefault((fault.player, fault.kind), fault)
        if first is not fault and fault.kind != "load":
            found[fault.player, fault.kind] = first._replace(times=first.times + fault.times)
    return tuple(found[key] for key in sorted(found))
