"""What really differs between two choices in the playouts, and a sentence that says so."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property

import numpy as np

from hearts_edu.coach.facts import Facts, the
from hearts_edu.coach.weighing import INACCURACY, SURE, Weighing
from hearts_edu.engine.evaluation import Choice
from hearts_edu.engine.outcomes import Outcomes
from hearts_edu.rules import SEATS, Card, Seat, cards
from hearts_edu.rules.words import counted

Event = Callable[[Outcomes, int, int], np.ndarray]  # the playouts, a seat's number, this trick's number

EVENTS: dict[str, Event] = {
    "queen": lambda out, seat, trick: out.queen_taker == seat,
    "queen now": lambda out, seat, trick: (out.queen_taker == seat) & (out.queen_trick == trick),
    "moon": lambda out, seat, trick: out.shooter == seat,
    "their moon": lambda out, seat, trick: (out.shooter >= 0) & (out.shooter != seat),
    "jack": lambda out, seat, trick: out.jack_taker == seat,
    "trick": lambda out, seat, trick: out.taker(max(trick, 1)) == seat,
    "stuck": lambda out, seat, trick: np.all(
        [out.taker(n) == seat for n in range(min(trick + 1, 13), 14)], 0
    ),
    "hearts": lambda out, seat, trick: out.hearts[:, seat],
    "points": lambda out, seat, trick: out.scores[:, seat],
}


class Contrast:
    """The best choice beside a rival, on the samples that both have. Pairs are (best, rival)."""

    def __init__(self, weighing: Weighing, best: Choice, rival: Choice, say: Facts) -> None:
        self.weighing, self.view, self.say = weighing, weighing.view, say
        self.choices = best, rival
        both = [weighing.outcomes[choice] for choice in self.choices]
        size = min(len(out.results) for out in both)
        self.ours, self.theirs = (Outcomes(out.view, out.results[:size], out.shooting) for out in both)
        self._extra = weighing.cost(rival)[:size] - weighing.cost(best)[:size]

    def means(self, event: str, seat: Seat | None = None) -> tuple[float, float]:
        number, trick = (seat or self.view.seat).number, self.view.trick_number
        ours, theirs = (float(EVENTS[event](out, number, trick).mean()) for out in (self.ours, self.theirs))
        return ours, theirs

    def gain(self, event: str, seat: Seat | None = None) -> float:
        """How much more of `event` the best choice brings than the rival."""
        ours, theirs = self.means(event, seat)
        return ours - theirs

    @cached_property
    def cause(self) -> str:
        """What accounts for most of the rival's loss: "moon", "their moon", "queen", "jack", "hit" or "hearts"."""
        a, b, me = self.ours, self.theirs, self.view.seat.number
        jack, game = self.view.rules.jack_of_diamonds, self.weighing.measure == "win"
        if a.shooting and self.gain("moon") > 0.02:
            return "moon"
        # A sample counts towards the first of these in which the two playouts differ.
        kinds = {
            "moon": ((a.shooter == me) != (b.shooter == me), self.gain("moon") > 0.015),
            "their moon": (a.shooter != b.shooter, self.gain("their moon") < -0.01),
            "queen": ((a.queen_taker == me) != (b.queen_taker == me), self.gain("queen") < -0.015),
            "jack": (
                jack & ((a.jack_taker == me) != (b.jack_taker == me)),
                jack and self.gain("jack") > 0.015,
            ),
            "hit": (game & (a.queen_taker != b.queen_taker), game and self._hits_a_rival()),
            "hearts": (np.ones(len(self._extra), bool), self.gain("hearts") < -0.05),
        }
        free, shares = np.ones(len(self._extra), bool), {}
        for kind, (differs, shows) in kinds.items():
            if shows:
                shares[kind] = float(self._extra[free & differs].sum())
            free &= ~differs
        if game and self.gain("points") > -0.1 and "moon" not in shares and "their moon" not in shares:
            return "hit"
        return max(shares, key=shares.__getitem__, default="hit" if game else "hearts")

    def _hits_a_rival(self) -> bool:
        totals = self.view.totals
        return totals is not None and totals[self.hit] < totals[self.spared]

    @cached_property
    def hit(self) -> Seat:
        """The other seat that gets the most extra points from the best choice."""
        return max(self.view.others, key=lambda seat: self.gain("points", seat))

    @cached_property
    def spared(self) -> Seat:
        return min(self.view.others, key=lambda seat: self.gain("points", seat))

    @cached_property
    def shooter(self) -> Seat:
        """The other seat whose moon the best choice does most to stop."""
        return min(self.view.others, key=lambda seat: self.gain("moon", seat))

    @cached_property
    def trades_points(self) -> bool:
        """Whether the rival is better for points, though worse for winning."""
        if self.weighing.measure != "win" or self.choices[0] != self.weighing.best:
            return False
        more, error = self.weighing.gap(self.choices[1], "points")
        return -more >= max(INACCURACY, SURE * error)

    def evidence(self) -> str:
        """One sentence, with the figure that matters most."""
        say, cause, (best, rival) = self.say, self.cause, self._labels()
        if self.trades_points:
            saved = -self.weighing.gap(self.choices[1], "points")[0]
            words = f"{rival} would save you {amount(saved, 'point')} in this deal, but {self._winning()}"
            return self._noted("trade", words, None, [saved])
        if cause == "moon":
            return self._often("moon", "you shoot the moon", best_first=True)
        if self.theirs.shooting and not self.ours.shooting:
            rate = self.means("moon")[1]
            words = (
                f"after {rival} your best hope would be to take all 26 points, which works {how_often(rate)}"
            )
            return self._noted("failed moon", words, None, [rate])
        if cause == "their moon":
            if self.gain("moon", self.shooter) < 0.75 * self.gain("their moon"):
                return self._often("moon", f"{say.who(self.shooter)} shoots the moon", self.shooter)
            return self._often("their moon", "someone else shoots the moon")
        if cause == "queen":
            return self._often("queen", "you end up taking the Q♠")
        if cause == "jack":
            return self._often("jack", "you win the J♦", best_first=True)
        if cause == "hit":
            if self.gain("queen", self.hit) >= 0.05 and self._hits_a_rival():
                return self._often("queen", f"{say.who(self.hit)} takes the Q♠", self.hit, best_first=True)
            return self._winning(f"with {best} ")
        if 8 <= self.view.trick_number <= 11 and self.gain("stuck") < -0.25:
            return self._often("stuck", "you are stuck winning every trick after this one")
        event = "hearts" if self.gain("hearts") < -0.05 else "points"
        extra = -self.gain(event)
        if extra < 0.05:
            return ""
        more = amount(extra, "more heart" if event == "hearts" else "more point")
        return self._noted(f"extra {event}", f"on average, {rival} leaves you with {more}", None, [extra])

    def _winning(self, opening: str = "") -> str:
        ours, theirs = float(self.ours.win.mean()), float(self.theirs.win.mean())
        places = 0 if ours - theirs >= 0.015 else 1
        goal = "winning the game" if self.view.rules.advance == 1 else "finishing in the best two"
        high, low = f"{ours:.{places}%}", f"{theirs:.{places}%}"
        if opening:
            words = f"{opening}your chance of {goal} is {high}, against {low} with {self._labels()[1]}"
        else:
            words = f"it cuts your chance of {goal} from {high} to {low}"
        return self._noted("win", words, None, [ours, theirs])

    def _often(self, event: str, happens: str, seat: Seat | None = None, best_first: bool = False) -> str:
        rates, labels = self.means(event, seat), self._labels()
        one, two = (0, 1) if best_first else (1, 0)
        exact = abs(round(10 * rates[0]) - round(10 * rates[1])) < 2
        first, second = how_often(rates[one], exact), how_often(rates[two], exact, short=True)
        words = f"with {labels[one]}, {happens} {first}; with {labels[two]}, {second}"
        return self._noted(event, words, seat, rates)

    def _labels(self) -> tuple[str, str]:
        best, rival = self.choices
        if isinstance(best, Card):
            return the(best), the(rival)
        return "this pass", f"a pass of {the(sorted(cards(rival), reverse=True))}"

    def _noted(
        self, event: str, words: str, seat: Seat | None, numbers: tuple[float, ...] | list[float]
    ) -> str:
        both = [card for choice in self.choices for card in cards(choice)]
        return self.say.note(
            f"playouts: {event}", words, [seat] if seat in SEATS and seat else [], both, None, numbers
        )


def how_often(rate: float, exact: bool = False, short: bool = False) -> str:
    """
    >>> how_often(0.42), how_often(0.42, exact=True), how_often(0.001)
    ('about 4 times in 10', '42% of the time', 'almost never')
    """
    if rate < (0.005 if exact else 0.03):
        return "almost never"
    if rate > (0.995 if exact else 0.97):
        return "almost every time"
    tenths = round(10 * rate)
    if exact or tenths in (0, 10):
        return f"{rate:.0%}" if short else f"{rate:.0%} of the time"
    return f"about {counted(tenths, 'time')} in 10"


def amount(number: float, noun: str) -> str:
    """
    >>> amount(0.62, "point"), amount(1.1, "point"), amount(3.6, "more heart")
    ('0.6 points', 'about 1 point', 'about 4 more hearts')
    """
    if number < 0.85 or 1.25 <= number < 1.75:
        return f"{number:.1f} {noun}s"
    return f"about {counted(round(number), noun)}"
