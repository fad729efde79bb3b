"""Choosing three cards to pass. `view.passed` has those chosen so far, and `view.hand` the rest."""

from __future__ import annotations

from hearts_edu.players.table_facts import QUEEN_CATCHERS, of, small_spades
from hearts_edu.players.tactic import tactic
from hearts_edu.rules import CLUBS, DIAMONDS, HEARTS, JACK, QUEEN_OF_SPADES, SPADES, Card, View


@tactic("Pass your biggest cards: they are the ones that take tricks.", "pass", "passing")
def pass_big_cards(view: View) -> list[Card]:
    return sorted(view.hand, reverse=True)


@tactic("Pass the queen when she has too few guards to outlast the spade leads.", "pass", "queen guards")
def pass_the_queen(view: View, guards: int = 4) -> Card | None:
    short = QUEEN_OF_SPADES in view.hand and len(of(view.hand, SPADES)) - 1 < guards
    return QUEEN_OF_SPADES if short else None


@tactic("Pass A♠ and K♠ when they have few guards: they catch the queen.", "pass", "queen guards")
def pass_big_spades(view: View, guards: int = 4) -> list[Card] | None:
    if QUEEN_OF_SPADES in view.hand or len(small_spades(view.hand)) >= guards:
        return None
    return [card for card in QUEEN_CATCHERS if card in view.hand]


@tactic("Keep your other spades: they are your guards against the queen.", "keep", "small spades")
def keep_guards(view: View) -> list[Card]:
    return of(view.hand, SPADES)


@tactic("Keep your big diamonds: they can win the jack, which is worth -10.", "keep", "jack of diamonds")
def keep_jack_catchers(view: View) -> list[Card] | None:
    return [c for c in of(view.hand, DIAMONDS) if c.rank >= JACK] if view.rules.jack_of_diamonds else None


@tactic("Pass a short suit of big cards: once you have none, you can discard on it.", "pass", "voids")
def pass_for_a_void(view: View) -> list[Card] | None:
    suits = [of(view.hand, suit) for suit in (DIAMONDS, CLUBS)]
    short = [held for held in suits if 0 < len(held) <= 3 - len(view.passed) and held[0].rank > 7]
    return max(short, key=lambda held: held[0].rank - 2 * len(held), default=[])[::-1]


@tactic("Pass big cards that have few small ones under them to duck with.", "pass", "passing")
def pass_exposed_cards(view: View) -> list[Card]:
    def exposure(card: Card) -> int:
        cover = sum([max(0, 9 - held.rank) for held in of(view.hand, card.suit) if held.rank < card.rank])
        return 3 * card.rank - cover + 4 * (card.suit is HEARTS) - 2 * (card.suit is CLUBS)

    return sorted(view.hand, key=exposure, reverse=True)
