"""What every story is told from, and what it consists of."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from hearts_edu.coach.contrast import Contrast, verb
from hearts_edu.players.table_facts import BIG_SPADES, after_me, is_last, queen_is_out, risk, small_spades
from hearts_edu.rules import QUEEN_OF_SPADES, SPADES, Card, Seat, Suit


@dataclass(frozen=True)
class Story:
    """Sentences without capitals or stops. `notice` and `idea` don't say which card to choose."""

    theme: str
    notice: str  # what to see in this position
    idea: str  # the tactic, in general words
    why: str  # the choice, and what it does here
    also: str = ""  # for a pass, what it keeps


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
        self.discarding = not self.leading and not self.following
        self.last, self.behind = is_last(view), after_me(view)
        self.queen_out, self.has_queen = queen_is_out(view), QUEEN_OF_SPADES in view.hand
        self.queen_behind = [seat for seat in self.behind if QUEEN_OF_SPADES in view.possible[seat]]
        # The spades in the hand that could still end up in a trick with the queen.
        self.big_spades = [c for c in BIG_SPADES if c in view.hand and QUEEN_OF_SPADES not in view.played]
        # How often each card takes this trick in the playouts.
        self.best_wins, self.rival_wins = contrast.means("trick")
        self.do = f"{verb(view, best)} the {best}"

    def out(self, suit: Suit) -> int:
        return len(self.view.unseen.of(suit))

    def held(self, suit: Suit) -> int:
        return len(self.view.hand.of(suit))

    def above(self, card: Card) -> int:
        """How many of the others' cards can beat this one."""
        return len([other for other in self.view.unseen.of(card.suit) if other > card])

    def below(self, card: Card) -> int:
        return self.out(card.suit) - self.above(card)

    def risk(self, card: Card) -> float:
        return risk(self.view, card)

    def cover(self, card: Card) -> list[Card]:
        """The small cards in the hand that can be played before this one."""
        return [other for other in self.view.hand.of(card.suit) if other < card and self.is_small(other)]

    def guarded(self) -> Card | None:
        """A big card that needs the rival to be played before it, where none needs the best card as much."""
        best, rival = self.best, self.rival
        if rival.suit is best.suit or not self.is_small(rival) or not (big := self.big_over(rival)):
            return None
        own = self.big_over(best) if self.is_small(best) else []
        return big[-1] if not own or len(self.cover(big[-1])) < len(self.cover(own[-1])) else None

    def is_big(self, card: Card) -> bool:
        return self.below(card) > self.above(card)

    def is_small(self, card: Card) -> bool:
        return self.above(card) > 0 and self.above(card) >= 2 * self.below(card)

    def big_over(self, card: Card) -> list[Card]:
        """The big cards in the hand that this one can be played before."""
        return [other for other in self.view.hand.of(card.suit) if other > card and self.is_big(other)]

    def is_sure(self, card: Card) -> bool:
        """Whether this card must take the trick."""
        theirs = [other for seat in self.behind for other in self.view.possible[seat].of(card.suit)]
        return not self.trick.beats(card) and all(other < card for other in theirs)

    def would(self, card: Card) -> str:
        return "would" if self.is_sure(card) else "could"

    def use_of_a_winner(self) -> str:
        """Why the bigger rival is worth keeping."""
        if self.contrast.counts("moon"):
            return "in case you get a chance to shoot the moon (take all 26 points)"
        if self.contrast.counts("their moon"):
            return "in case you need a trick to stop someone taking all 26 points"
        return "to win the lead later, when you want to choose the suit"

    def all_follow(self, suit: Suit) -> bool:
        """Whether those still to play probably all have this suit."""
        holders = [seat for seat in self.view.others if suit not in self.view.voids[seat]]
        return set(self.behind) <= set(holders) and self.out(suit) >= 2 * len(holders) + 1

    def dump(self, seats: Iterable[Seat], suit: Suit) -> str:
        """What these seats might throw on a trick of this suit. Empty if it can't be points."""
        view = self.view
        if not view.tricks and not view.rules.points_on_first_trick:
            return ""
        may = {
            card for seat in seats for card in view.possible[seat] if card.points and card.suit is not suit
        }
        if QUEEN_OF_SPADES in may:
            return "the Q♠" if self.cause == "queen" or len(may) == 1 else "points"
        return "a heart" if may else ""

    def dumpers(self, suit: Suit) -> list[Seat]:
        """Those still to play who have shown out of this suit, and may have points to throw."""
        return [seat for seat in self.behind if suit in self.view.voids[seat] and self.dump([seat], suit)]


def keeping_a_guard(c: Case, why: str) -> Story | None:
    """When the rival is a small spade that a big one needs beside it."""
    is_guard = c.rival.suit is SPADES and c.big_spades and c.rival not in c.big_spades
    is_guard = is_guard and len(small_spades(c.view.hand)) <= 3
    if not is_guard or c.best.suit is SPADES or not c.contrast.counts("queen"):
        return None
    idea = "each small spade lets you follow one spade lead without playing a big one"
    return Story("queen guards", c.say.guards(*c.big_spades), idea, why)


def by_the_numbers(c: Case, theme: str) -> Story:
    """For a gap that the cards in sight don't explain. It says no more than the playouts show."""
    effect = {
        "queen": "leaves you with the Q♠ less often",
        "jack": "wins you the J♦ more often",
        "hearts": "brings you fewer hearts",
        "moon": "does more for your hopes of a moon (all 26 points)",
        "their moon": "does better against a player who tries for all 26 points",
    }.get(c.cause, "sends the points where they help you most")
    idea = "when two cards are alike for this trick, think about which you want to be left with"
    why = f"{c.do}: this trick doesn't show the difference, but over the rest of the deal it {effect}"
    return Story(theme, c.say.whole_suit(c.best.suit), idea, why)
