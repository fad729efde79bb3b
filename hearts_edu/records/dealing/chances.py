"""Exact chances about hidden cards. Every deal that fits what is known counts as equally likely."""

from __future__ import annotations

from fractions import Fraction

from hearts_edu.records.dealing.constraints import ALL_DEALS, Constraint, all_of
from hearts_edu.records.dealing.dealer import ConstraintLike, as_constraint
from hearts_edu.records.dealing.views import limits_of, whole_view
from hearts_edu.rules import View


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
    if view is not None:
        view = whole_view(view)
        # The limits speak of whole hands, with the cards that have been played put back.
        seen = Constraint(f"what {view.seat.full_name} has seen", [limits_of(view)])
        wanted = wanted.without(view.played)
        known = [seen, *(each.without(view.played) for each in known)]
    if not known:
        return Fraction(wanted.count, ALL_DEALS)
    whole = all_of(known)
    whole.check()
    return Fraction((whole & wanted).count, whole.count)
