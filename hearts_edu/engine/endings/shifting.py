"""Placing the hidden cards, and moving them where a seat can't tell."""

from __future__ import annotations

from collections.abc import Mapping

from hearts_edu.rules import SEATS, BySeat, Card, Cards, Deal, Seat, View, sort_hand


def layout_for(start: View, end: View, near: Mapping[str, Cards] | None = None) -> BySeat[Cards]:
    """Four hands at `start` that allow the play up to `end`. A card stays as it is in `near` if it can."""
    homes = {card: {seat for seat in end.others if card in end.possible[seat]} for card in end.unseen}
    a, b, c = end.others
    groups = ({a}, {b}, {c}, {a, b}, {a, c}, {b, c})
    rooms = [(group, sum(end.hand_sizes[seat] for seat in group)) for group in groups]

    def place(card: Card, seat: Seat) -> None:
        if seat in (before := homes.get(card, set())):
            homes[card] = {seat}
            if any(sum(home <= group for home in homes.values()) > room for group, room in rooms):
                homes[card] = before

    for seat in end.others:
        for card in near[seat] if near else ():
            place(card, seat)
    # Dealt in turn, so that the hands look like dealt ones.
    for number, card in enumerate(end.unseen):
        for step in range(3):
            place(card, end.others[(number + step) % 3])
    homes |= {card: {seat} for seat, card in end.plays[len(start.played) :]}
    homes |= {card: {end.seat} for card in end.hand}
    return BySeat.of(sort_hand(card for card, home in homes.items() if seat in home) for seat in SEATS)


def with_hands(deal: Deal, hands: Mapping[str, Cards]) -> Deal:
    """The same play so far, had the cards been dealt so that `hands` are left now."""
    swaps: dict[Card, Card] = {}
    for seat, held in deal.hands.items():
        gone = [card for card in held if card not in hands[seat]]
        swaps.update(zip(gone, [card for card in hands[seat] if card not in held], strict=True))
    return swapped(deal, swaps) if swaps else deal


def swapped(deal: Deal, swaps: Mapping[Card, Card]) -> Deal:
    """The same passes and play, with each unplayed card in `swaps` replaced from the start."""
    dealt = {seat: [swaps.get(card, card) for card in hand] for seat, hand in deal.dealt.items()}
    other = Deal.from_hands(dealt, deal.passing, deal.rules, deal.totals)
    for seat, passed in deal.passes.items():
        if passed:
            other = other.pass_cards(seat, [swaps.get(card, card) for card in passed])
    for card in deal.played:
        other = other.play(card)
    return other
