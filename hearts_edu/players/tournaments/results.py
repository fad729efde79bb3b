"""What a tournament found."""

from __future__ import annotations

import os
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from hearts_edu.players.custom_players import how_to_see, seen_from_south
from hearts_edu.players.matches import Setback, in_columns, rules_in_words
from hearts_edu.players.tournaments.ratings import Ratings
from hearts_edu.rules import SEATS, Deal, Rules
from hearts_edu.rules.shown import Shown, drawer
from hearts_edu.rules.words import counted, listed
from hearts_edu.support.atomic import check_path
from hearts_edu.support.estimates import Estimate

if TYPE_CHECKING:
    import pandas as pd

# One player at one table. Points, queens and moons are for a deal, so a game has their means.
RESULT = np.dtype(
    [
        *(("number", "i4"), ("player", "i4"), ("points", "f8"), ("wins", "?")),
        *(("queens", "f8"), ("moons", "f8"), ("moves", "i4"), ("fallback", "i4")),
    ]
)


class Fault(NamedTuple):
    """The first time that a player went wrong in one way, and how often it did."""

    player: str
    kind: str  # load, error, illegal, time, memory or crash
    times: int
    cause: str
    number: int | None = None  # of the deal or game, from 1
    seat: str | None = None
    code: str | None = None  # the position's share code

    def __str__(self) -> str:
        again = f" It went wrong in this way {self.times:,} times." if self.times > 1 else ""
        return (
            self.cause + again + (f" {how_to_see(self.code, self.seat)}" if self.code and self.seat else "")
        )


@dataclass(frozen=True, repr=False, eq=False)
class Tournament(Shown):
    """The result of `tournament`. It shows itself as a leaderboard, with 95% intervals."""

    names: tuple[str, ...]
    landmarks: frozenset[str]
    count: int  # of deals, or of games
    unit: str  # "deal" or "game"
    seed: int | str
    rules: Rules
    fallback: str
    tables: np.ndarray  # a row of four RESULTs, from North, for each table
    ratings: Ratings
    setbacks: tuple[Setback, ...]
    mishaps: tuple[Fault, ...]

    def _place(self, player: str) -> int:
        if player not in self.names:
            raise ValueError(f"{player!r} didn't play. The players are {listed(map(repr, self.names))}.")
        return self.names.index(player)

    def margin(self, player: str, against: str | None = None) -> Estimate:
        """Points a deal, or games won in a hundred, less those of `against` (the average of the others)."""
        return self.ratings.margin(self._place(player), None if against is None else self._place(against))

    @cached_property
    def ranking(self) -> list[int]:
        """The players' numbers, best first."""
        return sorted(range(len(self.names)), key=lambda at: -self._lead(self.ratings.margin(at).mean))

    def _lead(self, margin: float) -> float:
        """How far ahead a margin is: more wins are better, and so are fewer points."""
        return margin if self.unit == "game" else -margin

    @cached_property
    def _t(self) -> float:
        return Estimate(0, 1, self.count).margin()

    def _spread(self, margin: Estimate) -> dict[str, float]:
        half = self._t * margin.error
        return {"margin": margin.mean, "margin_low": margin.mean - half, "margin_high": margin.mean + half}

    def verdict(self, margin: Estimate) -> str:
        if abs(margin.mean) <= self._t * margin.error:
            return "too close to call"
        return "wins" if self._lead(margin.mean) > 0 else "loses"

    @property
    def _figures(self) -> list[str]:
        """The fields of a `RESULT` that are reported as they are."""
        by_deal = ["points", "queens", "moons"]
        return ["wins", *by_deal] if self.unit == "game" else by_deal

    def rows(self) -> list[dict[str, Any]]:
        """The leaderboard as plain values. Players with the same margin share a place."""
        results = self.tables.ravel()
        sums = {key: np.bincount(results["player"], results[key]).tolist() for key in RESULT.names or ()}
        places: dict[float, int] = {}
        return [
            {"place": places.setdefault(self.ratings.margin(at).mean, place), "player": self.names[at]}
            | self._spread(self.ratings.margin(at))
            | {key: sums[key][at] / (4 * self.count) for key in self._figures}
            | {"fallback": sums["fallback"][at] / sums["moves"][at]}
            | {"landmark": self.names[at] in self.landmarks}
            for place, at in enumerate(self.ranking, 1)
        ]

    @property
    def table(self) -> pd.DataFrame:
        """The leaderboard."""
        return _frame(self.rows())

    @property
    def pairs(self) -> pd.DataFrame:
        """Who beats whom. `margin` draws on every table, and `margin_when_met` only on those they shared."""
        met, gaps = self.ratings.met, self.ratings.gaps
        return _frame(
            {"player": self.names[one], "against": self.names[other]}
            | self._spread(margin := self.ratings.margin(one, other))
            | {"result": self.verdict(margin), "met": int(met[one, other])}
            | {"margin_when_met": gaps[one, other] / met[one, other] if met[one, other] else np.nan}
            for one in self.ranking
            for other in self.ranking
            if one != other
        )

    @property
    def results(self) -> pd.DataFrame:
        """A row for each player with each hand of each deal, or in each seat of each game."""
        flat, tables = self.tables.ravel(), len(self.tables)
        return _frame(
            {self.unit: flat["number"] + 1, "table": np.arange(1, tables + 1).repeat(4)}
            | {
                "seat": [seat.value for seat in SEATS] * tables,
                "player": np.array(self.names)[flat["player"]],
            }
            | {key: flat[key] for key in self._figures}
            | {"fallback": flat["fallback"] / flat["moves"]}
        )

    @property
    def faults(self) -> pd.DataFrame:
        """A row for each player and each way in which it went wrong, with the first time that it did."""
        frame = _frame(self.mishaps, columns=Fault._fields).astype({"number": "Int64"})
        return frame.rename(columns={"number": self.unit})

    def worst_of(self, player: str) -> list[Setback]:
        place = self._place(player)
        return [one for one in self.setbacks if one.hand.player == place]

    def worst_deals(self, player: str) -> list[Deal]:
        """The ten deals in which `player` did worst beside the others with that hand, seated South."""
        return [seen_from_south(one.deal, one.hand.seat) for one in self.worst_of(player)]

    def figure(self) -> Any:
        """The leaderboard, as a plotly figure."""
        return drawer(self).leaderboard(self)

    def pairs_figure(self) -> Any:
        """Who beats whom, as a plotly figure."""
        return drawer(self).who_beats_whom(self)

    def save(self, path: str | os.PathLike[str], title: str = "Hearts tournament") -> Path:
        """Write one page that works offline: the leaderboard, who beats whom, the faults and worst deals."""
        check_path(path)
        return drawer(self).save(self, path, title)

    @property
    def measure(self) -> str:
        return "games won in a hundred" if self.unit == "game" else "points a deal"

    @property
    def conclusion(self) -> str:
        best, second = (self.names[at] for at in self.ranking[:2])
        lead = self.margin(best, second)
        if self.verdict(lead) != "wins":
            return f"{best} and {second} are too close to tell apart on {counted(self.count, self.unit)}."
        return f"{best} beats {second} by {lead._replace(mean=abs(lead.mean))} {self.measure}."

    @property
    def method(self) -> str:
        better = "More wins" if self.unit == "game" else "Fewer points"
        return (
            f"{self.count:,} {self.unit}s, each played by everyone from all four seats; "
            f"{rules_in_words(self.rules)}; seed {self.seed}. Against the rest is in {self.measure}, and "
            f"allows for who sat with whom. {better} are better, and ± is a 95% interval. "
            f"Fallback is the share of moves that the bot {self.fallback} made for a player."
        )

    def cells(self) -> list[list[str]]:
        """The leaderboard in words, under a row of headings."""
        wins = ["Wins"] if self.unit == "game" else []
        return [
            ["Place", "Player", "Against the rest", *wins, "Points a deal", "Queens", "Moons", "Fallback"]
        ] + [
            [
                str(row["place"]),
                row["player"] + (" (built-in)" if row["landmark"] and "(" not in row["player"] else ""),
                f"{row['margin']:+.2f} ± {row['margin_high'] - row['margin']:.2f}",
                *(f"{row['wins']:.1%}" for _ in wins),
                *(f"{row['points']:.2f}", f"{row['queens']:.1%}", f"{row['moons']:.1%}"),
                f"{max(row['fallback'], 0.001):.1%}" if row["fallback"] else "",
            ]
            for row in self.rows()
        ]

    def __repr__(self) -> str:
        faults = [line for fault in self.mishaps for line in ("", str(fault))]
        return "\n".join([*in_columns(self.cells(), 2), "", self.conclusion, self.method, *faults])


def _frame(data: Any, **options: Any) -> pd.DataFrame:
    import pandas as pd

    return pd.DataFrame(data if isinstance(data, dict) else list(data), **options)
