"""Exact chances about hidden cards. Every deal that fits what is known counts as equally likely."""

from __future__ import annotations

from fractions import Fraction

from hearts_edu.records.dealing.constraints import ALL_DEALS, Constraint, all_of, holds
from hearts_edu.records.dealing.dealer import ConstraintLike, as_constraint
from hearts_edu.rules import SEATS, View


def chance_that(
    event: ConstraintLike, given: ConstraintLike | None = None, view: View | None = None
) -> Fraction:
    """The chance of `event` among the deals that fit `given`, and that look like `view` from its seat.

    With a view, both speak of the cards held now. It counts what the rules prove, such as a void or where
    a passed card went, and reads nothing into anyone's choices. That flatters a suit that has been led, since
    a player with one card of it had no choice. For that question, say who followed in `given`, with no view.

    >>> chance_that("West has the queen", given="South doesn't have the queen")
    Fraction(1, 3)
    """
    wanted = as_constraint(event)
    known = [] if given is None else [as_constraint(given)]
    if view is not None and not isinstance(view, View):
        raise ValueError(f"Give one seat's view, such as deal.view('S'), not a {type(view).__name__}.")
    if view:
        wanted = wanted.without(view.played)
        known = [seen_from(view), *(each.without(view.played) for each in known)]
    if not known:
        return Fraction(wanted.count, ALL_DEALS)
    whole = all_of(known)
    whole.check()
    return Fraction((whole & wanted).count, whole.count)


def seen_from(view: View) -> Constraint:
    """The hands that a seat can't rule out, each with the cards that it has played put back."""
    parts = []
    for seat in SEATS:
        shown = [card for player, card in view.plays if player is seat]
        if sure := [*shown, *view.hand] if seat is view.seat else shown:
            parts.append(holds(seat, sure))
    for seat in view.others:
        if barred := [card for card in view.unseen if card not in view.possible[seat]]:
            parts.append(holds(seat, barred, 0))
    return all_of(parts).as_one(f"what {view.seat.full_name} has seen")
