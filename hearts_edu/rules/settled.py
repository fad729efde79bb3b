"""When no card that is left can change a deal's scores.

This reads all four hands. Telling a player still gives nothing away: it is true only where no choice matters,
so its absence rules out only the layouts in which every card scores the same.
"""

from __future__ import annotations

from collections.abc import Iterator

from hearts_edu.rules.deal import Deal
from hearts_edu.rules.pack import JACK_OF_DIAMONDS, Card
from hearts_edu.rules.position import Position
from hearts_edu.rules.scoring import ALL_POINTS
from hearts_edu.rules.seats import SEATS, Seat


def points_left(position: Position) -> int:
    return ALL_POINTS - sum(position.points.values())


def jack_is_left(position: Position) -> bool:
    return position.rules.jack_of_diamonds and position.taker_of(JACK_OF_DIAMONDS) is None


def is_settled(deal: Deal) -> bool:
    """Whether cards are still to be played, and any legal way to play them gives the same scores."""
    if deal.phase != "play":
        return False
    return not (points_left(deal) or jack_is_left(deal)) or taker_of_the_rest(deal) is not None


def settled_after(deal: Deal) -> int:
    """How many cards had been played when the deal was settled, or all that have been if it isn't yet."""
    settled = (len(position.played) for position in deal.history() if is_settled(position))
    return next(settled, len(deal.played))


def taker_of_the_rest(deal: Deal) -> Seat | None:
    """Who must take this trick, whatever is played, and then holds only cards that nobody can beat."""
    taker = None
    for seat in _takers(deal):
        if seat is None or taker not in (None, seat):
            return None
        taker = seat
    return taker


def _takers(deal: Deal) -> Iterator[Seat | None]:
    """For each way to end this trick, its taker, or None if they could lose a later one."""
    trick = deal.trick
    to_come = [card for seat in trick.waiting for card in deal.hands[seat]]
    holds_trick = trick.top is None or all(map(trick.beats, to_come))
    if holds_trick and _holds_only_winners(deal, trick.taker):
        yield trick.taker
        return
    for card in deal.legal_cards:
        after = deal.play(card)
        if after.trick.cards:
            yield from _takers(after)
        else:
            taker = after.tricks[-1].taker
            yield taker if _holds_only_winners(after, taker) else None


def _holds_only_winners(deal: Deal, seat: Seat) -> bool:
    others = [card for other in SEATS if other is not seat for card in deal.hands[other]]
    return not any(_outranks(theirs, own) for own in deal.hands[seat] for theirs in others)


def _outranks(card: Card, other: Card) -> bool:
    return card.suit is other.suit and card.rank > other.rank
