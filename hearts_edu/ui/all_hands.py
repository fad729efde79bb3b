"""All four hands of a finished deal, as a panel's markup."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import groupby

from hearts_edu.rules import Deal, Seat
from hearts_edu.rules.pack import hand_order
from hearts_edu.ui.templating import render


def all_hands(deal: Deal, names: Mapping[Seat, str], has_bots: bool) -> str:
    hands = {
        seat: [list(suit) for _, suit in groupby(hand_order(hand), lambda card: card.suit)]
        for seat, hand in deal.history()[0].hands.items()
    }
    return render("ui/all_hands.html", deal=deal, names=names, hands=hands, low=deal.low, has_bots=has_bots)
