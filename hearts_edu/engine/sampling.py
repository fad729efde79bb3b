"""Guesses at the hidden hands that fit a view."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from hearts_edu.engine.boards import cards_in, known_start
from hearts_edu.engine.compiled import layout as at
from hearts_edu.engine.warmup import kernels
from hearts_edu.engine.weights import fitted
from hearts_edu.rules import SEATS, BySeat, Card, Cards, View
from hearts_edu.rules.chance import derive_seed
from hearts_edu.rules.seats import PASS_STEPS


@dataclass(frozen=True)
class Reading:
    """How much to read into what the others have done."""

    passes: bool = True
    tries: int = 8  # each sample is the pick of this many deals
    looseness: float = 0.7  # a card this many points worse than the best is about a third as likely
    whim: float = 0.1  # the chance of any legal card at all


USUAL = Reading()
RULES_ONLY = Reading(passes=False, tries=1, whim=1.0)  # every deal that the rules allow is equally likely


def pass_clue(card: Card, received: Sequence[Card]) -> int:
    """What the cards received say about `card`: how many were of its suit, and whether it is above one."""
    same = [other for other in received if other.suit is card.suit]
    return 2 * len(same) - (card < min(same)) if same else 0


class Sampler:
    """Samples are numbered, and sample n is the same however many are asked for."""

    def __init__(self, view: View, seed: int, reading: Reading = USUAL, aims: Sequence[int] = (0, 0, 0, 0)):
        self.view, self.reading = view, reading
        self._seed = derive_seed("sampler", seed)
        self._start = known_start(view)
        self._start[at.AIM : at.AIM + 4] = aims
        possible = [set(view.possible[seat]) for seat in view.others]
        self._odds = np.array([[card in cards for cards in possible] for card in view.unseen], float).reshape(
            -1, 3
        )
        if reading.passes and view.received and view.passing:
            table = fitted("passes")["odds"][PASS_STEPS[view.passing] - 1]
            clues = [pass_clue(card, view.received) for card in view.unseen]
            self._odds *= table[[card.index for card in view.unseen], clues]

    def boards(self, count: int, first: int = 0) -> np.ndarray:
        view, reading = self.view, self.reading
        # A large odd step keeps each sample's stream of random numbers far from the next one's.
        seeds = np.arange(first, first + count).astype(np.uint64) * np.uint64(0xD1342543DE82EF95)
        has_clues = any(seat is not view.seat for seat, _ in view.plays[1:])
        boards = kernels().sample(
            self._start,
            view.seat.number,
            np.array([card.index for card in view.played], np.int64),
            np.array([card.index for card in view.unseen], np.int64),
            self._odds,
            np.array([view.hand_sizes[seat] for seat in view.others], np.int64),
            fitted("policy")["weights"],
            seeds + np.uint64(self._seed),
            reading.tries if has_clues else 1,
            reading.looseness,
            reading.whim,
        )
        if len(boards) < count:
            raise ValueError("No deal fits this position: someone must have broken a rule. Check the cards.")
        return boards

    def held(self, count: int) -> np.ndarray:
        """A bitboard for each sample and seat. During the pass, these are the hands as dealt."""
        boards = self.boards(count)
        held = boards[:, at.HAND : at.HAND + 4]
        return held | boards[:, at.PASSED : at.PASSED + 4] if self.view.phase == "pass" else held


def sample_hands(view: View, count: int, seed: int = 0, reading: Reading = USUAL) -> list[BySeat[Cards]]:
    """`count` guesses at all four hands as they are now."""
    return [BySeat.of(map(cards_in, hands)) for hands in Sampler(view, seed, reading).held(count)]


def holder_chances(view: View, card: Card | str, samples: int = 400, seed: int = 0) -> BySeat[float]:
    """The chance that each seat holds `card` now."""
    shares = (Sampler(view, seed).held(samples) >> Card(card).index & 1).mean(axis=0)
    return BySeat.of(float(shares[seat.number]) for seat in SEATS)
