"""What a room's pages are drawn from, apart from the scenes of a table. None of it holds a card."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hearts_edu.rooms.line import Line, message
from hearts_edu.rooms.store import Data
from hearts_edu.rules import SEATS
from hearts_edu.rules.options import describe_rules

if TYPE_CHECKING:
    from hearts_edu.rooms.room import Room
    from hearts_edu.rooms.table import RoomTable

# Changes are gathered for this long, so that a class that joins at once costs little.
GATHER_SECONDS = 0.3


class Updates:
    def __init__(self, room: Room) -> None:
        self.room = room
        self._is_due = self._is_for_everyone = False

    def schedule(self, everyone: bool) -> None:
        """A move concerns only the host and the projector, which show how far each table has got."""
        self._is_for_everyone |= everyone
        if not self._is_due:
            self._is_due = True
            self.room.later(GATHER_SECONDS, self._send_due)

    def _send_due(self) -> None:
        everyone, self._is_due, self._is_for_everyone = self._is_for_everyone, False, False
        if everyone:
            self.room.activities["looking_back"].show_released()
        self.send(*(line for line in self.room.lines if everyone or line.role != "person"))

    def send(self, *lines: Line) -> None:
        room, lobbies = self.room, {}
        shared = {"code": room.code, **room.settings.as_data(), "about": describe_rules(room.settings.rules)}
        for line in lines:
            states = {name: state for name, each in room.activities.items() if (state := each.state(line))}
            person = line.person
            table = person and person.table
            me = person and {"id": person.id, "name": person.name, "table": table and _own(table)}
            line.update("state", message("state", room=shared, me=me, activities=states))
            if not (table and table.session):
                is_player = line.role == "person"
                if is_player not in lobbies:
                    lobbies[is_player] = message("lobby", **self._lobby(with_play=not is_player))
                line.update("lobby", lobbies[is_player])

    def _lobby(self, with_play: bool) -> Data:
        room = self.room
        tables = sorted(room.tables.values(), key=lambda table: table.number)
        people = [
            {
                "id": each.id,
                "name": each.name,
                "here": each.is_here,
                "table": each.table and each.table.number,
            }
            for each in room.people.values()
            if with_play or not each.table
        ]
        listed = [_listed(table, with_play) for table in tables if with_play or not table.fixed]
        return {"people": people, "tables": listed}


def _own(table: RoomTable) -> Data:
    state = {"begun": table.session is not None, "over": table.is_over, "fixed": table.fixed}
    return {"id": table.id, "number": table.number, "rated": table.rated, **state}


def _listed(table: RoomTable, with_play: bool) -> Data:
    seats = []
    for seat in SEATS:
        person = table.seats.get(seat)
        seats.append({"seat": seat, "id": person and person.id, "name": person and person.name})
        if with_play:
            seats[-1]["here"] = bool(person and person.is_here)
            seats[-1]["standIn"] = bool(person and table.session and seat not in table.session.seating.people)
    listed = {**_own(table), "seats": seats}
    if with_play and table.session:
        progress = table.session.progress
        deal, game = progress.deal, progress.game
        stage = {"pass": "passing", "over": "over"}.get(deal.phase, f"trick {min(len(deal.tricks) + 1, 13)}")
        listed["stage"] = "Finished" if table.is_over else f"Deal {len(progress.earlier) + 1}, {stage}"
        listed["between"] = deal.is_over and not table.is_over
        listed["totals"] = game and dict(game.totals)
        listed["winners"] = list(game.winners) if game else []
    return listed
