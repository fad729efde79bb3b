"""Ways to play a card, good and bad, that experiments set against each other. No built-in bot uses them."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from hearts_edu.players.standing import is_taking, will_take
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
    queen_is_out,
    small_spades,
)
from hearts_edu.players.tactic import situation, tactic
from hearts_edu.rules import CLUBS, DIAMONDS, HEARTS, JACK, QUEEN_OF_SPADES, SPADES, Card, Seat, View


def _exits(view: View) -> list[Card]:
    """The cards that are sure to lose if led: smaller than every card of their suit still out."""
    smallest_out = {card.suit: card.rank for card in view.unseen[::-1]}
    return [card for card in view.hand if card.rank < smallest_out.get(card.suit, 0)]


def _in_places(view: View, places: Sequence[int]) -> tuple[Seat, ...]:
    """The seats in these places by total: 1 is low and 4 is high."""
    assert view.totals
    order = sorted(view.totals, key=view.totals.__getitem__)
    return tuple(Seat(order[place - 1]) for place in places)


@tactic("Duck with your smallest card.", "follow")
def duck_small(view: View) -> Card | None:
    return min(losers(view), default=None)


@tactic("Play your smallest club on the first trick.", "follow")
def small_on_the_first_trick(view: View) -> Card | None:
    return None if view.tricks else min(view.legal_cards)


@tactic("Duck, although you play last to a trick with no points.", "follow")
def duck_when_last(view: View) -> Card | None:
    return max(losers(view), default=None) if is_last(view) and not view.trick.points else None


@tactic("Early on, play from one end of a long suit that has both big and small cards.")
def from_length(view: View, when: str = "leading", pick: Callable[[list[Card]], Card] = max) -> Card | None:
    if situation(view) != when.removesuffix("ing") or not 1 < view.trick_number <= 6 or view.trick.points:
        return None
    for suit in (DIAMONDS, CLUBS):
        held = of(view.legal_cards, suit)
        mixed = len(held) >= 4 and held[0].rank <= 6 and held[-1].rank >= JACK
        if mixed and not any(suit in view.voids[seat] for seat in view.others):
            return pick(held)
    return None


@tactic("Lead the smallest card of your longest suit, if it has four or more and is small.", "lead")
def lead_small_from_length(view: View) -> Card | None:
    longest = max((of(view.legal_cards, suit) for suit in (DIAMONDS, CLUBS, HEARTS)), key=len)
    return longest[0] if len(longest) >= 4 and longest[0].rank <= 6 else None


@tactic("Up to trick 8, save your only exit card, or spend it.")
def only_exit(view: View, when: str = "lead", save: bool = True) -> Card | list[Card] | None:
    if situation(view) != when or not 1 < view.trick_number <= 8:
        return None
    exits, choice = _exits(view), losers(view) if when == "follow" else view.legal_cards
    if len(exits) != 1 or exits[0] not in choice or len(choice) < 2:
        return None
    return other_than(choice, exits[0]) if save else exits[0]


@tactic("From trick 9, lead an exit card, or lead a sure winner.", "lead")
def late_lead(view: View, leave: bool = True) -> Card | None:
    if view.trick_number < 9:
        return None
    plain = other_than(view.legal_cards, QUEEN_OF_SPADES)
    exits, sure = [c for c in _exits(view) if c in plain], [c for c in plain if is_master(view, c)]
    return max(exits if leave else sure) if exits and sure else None


@tactic("Hold on to the queen until trick 10.")
def hold_the_queen(view: View) -> list[Card] | None:
    waiting = can_give_queen(view) and view.trick_number < 10
    return other_than(view.legal_cards, QUEEN_OF_SPADES) if waiting else None


@tactic("While the queen is unplayed, lead a spade below her, or lead another suit.", "lead")
def spade_lead(view: View, push: bool = True, holding: str = "neither") -> Card | list[Card] | None:
    has_catcher = any(card in view.hand for card in QUEEN_CATCHERS)
    held = "queen" if QUEEN_OF_SPADES in view.hand else "ace or king" if has_catcher else "neither"
    small, others = small_spades(view.legal_cards), [c for c in view.legal_cards if c.suit is not SPADES]
    if held != holding or QUEEN_OF_SPADES in view.played or not small or not others:
        return None
    return small[-1] if push else others


@tactic("Play your biggest spade, although the queen may come after you.", "follow")
def risk_a_big_spade(view: View) -> Card | None:
    at_risk = view.trick.suit is SPADES and any(may_hold_queen(view, seat) for seat in after_me(view))
    return max(view.legal_cards) if at_risk else None


@tactic("Discard from a suit that someone else has run out of.", "discard")
def discard_a_void_suit(view: View) -> Card | None:
    gone = {suit for seat in view.others for suit in view.voids[seat]}
    return max((card for card in view.legal_cards if card.suit in gone), default=None)


@tactic("Keep the queen for the players in these places, while she is guarded and there is time.")
def aim_the_queen(view: View, places: Sequence[int] = (1,)) -> Card | list[Card] | None:
    if not can_give_queen(view):
        return None
    # One at a time: asked about both, a small card on top from one would hide that the other must overtake.
    if any(will_take(view, (seat,)) for seat in _in_places(view, places)):
        return QUEEN_OF_SPADES
    guards = len(of(view.hand, SPADES)) - 1 - (view.trick.suit is SPADES)
    can_wait = view.trick_number <= 10 and (guards > 0 or not of(view.unseen, SPADES))
    return other_than(view.legal_cards, QUEEN_OF_SPADES) if can_wait else None


@tactic("With hearts unbroken and the queen out, put a heart on this player's trick, or don't.", "discard")
def first_heart(view: View, place: int = 1, give: bool = True) -> Card | list[Card] | None:
    if view.hearts_broken or not queen_is_out(view) or not is_taking(view, _in_places(view, [place])):
        return None
    hearts = of(view.legal_cards, HEARTS)
    others = other_than(view.legal_cards, *hearts)
    if not hearts or not others or QUEEN_OF_SPADES in view.trick.cards:
        return None
    return hearts[-1] if give else others


@tactic("Lead your smallest card in a suit that low has run out of.", "lead")
def lead_lows_void(view: View) -> Card | None:
    gone = [suit for seat in view.low for suit in view.voids[seat] if of(view.unseen, suit)]
    suited = [card for card in other_than(view.legal_cards, QUEEN_OF_SPADES) if card.suit in gone]
    return min(suited, default=None)


@tactic("Lead your smallest card in a suit in which low still has a big card of yours.", "lead")
def lead_what_you_passed(view: View) -> Card | None:
    if view.passed_to not in view.low or QUEEN_OF_SPADES in view.played:
        return None
    suits = {card.suit for card in view.passed if card.rank >= JACK and card not in view.played} - {SPADES}
    return min((card for card in view.legal_cards if card.suit in suits), default=None)
