"""A view with something more: the seat has been told where some hidden cards lie."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

from hearts_edu.rules import BySeat, Card, Cards, CardsLike, Seat, View, cards


@dataclass(frozen=True, repr=False, kw_only=True)
class ToldView(View):
    known: tuple[tuple[Seat, Card], ...]

    @cached_property
    def possible(self) -> BySeat[Cards]:
        holders = {card: seat for seat, card in self.known}
        return BySeat.of(
            Cards(card for card in held if holders.get(card, seat) is seat)
            for seat, held in super().possible.items()
        )

    def _why_not(self, player: Seat, card: Card) -> str:
        holder = next((seat for seat, told in self.known if told is card and seat is not player), None)
        return f"{holder.full_name} is known to hold it" if holder else super()._why_not(player, card)


def _shown(view: View) -> dict[str, Any]:
    return {field.name: getattr(view, field.name) for field in fields(View)}


def look_alike(one: View, other: View) -> bool:
    return _shown(one) == _shown(other)


def told(view: View, known: Mapping[Any, CardsLike]) -> View:
    if not isinstance(known, Mapping):
        raise ValueError(f"Give `known` as cards by seat, like {{'W': 'QS 2H'}}, not {known!r}.")
    pairs = [(Seat(seat), card) for seat, held in known.items() for card in cards(held)]
    for seat, card in pairs:
        if card in view.played:
            raise ValueError(f"{seat.full_name} can't be known to hold {card}: it has been played.")
        if card not in view.possible[seat]:
            cause = "it isn't in that hand" if seat is view.seat else view._why_not(seat, card)
            raise ValueError(f"{seat.full_name} can't be known to hold {card}: {cause}.")
        if any(other is card and holder is not seat for holder, other in pairs):
            raise ValueError(f"{card} is known to be in two hands. Keep one.")
    return ToldView(**_shown(view), known=(*getattr(view, "known", ()), *pairs))
