"""What every story is told from, and what it consists of."""

from __future__ import annotations

from dataclasses import dataclass

from hearts_edu.coach.contrast import Contrast
from hearts_edu.players.reading import after_me, is_last, may_hold_queen, queen_is_out
from hearts_edu.rules import QUEEN_OF_SPADES, Card, Seat, Suit


@dataclass(frozen=True)
class Story:
    """Three sentences without capitals or stops. `notice` and `idea` don't say which card to choose."""

    theme: str
    notice: str  # what to see in this position
    idea: str  # the tactic, in general words
    why: str  # the choice, and what it does here


class Case:
    """Two legal cards, the first better than the second."""

    def __init__(self, contrast: Contrast) -> None:
        best, rival = contrast.choices
        assert isinstance(best, Card) and isinstance(rival, Card)
        self.best, self.rival, self.contrast, self.say = best, rival, contrast, contrast.say
        self.view = view = contrast.view
        self.trick, self.cause = view.trick, contrast.cause
        self.leading = not view.trick.cards
        self.following = best.suit is view.trick.suit
        self.last, self.behind = is_last(view), after_me(view)
        self.queen_out, self.has_queen = queen_is_out(view), QUEEN_OF_SPADES in view.hand
        self.queen_behind = [seat for seat in self.behind if may_hold_queen(view, seat)]
        # How often each card takes this trick in the playouts.
        self.best_wins, self.rival_wins = contrast.means("trick")
        self.verb = "lead" if self.leading else "play" if self.following else "throw away"

    def out(self, suit: Suit) -> int:
        return len(self.view.unseen.of(suit))

    def held(self, suit: Suit) -> int:
        return len(self.view.hand.of(suit))

    def above(self, card: Card) -> int:
        """How many of the others' cards can beat this one."""
        return len([other for other in self.view.unseen.of(card.suit) if other > card])

    def below(self, card: Card) -> int:
        return self.out(card.suit) - self.above(card)

    def is_big(self, card: Card) -> bool:
        return self.below(card) > self.above(card)

    def is_small(self, card: Card) -> bool:
        return self.above(card) > 0 and self.above(card) >= 2 * self.below(card)

    def void_behind(self, suit: Suit) -> list[Seat]:
        return [seat for seat in self.behind if suit in self.view.voids[seat]]

    def dump(self, seats: list[Seat]) -> str:
        """What these seats could throw on a trick."""
        could = any(may_hold_queen(self.view, seat) for seat in seats)
        return "the Q♠" if could and self.cause == "queen" else "points"
