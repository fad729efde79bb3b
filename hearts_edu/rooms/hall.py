"""Every room of one server, and the rule that a change is stored before anyone hears of it."""

from __future__ import annotations

import asyncio
import logging
import secrets
import sqlite3
from collections.abc import Callable
from functools import partial

from hearts_edu.rooms import limits
from hearts_edu.rooms.line import Line, message
from hearts_edu.rooms.network import Reach
from hearts_edu.rooms.room import Room
from hearts_edu.rooms.store import Data, RoomStore
from hearts_edu.rooms.worker import Worker

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # with no vowel, a code spells no word
CODE_LENGTH = 6
_RETRY_SECONDS = 5


class Hall:
    """The bots have a queue apart from the coach's, so that no table waits for a review."""

    def __init__(
        self, store: RoomStore, reach: Reach, loop: asyncio.AbstractEventLoop, bots: Worker, coach: Worker
    ) -> None:
        self.store, self.reach, self.loop, self.bots, self.coach = store, reach, loop, bots, coach
        self.lines: set[Line] = set()
        self.stopping = asyncio.Event()
        self._pending: list[Callable[[], object]] = []
        self.memo = store.read("", "server").get(0) or {"secret": secrets.token_urlsafe(24)}
        self.save()
        store.commit()
        self.rooms = {code: Room(self, code) for code in store.room_codes()}
        for room in list(self.rooms.values()):
            self.run(room, partial(room.tell, "resume"))

    def save(self) -> None:
        self.store.note("", "server", 0, lambda: self.memo)

    def now(self) -> float:
        return self.loop.time()

    # One change at a time.

    def run(self, room: Room | None, work: Callable[[], object], line: Line | None = None) -> str | None:
        """Make a change and store it, or else undo it. Returns what went wrong, which `line` is told too."""
        if room and self.rooms.get(room.code) is not room:
            return None  # A timer or an answer has outlived its room.
        problem = None
        try:
            work()
            self.store.commit()
        except Exception as error:
            problem = self.explain(error)
            if self.store.has_changes or not isinstance(error, ValueError):
                self._undo(room or (line.room if line else None))
            if line:
                line.send("error", text=problem)
        pending, self._pending = self._pending, []
        for each in pending:
            try:
                each()
            except Exception as error:
                self.explain(error)
        return problem

    def after_commit(self, work: Callable[[], object]) -> None:
        self._pending.append(work)

    @staticmethod
    def explain(error: BaseException) -> str:
        """An error in words for a browser. Only a refusal's own words are sure to name no hidden card."""
        if isinstance(error, ValueError):
            return str(error)
        logging.getLogger(__name__).error("A change to a room failed.", exc_info=error)
        if isinstance(error, sqlite3.Error):
            return f"That couldn't be saved on the host's computer ({error}), so it didn't count. Try again."
        return "Something went wrong on the host's computer, so that didn't count. Try again."

    def _undo(self, room: Room | None) -> None:
        """Go back to what the store holds."""
        self.store.forget_changes()
        self._pending.clear()
        stored = self.store.room_codes()
        self.rooms = {code: each for code, each in self.rooms.items() if code in stored}
        if not room or room.code not in stored:
            return
        self.rooms[room.code] = fresh = Room(self, room.code)
        for line in [line for line in self.lines if line.room is room]:
            person = line.person and fresh.people.get(line.person.id)
            line.room, line.person = None, None
            if line.role in ("", "person") and not person:
                line.role = ""
                continue
            line.room, line.person, fresh.lines[line] = fresh, person, None
            line.forget_updates()
            if person:
                person.line = line
        # Those who had been turned out by the change connect again.
        for line in [line for line in self.lines if line.role == "person" and not line.room]:
            self.after_commit(line.close)
        fresh.updates.send(*fresh.lines)
        # Not at once, since the bots' moves may be what can't be stored.
        fresh.later(_RETRY_SECONDS, partial(self._revive, fresh))

    @staticmethod
    def _revive(room: Room) -> None:
        room.tell("resume")
        for table in list(room.tables.values()):
            table.wake()

    def hang_up(self, line: Line) -> None:
        """Close a line, or take in that it has closed."""
        if line in self.lines:
            self.lines.remove(line)
            line.close()
            if room := line.room:
                self.run(room, partial(room.detach, line))

    # Rooms.

    def open_room(self, settings: object, setup: Data | None = None, key: str = "") -> Room:
        """A room that has this `key` already is given again, as it stands."""
        if found := next((room for room in self.rooms.values() if key and room.key == key), None):
            return found
        if len(self.rooms) >= limits.MOST_ROOMS:
            raise ValueError(f"One server takes {limits.MOST_ROOMS} rooms. Delete one first.")
        if not isinstance(settings, dict):
            raise ValueError("Give a room's settings by name.")
        while (code := "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))) in self.rooms:
            pass
        room = Room(self, code, key)
        room.configure(**settings)
        self.rooms[code] = room
        for name, config in (setup or {}).items():
            if name not in room.activities:
                raise ValueError(f"A room has no {name} to set up.")
            room.activities[name].set_up(config)
        self.update_hosts()
        return room

    def delete_room(self, room: Room) -> None:
        self.store.erase(room.code)
        del self.rooms[room.code]
        for line in room.lines:
            line.room = line.person = None
            if line.role != "host":
                line.dismiss("gone", "The host has closed this room.")
        self.update_hosts()

    def status(self, base: str = "") -> Data:
        """For the host alone."""
        reach = self.reach
        rooms = [
            {"code": room.code, "title": room.settings.title, "key": room.key, "people": len(room.people)}
            | reach.invitation(room.code, base)
            | {
                "hostLink": reach.host_link(self.memo["secret"], room.code),
                "projectorKey": room.projector_key,
            }
            for room in self.rooms.values()
        ]
        return {"rooms": rooms, **reach.status()}

    def update_hosts(self) -> None:
        """Tell the host's pages of the rooms, and the projectors how to join."""
        for line in self.lines:
            if line.role == "host":
                line.update(
                    "hall", message("hall", **self.status(line.base), open=line.room and line.room.code)
                )
            elif line.role == "projector" and line.room:
                invitation = self.reach.invitation(line.room.code, line.base)
                line.update("invitation", message("invitation", **invitation, local=self.reach.is_local))

    def choose_network(self, address: object) -> None:
        """Listen on the local network too: at an address, or with True the likeliest. False stops that."""
        self.reach.choose(address)
        self.memo["network"] = self.reach.address
        self.save()
        if not self.reach.address:
            for line in self.lines:
                if not self.reach.still_reaches(line.address):
                    self.after_commit(partial(self.hang_up, line))
        self.update_hosts()
