"""Choosing a card to lead."""

from __future__ import annotations

from hearts_edu.players.table_facts import (
    BIG_SPADES,
    QUEEN_CATCHERS,
    is_master,
    jack_is_live,
    of,
    other_than,
    queen_is_out,
    small_spades,
    will_follow,
)
from hearts_edu.players.tactic import tactic
from hearts_edu.rules import CLUBS, DIAMONDS, HEARTS, JACK_OF_DIAMONDS, QUEEN_OF_SPADES, SPADES, Card, View


@tactic("Lead your smallest card, so that someone else takes the trick.", "lead", "leading")
def lead_small(view: View) -> Card:
    return min(view.legal_cards)


@tactic("Don't lead the queen, or a spade that she can be dropped on.", "lead", "the queen")
def lead_no_big_spade(view: View) -> list[Card] | None:
    if QUEEN_OF_SPADES in view.hand:
        return other_than(view.legal_cards, QUEEN_OF_SPADES)
    return other_than(view.legal_cards, *QUEEN_CATCHERS) if queen_is_out(view) else None


@tactic("Don't lead a suit that only you still hold: you would take the trick.", "lead", "exit cards")
def lead_no_dead_suit(view: View) -> list[Card]:
    live = {card.suit for card in view.unseen}
    return [card for card in view.legal_cards if card.suit in live]


@tactic("Lead J♦ when nothing can beat it: it is worth -10.", "lead", "jack of diamonds")
def cash_the_jack(view: View) -> Card | None:
    if jack_is_live(view) and JACK_OF_DIAMONDS in view.legal_cards and is_master(view, JACK_OF_DIAMONDS):
        return JACK_OF_DIAMONDS
    return None


@tactic("Lead a spade under the queen: it can't catch her, and it forces her out.", "lead", "pushing spades")
def push_spades(view: View) -> Card | None:
    if not queen_is_out(view) or any(card in view.hand for card in QUEEN_CATCHERS):
        return None
    return max(small_spades(view.legal_cards), default=None)


@tactic("Lead the top of a short suit while everyone can follow, to make a void.", "lead", "voids")
def lead_short_suit(view: View) -> Card | None:
    suits = [of(view.legal_cards, suit) for suit in (CLUBS, DIAMONDS)]
    short = [held for held in suits if 0 < len(held) <= 3 and will_follow(view, held[0].suit)]
    return min(short, key=len)[-1] if short else None


@tactic("Don't lead spades while you hold a big one: you would use up its guards.", "lead", "queen guards")
def save_guards(view: View) -> list[Card] | None:
    if QUEEN_OF_SPADES in view.played or not any(card in view.hand for card in BIG_SPADES):
        return None
    return [card for card in view.legal_cards if card.suit is not SPADES]


@tactic("Lead the card that is least likely to take points.", "lead", "leading")
def lead_safely(view: View) -> Card:
    queen = queen_is_out(view)

    def risk(card: Card) -> float:
        out = of(view.unseen, card.suit)
        under = len([other for other in out if other.rank < card.rank])
        holders = len([seat for seat in view.others if card.suit not in view.voids[seat]])
        wins = 1.0 if under == len(out) else (under / len(out)) ** (1 + (len(out) - under) / 3)
        discards = 3 - holders + holders * (1 - 1 / max(holders, 2)) ** len(out)
        cost = 3 * (card.suit is HEARTS) + discards * (5 if queen else 1) + 0.5
        # Rounded, because machines differ in the last digit of a power.
        return round(wins * cost + 0.05 * len(of(view.hand, card.suit)), 8)

    smallest = {card.suit: card for card in view.legal_cards[::-1]}
    return min(smallest.values(), key=risk)
