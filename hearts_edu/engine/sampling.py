"""Guesses at the hidden hands that fit a view, and at what each seat is playing for."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from hearts_edu.engine.boards import cards_in, known_start
from hearts_edu.engine.compiled import layout as at
from hearts_edu.engine.intents import suspicions
from hearts_edu.engine.warmup import kernels
from hearts_edu.engine.weights import LEVELS, fitted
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
    intents: bool = True  # whether a seat may be going for the moon, or aiming at low


USUAL = Reading()
# Every deal that the rules allow is equally likely.
RULES_ONLY = Reading(passes=False, tries=1, whim=1.0, intents=False)
_ALARM = 4  # times the tries when one other seat has all the points, since a shooter's hand is a rare one


def pass_clue(card: Card, received: Sequence[Card]) -> int:
    """What the cards received say about `card`: how many were of its suit, and whether it is above one."""
    same = [other for other in received if other.suit is card.suit]
    return 2 * len(same) - (card < min(same)) if same else 0


class Sampler:
    """Samples are numbered, and sample n is the same however many are asked for.

    `levels` names the network that reads and plays each other seat. One whose aim is given as playing for
    itself may be sampled as going for the moon, or with `suspect_low`, as aiming at low.
    """

    def __init__(
        self,
        view: View,
        seed: int,
        reading: Reading = USUAL,
        aims: Sequence[int] = (0, 0, 0, 0),
        levels: Sequence[str] = ("strong",) * 4,
        suspect_low: bool = False,
    ):
        self.view, self.reading = view, reading
        self._seed = derive_seed("sampler", seed)
        self._start = known_start(view)
        self._start[at.AIM : at.AIM + 4] = aims
        for seat in view.others:
            self._start[at.LEVEL + seat.number] = LEVELS.index(levels[seat.number])
        # A beginner has no plans.
        planners = [
            seat
            for seat in view.others
            if reading.intents and aims[seat.number] == at.FOR_ITSELF and levels[seat.number] != "beginner"
        ]
        self._suspicions = suspicions(view, planners, suspect_low, reading.passes)
        has_clues = any(seat is not view.seat for seat, _ in view.plays[1:])
        is_alarming = any(view.points[seat] == sum(view.points.values()) > 3 for seat in planners)
        self._tries = reading.tries * (_ALARM if is_alarming else 1) if has_clues else 1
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
        boards = kernels().sample(
            self._start,
            view.seat.number,
            np.array([card.index for card in view.played], np.int64),
            np.array([card.index for card in view.unseen], np.int64),
            self._odds,
            np.array([view.hand_sizes[seat] for seat in view.others], np.int64),
            self._suspicions,
            fitted("intents")["hand"],
            fitted("policy")["weights"],
            seeds + np.uint64(self._seed),
            self._tries,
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

    def moon_chances(self, samples: int = 400) -> BySeat[float]:
        """The chance that each other seat is going for the moon now."""
        return self._shares(self._aims(samples) == at.FOR_THE_MOON)

    def low_chances(self, samples: int = 400) -> BySeat[float]:
        """The chance that each other seat is aiming at low."""
        return self._shares(self._aims(samples) & 3 != 0)

    def _aims(self, samples: int) -> np.ndarray:
        return self.boards(samples)[:, at.AIM : at.AIM + 4]

    def _shares(self, holds: np.ndarray) -> BySeat[float]:
        return BySeat.of(
            0.0 if seat is self.view.seat else float(holds[:, seat.number].mean()) for seat in SEATS
        )


def sample_hands(view: View, count: int, seed: int = 0, reading: Reading = USUAL) -> list[BySeat[Cards]]:
    """`count` guesses at all four hands as they are now."""
    return [BySeat.of(map(cards_in, hands)) for hands in Sampler(view, seed, reading).held(count)]


def holder_chances(view: View, card: Card | str, samples: int = 400, seed: int = 0) -> BySeat[float]:
    """The chance that each seat holds `card` now."""
    shares = (Sampler(view, seed).held(samples) >> Card(card).index & 1).mean(axis=0)
    return BySeat.of(float(shares[seat.number]) for seat in SEATS)


def moon_chances(view: View, samples: int = 400, seed: int = 0) -> BySeat[float]:
    """The chance that each other seat is going for the moon now."""
    return Sampler(view, seed).moon_chances(samples)
