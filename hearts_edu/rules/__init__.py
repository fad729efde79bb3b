"""The rules of Hearts. Immutable, and standard library only."""

from hearts_edu.rules.deal import Deal
from hearts_edu.rules.game import Game
from hearts_edu.rules.legal import IllegalMove
from hearts_edu.rules.options import Rules
from hearts_edu.rules.pack import (
    ACE,
    ACE_OF_SPADES,
    CLUBS,
    DIAMONDS,
    HEARTS,
    JACK,
    JACK_OF_DIAMONDS,
    KING,
    KING_OF_SPADES,
    PACK,
    QUEEN,
    QUEEN_OF_SPADES,
    SPADES,
    SUITS,
    TWO_OF_CLUBS,
    Card,
    Cards,
    CardsLike,
    Suit,
    cards,
    sort_hand,
)
from hearts_edu.rules.seats import PASSINGS, SEATS, BySeat, Seat
from hearts_edu.rules.trick import Trick
from hearts_edu.rules.view import View

__all__ = [
    "ACE",
    "ACE_OF_SPADES",
    "CLUBS",
    "DIAMONDS",
    "HEARTS",
    "JACK",
    "JACK_OF_DIAMONDS",
    "KING",
    "KING_OF_SPADES",
    "PACK",
    "PASSINGS",
    "QUEEN",
    "QUEEN_OF_SPADES",
    "SEATS",
    "SPADES",
    "SUITS",
    "TWO_OF_CLUBS",
    "BySeat",
    "Card",
    "Cards",
    "CardsLike",
    "Deal",
    "Game",
    "IllegalMove",
    "Rules",
    "Seat",
    "Suit",
    "Trick",
    "View",
    "cards",
    "sort_hand",
]
