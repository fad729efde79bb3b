"""The host's say over a room: its settings, its people and a table that is stuck."""

from __future__ import annotations

from hearts_edu.rooms.activity import Actions, Activity
from hearts_edu.rooms.line import Line
from hearts_edu.rooms.store import Data

INVITATION_SECONDS = 120


class HostControls(Activity):
    name = "host_controls"

    def host_actions(self) -> Actions:
        room = self.room
        return {
            "configure": lambda _, data: room.configure(**data),
            "rename": lambda _, data: room.rename(room.person(data.get("person")), data.get("name")),
            "remove": self._remove,
            "invite_back": self._invite_back,
            "stand_in": self._stand_in,
            "next_deal": self._next_deal,
        }

    def _remove(self, _line: Line, data: Data) -> None:
        person = self.room.person(data.get("person"))
        self.room.remove(person, "The host has removed you from this room.")
        for table in self.room.tables.values():
            table.rename(person, person.name, None)

    def _invite_back(self, _line: Line, data: Data) -> None:
        """For someone whose browser has lost its secret, or whose phone has died."""
        person = self.room.person(data.get("person"))
        if person.is_here:
            raise ValueError(f"{person.name} is here already.")
        person.invited_until = self.room.hall.now() + INVITATION_SECONDS

    def _stand_in(self, _line: Line, data: Data) -> None:
        person = self.room.person(data.get("person"))
        if not person.table:
            raise ValueError(f"{person.name} isn't at a table.")
        person.table.stand_in(person.table.seat_of(person))

    def _next_deal(self, _line: Line, data: Data) -> None:
        table = self.room.table(data.get("table"))
        if not table.session or not table.session.deal.is_over or table.is_over:
            raise ValueError(f"Table {table.number} isn't between deals.")
        table.make_ready(*table.seats)
