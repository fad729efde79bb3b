"""What the kinds that can do without a position share: an empty table, and exact chances to check them by."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Any, TypeVar

from hearts_edu.course.fields import Form
from hearts_edu.course.kinds.base import Exercise
from hearts_edu.course.kinds.quiz import Pausing
from hearts_edu.records import Constraint, as_constraint
from hearts_edu.records.dealing import chance_that
from hearts_edu.rules import Deal

S = TypeVar("S", bound="Standalone")
NO_CARDS = ("felt", "status", "broken", "points", "settings")


@cache
def empty_table() -> Deal:
    """What stands in where an exercise has no position: a deal with no cards left."""
    deal = Deal.random(0, "hold")
    while not deal.is_over:
        deal = deal.play(deal.legal_cards[0])
    return deal


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class Standalone(Exercise):
    given: Constraint | None = None  # what the question tells of the hands, besides what South can see

    @property
    def has_position(self) -> bool:
        return self.deal is not empty_table()

    def chance_of(self, event: Constraint) -> Fraction:
        return chance_that(event, self.given, self.view if self.has_position else None)


def read_given(form: Form, event_field: str) -> Constraint | None:
    if "given" in form and event_field not in form:
        raise form["given"].fault(f"it goes with '{event_field}:', which is missing.")
    return form.get("given", as_constraint, None)


class Posing(Pausing[S]):
    def _set_up(self) -> None:
        if self.exercise.has_position:
            super()._set_up()
            return
        self.flow.hidden |= set(NO_CARDS)
        self.flow.load(self.exercise.deal, paused=True)

    def _so_far(self) -> dict[str, Any]:
        return super()._so_far() if self.exercise.has_position else {}
