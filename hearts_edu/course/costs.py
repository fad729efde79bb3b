"""What a wrong choice costs, found by playing it out beside a right one."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate, chain
from typing import TYPE_CHECKING

from hearts_edu.course.goals import YOU, game_winners, takes, who
from hearts_edu.course.layouts import layouts
from hearts_edu.course.positions import after
from hearts_edu.players import play_out
from hearts_edu.rules import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Cards, Deal
from hearts_edu.rules.scoring import add_scores
from hearts_edu.rules.setback import setback
from hearts_edu.rules.words import counted, listed

if TYPE_CHECKING:
    from hearts_edu.course.kinds import Choose

_LAYOUTS, _MOST_LAYOUTS = 16, 60
_SMALLEST, _PLAIN = 0.5, 10  # a cost worth showing, and one so plain that no other hands need be tried


@dataclass(frozen=True)
class Cost:
    """The same cards played to the end after the wrong choice and after the right one."""

    start: Deal
    wrong: Deal
    right: Deal
    is_redealt: bool  # the real hands let the wrong choice off, so the hidden cards lie otherwise here
    measure: str

    @property
    def trick(self) -> int:
        """The number of the trick that does the damage."""
        return self._damage()[0]

    @property
    def loses_the_jack(self) -> bool:
        wrong, right = (deal.taker_of(JACK_OF_DIAMONDS) for deal in (self.wrong, self.right))
        return self.start.rules.jack_of_diamonds and right is YOU and wrong is not YOU

    @property
    def takes_the_queen(self) -> bool:
        wrong, right = (deal.taker_of(QUEEN_OF_SPADES) for deal in (self.wrong, self.right))
        return wrong is YOU and right is not YOU

    def _damage(self) -> tuple[int, str]:
        wrong, right = self.wrong, self.right
        ahead = list(enumerate(wrong.tricks, 1))[len(self.start.tricks) :]
        scoring = [(number, trick) for number, trick in ahead if trick.points] or ahead
        if wrong.shooter not in (None, YOU, right.shooter):
            return scoring[-1][0], f"{who(wrong.shooter or YOU)} shoots the moon"
        spoilt = [(number, trick) for number, trick in scoring if trick.taker is not YOU]
        if right.shooter is YOU and spoilt:
            return spoilt[0][0], f"{takes(spoilt[0][1].taker)} points, which ends your moon"
        for card in (QUEEN_OF_SPADES, JACK_OF_DIAMONDS)[: 1 + wrong.rules.jack_of_diamonds]:
            taker = wrong.taker_of(card)
            hurts = (taker is YOU) == (card is QUEEN_OF_SPADES) or (
                self.measure == "win" and taker is not YOU
            )
            if taker and taker is not right.taker_of(card) and hurts:
                return next(n for n, trick in ahead if card in trick.cards), f"{takes(taker)} {card}"
        mine = [(number, trick) for number, trick in scoring if trick.taker is YOU]
        if wrong.points[YOU] > right.points[YOU] and mine:
            # The queen is passed over here, since she comes either way.
            number, trick = max(mine, key=lambda pair: pair[1].points % 13)
        else:
            number, trick = max(scoring, key=lambda pair: _overshoot(self, pair[1].taker) * pair[1].points)
        return number, f"{takes(trick.taker)} {counted(trick.points, 'point')}"

    @property
    def words(self) -> str:
        number, damage = self._damage()
        when = "" if number == self.start.trick_number else f" in trick {number}"
        return f"{damage}{when}. Played to the end, {self._ending()}"

    def _ending(self) -> str:
        mine, better = self.wrong.scores[YOU], self.right.scores[YOU]
        if self.measure == "win":
            return f"{_standing(self.wrong)}. After a better choice, {_standing(self.right)}."
        instead = f"it scores you **{better}**"
        if self.measure == "setback" and self.right.shooter is YOU:
            instead = "**you shoot the moon**"
        elif self.measure == "setback" and self.right.shooter and better >= mine:
            instead += ", but two other players score as much"
        return f"this deal scores you **{mine}**. After a better choice {instead}."


def _overshoot(cost: Cost, seat: str) -> int:
    return cost.wrong.points[seat] - cost.right.points[seat]


def _standing(deal: Deal) -> str:
    assert deal.totals
    if winners := game_winners(deal):
        return (
            "**you win the game**" if YOU in winners else f"**the game goes to {listed(map(who, winners))}**"
        )
    totals = add_scores(deal.totals, deal.scores)
    rest = ", ".join(f"{seat.full_name} {totals[seat]}" for seat in (YOU.left, YOU.across, YOU.right))
    return f"the totals are **you {totals[YOU]}, {rest}**"


def _badness(deal: Deal, measure: str) -> float:
    """In points, or in hundredths of the chance of winning."""
    if measure == "setback":
        return setback(deal.scores, YOU, deal.rules)
    if measure == "points" or deal.totals is None:
        return deal.scores[YOU]
    import numpy as np

    from hearts_edu.engine.winning import win_array

    totals = np.array([list(add_scores(deal.totals, deal.scores).values())])
    return -100 * float(win_array(totals, deal.rules)[0, YOU.number])


def _if_usual(found: list[tuple[float, Cost]], fits: Callable[[Cost], bool]) -> list[tuple[float, Cost]]:
    """Only the costs that fit, if most of them do."""
    fitting = [(size, cost) for size, cost in found if fits(cost)]
    return fitting if 2 * len(fitting) > len(found) else found


def cost_of(exercise: Choose, choice: Cards) -> Cost | None:
    """On the real hands if they show the danger, and otherwise on hands that South can't tell from them."""
    found: list[tuple[float, Cost]] = []
    for number, start in enumerate(chain([exercise.deal], layouts(exercise.deal, _MOST_LAYOUTS))):
        wrong, right = (play_out(after(start, c), exercise.players) for c in (choice, exercise.answers[0]))
        size = _badness(wrong, exercise.measure) - _badness(right, exercise.measure)
        if size >= _SMALLEST:
            found.append((size, Cost(start, wrong, right, number > 0, exercise.measure)))
        if found and (number >= _LAYOUTS or (number == 0 and size >= _PLAIN)):
            break
    # A stray moon is a big cost, but it is seldom the point. Nor is a stray queen, when J♦ is at stake.
    found = _if_usual(found, lambda cost: cost.wrong.shooter == cost.right.shooter)
    found = _if_usual(found, lambda cost: cost.loses_the_jack)
    if all(cost.loses_the_jack for _, cost in found):
        found = [(size, cost) for size, cost in found if not cost.takes_the_queen] or found
    # Half of all that the choice loses is lost in cases this big or bigger, so these are its typical cost.
    sizes = sorted(size for size, _ in found)
    typical = next(
        (s for s, so_far in zip(sizes, accumulate(sizes), strict=True) if 2 * so_far >= sum(sizes)), 0
    )
    return next((cost for size, cost in found if size >= typical * (1 if cost.is_redealt else 0.4)), None)
