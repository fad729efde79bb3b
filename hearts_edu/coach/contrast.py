"""What really differs between two choices in the playouts, and a sentence that says so."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property

import numpy as np

from hearts_edu.coach.causes import ends_the_game, split
from hearts_edu.coach.facts import Facts, big_first, the
from hearts_edu.coach.weighing import INACCURACY, SURE, Weighing, expected
from hearts_edu.engine.evaluation import Choice
from hearts_edu.engine.outcomes import Outcomes
from hearts_edu.players.standing import would_lose_game
from hearts_edu.rules import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card, Seat, View, cards
from hearts_edu.rules.words import counted

Event = Callable[[Outcomes, int, int], np.ndarray]  # the playouts, a seat's number, this trick's number

EVENTS: dict[str, Event] = {
    "queen": lambda out, seat, trick: out.queen_taker == seat,
    "bare queen": lambda out, seat, trick: (out.queen_taker == seat) & (out.shooter != seat),
    "queen now": lambda out, seat, trick: (out.queen_taker == seat) & (out.queen_trick == trick),
    "moon": lambda out, seat, trick: out.shooter == seat,
    "their moon": lambda out, seat, trick: (out.shooter >= 0) & (out.shooter != seat),
    "jack": lambda out, seat, trick: out.jack_taker == seat,
    "trick": lambda out, seat, trick: out.taker(max(trick, 1)) == seat,
    "stuck": lambda out, seat, trick: np.all([out.taker(n) == seat for n in range(trick + 1, 14)], 0),
    "points": lambda out, seat, trick: out.scores[:, seat],
}
_FAIR_SHARE = 0.3  # of a loss, before a cause is worth a mention
_RARE = 0.015  # a chance that is too small to quote
_DECISIVE = 0.05  # a loss in the chance of winning that a few points would understate
_SHOWS = 0.01  # the least change in one that a figure can show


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
    def split(self) -> dict[str, float]:
        """The rival's loss by cause, in points or in as much chance of winning."""
        parts = split(self.ours, self.theirs, self.weighing.measure)
        return {cause: part / self.weighing.unit for cause, part in parts.items()}

    @cached_property
    def cause(self) -> str:
        """The largest part of the split that can be told."""
        return max(filter(self._shows, self.split), key=self.split.__getitem__)

    def counts(self, cause: str) -> bool:
        """Whether this is the cause, or a fair share of the loss."""
        is_fair = self._shows(cause) and self.split[cause] >= _FAIR_SHARE * sum(self.split.values())
        return cause == self.cause or is_fair

    def _shows(self, cause: str) -> bool:
        """A part can be all noise, from samples that swap a moon or a queen with no change in how often."""
        if cause in ("moon", "their moon"):
            return abs(self.gain(cause)) >= _SHOWS
        if cause in ("queen", "jack"):
            return (self.gain("jack") if cause == "jack" else -self.gain("bare queen")) >= _SHOWS
        return cause == "hearts" or self.weighing.measure == "win"

    @property
    def hits_a_rival(self) -> bool:
        """Whether the best choice moves points to a seat that clearly matters more."""
        totals = self.view.totals
        assert totals
        lead = totals[self.spared] - totals[self.hit]
        return lead >= 10 or (lead > 0 and totals[self.hit] == min(totals[s] for s in self.view.others))

    @property
    def at_risk(self) -> int:
        """The most that one more trick could bring."""
        return min(13 + 3, 26 - sum(self.view.points.values()))

    @property
    def protects(self) -> bool:
        """Whether the best choice keeps points from a seat that could end the game too soon."""
        if self.gain("points", self.spared) > -0.2 or not would_lose_game(
            self.view, self.spared, self.at_risk
        ):
            return False
        return bool(ends_the_game(self.ours).mean() < ends_the_game(self.theirs).mean() - 0.01)

    @cached_property
    def hit(self) -> Seat:
        """Of the other seats that get extra points from the best choice, the one that matters most."""
        totals, gains = self.view.totals, {seat: self.gain("points", seat) for seat in self.view.others}
        most = max(gains, key=gains.__getitem__)
        fair = [seat for seat in gains if gains[seat] >= max(gains[most] / 2, 0.2)]
        return min(fair, key=totals.__getitem__, default=most) if totals else most

    @cached_property
    def spared(self) -> Seat:
        return min(self.view.others, key=lambda seat: self.gain("points", seat))

    @cached_property
    def shooter(self) -> Seat | None:
        """The other seat whose moon the best choice stops, unless it could as well be several."""
        seat = min(self.view.others, key=lambda seat: self.gain("moon", seat))
        return seat if self.gain("moon", seat) < 0.75 * self.gain("their moon") else None

    @cached_property
    def trades_points(self) -> bool:
        """Whether the rival is better for points, though worse for winning."""
        if self.weighing.measure != "win" or self.choices[0] != self.weighing.best:
            return False
        more, error = self.weighing.gap(self.choices[1], "points")
        return -more >= max(INACCURACY, SURE * error)

    def evidence(self, told: str) -> str:
        """One sentence on what the rival leads to, with the figure of the cause. `told` comes before it."""
        if outcome := self._outcome(told):
            link = self._link(told) if self.cause == "queen" else ""
            return f"{link}if you {self._keeping(told) or self._instead()}, {outcome}"
        if self.trades_points:
            saved = amount(-self.weighing.gap(self.choices[1], "points")[0])
            return f"if you {self._instead()}, you save {saved} in this deal, but {self._winning()}"
        points, loss = -self.gain("points"), float(self._extra.mean())
        if self.weighing.measure == "win" and (points < 0.25 or self.cause != "hearts"):
            return f"if you {self._instead()}, {self._winning()}"
        action, _, rest = self._instead().partition(" ")
        if self.weighing.measure == "setback" and (abs(loss - points) >= 0.5 or points < 0.25):
            return f"{action}ing {rest} costs {amount(loss)} on average, counting the chance of a moon"
        is_decisive = self.weighing.measure == "win" and loss >= _DECISIVE
        return f"{action}ing {rest} costs {amount(points)} on average" + (
            f", and {self._winning()}" if is_decisive else ""
        )

    def _link(self, told: str) -> str:
        """How the queen comes into it, where the story hasn't said."""
        if "Q♠" in told or self.view.phase == "pass":
            return ""
        if self.gain("queen now") <= self.gain("queen") / 2 and self.means("trick")[1] > 0.3:
            return "the Q♠ could fall on this very trick: "
        if self.gain("stuck") < -0.25:
            return "the danger is being stuck on lead: "
        if QUEEN_OF_SPADES in self.view.hand:
            return "you still have the Q♠ to get rid of: "
        return "the Q♠ can land on any later trick that you win: "

    def _keeping(self, told: str) -> str:
        """Where the queen comes later, and unannounced, the big card that was kept is the link."""
        best, rival = self.choices
        if not isinstance(best, Card) or not isinstance(rival, Card) or self.cause != "queen" or "Q♠" in told:
            return ""
        is_later = best.rank > rival.rank and self.gain("queen now") > -2 * _RARE
        return f"{verb(self.view, rival)} the {rival} and keep the {best}" if is_later else ""

    def _outcome(self, told: str) -> str:
        """What goes wrong after the rival, unless that is a few hearts or a matter of totals."""
        cause, rival, who = self.cause, self.choices[1], self.say.who
        queen, gloss = "her" if rival is QUEEN_OF_SPADES else "the Q♠", "all 26" not in told
        if cause == "moon":
            return _often(
                "you", "shoot the moon" + (" (take all 26 points)" if gloss else ""), *self.means("moon")
            )
        if cause == "their moon" and self.gain("their moon") < 0:
            shoots = "shoots the moon" + (" (takes all 26 points)" if gloss else "")
            if self.shooter:
                return _often(who(self.shooter), shoots, *self.means("moon", self.shooter))
            return _often("someone else", shoots, *self.means("their moon"))
        if cause == "queen" and (max(self.means("moon")) >= 2 * _RARE or self.gain("queen") > -_SHOWS):
            return _often("you", f"end up with {queen} and no moon", *self.means("bare queen"))
        if cause == "queen":
            return _often("you", f"end up with {queen}", *self.means("queen"))
        if cause == "jack":
            return _often(
                "you", f"win {'it' if rival is JACK_OF_DIAMONDS else 'the J♦'}", *self.means("jack")
            )
        if cause == "hearts" and 6 <= self.view.trick_number <= 11 and self.gain("stuck") < -0.25:
            return _often("you", "get stuck with every trick after this one", *self.means("stuck"))
        return ""

    def _winning(self) -> str:
        ours, theirs = float(self.ours.win.mean()), float(self.theirs.win.mean())
        if self.choices[0] == self.weighing.best:
            # The figures that "Show the numbers" gives, which use all of the best choice's samples.
            ours, theirs = (expected(self.weighing, choice, "win")[0] for choice in self.choices)
        places = 0 if ours - theirs >= 0.015 else 1
        return f"your chance of {goal(self.view)} falls from {ours:.{places}%} to {theirs:.{places}%}"

    def _instead(self) -> str:
        best, rival = self.choices
        if isinstance(rival, Card):
            return f"{verb(self.view, rival)} the {rival} instead"
        added = big_first(card for card in rival if card not in cards(best))
        dropped = big_first(card for card in cards(best) if card not in rival)
        return f"pass {the(added)} instead" + (f" of {the(dropped)}" if len(added) < 3 else "")


def verb(view: View, card: Card) -> str:
    return "lead" if not view.trick.cards else "play" if card.suit is view.trick.suit else "throw away"


def goal(view: View) -> str:
    return "winning the game" if view.rules.advance == 1 else "finishing in the best two"


def _often(subject: str, happens: str, best: float, rival: float) -> str:
    """
    >>> _often("you", "win", 0.21, 0.42)
    'you win about 4 times in 10, up from 2 in 10'
    >>> _often("you", "win", 0.46, 0.43), _often("you", "win", 0, 1)
    ('you win about 43% of the time, down from 46%', 'you almost always win')
    """
    tenths = round(10 * best), round(10 * rival)
    blurred = abs(tenths[1] - tenths[0] - 10 * (rival - best)) > 0.3 * abs(10 * (rival - best))
    exact = blurred or any(_RARE <= rate < 0.07 or 0.93 < rate <= 1 - _RARE for rate in (best, rival))
    if _RARE <= rival <= 1 - _RARE:
        words = f"{subject} {happens} {how_often(rival, exact)}"
    else:
        words = f"{subject} almost {'never' if rival < 0.5 else 'always'} {happens}"
    if _RARE <= best <= 1 - _RARE:
        usual = f"{best:.0%}" if exact else f"{tenths[0]} in 10"
    elif _RARE <= rival <= 1 - _RARE:
        usual = "almost never" if best < 0.5 else "almost always"
    else:
        return words
    return f"{words}, {'up' if rival > best else 'down'} from {usual}"


def how_often(rate: float, exact: bool = False) -> str:
    return f"about {rate:.0%} of the time" if exact else f"about {counted(round(10 * rate), 'time')} in 10"


def amount(points: float) -> str:
    """
    >>> amount(0.62), amount(1.1), amount(1.4), amount(3.6)
    ('about half a point', 'about 1 point', 'about 1½ points', 'about 4 points')
    """
    halves = round(2 * points)
    if halves in (0, 1, 3):
        return {0: "a fraction of a point", 1: "about half a point", 3: "about 1½ points"}[halves]
    return f"about {counted(round(points), 'point')}"
