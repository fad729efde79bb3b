"""Who the other three are taken to be. Needs no numpy."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple, TypeAlias

from hearts_edu.rules import SEATS, BySeat, Seat, View
from hearts_edu.rules.words import listed

Others: TypeAlias = str | Mapping[Any, str]  # a name from `OTHERS`, or one for each seat


class Manner(NamedTuple):
    level: str  # the network that plays the seat
    hunts_low: Literal["never", "maybe", "always"]
    like: str  # for "playing like ..."


UNKNOWN = "unknown"
_MANNERS = {
    UNKNOWN: Manner("strong", "maybe", "a good player"),
    "selfish": Manner("strong", "never", "a good player"),
    "lowman": Manner("steady", "always", "the lowman bot"),
    "random": Manner("beginner", "never", "a beginner"),
    "beginner": Manner("beginner", "never", "the beginner bot"),
    "steady": Manner("steady", "never", "the steady bot"),
    "shooter": Manner("steady", "never", "a steady bot that may go for the moon"),
    "strong": Manner("strong", "never", "the strong bot"),
    "expert": Manner("strong", "maybe", "a good player"),
}
# Said of the whole table, "lowman" is a plan and not the bot.
_GANG = Manner("strong", "always", "a good player")
OTHERS = tuple(_MANNERS)


def read_others(given: Others) -> str | BySeat[str]:
    """Checked, and fit to be a key. A seat that is left out is unknown."""
    if not isinstance(given, Mapping):
        return _checked(given)
    named = {Seat(seat): _checked(name) for seat, name in given.items()}
    if len(named) < len(given):
        raise ValueError("others names a seat twice. Give each seat once.")
    return BySeat.of(named.get(seat, UNKNOWN) for seat in SEATS)


def _checked(name: object) -> str:
    if not isinstance(name, str) or name.strip().lower() not in OTHERS:
        raise ValueError(f"others must be {listed(map(repr, OTHERS), 'or')}, not {name!r}.")
    return name.strip().lower()


def manners(others: Others) -> BySeat[Manner]:
    read = read_others(others)
    if isinstance(read, str):
        return BySeat.of([_GANG if read == "lowman" else _MANNERS[read]] * 4)
    return BySeat.of(_MANNERS[name] for name in read.values())


def how_they_play(view: View, others: Others) -> str:
    """For "with the others playing ..."."""
    read, has_low = read_others(others), len(view.low) == 1
    if read == "lowman" and has_low:
        return "together against low (the best total)"
    theirs = [manners(read)[seat] for seat in view.others]
    if any(each.like != _GANG.like for each in theirs):
        return f"like {listed(dict.fromkeys(each.like for each in theirs))}"
    if has_low and any(each.hunts_low == "maybe" for each in theirs):
        return "for themselves, unless they seem to be after low (the best total)"
    return "for themselves"
