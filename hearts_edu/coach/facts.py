"""True things about a position, each as data and as words. A reason takes its facts from here."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from hearts_edu.rules import QUEEN, QUEEN_OF_SPADES, SEATS, SPADES, Card, Cards, Seat, Suit, View
from hearts_edu.rules.words import counted, listed

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve thirteen".split()  # noqa: SIM905


@dataclass(frozen=True)
class Fact:
    """`kind` is the name of the `Facts` method that made it, or "playouts: " and what was counted."""

    kind: str
    words: str
    seats: tuple[Seat, ...] = ()
    cards: Cards = Cards()  # noqa: RUF009
    suit: Suit | None = None
    numbers: tuple[float, ...] = ()


def the(cards: Card | Iterable[Card], joiner: str = "and") -> str:
    """
    >>> the([Card("KD"), Card("9D")])
    'the K♦ and 9♦'
    """
    return f"the {cards if isinstance(cards, Card) else listed(cards, joiner)}"


def some(number: int, noun: str) -> str:
    """
    >>> some(0, "club"), some(1, "club")
    ('no clubs', 'one club')
    """
    return f"{_NUMBERS[number]} {noun}{'' if number == 1 else 's'}"


def read_names(names: Mapping[Any, str] | None) -> dict[Seat, str]:
    given = {Seat(seat): str(name or "").strip() for seat, name in (names or {}).items()}
    return {seat: given.get(seat) or seat.full_name for seat in SEATS}


class Facts:
    """Each method returns a clause and notes it in `said`. Callers ask only for what applies."""

    def __init__(self, view: View, names: Mapping[Any, str] | None = None) -> None:
        self.view, self.names = view, read_names(names)
        self.said: list[Fact] = []

    def note(
        self,
        kind: str,
        words: str,
        seats: Iterable[Seat] = (),
        cards: Iterable[Card] = (),
        suit: Suit | None = None,
        numbers: Iterable[float] = (),
    ) -> str:
        self.said.append(Fact(kind, words, tuple(seats), Cards(cards), suit, tuple(numbers)))
        return words

    def who(self, *seats: Seat) -> str:
        return listed(self.names[seat] for seat in seats)

    # The hand.

    def holds(self, *cards: Card) -> str:
        return self.note("holds", f"you hold {the(cards)}", cards=cards)

    def whole_suit(self, suit: Suit) -> str:
        held = sorted(self.view.hand.of(suit), reverse=True)
        if len(held) == 1:
            words = f"{the(held)} is your only {suit.singular}"
        else:
            words = f"your {'only ' if len(held) == 2 else ''}{suit.plural} are {the(held)}"
        return self.note("whole_suit", words, cards=held, suit=suit)

    def guards(self, *big: Card) -> str:
        count = len([card for card in self.view.hand.of(SPADES) if card.rank < QUEEN])
        them = "them" if len(big) > 1 else "her" if big == (QUEEN_OF_SPADES,) else "it"
        amount = ("only " if count in (1, 2) else "") + some(count, "smaller spade")
        return self.note(
            "guards", f"you hold {the(big)} with {amount} to guard {them}", (), big, None, [count]
        )

    def no_big_spade(self) -> str:
        return self.note("no_big_spade", "all your spades are smaller than she is")

    def cannot_follow(self) -> str:
        suit = self.view.trick.suit
        assert suit
        return self.note("cannot_follow", f"you have no {suit.plural}", suit=suit)

    # The trick.

    def first_trick(self) -> str:
        return self.note("first_trick", "points aren't allowed on the first trick")

    def last(self) -> str:
        return self.note("last", "you play last")

    def to_play(self, *seats: Seat) -> str:
        return self.note("to_play", f"{self.who(*seats)} {'play' if seats[1:] else 'plays'} after you", seats)

    def top(self) -> str:
        trick = self.view.trick
        assert trick.top
        words = f"{self.who(trick.taker)}'s {trick.top} is winning the trick"
        return self.note("top", words, [trick.taker], [trick.top])

    def at_stake(self, trick: str = "the trick") -> str:
        points = self.view.trick.points
        words = (
            f"{trick} already holds {counted(points, 'point')}" if points else f"{trick} has no points in it"
        )
        return self.note("at_stake", words, numbers=[points])

    # The other hands.

    def still_out(self, *cards: Card) -> str:
        view = self.view
        if len(cards) == 1 and cards[0] in view.passed and view.passed_to:
            words = f"{self.who(view.passed_to)} still has {the(cards)} that you passed"
            return self.note("still_out", words, [view.passed_to], cards)
        words = f"{'the others still hold' if cards[1:] else 'someone still holds'} {the(cards)}"
        return self.note("still_out", words, cards=cards)

    def void(self, seats: Sequence[Seat], suit: Suit) -> str:
        if seats[1:]:
            return self.note("void", f"{self.who(*seats)} have run out of {suit.plural}", seats, suit=suit)
        number = next(
            number
            for number, trick in enumerate((*self.view.tricks, self.view.trick), 1)
            if trick.suit is suit and any(s is seats[0] and c.suit is not suit for s, c in trick.plays)
        )
        words = f"{self.who(*seats)} had no {suit.plural} on trick {number}"
        return self.note("void", words, seats, suit=suit, numbers=[number])

    def left(self, suit: Suit) -> str:
        count = len(self.view.unseen.of(suit))
        if count:
            amount = f"{'have only' if count < 6 else 'still have'} {some(count, suit.singular)}"
            words = f"the others {amount}{' between them' if count > 1 else ' left'}"
        else:
            words = f"nobody else has any {suit.plural}"
        return self.note("left", words, suit=suit, numbers=[count])

    def beaten_by(self, card: Card) -> str:
        out, suit = self.view.unseen.of(card.suit), card.suit
        bigger = [other for other in out if other > card]
        if not bigger:
            words = f"nobody can beat your {card}"
        elif len(out) == 1:
            words = f"the one {suit.singular} that you can't see beats your {card}"
        elif len(bigger) == len(out):
            words = f"every {suit.singular} the others hold beats your {card}"
        elif len(bigger) <= 2 and 2 * len(bigger) < len(out):
            words = f"only {the(bigger)} can beat your {card}"
        else:
            words = (
                f"{_NUMBERS[len(bigger)]} of the others' {some(len(out), suit.singular)} can beat your {card}"
            )
        return self.note("beaten_by", words, (), [card, *bigger], suit, [len(bigger), len(out)])

    def unbeatable(self, *cards: Card) -> str:
        return self.note("unbeatable", f"nobody can beat your {listed(cards, 'or')}", cards=cards)

    # The points and the totals.

    def no_points_yet(self) -> str:
        return self.note("no_points_yet", "nobody has taken a point yet")

    def every_point(self, seat: Seat) -> str:
        points = self.view.points[seat]
        subject = "you have" if seat is self.view.seat else f"{self.who(seat)} has"
        amount = {1: "the only point", 2: "both points"}.get(points, f"all {points} points")
        return self.note("every_point", f"{subject} taken {amount} so far", [seat], numbers=[points])

    def points_left(self) -> str:
        points = 26 - sum(self.view.points.values())
        words = f"{counted(points, 'point')} {'is' if points == 1 else 'are'} still to be taken"
        return self.note(
            "points_left", words if points else "all the points have been taken", numbers=[points]
        )

    def standing(self, seat: Seat) -> str:
        view, name = self.view, self.who(seat)
        assert view.totals
        theirs, mine = view.totals[seat], view.totals[view.seat]
        if view.low == (seat,):
            words = f"{name} is winning the game, with a total of {theirs} to your {mine}"
        elif view.low == (view.seat,) and theirs == min(view.totals[other] for other in view.others):
            words = f"you are winning the game on {mine}, and {name} is closest on {theirs}"
            return self.note("nearest", words, [seat], numbers=[theirs, mine])
        else:
            words = f"{name} has a total of {theirs} to your {mine}"
            return self.note("totals", words, [seat], numbers=[theirs, mine])
        return self.note("standing", words, [seat], numbers=[theirs, mine])

    def near_the_end(self, seat: Seat) -> str:
        view = self.view
        assert view.totals
        total = view.totals[seat] + view.points[seat]
        counting = ", counting this deal," if view.points[seat] else ""
        words = f"{self.who(seat)} is on {total}{counting} and the game ends at {view.rules.target}"
        return self.note("near_the_end", words, [seat], numbers=[total, view.rules.target])
