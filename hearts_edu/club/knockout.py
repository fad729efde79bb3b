"""Knockouts. The first stage's tables are the draw, and each later stage follows from the results."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from hearts_edu.club.results import BOT, GameResult, identity
from hearts_edu.club.standings import ladder
from hearts_edu.records.errors import fault
from hearts_edu.rules.chance import shuffled
from hearts_edu.rules.words import listed


@dataclass(frozen=True)
class Knockout:
    name: str
    stages: tuple[tuple[GameResult, ...], ...]  # as far as the results reach

    @property
    def tables(self) -> list[GameResult]:
        return [table for stage in self.stages for table in stage]

    @property
    def champion(self) -> str | None:
        final, *others = self.stages[-1]
        return None if others else next(iter(through(final)), None)

    def title(self, stage: int) -> str:
        return "The final" if len(self.stages[stage - 1]) == 1 else f"Stage {stage}"

    def verdict(self, table: GameResult) -> str:
        """How a table stands, in a sentence."""
        is_final, going = len(self.stages[table.stage - 1]) == 1, through(table)
        if table.tied:
            return f"{listed(table.tied)} are tied. Play one more deal, and give the totals after it."
        if not going and is_final:
            return "The person with the smallest total wins the knockout."
        if not going:
            return f"The best {'two people go' if table.advance == 2 else 'person goes'} through."
        if is_final:
            return f"{going[0]} wins the knockout!"
        bye = "" if table.totals else " with no game"
        return f"{listed(going)} {'go' if len(going) > 1 else 'goes'} through{bye}."


def through(table: GameResult) -> list[str]:
    """Who goes on from a table, best first, or nobody yet. A bot never does."""
    if table.is_finished:
        return list(table.people_totals)[: table.advance]
    return table.people if len(table.people) <= table.advance else []


def waiting_table(results: Sequence[GameResult], company: frozenset[str]) -> GameResult | None:
    """The knockout table at which just these people have yet to play, or are tied."""
    tables = (table for knockout in knockouts(results) for table in knockout.tables)
    return next((table for table in tables if table.company == company and not through(table)), None)


def bracket(knockout: Knockout) -> dict[str, Any]:
    """A knockout as the plain data that a page draws."""

    def shown(table: GameResult) -> dict[str, Any]:
        return {
            "names": table.names,
            "totals": table.totals,
            "through": through(table),
            "verdict": knockout.verdict(table),
        }

    stages = [
        {"title": knockout.title(stage), "tables": [shown(table) for table in tables]}
        for stage, tables in enumerate(knockout.stages, 1)
    ]
    return {"name": knockout.name, "champion": knockout.champion, "stages": stages}


def draw(
    name: str, people: Sequence[str], advance: int, past: Sequence[GameResult], seed: int
) -> list[GameResult]:
    """The first stage. The ladder's best are kept apart, and the seed orders those who are level or new."""
    rank = {identity(rung.name): rung.place for rung in ladder(past)}
    mixed = shuffled(sorted(people, key=identity), seed)
    order = sorted(mixed, key=lambda person: rank.get(identity(person), len(rank) + 1))
    groups: list[list[str]] = [[] for _ in range(_table_count(order))]
    for index, person in enumerate(order):
        # There and back again, so that the first table doesn't get the best of every lap.
        lap, step = divmod(index, len(groups))
        groups[-1 - step if lap % 2 else step].append(person)
    return _seated(groups, name, 1, advance)


def knockouts(results: Sequence[GameResult]) -> list[Knockout]:
    """Every knockout among the results, oldest first, but for any that a faulty row holds up."""
    found = []
    for rows in _by_knockout(results):
        if not any(row.fault for row in rows):
            for row, cause in _misfits(rows).items():
                raise fault(row.place, cause)
            found.append(_follow(rows))
    return found


def with_faults(results: Sequence[GameResult]) -> list[GameResult]:
    """The results, with a `fault` on each that doesn't fit its knockout."""
    causes: dict[GameResult, str] = {}
    for rows in _by_knockout(results):
        if not any(row.unread for row in rows):
            causes |= _misfits(rows)
    return [replace(r, fault=causes.get(r, "")) if r.knockout and not r.unread else r for r in results]


def _by_knockout(results: Sequence[GameResult]) -> list[list[GameResult]]:
    rows: dict[str, list[GameResult]] = defaultdict(list)
    for result in results:
        if result.knockout:
            rows[result.knockout].append(result)
    return list(rows.values())


def _stage(rows: Sequence[GameResult], stage: int) -> list[GameResult]:
    """In the order of the draw. Format 1 has no tables' numbers, and keeps its rows in that order."""
    return sorted((row for row in rows if row.stage == stage), key=lambda row: row.table or len(rows))


def _follow(rows: list[GameResult]) -> Knockout:
    name, tables, stages = rows[0].knockout, _stage(rows, 1), []
    for stage in count(2):
        stages.append(tuple(tables))
        if len(tables) == 1 or not all(map(through, tables)):
            break
        tables = _next_stage(_seated(_regroup(tables), name, stage, tables[0].advance), _stage(rows, stage))
    return Knockout(name, tuple(stages))


def _next_stage(drawn: list[GameResult], stored: list[GameResult]) -> list[GameResult]:
    """The drawn tables, with their results. A correction upsets as few games already played as it can."""
    by_company = {table.company: table for table in stored}
    usual = [by_company.get(table.company, table) for table in drawn]
    if all(table in usual for table in stored if table.totals):
        return usual
    unseated, kept = {identity(name): name for table in drawn for name in table.people}, []
    for table in stored:
        if table.company <= unseated.keys():
            kept.append(table)
            unseated = {key: name for key, name in unseated.items() if key not in table.company}
    free = [table for table in drawn if table.table not in (other.table for other in kept)]
    if len(kept + free) != len(drawn) or not 2 * len(free) <= len(unseated) <= 4 * len(free):
        return usual
    rest = list(unseated.values())
    reseated = [replace(table, names=_four(rest[n :: len(free)])) for n, table in enumerate(free)]
    return sorted(kept + reseated, key=lambda table: table.table)


def _misfits(rows: list[GameResult]) -> dict[GameResult, str]:
    name, tables = rows[0].knockout, _stage(rows, 1)
    if not tables:
        return {rows[0]: f"{name} has no tables in stage 1."}
    seen: set[str] = set()
    for table in tables:
        if twice := [person for person in table.people if identity(person) in seen]:
            return {table: f"{twice[0]} is at two tables in stage 1 of {name}."}
        if table.advance != tables[0].advance:
            return {table: f"Advance must be the same for every table in stage 1 of {name}."}
        seen |= table.company
    known = set(_follow(rows).tables)
    return {
        row: f"{listed(row.people)} have a result in stage {row.stage} of {name}, but the earlier "
        "results don't bring them together. Take that result out first, or correct it."
        for row in rows
        if row.totals and row not in known
    }


def _table_count(people: Sequence[str]) -> int:
    return -(-len(people) // 4)


def _regroup(tables: Sequence[GameResult]) -> list[list[str]]:
    """Spread the winners over the next tables, and keep each away from their own runner-up if possible."""
    going = [through(table) for table in tables]
    winners, seconds = [people[0] for people in going], [name for people in going for name in people[1:]]
    size = _table_count(winners + seconds)
    orders = (winners + seconds[turn:] + seconds[:turn] for turn in range(len(seconds) or 1))
    return min(
        ([order[first::size] for first in range(size)] for order in orders),
        key=lambda groups: sum(set(people) <= set(group) for people in going for group in groups),
    )


def _seated(groups: list[list[str]], name: str, stage: int, advance: int) -> list[GameResult]:
    advance = advance if len(groups) > 1 else 1
    return [
        GameResult(_four(group), knockout=name, stage=stage, advance=advance, table=number)
        for number, group in enumerate(groups, 1)
    ]


def _four(people: Sequence[str]) -> tuple[str, ...]:
    return (*people, *[BOT] * (4 - len(people)))
