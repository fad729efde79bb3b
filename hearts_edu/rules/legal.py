"""Which cards may be played, why the others may not, and what a play therefore gives away."""

from __future__ import annotations

from hearts_edu.rules.options import Rules
from hearts_edu.rules.pack import HEARTS, PACK, QUEEN_OF_SPADES, TWO_OF_CLUBS, Card, Cards
from hearts_edu.rules.trick import Trick
from hearts_edu.rules.words import listed


class IllegalMove(ValueError):
    """A play, pass or choice that the rules forbid. The message names the rule and what is allowed."""


def legal_cards(hand: Cards, trick: Trick, first_trick: bool, broken: bool, rules: Rules) -> Cards:
    if trick.top is not None:
        suit = trick.top.suit
        if following := [card for card in hand if card.suit is suit]:
            return Cards(following)
        if first_trick and not rules.points_on_first_trick:
            return Cards([card for card in hand if not card.points]) or hand
        return hand
    if first_trick:
        return Cards([TWO_OF_CLUBS])
    if broken:
        return hand
    if plain := [card for card in hand if not card.points]:
        if rules.queen_lead_needs_break:
            return Cards(plain)
        return Cards([card for card in hand if card.suit is not HEARTS])
    if QUEEN_OF_SPADES in hand and not rules.hearts_lead_instead_of_queen:
        return Cards([QUEEN_OF_SPADES])
    return hand


def breaks_hearts(card: Card, rules: Rules) -> bool:
    return card.suit is HEARTS or (card is QUEEN_OF_SPADES and rules.queen_breaks_hearts)


def refusal(who: str, card: Card, hand: Cards, legal: Cards, trick: Trick, first_trick: bool) -> str:
    """The sentence for a card that is not among the legal ones."""
    verb = "play" if trick.cards else "lead"
    if card not in hand:
        rule = "it isn't in that hand"
    elif trick.suit and hand.of(trick.suit):
        rule = f"{trick.suit.plural} were led, and a player who has one must follow suit"
    elif trick.suit:
        rule = "no points may be played on the first trick"
    elif first_trick:
        rule = "the first trick starts with the two of clubs"
    elif card is QUEEN_OF_SPADES:
        rule = "under these house rules the queen can't be led until hearts are broken"
    else:
        rule = "hearts aren't broken yet"
    return f"{who} can't {verb} {card}: {rule}. {verb.capitalize()} {listed(legal, 'or')}."


def ruled_out(card: Card, trick: Trick, first_trick: bool, broken: bool, rules: Rules) -> Cards:
    """The cards that a player can't hold, given that they legally played `card` to `trick`."""
    if card.suit is trick.suit or (trick.top is None and (broken or not card.points)):
        return Cards()
    if trick.suit and not (first_trick and card.points):
        return _BY_SUIT[trick.suit]
    return Cards(
        other
        for other in PACK
        if other is not card
        and card not in legal_cards(Cards((card, other)), trick, first_trick, broken, rules)
    )


_BY_SUIT = {card.suit: PACK.of(card.suit) for card in PACK[::13]}
