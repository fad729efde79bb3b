"""True things about a position, as clauses. A reason takes its facts from here."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from hearts_edu.players.table_facts import small_spades
from hearts_edu.rules import QUEEN_OF_SPADES, SEATS, Card, Seat, Suit, View
from hearts_edu.rules.words import counted, listed

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve thirteen".split()  # noqa: SIM905


def the(cards: Card | Iterable[Card], joiner: str = "and") -> str:
    """
    >>> the([Card("KD"), Card("9D")])
    'the K♦ and 9♦'
    """
    return f"the {cards if isinstance(cards, Card) else listed(cards, joiner)}"


def named(choice: Card | Iterable[Card]) -> str:
    return the(choice) if isinstance(choice, Card) else f"passing {the(big_first(choice))}"


def some(number: int, noun: str) -> str:
    """
    >>> some(0, "club"), some(1, "club")
    ('no clubs', 'one club')
    """
    return f"{_NUMBERS[number]} {noun}{'' if number == 1 else 's'}"


def big_first(cards: Iterable[Card]) -> list[Card]:
    """Suit by suit, as a player would read them out."""
    return sorted(cards, key=lambda card: -card.index)


def read_names(names: Mapping[Any, str] | None) -> dict[Seat, str]:
    if names and not hasattr(names, "items"):
        raise ValueError(f"Give names by seat, like {{'N': 'Ann', 'E': 'Bo'}}, not {names!r}.")
    given = {Seat(seat): str(name or "").strip() for seat, name in (names or {}).items()}
    return {seat: given.get(seat) or seat.full_name for seat in SEATS}


class Facts:
    """Callers ask only for what applies. tests/coach/truth.py checks each clause against the whole deal."""

    def __init__(self, view: View, names: Mapping[Any, str] | None = None) -> None:
        self.view, self.names = view, read_names(names)

    def who(self, *seats: Seat) -> str:
        return listed(self.names[seat] for seat in seats)

    def any_of(self, seats: Iterable[Seat]) -> str:
        return listed((self.names[seat] for seat in seats), "or")

    # The hand.

    def holds(self, *cards: Card) -> str:
        return f"you hold {the(cards)}"

    def whole_suit(self, suit: Suit) -> str:
        held = big_first(self.view.hand.of(suit))
        if len(held) <= 2:
            return f"you have only {some(len(held), suit.singular)}"
        return f"your {suit.plural} are {the(held)}"

    def guards(self, *big: Card) -> str:
        count = len(small_spades(self.view.hand))
        them = "them" if len(big) > 1 else "her" if big == (QUEEN_OF_SPADES,) else "it"
        amount = ("only " if count in (1, 2) else "") + some(count, "small spade")
        return f"you hold {the(big_first(big))} with {amount} to guard {them}"

    def cannot_follow(self, also: str = "") -> str:
        assert self.view.trick.suit
        words = f"you have no {self.view.trick.suit.plural}"
        return f"{words}, and {also.removeprefix('you have ')}" if also else words

    # The trick.

    def to_play(self, *seats: Seat) -> str:
        return f"{self.who(*seats)} {'play' if len(seats) > 1 else 'plays'} after you"

    def top(self) -> str:
        return f"{self.who(self.view.trick.taker)}'s {self.view.trick.top} is winning the trick"

    def at_stake(self) -> str:
        trick = self.view.trick
        if QUEEN_OF_SPADES in trick.cards:
            return "the Q♠ is in this trick"
        if trick.points:
            return f"this trick holds {counted(trick.points, 'point')}"
        return f"this trick has no points in it{'' if len(trick.cards) == 3 else ' yet'}"

    # The other hands.

    def still_out(self, *cards: Card) -> str:
        view = self.view
        if len(cards) == 1 and cards[0] in view.passed and view.passed_to:
            return f"{self.who(view.passed_to)} still has {the(cards)} that you passed"
        return f"{'the others still hold' if len(cards) > 1 else 'someone still holds'} {the(cards)}"

    def void(self, seats: Sequence[Seat], suit: Suit) -> str:
        if len(seats) > 1:
            return f"{self.who(*seats)} have run out of {suit.plural}"
        number = next(
            number
            for number, trick in enumerate((*self.view.tricks, self.view.trick), 1)
            if trick.suit is suit and any(s is seats[0] and c.suit is not suit for s, c in trick.plays)
        )
        return f"{self.who(*seats)} had no {suit.plural} on trick {number}"

    def left(self, suit: Suit) -> str:
        out = big_first(self.view.unseen.of(suit))
        if not out:
            return f"nobody else has any {suit.plural}"
        if len(out) == 1:
            return f"the only {suit.singular} that the others hold is {the(out)}"
        if len(out) <= 3:
            return f"the only {suit.plural} that the others hold are {the(out)}"
        amount = f"{'have only' if len(out) < 6 else 'still have'} {some(len(out), suit.singular)}"
        return f"the others {amount} between them"

    def longer(self, suit: Suit, than: Suit) -> str:
        more, fewer = (some(len(self.view.unseen.of(each)), each.singular) for each in (suit, than))
        only = "only " if self.view.unseen.of(than) else ""
        return f"the others hold {more}, but {only}{fewer}"

    def size(self, card: Card, to_lose: bool = False, to_win: bool = False) -> str:
        """How a card in the hand compares with those of its suit that are still out."""
        suit, out = card.suit, self.view.unseen.of(card.suit)
        bigger = big_first(other for other in out if other > card)
        if out and len(bigger) in (0, len(out)):
            return (
                f"your {card} is {'smaller' if bigger else 'bigger'} than any {suit.singular} the others hold"
            )
        if len(out) <= 3:
            return self.left(suit)
        theirs = f"of the others' {some(len(out), suit.singular)}"
        if to_lose or (not to_win and 2 * len(bigger) >= len(out)):
            return f"your {card} is smaller than {_NUMBERS[len(bigger)]} {theirs}"
        return f"your {card} is bigger than {_NUMBERS[len(out) - len(bigger)]} {theirs}"

    def unbeatable(self, *cards: Card) -> str:
        return f"nobody can beat {the(big_first(cards), 'or')} in your hand"

    # The points and the totals.

    def every_point(self, seat: Seat) -> str:
        subject = "you are" if seat is self.view.seat else f"{self.who(seat)} is"
        return f"{subject} the only player with points ({self.view.points[seat]} so far)"

    def standing(self, seat: Seat, other: Seat | None = None) -> str:
        """Why `seat` matters more to the game than `other`."""
        view, name = self.view, self.who(seat)
        assert view.totals
        theirs, mine = view.totals[seat], view.totals[view.seat]
        if not view.low:
            return "all four totals are level, so this deal decides who goes ahead"
        if view.low == (seat,):
            return f"{name} is low (winning the game), with a total of {theirs} to your {mine}"
        if view.low == (view.seat,) and theirs == min(view.totals[each] for each in view.others):
            return f"you are low (winning the game) on {mine}, and {name} is closest on {theirs}"
        if other:
            return (
                f"you have a total of {mine}, "
                f"{name} has {theirs} and {self.who(other)} has {view.totals[other]}"
            )
        if theirs == mine:
            return f"you and {name} are level on {mine}, so points for {name} put you ahead"
        return f"{name} has a total of {theirs} to your {mine}"

    def stake(self) -> str:
        """Why the totals make a gamble worth while, if they do."""
        view = self.view
        if not view.totals or len(view.low) != 1 or view.totals[view.seat] - view.totals[view.low[0]] < 8:
            return ""
        return f"you are {view.totals[view.seat] - view.totals[view.low[0]]} behind {self.who(*view.low)}"

    def race(self) -> str:
        """Where this seat stands beside the best of the others, with the points taken so far."""
        view = self.view
        assert view.totals
        now = {seat: total + view.points[seat] for seat, total in view.totals.items()}
        rival = min(view.others, key=now.__getitem__)
        gap, name = now[rival] - now[view.seat], self.who(rival)
        if gap == 0:
            return f"you are level with {name}"
        return f"you lead {name} by {gap}" if gap > 0 else f"you trail {name} by {-gap}"

    def length(self, suit: Suit) -> str:
        return f"you have {some(len(self.view.hand.of(suit)), suit.singular)} in all"

    def near_the_end(self, seat: Seat) -> str:
        view = self.view
        assert view.totals
        total = view.totals[seat] + view.points[seat]
        subject = "you have" if seat is view.seat else f"{self.who(seat)} has"
        counting = " with this deal's points" if view.points[seat] else ""
        return f"{subject} a total of {total}{counting}, and the game ends at {view.rules.target}"
