"""The face-up part of a deal, which every seat knows. `Deal` and `View` both build on it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Self

from hearts_edu.rules.legal import breaks_hearts
from hearts_edu.rules.options import Rules
from hearts_edu.rules.pack import JACK_OF_DIAMONDS, Card, Cards
from hearts_edu.rules.scoring import ALL_POINTS, high_seats, low_seats, score
from hearts_edu.rules.seats import SEATS, BySeat, Seat
from hearts_edu.rules.shown import Shown
from hearts_edu.rules.trick import Trick

NO_POINTS = BySeat.of([0, 0, 0, 0])


@dataclass(frozen=True, repr=False, kw_only=True)
class Position(Shown):
    rules: Rules
    passing: str | None  # None where a record doesn't say: the hands are then those after the pass
    totals: BySeat[int] | None  # before this deal
    phase: str  # "pass", "play", "moon" or "over"
    turn: Seat | None
    trick: Trick  # the one being played; it has no cards outside "play"
    tricks: tuple[Trick, ...] = ()  # the finished ones
    played: Cards = Cards()  # noqa: RUF009
    points: BySeat[int] = NO_POINTS  # hearts and the queen, in finished tricks
    hearts_broken: bool = False
    moon_choice: str | None = None  # what the shooter chose, under moon="choose"

    @property
    def is_over(self) -> bool:
        return self.phase == "over"

    @property
    def trick_number(self) -> int:
        """1 to 13, or 0 during the pass."""
        return 0 if self.phase == "pass" else min(len(self.tricks) + 1, 13)

    @property
    def plays(self) -> tuple[tuple[Seat, Card], ...]:
        """Who played each card so far."""
        return tuple([play for trick in (*self.tricks, self.trick) for play in trick.plays])

    @property
    def low(self) -> tuple[Seat, ...]:
        return low_seats(self.totals)

    @property
    def high(self) -> tuple[Seat, ...]:
        return high_seats(self.totals)

    @property
    def shooter(self) -> Seat | None:
        """Who has taken all 26 points."""
        return next((seat for seat in SEATS if self.points[seat] == ALL_POINTS), None)

    def taker_of(self, card: Card | str) -> Seat | None:
        """Who took `card` in a finished trick."""
        card = Card(card)
        return next((trick.taker for trick in self.tricks if card in trick.cards), None)

    @property
    def scores(self) -> BySeat[int]:
        """What is written down once the deal is over."""
        if not self.is_over:
            raise ValueError("This deal isn't over, so it has no scores yet. `points` has the points so far.")
        return self.scores_if(self.moon_choice or self.rules.moon)

    def scores_if(self, moon: str) -> BySeat[int]:
        """The scores as things stand, were a moon scored by "add" or "subtract"."""
        jack_taker = self.taker_of(JACK_OF_DIAMONDS) if self.rules.jack_of_diamonds else None
        return score(self.points, jack_taker, moon)

    def _with(self, **changes: Any) -> Self:
        # Several times faster than dataclasses.replace, and simulations do little else.
        new = object.__new__(type(self))
        new.__dict__.update(self.__dict__, **changes)
        return new

    def _after(self, card: Card, **changes: Any) -> Self:
        """The position once the player in turn has played `card`, which the caller has checked."""
        trick = self.trick.add(card)
        if card.points and breaks_hearts(card, self.rules):
            changes["hearts_broken"] = True
        played = Cards((*self.played, card))
        if len(trick.cards) < 4:
            return self._with(
                trick=trick, played=played, turn=trick.leader.after(len(trick.cards)), **changes
            )
        taker = trick.taker
        if points := trick.points:
            changes["points"] = self.points.but(taker, self.points[taker] + points)
        new = self._with(
            trick=Trick(taker), tricks=(*self.tricks, trick), played=played, turn=taker, **changes
        )
        if len(played) < 52:
            return new
        if new.shooter and self.rules.moon == "choose":
            return new._with(phase="moon", turn=new.shooter)
        return new._with(phase="over", turn=None)

    def _stage(self) -> str:
        """Where the deal stands, in a few words."""
        if self.phase == "pass":
            return f"passing {self.passing}"
        if self.turn is None:
            return "over, scores " + ", ".join(f"{seat} {score}" for seat, score in self.scores.items())
        if self.phase == "moon":
            return f"{self.turn.full_name} to choose how the moon is scored"
        move = f"play after {self.trick.cards}" if self.trick.cards else "lead"
        return f"trick {self.trick_number}, {self.turn.full_name} to {move}"
