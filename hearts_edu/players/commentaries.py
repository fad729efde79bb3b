"""A player's reasons through a deal, to put on a replay."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from hearts_edu.players.bots import Player, as_player, name_of
from hearts_edu.players.play import check_deal
from hearts_edu.players.tactical import Bot
from hearts_edu.rules import Card, Cards, Deal, Seat, View, cards, sort_hand


class Commentary(NamedTuple):
    """As `he.replay` takes them: by card, or "pass"."""

    notes: dict[Card | str, str]
    marks: dict[Card | str, str]


def turns_of(deal: Deal, seat: Seat) -> Iterator[tuple[View, Card | Cards]]:
    """What a seat knew at each of its choices, and what it chose."""
    if deal.passes[seat]:
        yield deal.restart().view(seat), deal.passes[seat]
    for before, card in zip(deal.history(), deal.played, strict=False):
        if before.turn is seat:
            yield before.view(seat), card


def _choice(player: Player, view: View) -> tuple[str, str]:
    """What a player would do, and its reasons if it can give any."""
    passing = view.phase == "pass"
    if not isinstance(player, Bot):
        chosen = cards(player.choose_pass(view)) if passing else [Card(player.choose_card(view))]
        return str(sort_hand(chosen)), ""
    choices = player.explain_pass(view) if passing else [player.explain(view)]
    reasons = dict.fromkeys(choice.reason for choice in choices)
    return str(sort_hand(choice.card for choice in choices)), " ".join(reasons)


def commentary(deal: Deal, player: Any, beside: Any = "steady", seat: str = "S") -> Commentary:
    """Why `player` made each of a seat's choices, with a mark wherever `beside` would have made another."""
    player, other, found = as_player(player), as_player(beside), Commentary({}, {})
    for view, choice in turns_of(check_deal(deal), Seat(seat)):
        key, made = choice if isinstance(choice, Card) else "pass", str(sort_hand(cards(choice)))
        (own, why), (rival, rivals_why) = _choice(player, view), _choice(other, view)
        # A card drawn at random may come out differently, and then the reason isn't for the card played.
        note = why if own == made else ""
        if rival != made:
            found.marks[key] = "Differs"
            note += f" {name_of(other)} would {'pass' if key == 'pass' else 'play'} {rival}. {rivals_why}"
        if note:
            found.notes[key] = note.strip()
    return found
