"""Who sits where: people choose, or the host seats them."""

from __future__ import annotations

import math
import secrets

from hearts_edu.rooms.activity import Actions, Activity
from hearts_edu.rooms.line import Line
from hearts_edu.rooms.people import Person
from hearts_edu.rooms.store import Data
from hearts_edu.rooms.table import RoomTable
from hearts_edu.rules import SEATS, Seat
from hearts_edu.rules.chance import shuffled

# Two people face each other.
_FILLING_ORDER = (Seat.S, Seat.N, Seat.W, Seat.E)


class Lobby(Activity):
    name = "lobby"

    def person_actions(self) -> Actions:
        return {"sit": self._sit, "stand": self._stand, "start": self._start, "leave": self._leave}

    def host_actions(self) -> Actions:
        room = self.room
        return {
            "seat": lambda _, data: self._seat(room.person(data.get("person")), data, by_host=True),
            "unseat": lambda _, data: room.unseat(room.person(data.get("person"))),
            "seat_everyone": self._seat_everyone,
            "start": lambda _, data: room.table(data.get("table")).begin(),
            "start_all": self._start_all,
            "close_table": lambda _, data: room.close_table(room.table(data.get("table"))),
        }

    def state(self, line: Line) -> Data | None:
        person = line.person
        if not person or person.table:
            return None
        left = [t for t in self.room.tables.values() if person.id in t.sat and not (t.is_over or t.fixed)]
        return {"left": [{"table": t.id, "seat": t.sat[person.id]} for t in left]}

    def _sit(self, line: Line, data: Data) -> None:
        assert line.person
        table = line.person.table
        if table and (table.session or table.fixed):
            raise ValueError("Leave your own table first.")
        self._seat(line.person, data, by_host=False)

    def _seat(self, person: Person, data: Data, by_host: bool) -> None:
        """At the table in `data`, or with none at a new one."""
        room = self.room
        table = None if data.get("table") is None else room.table(data["table"])
        is_return = table is not None and person.id in table.sat
        if not (by_host or is_return or room.settings.choose_seats):
            raise ValueError("In this room, the host gives out the seats.")
        if table is None:
            room.open_table({Seat.S: person})
            return
        seat = self._free_seat(table, person, data.get("seat"))
        if table.fixed or table.is_over or (table.session and not (by_host or is_return)):
            raise ValueError(f"Table {table.number} isn't taking anyone just now.")
        if table.session and not is_return:
            room.activities["same_deals"].let_in(person, table)
        if person.table is table:
            table.stand_up(person)
        room.unseat(person)
        table.sit(person, seat)

    @staticmethod
    def _free_seat(table: RoomTable, person: Person, wanted: object) -> Seat:
        own = table.sat.get(person.id)
        seat = wanted or own or next((each for each in _FILLING_ORDER if each not in table.seats), None)
        if seat is None:
            raise ValueError(f"Table {table.number} is full.")
        if not isinstance(seat, str) or seat not in SEATS:
            raise ValueError("The seats are N, E, S and W.")
        if own and seat != own:
            raise ValueError(f"{person.name} has seen {own.full_name}'s cards, so can take only that seat.")
        if Seat(seat) in table.seats:
            raise ValueError(f"{table.seats[Seat(seat)].name} has that seat.")
        return Seat(seat)

    def _own_table(self, line: Line) -> RoomTable:
        assert line.person
        if not line.person.table:
            raise ValueError("You aren't at a table.")
        return line.person.table

    def _stand(self, line: Line, _data: Data) -> None:
        table = self._own_table(line)
        if table.fixed or not (self.room.settings.choose_seats or table.is_over):
            raise ValueError("In this room, the host gives out the seats.")
        assert line.person
        self.room.unseat(line.person)

    def _start(self, line: Line, _data: Data) -> None:
        table = self._own_table(line)
        if table.fixed or not self.room.settings.choose_seats:
            raise ValueError("In this room, the host starts the tables.")
        # Two people may press Start together.
        if not table.session:
            table.begin()

    def _leave(self, line: Line, _data: Data) -> None:
        assert line.person
        if line.person.table:
            raise ValueError("Leave your table first.")
        self.room.remove(line.person, "You have left the room.")

    def _seat_everyone(self, _line: Line, _data: Data) -> None:
        """Draw those who are here and not playing into as few tables as will hold them."""
        free = [p for p in self.room.people.values() if p.is_here and _is_free(p)]
        if not free:
            raise ValueError("Everyone who is here has a seat.")
        free = shuffled(free, secrets.randbits(64))
        for person in free:
            self.room.unseat(person)
        count = math.ceil(len(free) / 4)
        # Only a table of four is rated, so there the tables are filled, and elsewhere evened out.
        for n in range(count):
            company = free[4 * n : 4 * n + 4] if self.room.settings.rated else free[n::count]
            self.room.open_table(dict(zip(_FILLING_ORDER, company, strict=False)))

    def _start_all(self, _line: Line, _data: Data) -> None:
        waiting = [table for table in self.room.tables.values() if table.seats and not table.session]
        if not waiting:
            raise ValueError("No table is waiting to start.")
        for table in waiting:
            table.begin()


def _is_free(person: Person) -> bool:
    return not person.table or (person.table.is_over and not person.table.fixed)
