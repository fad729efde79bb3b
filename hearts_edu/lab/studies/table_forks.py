"""Choices that turn on the totals. Each gives the cards that follow the advice, and those that don't."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from hearts_edu.lab.studies.design import Fork
from hearts_edu.lab.studies.forks import and_the_rest, outside, spade_lead, under_the_queen
from hearts_edu.players import TACTICS, tactic
from hearts_edu.players.standing import is_taking, will_take
from hearts_edu.players.table_facts import (
    after_me,
    can_give_queen,
    losers,
    of,
    other_than,
    queen_is_out,
    small_spades,
)
from hearts_edu.rules import HEARTS, JACK, QUEEN_OF_SPADES, SPADES, Card, Seat, Suit, View


def _in_places(view: View, places: Sequence[int]) -> tuple[Seat, ...]:
    """The seats in these places by total: 1 is low and 4 is high."""
    assert view.totals
    order = sorted(view.totals, key=view.totals.__getitem__)
    return tuple(Seat(order[place - 1]) for place in places)


def _said(name: str, view: View) -> Any:
    return TACTICS[name].function(view)


def _holding_her(view: View, guards: int, until: int = 10) -> Fork:
    """Another card or the queen, if she would be left with that many guards and there is time."""
    left = len(of(view.hand, SPADES)) - 1 - (view.trick.suit is SPADES)
    if not can_give_queen(view) or view.trick_number > until or (left < guards and of(view.unseen, SPADES)):
        return None
    return other_than(view.legal_cards, QUEEN_OF_SPADES), QUEEN_OF_SPADES


def queen_for(view: View, places: Sequence[int] = (1,), guards: int = 1, until: int = 10) -> Fork:
    """Keep the queen for the players in these places."""
    sides = _holding_her(view, guards, until)
    # One at a time: asked about both, a small card on top from one would hide that the other must overtake.
    return None if not sides or any(will_take(view, (seat,)) for seat in _in_places(view, places)) else sides


@tactic("Keep the queen for the players in these places, while she is guarded and there is time.")
def aim_the_queen(view: View, places: Sequence[int] = (1,)) -> Any:
    if not can_give_queen(view):
        return None
    sides = queen_for(view, places)
    return sides[0] if sides else QUEEN_OF_SPADES


def spare_an_ally(view: View, guards: int = 1) -> Fork:
    """Don't drop the queen under an ally's A♠ or K♠."""
    return None if is_taking(view, view.low) else _holding_her(view, guards)


def spare_highs_lead(view: View, guards: int = 1) -> Fork:
    """Don't give the queen to a high who has led a big card."""
    trick = view.trick
    has_led_big = trick.leader in view.high and trick.taker is trick.leader and trick.cards[0].rank >= 10
    return _holding_her(view, guards) if has_led_big else None


def be_patient(view: View, guards: int = 1) -> Fork:
    """Don't discard the queen on an ally who is leading big cards in a suit that low still follows."""
    trick, (low,) = view.trick, view.low
    is_setting_up = trick.taker is trick.leader is not low and trick.cards[0].rank >= 10
    return _holding_her(view, guards) if is_setting_up and trick.suit not in view.voids[low] else None


def play_big_on_trust(view: View) -> Fork:
    """Play A♠ or K♠ although low comes after you."""
    sides = under_the_queen(view) if view.low[0] in after_me(view) else None
    return sides and (sides[1], sides[0])


def rescue(view: View) -> Fork:
    """Take the points that would end the game with you behind."""
    card = _said("rescue_high", view)
    return (card, losers(view)) if card else None


def no_points_for_high(view: View) -> Fork:
    """Give no points that would end the game with you behind."""
    return and_the_rest(view, _said("protect_high", view))


def spades_at_lows_void(view: View) -> Fork:
    """Lead a small spade after low has run out of them."""
    return spade_lead(view) if SPADES in view.voids[view.low[0]] else None


def mind_the_seating(view: View) -> Fork:
    """Push no spades with low on your right, or when an ally has the queen."""
    sides = spade_lead(view) if _said("mind_the_seating", view) else None
    return sides and (outside(view, SPADES), small_spades(view.legal_cards))


def _live_voids(view: View, seat: Seat) -> list[Suit]:
    return [suit for suit in view.voids[seat] if of(view.unseen, suit)]


def _leading_in(view: View, suits: Sequence[Suit]) -> list[Card]:
    return [card for card in view.legal_cards if card.suit in suits and card is not QUEEN_OF_SPADES]


def avoid_lows_void(view: View) -> Fork:
    """Lead no suit that low has run out of."""
    gone = _live_voids(view, view.low[0])
    return other_than(outside(view, *gone), QUEEN_OF_SPADES), _leading_in(view, gone)


def lead_highs_void(view: View) -> Fork:
    """Lead a suit that high has run out of."""
    gone = _live_voids(view, view.high[0]) if queen_is_out(view) else []
    return _leading_in(view, gone), outside(view, *gone)


def _small_lead(view: View, suits: Sequence[Suit], under: int) -> Fork:
    """The smallest card of one of these suits, if no more than `under` of those out are smaller."""
    for suit in suits:
        held = _leading_in(view, [suit])
        if held and suit not in view.voids[view.low[0]]:
            out = of(view.unseen, suit)
            if out and held[0] < out[-1] and sum([card < held[0] for card in out]) <= under:
                return held[0], outside(view, suit)
    return None


def lead_what_you_passed(view: View, under: int = 13) -> Fork:
    """Lead small in a suit in which low still has a big card of yours."""
    if view.passed_to not in view.low or QUEEN_OF_SPADES in view.played:
        return None
    given = [c for c in view.passed if c.rank >= JACK and c.suit is not SPADES and c not in view.played]
    return _small_lead(view, [card.suit for card in given], under)


def lead_lows_discard(view: View, under: int = 13) -> Fork:
    """Lead small in the suit that low discarded on the first trick."""
    if not view.tricks or QUEEN_OF_SPADES in view.played:
        return None
    return _small_lead(view, [card.suit for seat, card in view.tricks[0].plays if seat in view.low], under)


def no_first_heart(view: View, place: int = 1) -> Fork:
    """With hearts unbroken and the queen out, put no heart on this player's trick."""
    if view.hearts_broken or not queen_is_out(view) or not is_taking(view, _in_places(view, [place])):
        return None
    return outside(view, HEARTS), of(view.legal_cards, HEARTS)


def first_heart_for_high(view: View) -> Fork:
    """With hearts unbroken and the queen out, put a heart on high's trick."""
    sides = no_first_heart(view, place=4)
    return sides and (sides[1], sides[0])
