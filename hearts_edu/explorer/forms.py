"""The fields for totals and house rules: what to show in them, and how to read them back."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from typing import Any

from hearts_edu.rules import SEATS, BySeat, Rules
from hearts_edu.rules.options import SWITCHES
from hearts_edu.rules.words import listed

Fields = Mapping[str, Any]

_SWITCH_LABELS = {
    "queen_breaks_hearts": "Playing the Q♠ breaks hearts",
    "queen_lead_needs_break": "The Q♠ may not be led until hearts are broken",
    "hearts_lead_instead_of_queen": "With only hearts and the Q♠ left, a heart may be led",
    "points_on_first_trick": "Points may be discarded on the first trick",
    "jack_of_diamonds": "The J♦ scores -10",
}
_CHOICES: dict[str, tuple[str, dict[Any, str]]] = {
    "moon": (
        "A moon",
        {"add": "adds 26 to the others", "subtract": "takes 26 off", "choose": "lets the shooter choose"},
    ),
    "advance": ("The game is won by", {1: "the best total", 2: "the best two totals"}),
}


def whole_number(text: object, what: str) -> int:
    plain = unicodedata.normalize("NFKC", str(text)).strip().replace("−", "-").replace("–", "-")
    if not re.fullmatch(r"[+-]?[0-9]{1,18}", plain):
        raise ValueError(f"{what} must be a whole number{f', not {plain!r}' if plain else ''}.")
    return int(plain)


def rules_fields(rules: Rules) -> dict[str, Any]:
    return {
        "switches": [[name, _SWITCH_LABELS[name], getattr(rules, name)] for name in SWITCHES],
        "choices": [
            [name, label, list(options.items()), getattr(rules, name)]
            for name, (label, options) in _CHOICES.items()
        ],
        "target": rules.target,
    }


def read_rules(fields: Fields) -> Rules:
    switches: dict[str, Any] = {name: bool(fields[name]) for name in SWITCHES}
    target = whole_number(fields["target"], "The total that ends the game")
    return Rules(**switches, moon=fields["moon"], advance=int(fields["advance"]), target=target)


def describe_rules(rules: Rules) -> str:
    """How `rules` differ from the standard ones.

    >>> describe_rules(Rules(jack_of_diamonds=True, moon="subtract"))
    'House rules: the J♦ scores -10; a moon takes 26 off.'
    """
    parts = []
    for name, value in rules.changes_from(Rules()).items():
        if name in _CHOICES:
            parts.append(f"{_CHOICES[name][0]} {_CHOICES[name][1][value]}")
        else:
            parts.append(_SWITCH_LABELS.get(name, f"The game ends at {value}"))
    words = "; ".join(part[0].lower() + part[1:] for part in parts)
    return f"House rules: {words}." if parts else "Standard rules."


def read_totals(fields: Fields, names: Mapping[str, str]) -> BySeat[int] | None:
    """All four totals, or None if the boxes are empty."""
    given = {seat: str(fields[f"total_{seat}"]).strip() for seat in SEATS}
    if not any(given.values()):
        return None
    if missing := [names[seat] for seat in SEATS if not given[seat]]:
        raise ValueError(f"There is no total for {listed(missing)}. Give all four, or empty all four boxes.")
    return BySeat.of(whole_number(given[seat], f"{names[seat]}'s total") for seat in SEATS)
