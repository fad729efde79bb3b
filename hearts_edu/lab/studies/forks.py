"""Choices in the play that advice is about. Each gives the cards that follow it, and those that don't."""

from __future__ import annotations

from hearts_edu.lab.studies.design import Fork
from hearts_edu.players.table_facts import (
    QUEEN_CATCHERS,
    after_me,
    can_give_queen,
    is_last,
    is_master,
    losers,
    may_hold_queen,
    of,
    other_than,
    small_spades,
    will_follow,
    winners,
)
from hearts_edu.rules import CLUBS, DIAMONDS, HEARTS, JACK, QUEEN_OF_SPADES, SPADES, Card, Suit, View


def outside(view: View, *suits: Suit) -> list[Card]:
    """The legal cards of other suits."""
    return [card for card in view.legal_cards if card.suit not in suits]


def and_the_rest(view: View, some: list[Card] | None) -> Fork:
    return (some, other_than(view.legal_cards, *some)) if some else None


def _exits(view: View) -> list[Card]:
    """The cards that are sure to lose if led: smaller than every card of their suit still out."""
    smallest_out = {card.suit: card.rank for card in view.unseen[::-1]}
    return [card for card in view.hand if card.rank < smallest_out.get(card.suit, 0)]


def duck_big(view: View) -> Fork:
    """If you duck, use your biggest loser."""
    under = losers(view)
    if len(under) < 2 or can_give_queen(view):
        return None
    return [under[-1], *winners(view)], [under[0], *winners(view)]


def first_trick(view: View) -> Fork:
    """Play your biggest club on the first trick."""
    return None if view.tricks else (view.legal_cards[-1], view.legal_cards[0])


def clean_trick(view: View, tricks: range) -> Fork:
    """Last to a trick with no points, take it with your biggest card."""
    if not is_last(view) or view.trick.points or view.trick_number not in tricks or can_give_queen(view):
        return None
    return other_than(winners(view), QUEEN_OF_SPADES)[-1:], losers(view)


def from_length(view: View, until: int = 6) -> Fork:
    """Early on, play the top of a long suit that has both big and small cards."""
    if not 1 < view.trick_number <= until or view.trick.points:
        return None
    for suit in (DIAMONDS, CLUBS):
        held = of(view.legal_cards, suit)
        mixed = len(held) >= 4 and held[0].rank <= 6 and held[-1].rank >= JACK
        if mixed and not any(suit in view.voids[seat] for seat in view.others):
            return held[-1], held[0]
    return None


def small_from_length(view: View, length: int = 4, after_the_queen: bool = False) -> Fork:
    """Lead the smallest card of a long suit."""
    if after_the_queen and QUEEN_OF_SPADES not in view.played:
        return None
    longest = max((of(view.legal_cards, suit) for suit in (DIAMONDS, CLUBS, HEARTS)), key=len)
    return (
        (longest[0], outside(view, longest[0].suit))
        if len(longest) >= length and longest[0].rank <= 6
        else None
    )


def short_suit(view: View, most: int = 3) -> Fork:
    """Lead the top of a short suit while everyone can follow."""
    short, long = sorted((of(view.legal_cards, suit) for suit in (CLUBS, DIAMONDS)), key=len)
    if not 0 < len(short) <= most or len(long) == len(short) or not will_follow(view, short[0].suit):
        return None
    return short[-1], long


def only_exit(view: View) -> Fork:
    """Up to trick 8, save your only exit card."""
    exits, choice = _exits(view), losers(view) if view.trick.cards else view.legal_cards
    if not 1 < view.trick_number <= 8 or len(exits) != 1 or exits[0] not in choice:
        return None
    return other_than(choice, exits[0]), exits


def late_lead(view: View) -> Fork:
    """From trick 9, lead an exit card, and not a sure winner."""
    if view.trick_number < 9:
        return None
    plain = other_than(view.legal_cards, QUEEN_OF_SPADES)
    return [card for card in _exits(view) if card in plain], [card for card in plain if is_master(view, card)]


def give_the_queen(view: View) -> Fork:
    """Give the queen away at the first chance."""
    return and_the_rest(view, [QUEEN_OF_SPADES]) if can_give_queen(view) and view.trick_number < 10 else None


def wait_for_a_catcher(view: View) -> Fork:
    """Hold the queen while A♠ or K♠ is out, and a guard is left."""
    is_waiting = any(card in view.unseen for card in QUEEN_CATCHERS) and small_spades(view.hand)
    sides = give_the_queen(view) if is_waiting else None
    return sides and (sides[1], sides[0])


def spade_lead(view: View, holding: str = "neither") -> Fork:
    """While the queen is unplayed, lead a spade below her."""
    has_catcher = any(card in view.hand for card in QUEEN_CATCHERS)
    held = "queen" if QUEEN_OF_SPADES in view.hand else "ace or king" if has_catcher else "neither"
    if held != holding or QUEEN_OF_SPADES in view.played:
        return None
    return small_spades(view.legal_cards), outside(view, SPADES)


def under_the_queen(view: View) -> Fork:
    """Stay under the queen while she may come after you."""
    if view.trick.suit is not SPADES or not any(may_hold_queen(view, seat) for seat in after_me(view)):
        return None
    return small_spades(view.legal_cards), [card for card in winners(view) if card in QUEEN_CATCHERS]


def a_void_suit(view: View, under: int = 0) -> Fork:
    """Discard from a suit that someone else has run out of, if that many of the cards out are smaller."""
    if QUEEN_OF_SPADES in view.legal_cards:
        return None
    gone = {suit for seat in view.others for suit in view.voids[seat]}
    shed = [
        card
        for card in view.legal_cards
        if card.suit in gone and sum([other < card for other in of(view.unseen, card.suit)]) >= under
    ]
    return shed, outside(view, *gone)


def spare_small_spades(view: View) -> Fork:
    """Until the queen has gone, discard no small spade."""
    if QUEEN_OF_SPADES in view.played or QUEEN_OF_SPADES in view.legal_cards:
        return None
    return and_the_rest(view, other_than(view.legal_cards, *small_spades(view.legal_cards)))
