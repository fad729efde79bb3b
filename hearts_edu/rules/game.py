"""A game: deals added up until someone reaches the target."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from hearts_edu.rules.chance import derive_seed
from hearts_edu.rules.deal import Deal
from hearts_edu.rules.options import Rules, check_rules
from hearts_edu.rules.position import NO_POINTS
from hearts_edu.rules.scoring import add_scores, check_totals, high_seats, low_seats, winners
from hearts_edu.rules.seats import BySeat, Seat, check_passing, passing_after
from hearts_edu.rules.shown import Shown
from hearts_edu.rules.words import counted, listed


@dataclass(frozen=True, init=False, repr=False)
class Game(Shown):
    """The totals, and the finished deals that led to them.

    >>> Game(totals={"N": 34, "E": 61, "S": 40, "W": 104}).winners
    ('N',)
    """

    rules: Rules
    totals: BySeat[int]
    next_passing: str
    deals: tuple[Deal, ...]  # each carries the totals that it started from

    def __init__(
        self, rules: Rules | None = None, totals: Mapping[Any, int] | None = None, next_passing: str = "left"
    ) -> None:
        self.__dict__.update(
            rules=check_rules(rules),
            totals=NO_POINTS if totals is None else check_totals(totals),
            next_passing=check_passing(next_passing),
            deals=(),
        )

    @property
    def winners(self) -> tuple[Seat, ...]:
        return winners(self.totals, self.rules)

    @property
    def is_over(self) -> bool:
        return bool(self.winners)

    @property
    def low(self) -> tuple[Seat, ...]:
        return low_seats(self.totals)

    @property
    def high(self) -> tuple[Seat, ...]:
        return high_seats(self.totals)

    def next_deal(self, seed: int | str) -> Deal:
        """A fresh deal with this game's rules, totals and pass. One seed serves a whole game."""
        return Deal.random(derive_seed(seed, len(self.deals)), self.next_passing, self.rules, self.totals)

    def add(self, deal: Deal) -> Game:
        """The game after a finished deal."""
        if self.is_over:
            raise ValueError(f"The game is over: {self._result()}. Start a new game for more deals.")
        if not isinstance(deal, Deal):
            raise ValueError(f"Add one deal at a time, such as record.deals[0], not a {type(deal).__name__}.")
        if not deal.is_over:
            raise ValueError("Only a finished deal can be added to a game. Play this one to the end first.")
        # The target and the number of winners belong to the game, and change nothing within a deal.
        rules = deal.rules.but(target=self.rules.target, advance=self.rules.advance)
        if differing := rules.changes_from(self.rules):
            raise ValueError(f"This deal and the game have different house rules: {listed(differing)}.")
        game = Game(self.rules, add_scores(self.totals, deal.scores), passing_after(self.next_passing))
        game.__dict__["deals"] = (*self.deals, deal._with(totals=self.totals, rules=self.rules))
        return game

    def _result(self) -> str:
        return f"{listed(seat.full_name for seat in self.winners)} won"

    def __repr__(self) -> str:
        totals = ", ".join(f"{seat} {total}" for seat, total in self.totals.items())
        stage = self._result() if self.is_over else f"next pass: {self.next_passing}"
        return f"<Game after {counted(len(self.deals), 'deal')}: {totals}; {stage}>"
