"""What each person at a table is shown. Every scene is made for one seat, and sent to that seat alone."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from hearts_edu.rules import Seat
from hearts_edu.rules.words import listed
from hearts_edu.table import Button, Panel, Viewer, scene
from hearts_edu.table.stage import STILL, Event

if TYPE_CHECKING:
    from hearts_edu.rooms.table import RoomTable

# A share code or a download would give the hands away. `LookingBack` shows them, when it may.
_NEVER = ("undo", "share", "again", "new_game", "hands")


class Screens:
    def __init__(self, table: RoomTable) -> None:
        self.table = table
        self._viewers: dict[Seat, Viewer] = {}

    def viewer(self, seat: Seat) -> Viewer:
        if seat not in self._viewers:
            self._viewers[seat] = Viewer(seat, confirm=self.table.confirm)
        return self._viewers[seat]

    def forget(self, seat: Seat) -> None:
        self._viewers.pop(seat, None)

    def follow(self, event: Event) -> None:
        for seat in self.table.seats:
            viewer = self.viewer(seat)
            viewer.follow(event)
            if event.seat is seat and event.kind != "take":
                viewer.panels.pop("note", None)
            elif event.kind == "finish" and event.seat:
                words = f"{self.table.names[event.seat]} chose to finish now, since the scores were certain."
                viewer.panels["finish"] = Panel(words)
            self.draw(seat, event)

    def redraw(self) -> None:
        if session := self.table.session:
            table, seating = self.table, session.seating
            away = {seat for seat, person in table.seats.items() if not person.is_here}
            seating.names = table.names
            seating.labels = {seat: "left, bot playing" for seat in table.players if seat not in table.seats}
            seating.labels |= {s: "away" if s in seating.people else "away, bot playing" for s in away}
            for seat in table.seats:
                self.draw(seat)

    def note(self, seat: Seat, text: str) -> None:
        """Tell one person something, until their next move."""
        self.viewer(seat).panels["note"] = Panel(text, tone="warn", stays=True)
        self.draw(seat)

    def draw(self, seat: Seat, event: Event = STILL) -> None:
        table, person = self.table, self.table.seats.get(seat)
        if not (table.is_open and table.session and person and person.line):
            return
        viewer = self.viewer(seat)
        viewer.hidden = {*_NEVER, "points"} if table.room.settings.advanced else set(_NEVER)
        if table.confirm:
            viewer.hidden.add("finish")
        self._offer_stand_in(viewer)
        table.room.tell("dress", table, viewer)
        drawn = scene(table.session, viewer, event)
        # Their own move is shown at once, and the others' at a pace that can be followed.
        drawn["event"]["asked"] = event.seat is seat and event.kind in ("pass", "play", "finish", "refusal")
        if drawn["result"] and not table.is_over and (words := self._waiting(seat)):
            drawn["result"] |= {"onward": None, "note": f"{drawn['result']['note']} {words}".strip()}
        person.line.send("scene", table=table.id, scene=drawn)

    def _waiting(self, seat: Seat) -> str:
        table = self.table
        if reason := table.room.wait_reason(table):
            return reason
        if seat not in table.ready:
            return ""
        others = listed(table.names[each] for each in table.unready)
        return f"The next deal waits for {others or 'the host'}."

    def _offer_stand_in(self, viewer: Viewer) -> None:
        table = self.table
        assert table.session
        away = {s: table.seats[s].name for s in table.session.seating.people if not table.seats[s].is_here}
        if not away or table.is_over:
            viewer.panels.pop("away", None)
            return
        text = f"{listed(away.values())} {'has' if len(away) == 1 else 'have'} dropped out."
        if table.room.settings.stand_in:
            text += " A bot will soon stand in, until they are back."
        buttons = [
            Button(f"Let a bot play for {name}", partial(table.stand_in, s)) for s, name in away.items()
        ]
        viewer.panels["away"] = Panel(text, tone="warn", buttons=buttons)
