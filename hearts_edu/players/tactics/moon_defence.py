"""Noticing a moon attempt, and stopping it."""

from __future__ import annotations

from hearts_edu.players.advice import tactic
from hearts_edu.players.reading import is_last, is_master, lone_taker, of, other_than, winners
from hearts_edu.rules import HEARTS, QUEEN_OF_SPADES, Card, Seat, View


def moon_threat(view: View, hearts: int = 4) -> Seat | None:
    """Another seat that has every point so far, and enough of them to look like a moon."""
    taker = lone_taker(view)
    if taker is None or taker is view.seat:
        return None
    points = view.points[taker]
    return taker if points >= 12 + hearts or hearts <= points < 13 else None


@tactic("One player has every point so far. Take a heart now, or risk 26.", "play", "stopping a moon")
def stop_the_moon(view: View, hearts: int = 4) -> Card | None:
    threat = moon_threat(view, hearts)
    if threat is None:
        return None
    trick = view.trick
    if not trick.cards:
        return next((card for card in of(view.legal_cards, HEARTS) if is_master(view, card)), None)
    shooter_has_played = threat not in trick.waiting
    if shooter_has_played and trick.taker is not threat:
        # Someone else is taking this trick, so one heart on it does the job.
        return max(of(view.legal_cards, HEARTS), default=None) if view.trick.suit is not HEARTS else None
    if trick.points and QUEEN_OF_SPADES not in trick.cards:
        winning = other_than(winners(view), QUEEN_OF_SPADES)
        if winning and (shooter_has_played or is_last(view) or is_master(view, winning[-1])):
            return winning[-1]
    return None


@tactic("One player has every point so far. Keep the card that can stop a moon.", "play", "stopping a moon")
def keep_a_stopper(view: View, hearts: int = 4) -> list[Card] | None:
    if moon_threat(view, hearts) is None or view.legal_cards[0].suit is view.trick.suit:
        return None
    return other_than(view.legal_cards, *of(view.hand, HEARTS)[-1:])
