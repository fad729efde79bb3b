"""One picture of a table, as the browser gets it. It is made from a `View`, so it has no hidden card."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from hearts_edu.players import BOTS
from hearts_edu.rules import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, SEATS, Card, Seat, Trick, View
from hearts_edu.rules.options import RULES_FORM, tell_rules
from hearts_edu.rules.pack import hand_order
from hearts_edu.rules.scoring import add_scores, high_seats, low_seats
from hearts_edu.table import messages
from hearts_edu.table.guide import guide
from hearts_edu.table.session import Session
from hearts_edu.table.stage import STILL, Button, Event, Panel
from hearts_edu.table.viewer import Sight, Viewer

_MANNERS = {
    "random": "any card",
    "beginner": "easy",
    "steady": "sensible",
    "lowman": "hunts low",
    "shooter": "likes moons",
    "strong": "hard to beat",
    "expert": "strongest",
}
# What the new-game form offers.
CHOICES = {
    "rules": RULES_FORM,
    "bots": {name: f"{name.capitalize()}: {_MANNERS[name]}" for name in BOTS},
}


def scene(session: Session, viewer: Viewer, event: Event = STILL) -> dict[str, Any]:
    sight = Sight(session, viewer)
    view, hidden, awaits, mover = sight.view, viewer.hidden, sight.awaits, sight.mover
    turns = () if session.trick_on_felt else (mover, *sight.awaited)
    gathered = view.tricks[:-1] if session.trick_on_felt else view.tricks
    # A trick that a pause leaves on the felt counts, unless who takes it is still to be worked out.
    counted = view.tricks if session.paused and "taker" not in hidden else gathered
    over = view.is_over and not session.trick_on_felt
    hand = [] if viewer.covered else [c for c in view.hand if view.phase != "pass" or c not in view.passed]
    scored = view.is_over and counted == view.tricks
    totals = add_scores(view.totals, view.scores) if view.totals and scored else view.totals
    received = messages.received(sight) if len(view.hand) == 13 else ""
    in_sight = {*hand, *view.played, *(c for seat in viewer.revealed for c in sight.deal.hands[seat]), *SEATS}
    return {
        "step": session.step_for(viewer.seat) if viewer.seats else session.step,
        "event": {"kind": event.kind, "seat": event.seat, "cards": _codes(event.cards)},
        "news": messages.news(sight, event),
        "status": "" if "status" in hidden else messages.status(sight) or received or messages.waiting(sight),
        "refusal": messages.refusal(sight),
        "thinking": messages.thinking(sight),
        "finish": messages.why_finish(sight),
        "awaits": awaits,
        "mover": mover and session.seating.names[mover],
        "heading": _heading(sight, view),
        "broken": None if "broken" in hidden or view.phase == "pass" else view.hearts_broken,
        "seats": [_seat(sight, view, s, counted, totals, s in turns) for s in (view.seat, *view.others)],
        "hand": _codes(hand_order(hand)),
        "legal": _codes(view.legal_cards) if awaits == "play" and "lit" not in hidden else None,
        "received": _codes(view.received) if len(hand) == 13 else [],
        "passTo": view.passed_to,
        "passFrom": view.received_from,
        "passing": view.passing,
        "trick": _trick(view.tricks[-1] if session.trick_on_felt else view.trick, "taker" not in hidden),
        "last": _trick(gathered[-1], True) if gathered else None,
        "marks": {
            what.code if isinstance(what, Card) else what: list(mark)
            for what, mark in viewer.marks.items()
            if what in in_sight
        },
        "panels": _panels(sight),
        "tools": [_button(tool) for tool in viewer.shown_tools],
        "result": _result(sight) if over and "result" not in hidden else None,
        "sheet": _sheet(sight, over),
        "rules": dict(vars(view.rules)),
        "houseRules": tell_rules(view.rules),
        "canUndo": session.progress.has_moved(viewer.seats),
        "hidden": sorted(hidden),
        "confirm": viewer.confirm,
        "touched": viewer.touched,
        "opponents": _opponents(sight),
        "speed": viewer.speed,
    }


def _codes(cards: Iterable[Card]) -> list[str]:
    return [card.code for card in cards]


def _opponents(sight: Sight) -> str | None:
    """The kind of every bot, or "" if they differ, or None if there are none."""
    kinds = {sight.seating.kind(seat) for seat in SEATS if seat not in sight.seating.people}
    return None if not kinds else kinds.pop() if len(kinds) == 1 else ""


def _heading(sight: Sight, view: View) -> str:
    progress = sight.session.progress
    number, count = len(progress.earlier) + 1, len(progress.earlier) + 1 + len(progress.upcoming)
    deal = f"Deal {number}" if progress.before else f"Deal {number} of {count}" if count > 1 else ""
    trick = len(view.tricks) if sight.session.trick_on_felt else view.trick_number
    stage = f"Pass {view.passing}" if view.phase == "pass" else f"Trick {trick} of 13"
    no_pass = "No pass" if view.passing == "hold" and trick == 1 else ""
    return " · ".join(filter(None, [deal, no_pass, stage]))


def _seat(
    sight: Sight, view: View, seat: Seat, counted: tuple[Trick, ...], totals: Any, turn: bool
) -> dict[str, Any]:
    seating = sight.seating
    taken = [card for trick in counted if trick.taker is seat for card in trick.cards]
    prizes = [QUEEN_OF_SPADES, JACK_OF_DIAMONDS] if view.rules.jack_of_diamonds else [QUEEN_OF_SPADES]
    totals = None if "totals" in sight.viewer.hidden else totals
    name, label = seating.names[seat], seating.labels.get(seat, seating.kind(seat))
    name = "You" if sight.viewer.is_you(seat) and name == seat.full_name else name
    return {
        "seat": seat,
        "name": name,
        "about": " · ".join(filter(None, [seat.full_name if name != seat.full_name else "", label])),
        "count": view.hand_sizes[seat],
        "open": _codes(hand_order(sight.deal.hands[seat])) if seat in sight.viewer.revealed else None,
        "turn": turn,
        "points": None if "points" in sight.viewer.hidden else sum(card.points for card in taken),
        "prizes": [str(card) for card in prizes if card in taken and "points" not in sight.viewer.hidden],
        "total": totals[seat] if totals else None,
        "place": "low" if seat in low_seats(totals) else "high" if seat in high_seats(totals) else None,
    }


def _trick(trick: Trick, name_taker: bool) -> dict[str, Any]:
    return {
        "plays": [[seat, card.code] for seat, card in trick.plays],
        "taker": trick.taker if name_taker and len(trick.cards) == 4 else None,
    }


def _button(button: Button) -> dict[str, Any]:
    return {"label": button.label, "primary": button.primary, "live": bool(button.when())}


def _panels(sight: Sight) -> list[dict[str, Any]]:
    panels = list(sight.viewer.panels.items())
    if sight.viewer.guided:
        panels.append(("guide", Panel(guide(sight), title="What's happening")))
    return [
        {**vars(panel), "slot": slot, "buttons": [_button(button) for button in panel.buttons]}
        for slot, panel in panels
    ]


def _result(sight: Sight) -> dict[str, Any]:
    headline, note = messages.outcome(sight)
    progress, game = sight.session.progress, sight.session.progress.game
    onward = "new_game" if game else "again"
    return {
        "headline": headline,
        "note": note,
        "scores": dict(sight.deal.scores),
        "moon": bool(sight.deal.shooter),
        "winners": list(game.winners) if game else [],
        "onward": "next_deal" if not progress.is_over else None if onward in sight.viewer.hidden else onward,
    }


def _sheet(sight: Sight, over: bool) -> dict[str, Any]:
    deals = sight.session.progress.finished if over else sight.session.progress.earlier
    first = (*deals, sight.deal)[0].totals
    in_game = sight.session.progress.before is not None
    return {
        "from": dict(first) if in_game and first and any(first.values()) else None,
        "chart": in_game and bool(deals),
        "rows": [{"passing": d.passing, "scores": dict(d.scores), "shooter": d.shooter} for d in deals],
    }
