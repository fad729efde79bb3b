"""What happened in a choice's playouts, and what happens in an average deal."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import product

import numpy as np

from hearts_edu.engine.boards import rule_bits, scores_of
from hearts_edu.engine.compiled import layout as at
from hearts_edu.engine.warmup import kernels
from hearts_edu.engine.weights import fitted
from hearts_edu.engine.winning import win_array
from hearts_edu.rules import BySeat, Rules, View
from hearts_edu.rules.scoring import ALL_POINTS
from hearts_edu.rules.setback import moon_prices

# What a point is worth beside the chance of winning. It decides only once the game is as good as settled.
TIE_BREAK = 2e-5
_LEAST_WORTH = 0.004  # of a point, so that a game that is all but over has no blunders over nothing


@dataclass(frozen=True, eq=False)
class Outcomes:
    """Arrays with an entry for each sampled deal. A seat is given by its number, 0 to 3 from North."""

    view: View
    results: np.ndarray
    shooting: bool  # whether the seat went on to play for the moon

    @property
    def taken(self) -> np.ndarray:
        """Each seat's points: hearts and the queen, the tricks already played included."""
        return self.results[..., :4]

    @cached_property
    def scores(self) -> np.ndarray:
        """Each seat's score. A moon always adds 26 to the others: taking 26 off leaves the same gaps."""
        return scores_of(self.results, self.view.rules)

    @property
    def points(self) -> np.ndarray:
        """This seat's score."""
        return self.scores[..., self.view.seat.number]

    @property
    def setback(self) -> np.ndarray:
        """As `rules.setback` counts it."""
        (own, theirs), shooter = moon_prices(self.view.rules), self.shooter
        repriced = np.where(shooter == self.view.seat.number, own, theirs - ALL_POINTS)
        return self.points + repriced * (shooter >= 0)

    @property
    def win(self) -> np.ndarray:
        """This seat's chance of winning the game afterwards."""
        view = self.view
        return chances_after(self.results, totals_of(view), view.rules)[..., view.seat.number]

    def cost(self, measure: str) -> np.ndarray:
        """What the seat wants little of. "margin" is its score less the mean of the others'."""
        if measure in ("points", "setback"):
            return (self.points if measure == "points" else self.setback).astype(float)
        margin = (4 * self.points - self.scores.sum(axis=-1)) / 3
        return margin if measure == "margin" else np.round(TIE_BREAK * margin, 6) - self.win

    def taker(self, trick_number: int) -> np.ndarray:
        """Who took that trick, 1 to 13."""
        return self.results[..., at.RESULT_TAKERS] >> 2 * (trick_number - 1) & 3

    @property
    def queen_trick(self) -> np.ndarray:
        return self.results[..., at.RESULT_QUEEN_TRICK] + 1

    @property
    def queen_taker(self) -> np.ndarray:
        return self.results[..., at.RESULT_TAKERS] >> 2 * (self.queen_trick - 1) & 3

    @property
    def jack_taker(self) -> np.ndarray:
        return self.results[..., at.RESULT_JACK_TAKER]

    @property
    def hearts(self) -> np.ndarray:
        """How many hearts each seat took."""
        return self.taken - 13 * (self.queen_taker[..., None] == np.arange(4))

    @property
    def shooter(self) -> np.ndarray:
        """Who shot the moon, or -1."""
        return np.where(self.taken.max(axis=-1) == ALL_POINTS, self.taken.argmax(axis=-1), -1)


def totals_of(view: View) -> BySeat[int]:
    if not view.totals:
        raise ValueError("The chance of winning needs the totals, and this deal has none.")
    return view.totals


@cache
def _usual_results(rules: Rules) -> np.ndarray:
    """How deals come out among equal players."""
    return kernels().play_deals(1000, rule_bits(rules), 1, fitted("policy")["weights"], False, 1)


def usual_score(rules: Rules) -> float:
    """An average hand's score among equal players. Moons put it a little above a quarter of the points."""
    return float(scores_of(_usual_results(rules), rules).mean())


def point_worth(view: View) -> float:
    """About how much chance of winning a point costs, so that grades mean the same all through a game."""
    results, me = _usual_results(view.rules), view.seat.number
    swing = chances_after(results, totals_of(view), view.rules)[:, me].std()
    return max(float(swing / scores_of(results, view.rules)[:, me].std()), _LEAST_WORTH)


def chances_after(results: np.ndarray, totals: BySeat[int], rules: Rules) -> np.ndarray:
    """Every seat's chance of winning after each playout."""
    jack_taker = results[..., at.RESULT_JACK_TAKER] if rules.jack_of_diamonds else 0
    return _chances_by_result(totals, rules)[
        jack_taker, _WAY[results[..., 0], results[..., 1], results[..., 2]]
    ]


_SPLITS = np.array([(*three, 26 - sum(three)) for three in product(range(27), repeat=3) if sum(three) <= 26])
_SPLITS = _SPLITS[_SPLITS.max(axis=1) >= 13]  # someone has the queen
_WAY = np.zeros((27, 27, 27), np.int16)
_WAY[tuple(_SPLITS[:, :3].T)] = np.arange(len(_SPLITS))


@lru_cache(maxsize=16)
def _chances_by_result(totals: BySeat[int], rules: Rules) -> np.ndarray:
    """The points can fall in only some two thousand ways, so one table serves a whole deal."""
    results = np.zeros((len(_SPLITS), at.RESULT_SIZE), int)
    results[:, :4] = _SPLITS
    before, tables = np.array(list(totals.values())), []
    for jack_taker in range(4 if rules.jack_of_diamonds else 1):
        results[:, at.RESULT_JACK_TAKER] = jack_taker
        table = win_array(before + scores_of(results, rules, rules.moon), rules)
        if rules.moon == "choose":
            for shooter in range(4):
                (way,) = np.flatnonzero(_SPLITS[:, shooter] == ALL_POINTS)
                (other,) = win_array(before + scores_of(results[way], rules, "subtract"), rules)
                if other[shooter] > table[way, shooter]:
                    table[way] = other
        tables.append(table)
    return np.array(tables)
