"""The solver's part in a goal exercise: once the learner gives up a sure way to the goal, it takes over.

Until then the bots play. Where the goal is forced no defence is better than theirs, and where it never was,
the best defence would leave the learner no way to win. An exercise may ask for the solver from its first card
all the same, since a bot often lets the learner off before the second step of a plan is tested.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, reduce
from operator import and_
from typing import NamedTuple

from hearts_edu.course.goals import YOU, Goal, read_phrase
from hearts_edu.engine.endings import MOST_TRICKS, Ending, Target, TooHard, solve, targets
from hearts_edu.rules import Card, Cards, Deal, View

# A learner waits for each proof, so these are below the solver's own limits.
_MOST_POSITIONS = 100_000
_LAST_TRICKS = 5  # of an exercise that is too long to prove from its start


def _targets(start: Deal, view: View) -> dict[str, Callable[..., Target | None]]:
    """What each phrase of a goal still asks at `view`, or None for nothing."""
    taken = view.points[YOU] - start.points[YOU]
    has_trick = any(trick.taker is YOU for trick in view.tricks[len(start.tricks) :])
    return {
        "play": lambda: None,
        "take no points": lambda: targets.at_most(0),
        "take at most NUMBER points": lambda limit: targets.at_most(int(limit) - taken),
        "take a trick": lambda: None if has_trick else targets.take_a_trick(),
        "take no trick": targets.take_no_trick,
        "take CARD": targets.take,
        "avoid CARD": targets.avoid,
        "give CARD to SEAT": targets.give,
        "keep CARD from SEAT": targets.keep_from,
        "shoot the moon": targets.shoot_the_moon,
        "stop the moon": targets.stop_the_moon,
        "break hearts": targets.break_hearts,
        "keep hearts unbroken": targets.keep_hearts_unbroken,
        "win the game": targets.win_the_game,
        "stay in the game": targets.stay_in_the_game,
    }


class Slip(NamedTuple):
    """South's card that gave up a forced goal, and the ending before it."""

    card: Card
    ending: Ending

    @property
    def place(self) -> str:
        return f"{self.card} in trick {self.ending.view.trick_number}"


class Defence:
    """`known` are the hidden cards whose place the learner has been told. They never shift."""

    def __init__(self, start: Deal, goal: Goal, known: Cards) -> None:
        self._start, self._goal, self._known = start, goal, known
        self._last = min(13, len(start.tricks) + goal.tricks)
        self.is_short = self._last - len(start.tricks) <= MOST_TRICKS
        self._first = len(start.tricks) if self.is_short else self._last - _LAST_TRICKS
        self._slips: dict[tuple[Cards, Cards], Slip | None] = {}

    def ending(self, deal: Deal) -> Ending | None:
        """The goal as South sees it at `deal`, where it is still open. None if the solver doesn't apply."""
        # An exercise stops before a shooter chooses, so its game may end otherwise than the solver's.
        is_unsure = deal.rules.moon == "choose" and any("game" in phrase for phrase in self._goal.phrases)
        if deal.phase != "play" or len(deal.tricks) < self._first or is_unsure:
            return None
        view = deal.view(YOU)
        parts = [read_phrase(phrase, _targets(self._start, view)) for phrase in self._goal.phrases]
        if not any(parts):
            return None
        known = {seat: [card for card in self._known if card in deal.hands[seat]] for seat in view.others}
        target, tricks = reduce(and_, filter(None, parts)), self._last - len(deal.tricks)
        return solve(view, target, tricks, known=known, most_positions=_MOST_POSITIONS)

    def forcing_cards(self, deal: Deal) -> Cards:
        with suppress(TooHard):
            if ending := self.ending(deal):
                return ending.forcing_cards
        return Cards()

    def slip(self, deal: Deal) -> Slip | None:
        """The first in the play so far."""
        first = max(len(self._start.played), 4 * self._first)
        for at, (seat, card) in enumerate(deal.plays[first:], first):
            if seat is YOU:
                key = deal.passes[YOU], Cards(deal.played[: at + 1])
                if key not in self._slips:
                    self._slips[key] = self._judged(deal.history()[at], card)
                if slip := self._slips[key]:
                    return slip
        return None

    def _judged(self, before: Deal, card: Card) -> Slip | None:
        with suppress(TooHard):
            ending = self.ending(before) if before.legal_cards[1:] else None
            if ending and not ending.play(card).is_forced and ending.is_forced:
                return Slip(card, ending)
        return None

    def reply(self, deal: Deal, usual: Deal) -> Deal:
        """`deal` after the next card from another seat. `usual` is how the bot would leave it."""
        slip = self.slip(deal)
        return (slip and _defended(slip.ending, deal, usual)) or usual

    def best_reply(self, deal: Deal, usual: Deal) -> Deal:
        """As `reply`, but before any slip too, when it plays so that South can still go wrong."""
        return (self._opening and _defended(self._opening, deal, usual)) or self.reply(deal, usual)

    @property
    def is_forced(self) -> bool:
        """Whether the goal is proved from the start."""
        with suppress(TooHard):
            return bool(self._opening and self._opening.is_forced)
        return False

    @cached_property
    def _opening(self) -> Ending | None:
        return self.ending(self._start)


def _defended(earlier: Ending, deal: Deal, usual: Deal) -> Deal | None:
    """`deal` after the solver's card, or None if that is too hard to find."""
    with suppress(TooHard):
        ending = reduce(Ending.play, deal.played[len(earlier.view.played) :], earlier)
        return ending.defend(deal, prefer=Cards(usual.played[-1:]))
    return None
