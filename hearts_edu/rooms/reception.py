"""Every message from a browser comes through here: who is calling, and what they may ask."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from functools import partial

from hearts_edu.rooms import limits
from hearts_edu.rooms.activity import Actions
from hearts_edu.rooms.hall import Hall
from hearts_edu.rooms.line import Line, message
from hearts_edu.rooms.moves import MOVES
from hearts_edu.rooms.people import digest
from hearts_edu.rooms.room import Room
from hearts_edu.rooms.settings import KINDS, RoomSettings
from hearts_edu.rooms.store import Data
from hearts_edu.table.scene import CHOICES

_DONE = message("done")
# What the host's forms are drawn from.
_FORMS = {
    **CHOICES,
    "kinds": {name: kind._asdict() for name, kind in KINDS.items()},
    "settings": RoomSettings().as_data(),
}


class Reception:
    def __init__(self, hall: Hall) -> None:
        self.hall = hall
        self._guesses = limits.Guesses()

    def connect(self, address: str, write: Callable[[str], None], close: Callable[[], None]) -> Line:
        hall = self.hall
        line = Line(hall, address, write, close)
        strangers = sum(other.address == address and not other.role for other in hall.lines)
        hall.lines.add(line)
        if len(hall.lines) > limits.MOST_LINES:
            self._turn_away(line, f"This server is full: it takes {limits.MOST_LINES} browsers.")
        elif strangers >= limits.MOST_STRANGERS:
            self._turn_away(line, "Too many browsers are connecting from your address at once.")
        else:
            hall.loop.call_later(limits.HELLO_SECONDS, self._end_if_silent, line)
        return line

    def _end_if_silent(self, line: Line) -> None:
        if not line.role:
            self.hall.hang_up(line)

    def _turn_away(self, line: Line, text: str) -> None:
        line.write(message("error", text=text))
        self.hall.hang_up(line)

    def hear(self, line: Line, text: str | bytes) -> None:
        """Each message is answered with "done", after any "error"."""
        hall = self.hall
        if not line.is_open:
            return
        if line.allowance.spend(hall.now()):
            hall.run(line.room, partial(self._act, line, text), line)
        elif line.excess.spend(hall.now()):
            words = f"That was too fast: a browser may send {limits.MESSAGES_A_SECOND} messages a second."
            line.write(message("error", text=words))
        else:
            hall.hang_up(line)
        if line.is_open:
            line.write(_DONE)

    def _act(self, line: Line, text: str | bytes) -> None:
        action, data = _read(
            text, limits.LONGEST_HOST_MESSAGE if line.role == "host" else limits.LONGEST_MESSAGE
        )
        if not line.role:
            if action != "hello":
                raise ValueError("Join a room first.")
            self._greet(line, data)
            return
        actions = line.room.actions(line.role) if line.room else {}
        if line.role == "host":
            actions |= self._host_actions()
        if action not in actions:
            raise ValueError(f"This page can't ask for {action[:40]!r}.")
        actions[action](line, data)
        if line.role == "host":
            self.hall.update_hosts()
        if line.room and not (line.role == "person" and action in MOVES):
            line.room.updates.send(line)
            line.room.refresh()

    # Saying hello.

    def _greet(self, line: Line, data: Data) -> None:
        base = data.get("base")
        line.base = base if isinstance(base, str) and re.fullmatch(r"https?://[!-~]{1,200}/", base) else ""
        match data.get("role"):
            case "host":
                self._greet_host(line, data)
            case "projector":
                self._greet_projector(line, data)
            case "person":
                self._greet_person(line, data)
            case _:
                raise ValueError("Say hello as a person, a host or a projector.")

    def _greet_host(self, line: Line, data: Data) -> None:
        if digest(data.get("secret")) != digest(self.hall.memo["secret"]):
            line.dismiss("gone", "This isn't the host's link. Open the one that hearts-edu host printed.")
            return
        line.role = "host"
        line.send("welcome", forms=_FORMS)
        self._enter(line, data)
        self.hall.update_hosts()

    def _greet_projector(self, line: Line, data: Data) -> None:
        room = self._room(data.get("room"))
        if not room or digest(data.get("secret")) != digest(room.projector_key):
            line.dismiss("gone", "This room has closed, or the link is wrong. Open it from the host's page.")
            return
        line.role = "projector"
        line.send("welcome")
        room.attach(line)
        self.hall.update_hosts()

    def _greet_person(self, line: Line, data: Data) -> None:
        hall, room = self.hall, self._room(data.get("room"))
        if "secret" in data:
            # The answer is the same whether or not there is such a room, so it is no way to guess a code.
            wanted = digest(data["secret"])
            person = room and next((each for each in room.people.values() if each.digest == wanted), None)
            if not (room and person):
                line.dismiss("gone", "You are no longer in that room.")
                return
            secret = data["secret"]
        else:
            self._guesses.check(line.address, hall.now())
            if not room:
                self._guesses.count(line.address, hall.now())
                raise ValueError("No room has that code. Check it with the host.")
            # So that a failure from here on is undone in this room.
            line.room = room
            try:
                person, secret = room.admit(data.get("name"))
            except ValueError:
                line.room = room if hall.store.has_changes else None
                raise
        line.role = "person"
        line.send("welcome", room=room.code, secret=secret)
        room.attach(line, person)

    def _room(self, code: object) -> Room | None:
        return self.hall.rooms.get(re.sub(r"[\s-]", "", code).upper()) if isinstance(code, str) else None

    # The host, outside any one room.

    def _host_actions(self) -> Actions:
        hall = self.hall
        return {
            "enter": self._enter,
            "open_room": lambda line, data: self._enter(line, {"room": hall.open_room(data).code}),
            "delete_room": self._delete,
            "network": lambda _, data: hall.choose_network(data.get("on")),
        }

    def _enter(self, line: Line, data: Data) -> None:
        """Turn to a room, or with none to the list of them."""
        if line.room:
            line.room.detach(line)
        if room := self._room(data.get("room")):
            room.attach(line)

    def _delete(self, _line: Line, data: Data) -> None:
        if room := self._room(data.get("room")):
            self.hall.delete_room(room)


def _read(text: str | bytes, longest: int) -> tuple[str, Data]:
    if len(text.encode() if isinstance(text, str) else text) > longest:
        raise ValueError(f"That message is too long: the most is {longest:,} bytes.")
    try:
        content = json.loads(text)
    except (ValueError, RecursionError):
        content = None
    match content:
        case {"action": str(action)} if isinstance(data := content.get("data", {}), dict):
            return action, data
    raise ValueError('A message is JSON, like {"action": "sit", "data": {}}.')
