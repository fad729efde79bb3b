"""Choosing a card when you have none of the suit led."""

from __future__ import annotations

from hearts_edu.players.table_facts import QUEEN_CATCHERS, danger, of, queen_is_out
from hearts_edu.players.tactic import tactic
from hearts_edu.rules import HEARTS, QUEEN_OF_SPADES, SPADES, Card, View


@tactic("You can't follow suit, so get rid of the queen.", "discard", "the queen")
def discard_the_queen(view: View) -> Card | None:
    return QUEEN_OF_SPADES if QUEEN_OF_SPADES in view.legal_cards else None


@tactic("Discard A♠ or K♠ before it catches the queen.", "discard", "discarding")
def discard_big_spade(view: View) -> Card | None:
    return next((c for c in QUEEN_CATCHERS if c in view.legal_cards), None) if queen_is_out(view) else None


@tactic("Discard your biggest heart: someone else takes the point.", "discard", "discarding")
def discard_a_heart(view: View) -> Card | None:
    return max(of(view.legal_cards, HEARTS), default=None)


@tactic("Discard your biggest card.", "discard", "discarding")
def discard_big(view: View) -> Card:
    return max(view.legal_cards)


@tactic("Hold on to small spades until the queen has gone: they can't catch her.", "discard", "small spades")
def keep_small_spades(view: View) -> list[Card] | None:
    if QUEEN_OF_SPADES in view.played:
        return None
    return [card for card in view.legal_cards if card.suit is not SPADES]


@tactic("Discard the card that is most likely to take a trick later.", "discard", "discarding")
def discard_danger(view: View) -> Card:
    biggest = {card.suit: card for card in view.legal_cards}.values()
    return max(biggest, key=lambda card: danger(view, card) + 0.15 * (card.suit is HEARTS))
