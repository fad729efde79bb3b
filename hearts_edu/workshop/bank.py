"""The stored deals, a shelf for each lesson. Workshop codes point into them, so they must never change."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from hearts_edu.rules import SEATS, Deal, Rules
from hearts_edu.rules.chance import derive_seed, shuffled

FILE = Path(__file__).parent / "data" / "deals.txt"
_JACK_LESSON = 11
_OPPONENTS = {8: "shooter", 9: "lowman", 10: "lowman"}
_MODELS = {7: "shooter", 9: "lowman", 10: "lowman"}


def opponents_for(lesson: int) -> str:
    """The bots that a lesson's deals were picked against."""
    return _OPPONENTS.get(lesson, "steady")


def model_for(lesson: int) -> str:
    """The bot that plays as a lesson teaches."""
    return _MODELS.get(lesson, "steady")


def plainer_than(model: str) -> str:
    return "beginner" if model == "steady" else "steady"


def rules_for(lesson: int, rules: Rules) -> Rules:
    return rules.but(jack_of_diamonds=True) if lesson == _JACK_LESSON else rules


@cache
def _lines() -> list[list[str]]:
    lines = FILE.read_text(encoding="utf-8").splitlines()
    return [line.split(" | ") for line in lines if not line.startswith("#")]


def shelf(lesson: int, rules: Rules) -> list[Deal]:
    """Every deal for a lesson. Totals are stored for a game to 100, and shrink or grow with the target."""
    deals = []
    for number, passing, hands, *rest in _lines():
        if int(number) == lesson:
            totals = [int(total) * rules.target // 100 for part in rest for total in part.split()]
            by_seat = dict(zip(SEATS, totals, strict=True)) if totals else None
            deals.append(Deal.from_hands(hands, passing, rules_for(lesson, rules), by_seat))
    return deals


def draw(lessons: tuple[int, ...], seed: int, rules: Rules) -> list[Deal]:
    """A deal for each of `lessons`, and no deal twice."""
    piles = {
        lesson: iter(shuffled(shelf(lesson, rules), derive_seed("workshop", seed, lesson)))
        for lesson in dict.fromkeys(lessons)
    }
    return [next(piles[lesson]) for lesson in lessons]
