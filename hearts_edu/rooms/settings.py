"""What a host chooses for a room."""

from __future__ import annotations

from dataclasses import asdict, dataclass, fields, replace
from typing import Any, NamedTuple

from hearts_edu.players import BOTS
from hearts_edu.rooms.limits import LONGEST_TITLE
from hearts_edu.rules import Rules
from hearts_edu.rules.options import STANDARD, rules_from_form
from hearts_edu.table.seating import USUAL_BOT
from hearts_edu.table.stage import one_of


class RoomKind(NamedTuple):
    advanced: bool | None  # its display, or None if the host chooses
    rated: bool  # whether it starts out rated
    about: str


KINDS = {
    "social": RoomKind(False, False, "The Beginner display: totals, and the points taken in this deal."),
    "competitive": RoomKind(
        True, False, "The Advanced display: totals only, so players count for themselves."
    ),
    "ladder": RoomKind(None, True, "Games of four people move the club's ratings."),
    "league": RoomKind(None, True, "Games of four people earn places in the club's league."),
    "tournament": RoomKind(None, True, "A knockout, in which one or two advance from each table."),
}
LONGEST_CLOCK = 600
HIGHEST_TARGET = 1000


@dataclass(frozen=True)
class RoomSettings:
    title: str = "Hearts"
    kind: str = "social"
    advanced: bool = False
    rules: Rules = STANDARD
    bots: str = USUAL_BOT
    clock: int = 0  # seconds for a card, or 0 for no clock
    hints: bool = False
    rated: bool = False
    choose_seats: bool = True
    same_deals: bool = False
    stand_in: bool = True  # whether a bot steps in unasked for someone who has dropped out
    locked: bool = False
    held: bool = False

    def but(self, /, **changes: Any) -> RoomSettings:
        """With some changes, as a form gives them.

        >>> RoomSettings().but(kind="competitive").advanced
        True
        """
        known = {each.name for each in fields(self)}
        if unknown := [name for name in changes if name not in known]:
            raise ValueError(f"A room has no setting called {unknown[0][:40]!r}.")
        checked = {name: _checked(name, value) for name, value in changes.items()}
        kind = KINDS[checked.get("kind", self.kind)]
        if checked.get("kind", self.kind) != self.kind:
            checked.setdefault("rated", kind.rated)
        if kind.advanced is not None:
            checked["advanced"] = kind.advanced
        settings = replace(self, **checked)
        if settings.rated and settings.kind == "social":
            raise ValueError("A social room's games aren't rated. Choose another kind of room.")
        return settings

    def as_data(self) -> dict[str, Any]:
        return asdict(self)


def _checked(name: str, value: Any) -> Any:
    match name:
        case "title":
            title = " ".join(value.split()) if isinstance(value, str) else ""
            if not 0 < len(title) <= LONGEST_TITLE or not title.isprintable():
                raise ValueError(f"Give the room a title of at most {LONGEST_TITLE} letters.")
            return title
        case "kind":
            return one_of(value, KINDS, "The kind of room")
        case "bots":
            return one_of(value, BOTS, "The bots")
        case "rules":
            if not isinstance(value, Rules | dict):
                raise ValueError("Give the house rules as the form does.")
            rules = value if isinstance(value, Rules) else rules_from_form(value)
            if rules.target > HIGHEST_TARGET:
                raise ValueError(f"A game in a room is played to {HIGHEST_TARGET} at most.")
            return rules
        case "clock":
            if type(value) is not int or not (value == 0 or 5 <= value <= LONGEST_CLOCK):
                raise ValueError(f"The clock gives from 5 to {LONGEST_CLOCK} seconds, or 0 for no clock.")
            return value
    if not isinstance(value, bool):
        raise ValueError(f"The setting {name} is either true or false.")
    return value
