"""One trick, finished or not."""

from __future__ import annotations

from dataclasses import dataclass

from hearts_edu.rules.pack import Card, Cards, Suit
from hearts_edu.rules.seats import Seat


@dataclass(frozen=True, slots=True, repr=False)
class Trick:
    leader: Seat
    cards: Cards = Cards()  # noqa: RUF009
    top: Card | None = None  # the card that is winning so far

    def add(self, card: Card) -> Trick:
        top = self.top
        if top is None or (card.suit is top.suit and card.rank > top.rank):
            top = card
        return Trick(self.leader, Cards((*self.cards, card)), top)

    @property
    def suit(self) -> Suit | None:
        """The suit led."""
        return self.top.suit if self.top else None

    @property
    def taker(self) -> Seat:
        """Who takes the trick as it stands: the leader, until a card beats theirs."""
        return self.leader.after(self.cards.index(self.top)) if self.top else self.leader

    @property
    def points(self) -> int:
        return self.cards.points

    @property
    def plays(self) -> tuple[tuple[Seat, Card], ...]:
        return tuple([(self.leader.after(place), card) for place, card in enumerate(self.cards)])

    @property
    def waiting(self) -> tuple[Seat, ...]:
        """The seats that have yet to play, in order."""
        return tuple([self.leader.after(place) for place in range(len(self.cards), 4)])

    def beats(self, card: Card) -> bool:
        """Whether `card` would lose to what has been played."""
        return self.top is not None and (card.suit is not self.top.suit or card.rank < self.top.rank)

    def __repr__(self) -> str:
        return f"{self.leader}: {self.cards}"
