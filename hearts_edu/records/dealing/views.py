"""What one seat's view proves about the hands, as limits that can be counted and dealt to."""

from __future__ import annotations

from hearts_edu.records.dealing.counting import Limits
from hearts_edu.rules import PACK, SEATS, Card, Cards, Seat, View, sort_hand

_NONE = 0b01  # a limit's bits when it allows none of its cards


def whole_view(view: View) -> View:
    if not isinstance(view, View):
        raise ValueError(f"Give one seat's view, such as deal.view('S'), not a {type(view).__name__}.")
    if view.phase == "pass" and len(view.hand) < 13:
        # A tactic that is part of the way through a pass sees its picks apart from its hand.
        return view._fresh()._with(hand=sort_hand((*view.hand, *view.passed)), passed=Cards())
    return view


def played_by_seat(view: View) -> dict[Seat, set[Card]]:
    plays = view.plays
    return {seat: {card for player, card in plays if player is seat} for seat in SEATS}


def limits_of(view: View) -> Limits:
    """For each seat, the cards that it can't have had when play began."""
    played = played_by_seat(view)
    barred = {seat: set(PACK).difference(played[seat], view.possible[seat]) for seat in SEATS}
    return {(1 << seat.number, sum(1 << card.index for card in barred[seat])): _NONE for seat in SEATS}
