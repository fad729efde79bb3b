"""The people in a room, their names and their secrets."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from hearts_edu.club.results import BOT, clean_name, identity
from hearts_edu.rooms.limits import LONGEST_NAME
from hearts_edu.rooms.store import Data
from hearts_edu.rules import SEATS

if TYPE_CHECKING:
    from hearts_edu.rooms.line import Line
    from hearts_edu.rooms.table import RoomTable

# What a table itself calls its seats.
_RESERVED = {"you", *(seat.full_name.lower() for seat in SEATS)}


@dataclass(eq=False)
class Person:
    id: int
    name: str
    digest: str  # of the secret that their browser holds
    table: RoomTable | None = None
    line: Line | None = None
    invited_until: float = 0  # till then, the host lets another browser take their place by name

    @property
    def is_here(self) -> bool:
        return self.line is not None

    def stored(self) -> Data:
        return {"name": self.name, "digest": self.digest}


def digest(secret: object) -> str:
    """Secrets are compared by digest, so the time that takes tells nothing."""
    return hashlib.sha256(ascii(secret).encode()).hexdigest()


def checked_name(given: object) -> str:
    """A name as it will be shown, which the club's file would take too.

    >>> checked_name("  Ann \\n Lee ")
    'Ann Lee'
    """
    if isinstance(given, str) and len(" ".join(given.split())) > LONGEST_NAME:
        raise ValueError(f"That name is too long. Use at most {LONGEST_NAME} letters.")
    name = clean_name(given) if isinstance(given, str) else ""
    if not identity(name):
        raise ValueError("Type a name, so that the others know who you are.")
    if name == BOT or identity(name) in _RESERVED:
        raise ValueError(f"A table has its own use for the name {name}. Add an initial, or choose another.")
    if "**" in name:
        raise ValueError("A name can't have two stars in a row.")
    return name


def named(name: str, people: Iterable[Person]) -> Person | None:
    return next((person for person in people if identity(person.name) == identity(name)), None)
