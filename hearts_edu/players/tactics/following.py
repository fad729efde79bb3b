"""Choosing a card of the suit led."""

from __future__ import annotations

from hearts_edu.players.table_facts import (
    after_me,
    can_give_queen,
    is_last,
    is_master,
    jack_is_live,
    losers,
    may_hold_queen,
    other_than,
    queen_is_out,
    small_spades,
    will_follow,
    winners,
)
from hearts_edu.players.tactic import tactic
from hearts_edu.rules import DIAMONDS, HEARTS, JACK, JACK_OF_DIAMONDS, QUEEN_OF_SPADES, SPADES, Card, View


@tactic("Play your smallest card, and hope that someone else plays a bigger one.", "follow", "ducking")
def follow_small(view: View) -> Card:
    return min(view.legal_cards)


@tactic("Drop the queen under a bigger spade: someone else takes her.", "follow", "the queen")
def drop_the_queen(view: View) -> Card | None:
    return QUEEN_OF_SPADES if can_give_queen(view) else None


@tactic("Don't play the queen where she would win the trick herself.", "follow", "the queen")
def hold_back_the_queen(view: View) -> list[Card] | None:
    if QUEEN_OF_SPADES in view.legal_cards and not view.trick.beats(QUEEN_OF_SPADES):
        return other_than(view.legal_cards, QUEEN_OF_SPADES)
    return None


@tactic("The first trick is free of points, so use it to get rid of a big club.", "follow", "first trick")
def use_the_free_trick(view: View) -> Card | None:
    return None if view.tricks or view.rules.points_on_first_trick else max(view.legal_cards)


@tactic("You play last and the trick has no points, so get rid of a big card.", "follow", "playing last")
def win_a_clean_trick(view: View) -> Card | None:
    return max(view.legal_cards) if is_last(view) and not view.trick.points else None


@tactic("Stay under the queen while she may be played after you.", "follow", "the queen")
def stay_under_the_queen(view: View) -> Card | None:
    if view.trick.suit is SPADES and any(may_hold_queen(view, seat) for seat in after_me(view)):
        return max(losers(view) + small_spades(view.legal_cards), default=None)
    return None


@tactic("Nobody after you can have the queen, so get rid of your biggest spade.", "follow", "the queen")
def shed_a_big_spade(view: View) -> Card | None:
    if view.trick.suit is not SPADES or view.trick.points or not queen_is_out(view):
        return None
    return None if any(may_hold_queen(view, seat) for seat in after_me(view)) else max(view.legal_cards)


@tactic("Play a big card early, while everyone can still follow suit.", "follow", "big cards early")
def play_big_early(view: View) -> Card | None:
    suit = view.legal_cards[0].suit
    if suit is HEARTS or view.trick.points or not winners(view) or not will_follow(view, suit):
        return None
    return max(view.legal_cards)


@tactic("Play your biggest card that still loses the trick.", "follow", "ducking")
def duck(view: View) -> Card | None:
    return max(losers(view), default=None)


@tactic("You will take this trick anyway, so use your biggest card.", "follow", "playing last")
def win_with_the_biggest(view: View) -> Card | None:
    sure = is_last(view) or is_master(view, view.legal_cards[0])
    return max(view.legal_cards) if sure else None


@tactic("Take the trick with J♦ in it: the jack is worth -10.", "follow", "jack of diamonds")
def take_the_jack(view: View) -> Card | None:
    if not view.rules.jack_of_diamonds or QUEEN_OF_SPADES in view.trick.cards:
        return None
    winning = other_than(winners(view), QUEEN_OF_SPADES)
    if JACK_OF_DIAMONDS in view.trick.cards:
        return max(winning, default=None)
    if JACK_OF_DIAMONDS in winning and (is_last(view) or is_master(view, JACK_OF_DIAMONDS)):
        return JACK_OF_DIAMONDS
    return None


@tactic("Save J♦, and the diamonds that beat it, until you can win the jack.", "play", "jack of diamonds")
def save_for_the_jack(view: View) -> list[Card] | None:
    if not jack_is_live(view):
        return None
    if JACK_OF_DIAMONDS in view.hand:
        return other_than(view.legal_cards, JACK_OF_DIAMONDS)
    return [card for card in view.legal_cards if card.suit is not DIAMONDS or card.rank < JACK]
