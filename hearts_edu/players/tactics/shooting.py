"""Shooting the moon: picking the hand, passing for it, playing it, and giving up."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations

from hearts_edu.players.standing import winners_over_a_moon
from hearts_edu.players.table_facts import is_last, is_master, of, winners
from hearts_edu.players.tactic import tactic
from hearts_edu.rules import HEARTS, PACK, SUITS, Card, View

# The most `weakness` with which to pass for the moon, and to play for it.
_PASS_LIMIT, _PLAY_LIMIT = 5, 4
# Tricks before the first number seldom have points in them. From the second, only a sure moon is begun.
_EARLY, _LATE = 4, 6


def weak_cards(held: Sequence[Card], out: Sequence[Card]) -> list[Card]:
    """The cards of one suit that may be beaten, if it is led from the top. Both lists go small to big."""
    weak: list[Card] = []
    # After about half of the cards out have been led to, nobody else has any left.
    for turn, card in enumerate(held[::-1][: (len(out) + 1) // 2]):
        if len([other for other in out if other.rank > card.rank]) > len(weak) + turn // 2:
            weak.append(card)
    return weak


def weakness(hand: Sequence[Card], out: Sequence[Card]) -> int:
    """How many tricks a moon attempt stands to lose. A weak heart counts double: it can't be lost safely."""
    return sum(
        len(weak_cards(of(hand, suit), of(out, suit))) * (2 if suit is HEARTS else 1) for suit in SUITS
    )


def is_shooting(view: View, stubborn: bool = False) -> bool:
    """Whether to go for the moon now. It is judged afresh at each card, which is how a shooter gives up.

    A stubborn one goes on, however weak its cards, until someone else takes a point.
    """
    mine = view.points[view.seat]
    if sum(view.points.values()) > mine or mine == 26 or winners_over_a_moon(view):
        return False
    if view.trick.points and not winners(view):
        return False
    # With the queen already taken there is less to lose, and late on there is no safe trick to give up.
    allowed = _PLAY_LIMIT + (mine >= 13) - (len(view.tricks) >= _EARLY)
    if len(view.tricks) >= _LATE and not mine:
        allowed = 0
    return stubborn or weakness(view.hand, view.unseen) <= allowed


@tactic("This hand can shoot the moon. Keep its winners, and pass the weak cards.", "pass", "shooting")
def pass_for_the_moon(view: View, stubborn: bool = False) -> Sequence[Card] | None:
    hopeless = not stubborn and sum([card.rank > 10 for card in view.hand]) < 4
    if view.passed or hopeless or winners_over_a_moon(view):
        return None
    # For each suit, the cost of keeping all but its smallest 0 to 3 cards.
    costs = []
    for suit in SUITS:
        held = of(view.hand, suit)
        kept = [held[gone:] for gone in range(min(3, len(held)) + 1)]
        costs.append([weakness(part, [c for c in PACK.of(suit) if c not in part]) for part in kept])
    ways = [(a, b - a - 1, c - b - 1, 5 - c) for a, b, c in combinations(range(6), 3)]
    cost, _, way = min(
        (sum(cost[n] for cost, n in zip(costs, way, strict=True)), way[2], way)
        for way in ways
        if all(n < len(cost) for cost, n in zip(costs, way, strict=True))
    )
    if cost > _PASS_LIMIT and not stubborn:
        return None
    return [card for suit, n in zip(SUITS, way, strict=True) for card in of(view.hand, suit)[:n]]


def _weak_side_cards(view: View) -> list[Card]:
    side = [suit for suit in SUITS if suit is not HEARTS]
    weak = [card for suit in side for card in weak_cards(of(view.hand, suit), of(view.unseen, suit))]
    return [card for card in weak if card in view.legal_cards and not card.points]


@tactic("You are shooting: give up a weak card early, before tricks have points.", "lead", "shooting")
def lose_losers_early(view: View, stubborn: bool = False) -> Card | None:
    if len(view.tricks) > _EARLY or view.hearts_broken or not is_shooting(view, stubborn):
        return None
    return max(_weak_side_cards(view), key=lambda card: len(of(view.unseen, card.suit)), default=None)


@tactic("You are shooting: lead your winners, and keep hearts for last.", "lead", "shooting")
def cash_winners(view: View, stubborn: bool = False) -> Card | None:
    if not is_shooting(view, stubborn):
        return None
    return max(
        view.legal_cards,
        key=lambda card: (
            is_master(view, card),
            card.suit is not HEARTS,
            len(of(view.hand, card.suit)),
            card.rank,
        ),
    )


@tactic("You are shooting: win every trick that may have points in it.", "follow", "shooting")
def win_for_the_moon(view: View, stubborn: bool = False) -> Card | None:
    if not is_shooting(view, stubborn):
        return None
    winning, legal = winners(view), view.legal_cards
    safe_to_lose = not view.trick.points and (is_last(view) or len(view.tricks) < _EARLY)
    if not winning or (safe_to_lose and weak_cards(legal, of(view.unseen, legal[0].suit))):
        return min(legal, key=lambda card: (card.points, card.rank))
    return winning[0] if is_last(view) else winning[-1]


@tactic("You are shooting: discard a weak card, and never a point.", "discard", "shooting")
def discard_for_the_moon(view: View, stubborn: bool = False) -> Card | None:
    if not is_shooting(view, stubborn):
        return None
    plain = [card for card in view.legal_cards if not card.points]
    return min(_weak_side_cards(view) or plain, default=None)
