"""Where real chances part from counted ones, and a choice that turns on how a suit splits.

Each survey sets what happened beside the exact odds for the same hand, so its effect is their error.
"""

from __future__ import annotations

from functools import cache

from hearts_edu.lab.playthrough import Seating
from hearts_edu.lab.studies.design import WITH_A_PASS, Fork, Setting, either, queen_is_unplayed, study
from hearts_edu.lab.surveys import Sightings
from hearts_edu.players import card_chances
from hearts_edu.players.table_facts import after_me, is_last, losers, of, queen_is_out, winners
from hearts_edu.records import chance_that, holds
from hearts_edu.records.dealing.odds import all_follow
from hearts_edu.rules import CLUBS, DIAMONDS, PACK, QUEEN_OF_SPADES, SPADES, Deal, Seat, View

_PLAIN_SUITS = (CLUBS, DIAMONDS)
_PLENTY, _FEW = range(5, 14), range(5)  # of a suit's cards, still out


def short_after_the_pass(deal: Deal, table: Seating) -> Sightings:
    # Of a suit that South passed, the odds would have more to go on than its length.
    suits = [suit for suit in _PLAIN_SUITS if not deal.passes[Seat.S].of(suit)]
    hands = dict(deal.history()[0].hands)
    mine = hands.pop(Seat.S)
    return (
        [any(len(hand.of(suit)) < 2 for hand in hands.values()) for suit in suits],
        [1 - float(all_follow(len(mine.of(suit)), 2)) for suit in suits],
    )


@cache
def _odds_for_the_receiver() -> float:
    """They are the same whichever 13 cards South holds, and whichever three were passed."""
    others = [card for card in PACK if card is not QUEEN_OF_SPADES]
    known = holds(Seat.S, others[:13]) & holds(Seat.W, others[13:16])
    return float(chance_that(holds(Seat.W, QUEEN_OF_SPADES), known))


def queen_after_the_pass(deal: Deal, table: Seating) -> Sightings:
    if QUEEN_OF_SPADES in (*deal.dealt[Seat.S], *deal.received(Seat.S)):
        return [], []
    receiver = Seat.S.passes_to(str(deal.passing))
    return [QUEEN_OF_SPADES in deal.history()[0].hands[receiver]], [_odds_for_the_receiver()]


def queen_after_a_discard(deal: Deal, table: Seating) -> Sightings:
    """The deal's first discard on a trick that the queen could have gone to, once that trick is over."""
    discards = (
        (number, seat)
        for number, trick in enumerate(deal.tricks[1:], 2)
        for seat, card in trick.plays
        if seat is not Seat.S and trick.suit not in (card.suit, SPADES)
    )
    if not (first := next(discards, None)):
        return [], []
    position, seat = deal.history()[4 * first[0]], first[1]
    view = position.view(Seat.S)
    if not queen_is_out(view) or QUEEN_OF_SPADES in view.passed:
        return [], []
    return [QUEEN_OF_SPADES in position.hands[seat]], [card_chances(view, QUEEN_OF_SPADES)[seat]]


def take_or_duck(view: View, out: range) -> Fork:
    """When clubs or diamonds are led again, and the queen may be discarded after you, play your biggest."""
    suit = view.trick.suit
    if suit not in _PLAIN_SUITS or is_last(view) or view.trick.points or not queen_is_out(view):
        return None
    is_led_again = any(trick.suit is suit for trick in view.tricks)
    has_shown_out = any(suit in view.voids[seat] for seat in after_me(view))
    if not is_led_again or has_shown_out or len(of(view.unseen, suit)) not in out:
        return None
    return winners(view)[-1:], losers(view)[-1:]


STUDIES = (
    study(
        "short-after-the-pass",
        "Does the pass leave players short of a suit more often than the odds say?",
        "in clubs or diamonds that you didn't pass",
        "by the odds for a fresh deal",
        observe=short_after_the_pass,
        passings=WITH_A_PASS,
        measures="runs_out",
    ),
    study(
        "queen-after-the-pass",
        "Is the player that you passed to less likely to have the queen than the odds say?",
        "after real passes in which you didn't see her",
        "by the odds",
        observe=queen_after_the_pass,
        passings=WITH_A_PASS,
        measures="has_queen",
        yes=-1,
    ),
    study(
        "queen-after-a-discard",
        "Is a player who discards something else less likely to have the queen than the odds say?",
        "after a real discard, past the first trick",
        "by the odds for their void",
        observe=queen_after_a_discard,
        measures="has_queen",
        yes=-1,
    ),
    study(
        "take-or-duck",
        "When clubs or diamonds are led again, with the queen out, should you play your big card?",
        "playing your biggest card to a clean trick, with players still to come",
        "ducking",
        only_while=queen_is_unplayed,
        cases={
            "hold": Setting(
                "with five or more out on a hold deal",
                **either(take_or_duck, "follow", out=_PLENTY),
                passings=("hold",),
            ),
            "pass": Setting(
                "with five or more out after a pass",
                **either(take_or_duck, "follow", out=_PLENTY),
                passings=WITH_A_PASS,
            ),
            "few": Setting("with four or fewer out", **either(take_or_duck, "follow", out=_FEW)),
        },
    ),
)
