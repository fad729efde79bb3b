"""Keeping the list of results in step with its knockouts, as games are added and corrected."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from hearts_edu.club.knockout import knockouts, with_faults
from hearts_edu.club.results import LIVE_GAME, GameResult, identity
from hearts_edu.rules.words import counted, listed


def faults(results: Sequence[GameResult]) -> dict[int, str]:
    """What is wrong with each bad row, and what follows from it, by the game's number."""
    said = {}
    for number, result in enumerate(results, 1):
        if result.fault:
            which = f"Game {number}" + (f" ({result.place})" if result.place else "")
            effects = ["isn't counted"] if result.unread else []
            effects += [f"holds up {result.knockout}"] if result.knockout else []
            said[number] = f"{which} {listed(effects)}: {result.fault}"
    return said


def is_one_game(one: GameResult, other: GameResult) -> bool:
    """The same names and totals, unless a live room has told the two apart."""
    marks = {dict(game.extras).get(LIVE_GAME) for game in (one, other)} - {None}
    return one.fingerprint == other.fingerprint and len(marks) < 2


def index_of(results: Sequence[GameResult], number: int) -> int:
    if not 1 <= number <= len(results):
        raise ValueError(f"There is no game {number}. The club has {counted(len(results), 'game')}.")
    return number - 1


def check_none_under_way(results: Sequence[GameResult]) -> None:
    for number, result in enumerate(results, 1):
        if result.knockout and result.fault:
            raise ValueError(f"{result.knockout} is held up by game {number}. Correct that game first.")
    if (earlier := knockouts(results)) and not earlier[-1].champion:
        raise ValueError(f"{earlier[-1].name} isn't over. Finish it or call it off first.")


def ordinary(result: GameResult) -> GameResult:
    written = result.written._replace(knockout="", stage="", advance="", table="")
    return replace(written.kept(), extras=result.extras)


def renamed(results: Sequence[GameResult], old: GameResult, new: GameResult) -> list[GameResult]:
    """A name that is put right at one table of a knockout is put right at the others."""
    entrants = {person for r in results if r.knockout == old.knockout for person in r.company}
    gone = old.company - new.company
    come = [name for name in new.people if identity(name) not in old.company]
    if len(gone) != 1 or len(come) != 1 or identity(come[0]) in entrants:
        return list(results)
    return [
        replace(r, names=tuple(come[0] if identity(name) in gone else name for name in r.names))
        if r.knockout == old.knockout
        else r
        for r in results
    ]


def release_later_games(results: list[GameResult], corrected: GameResult) -> list[str]:
    """Later games that the correction has undone were still played, so they become ordinary ones."""
    said = []
    for at, result in enumerate(with_faults(results)):
        if result.fault and result.knockout == corrected.knockout and result.stage > corrected.stage:
            results[at] = ordinary(result)
            said.append(
                f"That changes who goes through, so the game between {listed(result.people)} is no longer "
                f"part of {result.knockout}. It still counts, as an ordinary game."
            )
    return said


def numbered(results: list[GameResult]) -> list[GameResult]:
    """With a number for each knockout's table, so that its row can move. Format 1 has none."""
    numbers = {
        table: number
        for knockout in knockouts(results)
        for stage in knockout.stages
        for number, table in enumerate(stage, 1)
    }
    return [replace(r, table=numbers.get(r, r.table)) if r.knockout else r for r in results]


def tidied(results: Sequence[GameResult]) -> tuple[GameResult, ...]:
    """With each name in its first spelling, and a row for just those knockout tables that are now known."""
    spellings: dict[str, str] = {}
    spelled = []
    for result in results:
        names = tuple(spellings.setdefault(identity(name), name) for name in result.names)
        spelled.append(result if names == result.names else replace(result, names=names))
    spelled = with_faults(spelled)
    sound = knockouts(spelled)
    followed = {knockout.name for knockout in sound}
    tables = dict.fromkeys(table for knockout in sound for table in knockout.tables)
    kept = [result for result in spelled if result.knockout not in followed or result in tables]
    present = {result for result in kept if result.knockout}
    return (*kept, *(table for table in tables if table not in present))
