"""The goals that the solver can prove. Each is for the seat whose view is solved, and `&` joins them.

Points and tricks count from the trick in play. Cards, moons and scores are the whole deal's.

>>> stop_the_moon() & at_most(4)
<Target: stop the moon, take at most 4 points>
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from hearts_edu.engine.endings.conditions import (
    Breaking,
    Capture,
    MoonStop,
    PointsCap,
    Remainder,
    Share,
    Sharing,
    Taking,
    every,
)
from hearts_edu.rules import HEARTS, JACK_OF_DIAMONDS, QUEEN_OF_SPADES, SEATS, BySeat, Card, Cards, Seat, View
from hearts_edu.rules.scoring import ALL_POINTS, MOON_CHOICES, add_scores, score, winners
from hearts_edu.rules.words import counted
from hearts_edu.support.workers import check_count


@dataclass(frozen=True, repr=False)
class Target:
    phrase: str
    start: Callable[[View], Remainder]

    def __and__(self, other: Target) -> Target:
        if not isinstance(other, Target):
            return NotImplemented
        return Target(
            f"{self.phrase}, {other.phrase}", lambda view: every([self.start(view), other.start(view)])
        )

    def __repr__(self) -> str:
        return f"<Target: {self.phrase}>"


def _cap(view: View, seat: Seat, cap: int, exceeded: bool) -> Remainder:
    return PointsCap(seat, cap, ALL_POINTS - sum(view.points.values()), exceeded).settled()


def at_most(points: int) -> Target:
    cap = check_count(points, "points", least=0)
    return Target(f"take at most {counted(cap, 'point')}", lambda view: _cap(view, view.seat, cap, False))


def give_points(seat: str, points: int = 1) -> Target:
    """`seat` takes at least that many."""
    to, least = Seat(seat), check_count(points, "points")
    return Target(
        f"give {counted(least, 'point')} to {to.full_name}", lambda view: _cap(view, to, least - 1, True)
    )


def _capture(phrase: str, card: Card | None, seat: Seat | None, wanted: bool) -> Target:
    def start(view: View) -> Remainder:
        if card and (taker := view.taker_of(card)):
            return (taker is (seat or view.seat)) == wanted
        return Capture(seat or view.seat, card, wanted)

    return Target(phrase, start)


def take(card: Card | str) -> Target:
    return _capture(f"take {Card(card)}", Card(card), None, True)


def avoid(card: Card | str) -> Target:
    return _capture(f"avoid {Card(card)}", Card(card), None, False)


def give(card: Card | str, seat: str) -> Target:
    return _capture(f"give {Card(card)} to {Seat(seat).full_name}", Card(card), Seat(seat), True)


def keep_from(card: Card | str, seat: str) -> Target:
    return _capture(f"keep {Card(card)} from {Seat(seat).full_name}", Card(card), Seat(seat), False)


def take_a_trick() -> Target:
    return _capture("take a trick", None, None, True)


def take_no_trick() -> Target:
    return _capture("take no trick", None, None, False)


def shoot_the_moon() -> Target:
    return Target(
        "shoot the moon", lambda view: _cap(view, view.seat, ALL_POINTS - 1 - view.points[view.seat], True)
    )


def stop_the_moon() -> Target:
    """No other seat can still take all 26."""

    def start(view: View) -> Remainder:
        left: Remainder = MoonStop(view.seat)
        for trick in view.tricks:
            if not isinstance(left, bool):
                left = left.after(Taking(trick.taker, trick.points, trick.cards, view.hearts_broken))
        return left

    return Target("stop the moon", start)


def break_hearts() -> Target:
    return Target("break hearts", lambda view: view.hearts_broken or Breaking(True))


def keep_hearts_unbroken() -> Target:
    return Target("keep hearts unbroken", lambda view: not view.hearts_broken and Breaking(False))


def _scoring(view: View, test: Callable[[BySeat[int]], bool]) -> Remainder:
    """The deal's scores pass `test`. A shooter who may choose does so for its own side."""
    counts, moon = view.rules.jack_of_diamonds, view.moon_choice or view.rules.moon
    jack_taker = view.taker_of(JACK_OF_DIAMONDS) if counts else None

    def is_good(share: Share) -> bool:
        hearts, queen, jack = share
        points = BySeat.of(
            view.points[seat] + hearts[seat.number] + QUEEN_OF_SPADES.points * (seat is queen)
            for seat in SEATS
        )
        moons = MOON_CHOICES if moon == "choose" else (moon,)
        passed = [test(score(points, jack or jack_taker, each)) for each in moons]
        return any(passed) if points[view.seat] == ALL_POINTS else all(passed)

    out = Cards((*view.hand, *view.unseen, *view.trick.cards))
    return Sharing.where(is_good, len(out.of(HEARTS)), QUEEN_OF_SPADES in out, counts and not jack_taker)


def score_at_most(points: int) -> Target:
    """What is written down for the whole deal, with any moon and J♦."""
    most = check_count(points, "points", least=-2 * ALL_POINTS)
    return Target(f"score at most {most}", lambda view: _scoring(view, lambda got: got[view.seat] <= most))


def _game(phrase: str, may_go_on: bool) -> Target:
    def start(view: View) -> Remainder:
        if (totals := view.totals) is None:
            raise ValueError(f"To {phrase} is about the game, so the view needs totals.")

        def test(scores: BySeat[int]) -> bool:
            won = winners(add_scores(totals, scores), view.rules)
            return view.seat in won if won else may_go_on

        return _scoring(view, test)

    return Target(phrase, start)


def win_the_game() -> Target:
    return _game("win the game", may_go_on=False)


def stay_in_the_game() -> Target:
    return _game("stay in the game", may_go_on=True)
