"""What a careful player reads off the table. Tactics are written in these words."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Iterable

from hearts_edu.rules import (
    ACE_OF_SPADES,
    JACK_OF_DIAMONDS,
    KING_OF_SPADES,
    QUEEN,
    QUEEN_OF_SPADES,
    SEATS,
    SPADES,
    Card,
    Seat,
    Suit,
    View,
)

QUEEN_CATCHERS = (ACE_OF_SPADES, KING_OF_SPADES)
BIG_SPADES = (QUEEN_OF_SPADES, *QUEEN_CATCHERS)


def of(cards: Iterable[Card], suit: Suit | None) -> list[Card]:
    return [card for card in cards if card.suit is suit]


def other_than(cards: Iterable[Card], *unwanted: Card) -> list[Card]:
    return [card for card in cards if card not in unwanted]


def small_spades(cards: Iterable[Card]) -> list[Card]:
    return [card for card in cards if card.suit is SPADES and card.rank < QUEEN]


def queen_is_out(view: View) -> bool:
    """Whether another player still holds her."""
    return QUEEN_OF_SPADES not in view.hand and QUEEN_OF_SPADES not in view.played


def can_give_queen(view: View) -> bool:
    """Whether she can be played now without taking the trick."""
    return QUEEN_OF_SPADES in view.legal_cards and view.trick.beats(QUEEN_OF_SPADES)


def jack_is_live(view: View) -> bool:
    """Whether J♦ scores, and has yet to be played."""
    return view.rules.jack_of_diamonds and JACK_OF_DIAMONDS not in view.played


def is_last(view: View) -> bool:
    return len(view.trick.cards) == 3


def after_me(view: View) -> tuple[Seat, ...]:
    """Who has yet to play to this trick."""
    return view.others[: 3 - len(view.trick.cards)]


def winners(view: View) -> list[Card]:
    """The legal cards that beat the trick so far, from small to big."""
    return [card for card in view.legal_cards if not view.trick.beats(card)]


def losers(view: View) -> list[Card]:
    return [card for card in view.legal_cards if view.trick.beats(card)]


def is_master(view: View, card: Card) -> bool:
    """Whether no card still out can beat this one."""
    return not [other for other in view.unseen if other.suit is card.suit and other.rank > card.rank]


def risk(view: View, card: Card) -> float:
    """The share of the others' cards in its suit that this one beats."""
    out = view.unseen.of(card.suit)
    return sum(other < card for other in out) / max(len(out), 1)


def may_hold_queen(view: View, seat: Seat) -> bool:
    if not queen_is_out(view) or SPADES in view.voids[seat]:
        return False
    return QUEEN_OF_SPADES not in view.passed or seat is view.passed_to


def will_follow(view: View, suit: Suit) -> bool:
    """Whether everyone still to play very likely has a card of this suit."""
    behind = after_me(view)
    return len(of(view.unseen, suit)) >= 2 * len(behind) + 2 and not any(
        suit in view.voids[seat] for seat in behind
    )


def danger(view: View, card: Card) -> float:
    """How likely a card is to be stuck with a late trick: big, with few small cards to play first."""
    suit = card.suit
    out = [other.rank for other in view.unseen if other.suit is suit]
    mine = [held.rank for held in view.hand if held.suit is suit and held.rank <= card.rank]
    # Each time that the suit is led I play my next card up, and the others use up about two small ones.
    exposed = sum([max(0, bisect(out, rank) - 2 * turn) for turn, rank in enumerate(mine)])
    return (exposed / len(mine) + bisect(out, card.rank) / 5) / (len(out) + 1)


def lone_taker(view: View) -> Seat | None:
    """The seat that has taken every point so far, if there is one."""
    points = [*view.points.values()]
    return SEATS[points.index(max(points))] if points.count(0) == 3 else None
