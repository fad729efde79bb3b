"""Noticing a moon attempt, and stopping it."""

from __future__ import annotations

from hearts_edu.players.table_facts import is_last, is_master, lone_taker, of, other_than, winners
from hearts_edu.players.tactic import tactic
from hearts_edu.rules import HEARTS, QUEEN_OF_SPADES, Card, Seat, View


def moon_threat(view: View, hearts: int = 3, run: int = 3) -> Seat | None:
    """Another seat that has every point so far, and either several hearts or a run of tricks."""
    taker = lone_taker(view)
    if taker is None or taker is view.seat:
        return None
    points = view.points[taker]
    if (points - 13 if QUEEN_OF_SPADES in view.played and points >= 13 else points) >= hearts:
        return taker
    return taker if [trick.taker for trick in view.tricks[-run:]].count(taker) == run else None


@tactic(
    "One player has every point so far. Get a heart to someone else, or risk 26.", "play", "stopping a moon"
)
def stop_the_moon(view: View, hearts: int = 3, run: int = 3) -> Card | None:
    threat, trick = moon_threat(view, hearts, run), view.trick
    if threat is None:
        return None
    held = of(view.legal_cards, HEARTS)
    if not trick.cards:
        return next((card for card in held if is_master(view, card)), None)
    has_played = threat not in trick.waiting
    if has_played and trick.taker is not threat:
        # Someone else is taking this trick, so one heart on it does the job.
        return held[-1] if held and trick.suit is not HEARTS else None
    winning = other_than(winners(view), QUEEN_OF_SPADES)
    if not winning or QUEEN_OF_SPADES in trick.cards or (is_last(view) and not trick.points):
        return None
    return winning[-1] if has_played or (trick.points and is_master(view, winning[-1])) else None


@tactic(
    "One player has every point so far. Keep the cards that can win a trick from them.",
    "play",
    "stopping a moon",
)
def keep_a_stopper(view: View, hearts: int = 3, run: int = 3) -> list[Card] | None:
    if not view.trick.cards or moon_threat(view, hearts, run) is None:
        return None
    keep = []
    for suit in dict.fromkeys([card.suit for card in view.legal_cards]):
        held, out = of(view.hand, suit), of(view.unseen, suit)
        bigger = len([card for card in out if card.rank > held[-1].rank])
        # A stopper needs a small card to play under each bigger one.
        if bigger < min(len(held), len(out)):
            keep += held[-1:] if suit is view.trick.suit else held[-1 - bigger :]
    return [card for card in view.legal_cards if card not in keep]
