"""The last tricks: exit cards, stripping a hand and being thrown in."""

from __future__ import annotations

from hearts_edu.lab.studies.design import Fork, Setting, either, study
from hearts_edu.lab.studies.forks import _exits
from hearts_edu.players.table_facts import (
    is_last,
    is_master,
    losers,
    other_than,
    queen_is_out,
    winners,
)
from hearts_edu.rules import QUEEN_OF_SPADES, Card, View
from hearts_edu.rules.scoring import ALL_POINTS

_FIRST_TRICK = 7
_CHEAP = 3  # points: a trick without the queen, before the last card


def _is_ending(view: View) -> bool:
    """Late in a deal, with points still in the hands. They are split, or moons would swamp the rest."""
    taken = [points for points in view.points.values() if points]
    return (
        view.trick_number >= _FIRST_TRICK and len(taken) > 1 and sum(taken) + view.trick.points < ALL_POINTS
    )


def _plain_exits(view: View) -> list[Card]:
    return other_than(_exits(view), QUEEN_OF_SPADES)


def cash_first(view: View, can_be_led: bool) -> Fork:
    """Before your only exit card, lead from a suit in which you hold nothing but masters."""
    exits = _plain_exits(view)
    if not _is_ending(view) or len(exits) != 1 or exits[0] not in view.legal_cards or queen_is_out(view):
        return None
    masters = [
        card
        for card in view.legal_cards
        if not card.points
        and is_master(view, view.hand.of(card.suit)[0])
        and bool(view.unseen.of(card.suit)) == can_be_led
    ]
    return masters, exits


def spare_exit(view: View) -> Fork:
    """Exit with a card that is alone in its suit, and keep the one that has a bigger card behind it."""
    if not _is_ending(view):
        return None
    exits = [card for card in _plain_exits(view) if card in view.legal_cards]
    alone = [card for card in exits if len(view.hand.of(card.suit)) == 1]
    return alone, [card for card in exits if view.hand.of(card.suit)[-1] not in exits]


def win_now(view: View) -> Fork:
    """Last to a cheap trick, with an exit card, win it with a master that ducking would leave bare."""
    held = view.legal_cards
    if not _is_ending(view) or not is_last(view) or view.trick.points > _CHEAP or len(held) != 2:
        return None
    if QUEEN_OF_SPADES in held or not is_master(view, held[1]) or not view.unseen.of(held[1].suit):
        return None
    return (winners(view), losers(view)) if _plain_exits(view) else None


def live_master(view: View) -> Fork:
    """Discard a master in a suit that can still be led, and not a heart that can still be beaten."""
    if not _is_ending(view) or QUEEN_OF_SPADES in view.legal_cards:
        return None
    plain = [card for card in view.legal_cards if not card.points]
    masters = [card for card in plain if view.unseen.of(card.suit) and is_master(view, card)]
    return masters, [card for card in view.legal_cards if card.points and not is_master(view, card)]


STUDIES = (
    study(
        "cash-first",
        "Late in a deal, should you lead a master before you use your only exit card?",
        "leading a master with no small card behind it, when the queen can't fall on it",
        "your only exit card",
        cases={
            "live": Setting("when others can lead its suit", **either(cash_first, "lead", can_be_led=True)),
            "dead": Setting("when nobody else can", **either(cash_first, "lead", can_be_led=False)),
        },
    ),
    study(
        "spare-exit",
        "With two exit cards late in a deal, should you lead the one that guards nothing?",
        "leading an exit card that is alone in its suit",
        "one with a bigger card behind it",
        **either(spare_exit, "lead"),
    ),
    study(
        "win-with-an-exit",
        "Late in a deal, should you take a cheap trick while you still have an exit card?",
        "winning a trick of up to three hearts when you play last and have an exit card",
        "a duck that leaves a master bare",
        **either(win_now, "follow"),
    ),
    study(
        "discard-the-master",
        "Late in a deal, should you discard a master before a heart?",
        "discarding a master in another suit that can still be led",
        "a heart that can still be beaten",
        **either(live_master, "discard"),
    ),
)
