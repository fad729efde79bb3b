"""Adding games to those that the club has: which are here already, and what to warn of."""

from __future__ import annotations

import re
from collections import Counter, defaultdict, deque
from collections.abc import Sequence
from dataclasses import replace

from hearts_edu.club.knockout import knockouts, through
from hearts_edu.club.results import GameResult, identity
from hearts_edu.rules.words import counted, listed

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MOST_NAMED = 20  # of each kind of warning, in one import


def same_day(one: str, other: str) -> bool:
    """Whether two dates can be one. A spreadsheet rewrites them in its own style, and a blank may be any.

    >>> [same_day("2026-03-04", other) for other in ("4/3/26", "March 4th", "", "2026-04-03", "5 March")]
    [True, True, True, False, False]
    """
    dates = [identity(one), identity(other)]
    if not all(dates):
        return True
    numbers = [[int(n) for n in re.findall(r"\d{1,9}", date)] for date in dates]
    if len({re.sub(r"\d+", "0", date) for date in dates}) == 1:
        return [n % 100 for n in numbers[0]] == [n % 100 for n in numbers[1]]
    for found, date in zip(numbers, dates, strict=True):
        found += [n for n, month in enumerate(_MONTHS, 1) if re.search(rf"\b{month}", date)]
    fewer, more = (Counter(n % 100 for n in found) for found in sorted(numbers, key=len))
    return fewer.total() > 1 and fewer <= more


def merge(results: list[GameResult], games: Sequence[GameResult]) -> str:
    """Add to `results` those of `games` that aren't there, and say what was done."""
    before, twins = list(results), _twins(results, games)
    numbers = {result.fingerprint: n for n, result in enumerate(before, 1) if result.totals}
    added, left_out, alike, doubts = [], [], [], []
    for at, game in enumerate(games):
        if at in twins:
            left_out.append(f"{_named(game)} is game {twins[at] + 1}.")
            continue
        _put(results, replace(game, place=""))
        if game.totals:
            added.append(game)
            if twin := numbers.get(game.fingerprint):
                alike.append(f"{_named(game)} is added, though game {twin} has the same names and totals.")
            numbers.setdefault(game.fingerprint, len(results))
            if doubt := game.doubt:
                doubts.append(f"{_named(game)} is added. {doubt}")
    said = f"Added {counted(len(added), 'game')}."
    if left_out:
        said += f" Left out {len(left_out)} that {'were' if len(left_out) > 1 else 'was'} already here:"
    lines = [said, *_some(left_out, "were already here"), *_some(alike, "repeat a game")]
    return "\n".join([*lines, *_some(doubts, "look mistyped"), *cautions(before, added)])


def cautions(before: Sequence[GameResult], added: Sequence[GameResult]) -> list[str]:
    """Names that may be misspelled, and games that may belong in a knockout."""
    known = {person for result in before for person in result.company}
    new = {identity(name): name for game in added for name in game.people if identity(name) not in known}
    names = list(new.values())
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED} more"]
    said = [f"New to the club: {listed(names)}."] if known and names else []
    friendly = {game.company for game in added if not game.knockout}
    for table in (table for knockout in knockouts(before) for table in knockout.tables):
        if table.company in friendly and not through(table):
            said.append(
                f"If {listed(table.people)} were playing their game in {table.knockout}, give the totals "
                "there too. It will count once."
            )
    return said


def _twins(results: Sequence[GameResult], games: Sequence[GameResult]) -> dict[int, int]:
    """For each game that is here already, where it is. No result stands for two."""
    here: dict[object, dict[str, deque[int]]] = defaultdict(lambda: defaultdict(deque))
    for at, result in enumerate(results):
        if result.totals or result.unread:
            here[result.unread or result.fingerprint][result.date].append(at)
    twins: dict[int, int] = {}
    # The very same date first, or an undated game could take the place of a dated one.
    for is_exact in (True, False):
        for at, game in enumerate(games):
            if at in twins or not (dates := here.get(game.unread or game.fingerprint)):
                continue
            fitting = [game.date] if is_exact else (date for date in dates if same_day(date, game.date))
            if (date := next(iter(fitting), None)) in dates:
                twins[at] = dates[date].popleft()
                if not dates[date]:
                    del dates[date]
    return twins


def _put(results: list[GameResult], game: GameResult) -> None:
    """Add a game, in the place of any row for the same table of the same knockout."""
    key = game.knockout, game.stage, game.company
    for at, other in enumerate(results if game.stage else ()):
        if other.knockout and (other.knockout, other.stage, other.company) == key:
            if not game.totals:
                return
            if other.is_finished:
                raise ValueError(
                    f"{game.knockout} already has another result for {listed(game.people)}: "
                    f"game {at + 1}. Take that one out first."
                )
            game = replace(game, table=results.pop(at).table)
            break
    results.append(game)


def _named(game: GameResult) -> str:
    about = ", ".join(filter(None, [game.place, " ".join(game.date.split())]))
    return f"{game} ({about})" if about else str(game)


def _some(lines: list[str], what: str) -> list[str]:
    more = len(lines) - _MOST_NAMED
    return lines if more < 2 else [*lines[:_MOST_NAMED], f"{more:,} more {what}."]
