"""Makes it all the same which of two equivalent cards a player chose earlier in the deal."""

from __future__ import annotations

from dataclasses import replace

from hearts_edu.rules import JACK_OF_DIAMONDS, PACK, QUEEN_OF_SPADES, Card, Cards, Trick, View, sort_hand


def plainest(view: View) -> tuple[View, dict[Card, Card]]:
    """The view had this seat always played the smallest of equivalent cards, and each held card's twin in it.

    The samples then come out the same either way, so not even the noise in a grade can differ.
    """
    real = list(sort_hand((*view.hand, *(card for seat, card in view.plays if seat is view.seat))))
    twins = list(real)
    scoring = (QUEEN_OF_SPADES, JACK_OF_DIAMONDS) if view.rules.jack_of_diamonds else (QUEEN_OF_SPADES,)
    played: list[Card] = []
    tricks = []

    def touch(small: Card, big: Card, top: Card | None) -> bool:
        if small.suit is not big.suit or small in scoring or big in scoring:
            return False
        return all(card in played and card is not top for card in PACK[small.index + 1 : big.index])

    for whole in (*view.tricks, view.trick):
        trick = Trick(whole.leader)
        for seat, card in whole.plays:
            if seat is view.seat:
                place = real.index(card)
                del real[place]
                while place and touch(twins[place - 1], twins[place], trick.top):
                    place -= 1
                card = twins.pop(place)
            trick = trick.add(card)
            played.append(card)
        tricks.append(trick)
    plain = replace(
        view, hand=Cards(twins), played=Cards(played), tricks=tuple(tricks[:-1]), trick=tricks[-1]
    )
    return plain, dict(zip(real, twins, strict=True))
