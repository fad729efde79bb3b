"""One browser's connection, whatever carries it."""

from __future__ import annotations

import base64
import json
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from hearts_edu.rooms import limits

if TYPE_CHECKING:
    from hearts_edu.rooms.hall import Hall
    from hearts_edu.rooms.people import Person
    from hearts_edu.rooms.room import Room


def message(kind: str, **content: Any) -> str:
    return json.dumps({"kind": kind, **content}, separators=(",", ":"))


class Line:
    """What is sent leaves once the change that caused it has been stored."""

    def __init__(
        self, hall: Hall, address: str, write: Callable[[str], None], close: Callable[[], None]
    ) -> None:
        self.hall, self.address, self.write, self.close = hall, address, write, close
        self.role = ""  # "person", "host" or "projector", once it has said hello
        self.room: Room | None = None
        self.person: Person | None = None
        self.base = ""  # where the browser found its page, which only it knows behind a proxy
        self.allowance = limits.Allowance(limits.MESSAGES_AT_ONCE, limits.MESSAGES_A_SECOND)
        self.excess = limits.Allowance(limits.MESSAGES_AT_ONCE, 1)
        self.questions = 0  # that wait for the worker
        # Hashes, since a lobby kept for each line would grow as the square of the room.
        self._latest: dict[str, int] = {}

    @property
    def is_open(self) -> bool:
        return self in self.hall.lines

    def send(self, kind: str, **content: Any) -> None:
        self.hall.after_commit(partial(self.write, message(kind, **content)))

    def update(self, kind: str, text: str) -> None:
        """Send a `message`, unless it is the same as the last of its kind."""
        if self._latest.get(kind) != hash(text):
            self._latest[kind] = hash(text)
            self.hall.after_commit(partial(self.write, text))

    def forget_updates(self) -> None:
        self._latest.clear()

    def download(self, name: str, data: bytes) -> None:
        self.send("download", name=name, data=base64.b64encode(data).decode())

    def open_page(self, title: str, html: str) -> None:
        self.send("page", title=title, html=html)

    def dismiss(self, why: str, text: str) -> None:
        """End the line, and tell the browser not to call back by itself."""
        self.send("dismissed", why=why, text=text)
        self.hall.after_commit(partial(self.hall.hang_up, self))
