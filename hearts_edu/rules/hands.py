"""Reading and checking hands and passes."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping
from typing import Any

from hearts_edu.rules.legal import IllegalMove
from hearts_edu.rules.pack import PACK, SUITS, Card, Cards, CardsLike, cards, sort_hand
from hearts_edu.rules.seats import SEATS, BySeat, Seat
from hearts_edu.rules.words import counted, listed


def read_hand(given: CardsLike) -> Cards:
    """A sorted hand, from cards or from PBN's spades.hearts.diamonds.clubs.

    >>> read_hand("AK..QJ.10")
    10♣ J♦ Q♦ K♠ A♠
    """
    if not isinstance(given, str) or "." not in given:
        return sort_hand(cards(given))
    holdings = given.split(".")
    if len(holdings) != 4:
        raise ValueError(f"{given!r} needs four suits, written spades.hearts.diamonds.clubs, like AK..QJ.T.")
    return sort_hand(
        Card(rank + suit)
        for suit, holding in zip(SUITS[::-1], holdings, strict=True)
        for rank in re.findall(r"10|[^\s-]", holding)
    )


def read_hands(given: str | Mapping[Any, CardsLike]) -> BySeat[Cards]:
    """Four hands that make up the pack, from a PBN line or by seat."""
    written: BySeat[CardsLike] = BySeat.read(_split_pbn(given) if isinstance(given, str) else given, "hands")
    found = []
    for seat in SEATS:
        try:
            found.append(read_hand(written[seat]))
        except ValueError as error:
            raise ValueError(f"{seat.full_name}'s hand: {error}") from None
    hands = BySeat.of(found)
    _check_pack(hands)
    return hands


def _split_pbn(line: str) -> dict[Seat, str]:
    first, colon, rest = line.partition(":")
    if not colon or len(rest.split()) != 4:
        raise ValueError(
            "Write a deal as the first seat, a colon and four hands clockwise with spaces between, "
            f"like 'N:AJ7654.874.852.9 QT8.AKT.Q64.AKT2 ...', not {line!r}."
        )
    return {Seat(first).after(place): hand for place, hand in enumerate(rest.split())}


def _check_pack(hands: BySeat[Cards]) -> None:
    counts = Counter(card.index for hand in hands.values() for card in hand)
    if len(counts) == 52 and all(len(hand) == 13 for hand in hands.values()):
        return
    missing = [card for card in PACK if card.index not in counts]
    note = f" Nobody has {listed(missing)}." if 0 < len(missing) <= 6 else ""
    for card in PACK:
        if counts[card.index] > 1:
            holders = listed(seat.full_name for seat in SEATS if card in hands[seat])
            raise ValueError(
                f"{card} is dealt more than once, to {holders}. A pack has one of each card.{note}"
            )
    wrong = [f"{s.full_name} has {counted(len(hands[s]), 'card')}" for s in SEATS if len(hands[s]) != 13]
    raise ValueError(f"{listed(wrong)}. Each hand must have 13.{note}")


def read_pass(seat: Seat, hand: Cards, given: CardsLike) -> Cards:
    """Three different cards from `hand`, sorted."""
    chosen, who = cards(given), seat.full_name
    if len(chosen) != 3:
        raise IllegalMove(f"{who} can't pass {counted(len(chosen), 'card')}: a pass is exactly three cards.")
    for card in chosen:
        if chosen.count(card) > 1:
            raise IllegalMove(f"{who} can't pass {card} twice: a pass is three different cards.")
        if card not in hand:
            raise IllegalMove(f"{who} can't pass {card}: it isn't in that hand. Pass any three of {hand}.")
    return sort_hand(chosen)
