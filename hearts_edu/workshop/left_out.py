"""Who isn't counted: everyone of a name that the leader has written down, and single people."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass

from hearts_edu.records import text
from hearts_edu.records.errors import within
from hearts_edu.support.atomic import write_atomic
from hearts_edu.support.decoding import decode
from hearts_edu.support.errors import TooNew
from hearts_edu.workshop.handins import clean_name, name_key
from hearts_edu.workshop.pack import Pack

NAMES, PEOPLE = "left-out.txt", "left-out.json"
FORMAT = 1


@dataclass(frozen=True)
class Participant:
    key: str  # their ticket, or their table and seat, which outlasts a change of name
    given: str  # the name in their hand-in or on their score sheet
    name: str  # as shown, which nobody else has

    def is_called(self, name: str) -> bool:
        return name_key(name) in (name_key(self.given), name_key(self.name))


@dataclass(frozen=True)
class LeftOut:
    names: list[str]
    keys: list[str]

    @classmethod
    def read(cls, pack: Pack, remarks: list[str]) -> LeftOut:
        file = pack.results / NAMES
        with within(NAMES):
            lines = text.mend(decode(file.read_bytes(), remarks)).split("\n") if file.is_file() else []
        return cls(list(filter(None, map(clean_name, lines))), _keys(pack))

    def __contains__(self, person: Participant) -> bool:
        return person.key in self.keys or any(map(person.is_called, self.names))

    def change(self, pack: Pack, person: Participant, out: bool, everyone: Sequence[Participant]) -> None:
        """Leave out one person, or count them again. Their namesakes stay as they were."""
        lifted = [] if out else [name for name in self.names if person.is_called(name)]
        namesakes = [other.key for other in everyone if any(map(other.is_called, lifted))]
        keys = {*self.keys, *namesakes, person.key} - (set() if out else {person.key})
        stored = {"format": FORMAT, "people": sorted(keys)}
        write_atomic(pack.results / PEOPLE, json.dumps(stored, indent=1) + "\n")
        if lifted:
            write_names(pack, [name for name in self.names if name not in lifted])


def write_names(pack: Pack, names: Sequence[str]) -> None:
    write_atomic(pack.results / NAMES, "".join(f"{name}\n" for name in names))


def _keys(pack: Pack) -> list[str]:
    file = pack.results / PEOPLE
    if not file.is_file():
        return []
    try:
        stored = json.loads(file.read_bytes())
        if stored["format"] <= FORMAT:
            return [str(key) for key in stored["people"]]
    except (ValueError, KeyError, TypeError):
        raise ValueError(f"{file} is damaged. Delete it, and leave those people out again.") from None
    raise TooNew(f"{file} was made by a newer hearts-edu. Update hearts-edu to open it.")
