"""What the totals say: whom to aim at, and whom to protect."""

from __future__ import annotations

from functools import lru_cache

from hearts_edu.players.table_facts import after_me, is_last, is_master, of
from hearts_edu.rules import SEATS, BySeat, Seat, View
from hearts_edu.rules.scoring import add_scores, winners


@lru_cache(maxsize=256)
def _leaders(totals: BySeat[int], advance: int) -> tuple[Seat, ...]:
    line = sorted(totals.values())[advance - 1]
    return tuple([seat for seat in SEATS if totals[seat] <= line and totals[seat] < max(totals.values())])


def leaders(view: View) -> tuple[Seat, ...]:
    """Low, or the best two when two advance. Nobody without totals, or with all four level."""
    return _leaders(view.totals, view.rules.advance) if view.totals else ()


def targets(view: View) -> tuple[Seat, ...]:
    """Whom this seat must catch: nobody if it is in a winning place itself."""
    ahead = leaders(view)
    return () if view.seat in ahead else ahead


def is_taking(view: View, seats: tuple[Seat, ...]) -> bool:
    """Whether one of `seats` has played the card that is winning this trick."""
    return bool(view.trick.cards) and view.trick.taker in seats


def will_take(view: View, seats: tuple[Seat, ...]) -> bool:
    """Whether one of `seats` is likely to take this trick: by a card played, or by having to overtake."""
    top = view.trick.top
    if top is None or not seats:
        return False
    if is_taking(view, seats):
        return is_last(view) or top.rank > 7 or is_master(view, top)
    out = of(view.unseen, top.suit)
    following = [seat for seat in after_me(view) if top.suit not in view.voids[seat]]
    return bool(out) and out[0].rank > top.rank and any(seat in seats for seat in following)


def would_end_game(view: View, seat: Seat, more: int) -> bool:
    return view.totals is not None and view.totals[seat] + view.points[seat] + more >= view.rules.target


def would_lose_game(view: View, seat: Seat, more: int) -> bool:
    """Whether `more` points for `seat`, on top of those taken, end the game with this seat beaten."""
    if view.totals is None or not would_end_game(view, seat, more):
        return False
    totals = add_scores(view.totals, view.points.but(seat, view.points[seat] + more))
    won = winners(totals, view.rules)
    return bool(won) and view.seat not in won


def winners_over_a_moon(view: View) -> tuple[Seat, ...]:
    """Who wins, if a moon by this seat would end the game with it beaten."""
    if view.totals is None or view.rules.moon != "add":
        return ()
    moon = BySeat.of(0 if seat is view.seat else 26 for seat in SEATS)
    won = winners(add_scores(view.totals, moon), view.rules)
    return () if view.seat in won else won
