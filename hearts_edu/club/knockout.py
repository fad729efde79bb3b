"""Knockouts. The first stage's tables are the draw, and each later stage follows from the results."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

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
        return f"{listed(going)} {'go' if going[1:] else 'goes'} through{bye}."


def through(table: GameResult) -> list[str]:
    """Who goes on from a table, best first, or nobody yet. A bot never does."""
    if table.is_finished:
        return list(table.people_totals)[: table.advance]
    return table.people if len(table.people) <= table.advance else []


def waiting_table(results: Sequence[GameResult], company: frozenset[str]) -> GameResult | None:
    """The knockout table at which just these people have yet to play, or are tied."""
    return next((r for r in results if r.knockout and r.company == company and not through(r)), None)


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
    """Every knockout among the results, oldest first."""
    names = dict.fromkeys(result.knockout for result in results if result.knockout)
    return [_follow(name, [result for result in results if result.knockout == name]) for name in names]


def _follow(name: str, results: list[GameResult]) -> Knockout:
    tables = [result for result in results if result.stage == 1]
    _check_draw(name, tables, results[0])
    stages = []
    for stage in count(2):
        stages.append(tuple(tables))
        if len(tables) == 1 or not all(map(through, tables)):
            break
        stored = {result.company: result for result in results if result.stage == stage}
        drawn = _seated(_regroup(tables), name, stage, tables[0].advance)
        tables = [stored.get(table.company, table) for table in drawn]
    knockout = Knockout(name, tuple(stages))
    for result in results:
        if result.totals and result not in knockout.tables:
            raise fault(
                result.place,
                f"{listed(result.people)} have a result in stage {result.stage} of {name}, but the earlier "
                "results don't bring them together. Take that result out first.",
            )
    return knockout


def _check_draw(name: str, tables: list[GameResult], first: GameResult) -> None:
    if not tables:
        raise fault(first.place, f"{name} has no tables in stage 1.")
    seen: set[str] = set()
    for table in tables:
        if twice := [person for person in table.people if identity(person) in seen]:
            raise fault(table.place, f"{twice[0]} is at two tables in stage 1 of {name}.")
        if table.advance != tables[0].advance:
            raise fault(table.place, f"Advance must be the same for every table in stage 1 of {name}.")
        seen |= table.company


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
    advance = advance if groups[1:] else 1
    return [
        GameResult((*group, *[BOT] * (4 - len(group))), knockout=name, stage=stage, advance=advance)
        for group in groups
    ]
