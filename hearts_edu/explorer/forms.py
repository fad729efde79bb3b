"""Reading the numbers that are typed in the explorer's forms."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from typing import Any

from hearts_edu.rules import SEATS, BySeat
from hearts_edu.rules.words import listed

Fields = Mapping[str, Any]


def whole_number(text: object, what: str) -> int:
    plain = unicodedata.normalize("NFKC", str(text)).strip().replace("−", "-").replace("–", "-")
    if not re.fullmatch(r"[+-]?[0-9]{1,18}", plain):
        raise ValueError(f"{what} must be a whole number{f', not {plain!r}' if plain else ''}.")
    return int(plain)


def read_totals(fields: Fields, names: Mapping[str, str]) -> BySeat[int] | None:
    """All four totals, or None if the boxes are empty."""
    given = {seat: str(fields[f"total_{seat}"]).strip() for seat in SEATS}
    if not any(given.values()):
        return None
    if missing := [names[seat] for seat in SEATS if not given[seat]]:
        raise ValueError(f"There is no total for {listed(missing)}. Give all four, or empty all four boxes.")
    return BySeat.of(whole_number(given[seat], f"{names[seat]}'s total") for seat in SEATS)
