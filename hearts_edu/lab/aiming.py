"""`strong`, playing against a seat or for the moon."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from hearts_edu.engine.steering import steered_card, steered_pass
from hearts_edu.players.strong import Strong
from hearts_edu.rules import Card, Cards, Seat, View
from hearts_edu.rules.position import Position


@dataclass(frozen=True)
class Aiming(Strong):
    # Whom a seat plays against, all through the deal. Itself means the moon, and None nobody.
    target: Callable[[Position, Seat], Seat | None]

    def choose_pass(self, view: View) -> Cards:
        return self.complete_pass(view, (), ())

    def choose_card(self, view: View) -> Card:
        return self.choose_among(view, view.legal_cards)

    def choose_among(self, view: View, options: Sequence[Card]) -> Card:
        return steered_card(view, options, self.target(view, view.seat))

    def complete_pass(self, view: View, chosen: Sequence[Card], kept: Sequence[Card]) -> Cards:
        return steered_pass(view, chosen, kept, self.target(view, view.seat))
