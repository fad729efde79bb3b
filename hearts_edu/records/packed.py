"""Many finished deals in 66 bytes each, of which a `Deal` is built only when it is asked for."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, overload

from hearts_edu.rules import PACK, PASSINGS, SEATS, Card, Deal, Rules, Trick
from hearts_edu.rules.words import counted

# A deal's bytes: its place in PASSINGS, the seat that led first, each seat's pass, and the cards as played.
PASSING, LEADER, PASSES, PLAYS, SIZE = 0, 1, 2, 14, 66


def pack(deal: Deal) -> bytes:
    """A finished deal that has no totals. Without them, a shooter who may choose always adds."""
    passed = [card.index for cards in deal.passes.values() for card in cards] or [0] * 12
    start = PASSINGS.index(str(deal.passing)), deal.tricks[0].leader.number
    return bytes([*start, *passed, *(card.index for card in deal.played)])


def _unpack(row: bytes, rules: Rules) -> Deal:
    passing, played = PASSINGS[row[PASSING]], [PACK[index] for index in row[PLAYS:]]
    hands: dict[Any, set[Card]] = {seat: set() for seat in SEATS}
    trick = Trick(SEATS[row[LEADER]])
    for card in played:
        hands[trick.waiting[0]].add(card)
        trick = trick.add(card)
        trick = trick if trick.waiting else Trick(trick.taker)
    passes = {
        s: [PACK[index] for index in row[PASSES + 3 * s.number :][:3]] for s in SEATS if passing != "hold"
    }
    for seat, passed in passes.items():
        hands[seat.passes_to(passing)].difference_update(passed)
        hands[seat].update(passed)
    deal = Deal.from_hands(hands, passing, rules)
    for seat, passed in passes.items():
        deal = deal.pass_cards(seat, passed)
    for card in played:
        deal = deal.play(card)
    return deal.choose_moon("add") if deal.phase == "moon" else deal


class PackedDeals(Sequence[Deal]):
    """It stands for a tuple of the deals."""

    def __init__(self, data: bytes, rules: Rules) -> None:
        self.data, self.rules = data, rules
        self._built: dict[int, Deal] = {}

    def __len__(self) -> int:
        return len(self.data) // SIZE

    @overload
    def __getitem__(self, place: int) -> Deal: ...

    @overload
    def __getitem__(self, place: slice) -> PackedDeals: ...

    def __getitem__(self, place: int | slice) -> Deal | PackedDeals:
        if isinstance(place, slice):
            return PackedDeals(b"".join(map(self._row, range(len(self))[place])), self.rules)
        if not -len(self) <= place < len(self):
            raise IndexError(f"There is no deals[{place}] among {counted(len(self), 'deal')}.")
        place %= len(self)
        if place not in self._built:
            self._built[place] = _unpack(self._row(place), self.rules)
        return self._built[place]

    def _row(self, place: int) -> bytes:
        return self.data[place * SIZE : (place + 1) * SIZE]

    def __eq__(self, other: object) -> bool:
        if isinstance(other, PackedDeals):
            return (self.data, self.rules) == (other.data, other.rules)
        return isinstance(other, tuple) and len(self) == len(other) and tuple(self) == other

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __add__(self, other: Sequence[Deal]) -> tuple[Deal, ...]:
        return (*self, *other)

    def __radd__(self, other: Sequence[Deal]) -> tuple[Deal, ...]:
        return (*other, *self)

    def __repr__(self) -> str:
        return f"<{counted(len(self), 'played deal')}>"
