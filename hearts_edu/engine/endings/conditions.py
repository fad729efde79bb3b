"""What is left of a goal after each trick: True once it is won, False once lost, or else a `Condition`.

A condition remembers only what can still matter to it, so that many lines of play meet in one position.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import product
from math import comb
from typing import NamedTuple, TypeAlias

from hearts_edu.rules import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, SEATS, Card, Seat
from hearts_edu.rules.scoring import ALL_POINTS


class Taking(NamedTuple):
    """A finished trick. Of its cards, only the watched ones need be listed."""

    taker: Seat
    points: int
    cards: tuple[Card, ...]
    hearts_broken: bool


class Condition:
    def after(self, trick: Taking) -> Remainder:
        raise NotImplementedError

    def at_end(self) -> bool:
        """Whether the goal is won if play stops here."""
        raise NotImplementedError

    def watched(self) -> tuple[Card, ...]:
        """The cards that matter for more than their suit, rank and points."""
        return ()

    def won_by_ducking(self, seat: Seat, to_the_end: bool) -> bool:
        """Whether it is enough that `seat` takes no more tricks. False is always safe.

        `to_the_end` says that the goal is judged only after the last trick.
        """
        return False


Remainder: TypeAlias = Condition | bool


@dataclass(frozen=True)
class PointsCap(Condition):
    """`seat` takes more than `cap` of the points still `out`, or doesn't."""

    seat: Seat
    cap: int
    out: int
    exceeded: bool

    def settled(self) -> Remainder:
        if self.cap < 0:
            return self.exceeded
        return self if self.cap < self.out else not self.exceeded

    def after(self, trick: Taking) -> Remainder:
        cap = self.cap - trick.points if trick.taker is self.seat else self.cap
        return PointsCap(self.seat, cap, self.out - trick.points, self.exceeded).settled()

    def at_end(self) -> bool:
        return not self.exceeded

    def won_by_ducking(self, seat: Seat, to_the_end: bool) -> bool:
        return seat is self.seat and not self.exceeded


@dataclass(frozen=True)
class Capture(Condition):
    """`seat` takes `card`, or doesn't. With no card, any trick counts."""

    seat: Seat
    card: Card | None
    wanted: bool

    def after(self, trick: Taking) -> Remainder:
        if self.card is None:
            return self.wanted if trick.taker is self.seat else self
        return (trick.taker is self.seat) == self.wanted if self.card in trick.cards else self

    def at_end(self) -> bool:
        return not self.wanted

    def watched(self) -> tuple[Card, ...]:
        return (self.card,) if self.card else ()

    def won_by_ducking(self, seat: Seat, to_the_end: bool) -> bool:
        return seat is self.seat and not self.wanted


@dataclass(frozen=True)
class MoonStop(Condition):
    """Points go to `seat`, or to two seats. So far only `suspect` has any."""

    seat: Seat
    suspect: Seat | None = None
    out: int = ALL_POINTS

    def after(self, trick: Taking) -> Remainder:
        if not trick.points:
            return self
        if trick.taker is self.seat or self.suspect not in (None, trick.taker):
            return True
        return trick.points < self.out and MoonStop(self.seat, trick.taker, self.out - trick.points)

    def at_end(self) -> bool:
        return False


@dataclass(frozen=True)
class Breaking(Condition):
    wanted: bool

    def after(self, trick: Taking) -> Remainder:
        return self.wanted if trick.hearts_broken else self

    def at_end(self) -> bool:
        return not self.wanted


# The hearts that each seat takes from here, and who takes Q♠ and J♦: None if it is gone or doesn't count.
Share: TypeAlias = tuple[tuple[int, ...], Seat | None, Seat | None]


@dataclass(frozen=True)
class Sharing(Condition):
    """The scoring cards still out fall in one of the `good` ways."""

    good: frozenset[Share]
    hearts: int
    queen: bool
    jack: bool

    @classmethod
    def where(cls, test: Callable[[Share], bool], hearts: int, queen: bool, jack: bool) -> Remainder:
        splits = [(*three, hearts - sum(three)) for three in product(range(hearts + 1), repeat=3)]
        shares = product(
            [split for split in splits if split[3] >= 0],
            SEATS if queen else [None],
            SEATS if jack else [None],
        )
        return cls(frozenset(filter(test, shares)), hearts, queen, jack).settled()

    def _ways(self, seats: int) -> int:
        return comb(self.hearts + seats - 1, seats - 1) * int(seats ** (self.queen + self.jack))

    def settled(self) -> Remainder:
        return bool(self.good) and (len(self.good) == self._ways(4) or self)

    def after(self, trick: Taking) -> Remainder:
        queen, hearts = divmod(trick.points, QUEEN_OF_SPADES.points)
        jack, taker, at = self.jack and JACK_OF_DIAMONDS in trick.cards, trick.taker, trick.taker.number
        good = frozenset(
            (
                (*split[:at], split[at] - hearts, *split[at + 1 :]),
                None if queen else her,
                None if jack else him,
            )
            for split, her, him in self.good
            if split[at] >= hearts and (not queen or her is taker) and (not jack or him is taker)
        )
        return Sharing(good, self.hearts - hearts, self.queen and not queen, self.jack and not jack).settled()

    def at_end(self) -> bool:
        return False

    def watched(self) -> tuple[Card, ...]:
        return (JACK_OF_DIAMONDS,) if self.jack else ()

    def won_by_ducking(self, seat: Seat, to_the_end: bool) -> bool:
        without = sum(not split[seat.number] and seat not in takers for split, *takers in self.good)
        return to_the_end and without == self._ways(3)


@dataclass(frozen=True)
class _Every(Condition):
    parts: tuple[Condition, ...]

    def after(self, trick: Taking) -> Remainder:
        return every(part.after(trick) for part in self.parts)

    def at_end(self) -> bool:
        return all(part.at_end() for part in self.parts)

    def watched(self) -> tuple[Card, ...]:
        return tuple(card for part in self.parts for card in part.watched())

    def won_by_ducking(self, seat: Seat, to_the_end: bool) -> bool:
        return all(part.won_by_ducking(seat, to_the_end) for part in self.parts)


def every(parts: Iterable[Remainder]) -> Remainder:
    unsettled = []
    for part in parts:
        if part is False:
            return False
        if isinstance(part, Condition):
            unsettled.append(part)
    return _Every(tuple(unsettled)) if unsettled else True
