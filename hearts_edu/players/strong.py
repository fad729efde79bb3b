"""The engine's playout policy as a player, with no search."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NoReturn

from hearts_edu.engine.evaluation import check_decision
from hearts_edu.engine.first_choice import first_choice
from hearts_edu.engine.steering import steered_card, steered_pass
from hearts_edu.players.advised import AdvisedBot
from hearts_edu.players.tactic import Tactic
from hearts_edu.players.tactical import Bot
from hearts_edu.rules import Card, Cards, IllegalMove, View


def check_phase(view: View, phase: str) -> None:
    check_decision(view)
    if view.phase != phase:
        raise IllegalMove(f"{view.seat.full_name} has to {view.phase} now, not to {phase}.")


@dataclass(frozen=True)
class Strong:
    """Plays to score less than the others, whatever the totals.

    It works in integers and draws no lots, so its choices follow from the view and `WEIGHTS_VERSION`.
    """

    name = "strong"

    def choose_pass(self, view: View) -> Cards:
        check_phase(view, "pass")
        return first_choice(view)

    def choose_card(self, view: View) -> Card:
        check_phase(view, "play")
        return first_choice(view)[0]

    def choose_among(self, view: View, options: Sequence[Card]) -> Card:
        return steered_card(view, options)

    def complete_pass(self, view: View, chosen: Sequence[Card], kept: Sequence[Card]) -> Cards:
        return steered_pass(view, chosen, kept)

    def plus(self, *tactics: Tactic | str, before: Tactic | str | None = None) -> Bot:
        """With tactics that are asked first. This player does the rest."""
        return AdvisedBot(self, self.name).plus(*tactics, before=before)

    def __getattr__(self, name: str) -> NoReturn:
        raise AttributeError(f"The strong bot has no {name!r}: it was trained, and isn't built from tactics.")
