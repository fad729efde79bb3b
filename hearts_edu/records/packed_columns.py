"""Packed deals' scores and frames, worked out for all at once, with no `Deal` built.

This restates who takes a trick and how points are scored. Its tests hold it to `rules`.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, cached_property
from typing import Any

import numpy as np

from hearts_edu.records import packed
from hearts_edu.rules import JACK_OF_DIAMONDS, PACK, PASSINGS, QUEEN_OF_SPADES, SEATS, SUITS, BySeat, Card
from hearts_edu.rules.legal import breaks_hearts
from hearts_edu.rules.pack import RANK_LETTERS
from hearts_edu.rules.scoring import ALL_POINTS, JACK_SCORE
from hearts_edu.rules.seats import PASS_STEPS

_FOUR = np.arange(4, dtype=np.uint8)
_POINTS = np.array([card.points for card in PACK], np.int8)


def _words(words: Iterable[str | None]) -> np.ndarray:
    """Indexing this shares the strings, where numpy's own kind of text would copy them."""
    return np.array(list(words), object)


_CODES, _SEATS = _words(card.code for card in PACK), _words(seat.value for seat in SEATS)


@cache
def _holdings() -> np.ndarray:
    """A suit's cards as PBN has them, for each of their 13 bits' values."""
    found = [""]
    for letter in RANK_LETTERS:
        found += [letter + smaller for smaller in found]
    return _words(found)


class PackedColumns:
    def __init__(self, deals: packed.PackedDeals) -> None:
        self.rules, self.count = deals.rules, len(deals)
        self.rows = np.frombuffer(deals.data, np.uint8).reshape(-1, packed.SIZE)
        self.cards = self.rows[:, packed.PLAYS :].reshape(-1, 13, 4)
        follows = self.cards // 13 == self.cards[:, :, :1] // 13
        steps = np.where(follows, self.cards, 0).argmax(axis=2).astype(np.uint8)
        self.takers = (self.rows[:, packed.LEADER, None] + steps.cumsum(axis=1, dtype=np.uint8)) % 4
        self.leaders = (self.takers - steps) % 4
        self.took = self.takers[:, :, None] == _FOUR  # by deal, trick and seat
        self.trick_points = _POINTS[self.cards].sum(axis=2, dtype=np.int8)
        self.points = (self.took * self.trick_points[:, :, None]).sum(axis=1)

    def _took(self, card: Card) -> np.ndarray:
        return self.took[(self.cards == card.index).any(axis=2)]

    @cached_property
    def scores(self) -> np.ndarray:
        shot = (self.points == ALL_POINTS).any(axis=1, keepdims=True)
        moon = -self.points if self.rules.moon == "subtract" else ALL_POINTS - self.points
        jack = JACK_SCORE * self.rules.jack_of_diamonds * self._took(JACK_OF_DIAMONDS)
        return np.where(shot, moon, self.points) + jack

    def scores_by_seat(self) -> tuple[BySeat[int], ...]:
        """Deals with the same scores share one object."""
        keys = np.ascontiguousarray(self.scores, np.int8).view(np.int32).ravel()
        _, firsts, which = np.unique(keys, return_index=True, return_inverse=True)
        kinds = [BySeat.of(row) for row in self.scores[firsts].tolist()]
        return tuple(map(kinds.__getitem__, which.tolist()))

    @cached_property
    def _by_seat(self) -> np.ndarray:
        """The card that each seat played to each trick."""
        return np.take_along_axis(self.cards, (_FOUR - self.leaders[:, :, None]) % 4, axis=2)

    def deal_columns(self, names: BySeat[str]) -> dict[str, Any]:
        """Those of `deal_frame` that have values. A 2-D one has a column for each seat."""
        steps = np.array([PASS_STEPS[way] for way in PASSINGS])[self.rows[:, packed.PASSING], None]
        passes, givers = self.rows[:, packed.PASSES : packed.PLAYS].reshape(-1, 4, 3), (_FOUR - steps) % 4
        held = sum(np.int64(1) << self._by_seat[:, trick].astype(np.int64) for trick in range(13))
        gave = (np.int64(1) << passes.astype(np.int64)).sum(axis=2) * (steps > 0)
        dealt = held ^ gave ^ np.take_along_axis(gave, givers, axis=1)
        kinds, which = np.unique(passes @ np.array([52**2, 52, 1]), return_inverse=True)
        words = _CODES[kinds // 52**2] + " " + _CODES[kinds // 52 % 52] + " " + _CODES[kinds % 52]
        passed = np.where(steps > 0, words[which].reshape(-1, 4), None)
        holdings, queen = _holdings(), QUEEN_OF_SPADES.index
        lengths = np.array([len(holding) for holding in holdings])
        suits = [holdings[held >> 13 * place & 8191].ravel() for place in (3, 2, 1, 0)]
        return {
            "deal": np.arange(1, self.count + 1).repeat(4),
            "seat": np.tile(_SEATS, self.count),
            "name": np.tile(_words(names.values()), self.count),
            "score": self.scores,
            "passing": _words(PASSINGS)[self.rows[:, packed.PASSING]].repeat(4),
            "points": self.points,
            "tricks": self.took.sum(axis=1),
            "moon": self.points == ALL_POINTS,
            "took_queen": self._took(QUEEN_OF_SPADES),
            "dealt_queen": dealt >> queen & 1 == 1,
            "held_queen": held >> queen & 1 == 1,
            "hand": _words(map(".".join, zip(*suits, strict=True))),
            "passed": passed,
            "received": np.take_along_axis(passed, givers, axis=1),
            **{
                prefix + suit.plural: lengths[hands >> 13 * place & 8191]
                for prefix, hands in (("", held), ("dealt_", dealt))
                for place, suit in enumerate(SUITS)
            },
        }

    def trick_columns(self) -> dict[str, Any]:
        breaks = np.array([breaks_hearts(card, self.rules) for card in PACK])[self.cards].any(axis=2)
        return {
            "deal": np.arange(1, self.count + 1).repeat(13),
            "trick": np.tile(np.arange(1, 14), self.count),
            "leader": _SEATS[self.leaders],
            "suit": _words(card.suit.plural for card in PACK)[self.cards[:, :, 0]],
            "taker": _SEATS[self.takers],
            "points": self.trick_points,
            "queen": (self.cards == QUEEN_OF_SPADES.index).any(axis=2),
            "hearts_broken": breaks.cumsum(axis=1, dtype=np.int8) > breaks,
            **{seat.value: _CODES[self._by_seat[:, :, seat.number]] for seat in SEATS},
        }
