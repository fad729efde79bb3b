"""Scenes and tricks as the plain data that the browser draws."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from hearts_edu.rules import SEATS, Deal, Trick, View
from hearts_edu.ui.figures.scenes import Scene
from hearts_edu.ui.widget import style

CSS = style(Path(__file__).parent / "static" / "explorer.css")


def scene_data(scene: Scene) -> dict[str, Any]:
    seats = {
        seat: {
            "cards": [card.code for card in scene.hands[seat]],
            "hidden": scene.hidden[seat],
            "lines": list(filter(None, [scene.taken(seat), scene.standing(seat)])),
            "voids": scene.voids(seat),
        }
        for seat in SEATS
    }
    return {
        "stage": scene.stage,
        "count": len(scene.position.played),
        "heading": scene.heading,
        "words": scene.words,
        "note": scene.note,
        "seats": seats,
        "passed": [card.code for cards in scene.passes.values() for card in cards],
        "trick": [[seat, card.code] for seat, card in scene.trick.plays],
        "top": scene.trick.top and scene.trick.top.code,
        "turn": scene.position.turn,
    }


def _tricks(position: Deal | View) -> list[Trick]:
    return [trick for trick in (*position.tricks, position.trick) if trick.cards]


def line_data(position: Deal | View, other: Deal | None = None) -> dict[str, Any]:
    """A row for each trick. Plays are flagged as new where `other` has that seat play another card."""
    theirs = [dict(trick.plays) for trick in _tricks(other)] if other else []
    rows = []
    for number, trick in enumerate(_tricks(position)):
        whole, there = len(trick.cards) == 4, theirs[number] if number < len(theirs) else {}
        plays = {
            seat: {
                "text": str(card),
                "count": 4 * number + place + 1,
                "led": place == 0,
                "took": whole and seat is trick.taker,
                "new": there.get(seat, card) is not card,
            }
            for place, (seat, card) in enumerate(trick.plays)
        }
        rows.append({"plays": plays, "points": trick.points if whole else 0})
    scores: Mapping[str, int] = position.scores if position.is_over else position.points
    return {"tricks": rows, "over": position.is_over, "scores": dict(scores)}
