"""The ladder and the league."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from statistics import fmean
from typing import Any, NamedTuple

from openskill.models import PlackettLuce

from hearts_edu.club.results import BOT, GameResult, identity, places

_LEAGUE_POINTS = (3, 2, 1, 0)
_FIRST_RATING, _SCALE = 1000, 40


class Rung(NamedTuple):
    place: int
    name: str
    rating: int
    change: int  # in their last game
    games: int


class ClubStanding(NamedTuple):
    place: int
    name: str
    points: float
    games: int
    wins: int  # a shared first place counts
    average_total: float


class Chart(NamedTuple):
    """Standings as text, for a page or a terminal."""

    headings: list[str]
    rows: list[list[str]]
    note: str


def ladder(results: Iterable[GameResult]) -> list[Rung]:
    """Ratings from the order in which the people finished each game. Bots are left out."""
    model = PlackettLuce()
    skills: dict[str, Any] = defaultdict(model.rating)
    history: dict[str, list[int]] = defaultdict(lambda: [_FIRST_RATING])
    for result in results:
        if result.is_finished:
            totals = result.people_totals
            ranks = [float(place) for place in places(list(totals.values()))]
            rated = model.rate([[skills[name]] for name in totals], ranks=ranks)
            for name, (skill,) in zip(totals, rated, strict=True):
                skills[name] = skill
                # The ordinal is a cautious estimate, so one lucky game doesn't top the ladder.
                history[name].append(round(_FIRST_RATING + _SCALE * skill.ordinal()))
    order = places([-ratings[-1] for ratings in history.values()])
    rungs = [
        Rung(place, name, ratings[-1], ratings[-1] - ratings[-2], len(ratings) - 1)
        for place, (name, ratings) in zip(order, history.items(), strict=True)
    ]
    return sorted(rungs, key=lambda rung: (rung.place, identity(rung.name)))


def league(results: Iterable[GameResult]) -> list[ClubStanding]:
    """Points for each place, bots included. Of people level on points, the one with fewer games is ahead."""
    played: dict[str, list[tuple[float, bool, int]]] = defaultdict(list)
    for result in results:
        if result.is_finished:
            ranking = result.ranking
            order = places([total for _, total in ranking])
            for (name, total), place in zip(ranking, order, strict=True):
                shared = _LEAGUE_POINTS[place - 1 : place - 1 + order.count(place)]
                played[name].append((fmean(shared), place == 1, total))
    played.pop(BOT, None)
    lines = []
    for name, games in played.items():
        points, wins, totals = zip(*games, strict=True)
        lines.append(ClubStanding(0, name, sum(points), len(games), sum(wins), fmean(totals)))
    order = places([(-line.points, line.games) for line in lines])
    placed = [line._replace(place=place) for line, place in zip(lines, order, strict=True)]
    return sorted(placed, key=lambda line: (line.place, identity(line.name)))


def ladder_chart(results: Iterable[GameResult]) -> Chart:
    rungs = ladder(results)
    return Chart(
        ["Place", "Player", "Rating", "Last game", "Games"],
        [
            [place, rung.name, str(rung.rating), f"{rung.change:+}", str(rung.games)]
            for place, rung in zip(_labels([rung.place for rung in rungs]), rungs, strict=True)
        ],
        f"Everyone starts on {_FIRST_RATING}. Finishing ahead of a stronger player earns more, and bots "
        "don't count. A rating is cautious at first, so it tends to rise as you play more games.",
    )


def league_chart(results: Iterable[GameResult]) -> Chart:
    lines = league(results)
    return Chart(
        ["Place", "Player", "Points", "Games", "Wins", "Average total"],
        [
            [place, s.name, f"{s.points:g}", str(s.games), str(s.wins), f"{s.average_total:.1f}"]
            for place, s in zip(_labels([line.place for line in lines]), lines, strict=True)
        ],
        "A game gives 3 league points to the smallest total, then 2, 1 and 0. Tied players share the points "
        "for their places. Of two people level on points, the one with fewer games is ahead.",
    )


def _labels(order: list[int]) -> list[str]:
    return [f"{place}=" if order.count(place) > 1 else str(place) for place in order]
