"""A room: its settings, its people, its tables, and the browsers that are looking at it."""

from __future__ import annotations

import secrets
from asyncio import TimerHandle
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from functools import partial
from itertools import count
from typing import TYPE_CHECKING, Any

from hearts_edu.rooms import limits
from hearts_edu.rooms.activities import ACTIVITIES
from hearts_edu.rooms.activity import Actions
from hearts_edu.rooms.line import Line
from hearts_edu.rooms.people import Person, checked_name, digest, named
from hearts_edu.rooms.settings import RoomSettings
from hearts_edu.rooms.store import Data
from hearts_edu.rooms.table import RoomTable
from hearts_edu.rooms.updates import Updates
from hearts_edu.rooms.worker import Job
from hearts_edu.rules import Deal, Seat
from hearts_edu.table.saved_play import SavedPlay, Start
from hearts_edu.table.seating import Opponents

if TYPE_CHECKING:
    from hearts_edu.rooms.hall import Hall


class Room:
    """Change it only inside `Hall.run`, as actions, `later` and `ask` do."""

    def __init__(self, hall: Hall, code: str, key: str = "") -> None:
        self.hall, self.store, self.code = hall, hall.store, code
        data = self.store.read(code, "room").get(0, {})
        self.key: str = data.get("key", key)  # by which the program that opened it finds it again
        self.settings = RoomSettings().but(**data.get("settings", {}))
        self.projector_key: str = data.get("projector_key") or secrets.token_urlsafe(16)
        self._last_id: int = data.get("last_id", 0)
        self.lines: dict[Line, None] = {}
        self.updates = Updates(self)
        self.people = {key: Person(key, **each) for key, each in self.store.read(code, "person").items()}
        memos = self.store.read(code, "memo")
        self.activities: dict[str, Any] = {
            each.name: each(self, memos.get(each.name, {})) for each in ACTIVITIES
        }
        self.tables = {
            key: RoomTable(self, key, each) for key, each in self.store.read(code, "table").items()
        }
        for table in self.tables.values():
            for person in table.seats.values():
                person.table = table

    def save(self) -> None:
        self.store.note(self.code, "room", 0, self._stored)

    def _stored(self) -> Data:
        kept = {"key": self.key, "projector_key": self.projector_key, "last_id": self._last_id}
        return {**kept, "settings": self.settings.as_data()}

    def _new_id(self) -> int:
        self._last_id += 1
        self.save()
        return self._last_id

    def configure(self, /, **changes: Any) -> None:
        """New rules and bots are for tables that have yet to begin. The rest applies at once."""
        self.settings = self.settings.but(**changes)
        self.save()
        for table in list(self.tables.values()):
            table.wake()
        self.tell("configured")
        self.refresh()

    # Activities.

    def tell(self, hook: str, *details: Any) -> None:
        for activity in self.activities.values():
            getattr(activity, hook)(*details)

    def actions(self, role: str) -> Actions:
        found: Actions = {}
        if role != "projector":
            for each in self.activities.values():
                found |= each.host_actions() if role == "host" else each.person_actions()
        return found

    def wait_reason(self, table: RoomTable) -> str:
        return next(filter(None, (each.wait_reason(table) for each in self.activities.values())), "")

    def is_awaited(self, deal: Deal) -> bool:
        return any(each.is_awaited(deal) for each in self.activities.values())

    # People.

    def admit(self, given_name: object) -> tuple[Person, str]:
        """Someone who has come with the code and a name, and the secret that now holds their place."""
        name, secret = checked_name(given_name), secrets.token_urlsafe(24)
        person = named(name, self.people.values())
        if person and self.hall.now() < person.invited_until:
            person.digest, person.invited_until = digest(secret), 0
        elif self.settings.locked:
            raise ValueError("This room is locked. Ask the host to unlock it.")
        elif person:
            raise ValueError(
                f"Someone here is already called {person.name}. Add an initial, "
                "or if that is you, ask the host to let you back in."
            )
        elif len(self.people) >= limits.MOST_PEOPLE:
            raise ValueError(f"This room is full: it takes {limits.MOST_PEOPLE} people.")
        else:
            person = Person(self._new_id(), name, digest(secret))
            self.people[person.id] = person
            self.tell("joined", person)
        self.store.note(self.code, "person", person.id, person.stored)
        return person, secret

    def rename(self, person: Person, given_name: object) -> None:
        name, old = checked_name(given_name), person.name
        if named(name, self.people.values()) not in (None, person):
            raise ValueError(f"Someone here is already called {name}.")
        person.name = name
        self.store.note(self.code, "person", person.id, person.stored)
        for table in self.tables.values():
            table.rename(person, old, name)
        self.tell("renamed", person, old)

    def remove(self, person: Person, why: str) -> None:
        self.unseat(person)
        del self.people[person.id]
        self.store.note(self.code, "person", person.id, None)
        self.tell("removed", person)
        if line := person.line:
            self.detach(line)
            line.dismiss("gone", why)

    def person(self, key: object) -> Person:
        if type(key) is not int or key not in self.people:
            raise ValueError("That person is no longer in the room.")
        return self.people[key]

    # Browsers.

    def attach(self, line: Line, person: Person | None = None) -> None:
        if person and (older := person.line):
            del self.lines[older]
            older.room = older.person = None
            older.dismiss("replaced", "You have opened this room somewhere else.")
        line.room, line.person, self.lines[line] = self, person, None
        line.forget_updates()
        if person:
            person.line, person.invited_until = line, 0
        self.updates.send(line)
        if person and person.table:
            person.table.arrive(person)
        self.refresh()

    def detach(self, line: Line) -> None:
        person = line.person
        self.lines.pop(line, None)
        line.room = line.person = None
        if person:
            person.line = None
            if person.table:
                person.table.wake()
            self.refresh()

    # Tables.

    def open_table(
        self,
        seats: Mapping[Seat, Person],
        start: Start | SavedPlay = None,
        *,
        bots: Opponents | None = None,
        seed: int | None = None,
        confirm: bool = False,
        tag: Data | None = None,
        fixed: bool = False,
    ) -> RoomTable:
        """A table that has yet to begin. People can't leave or join one that is `fixed`.

        Without a `start`, it plays a new game under the rules that the room has when it begins.
        """
        if len(self.tables) >= limits.MOST_TABLES:
            raise ValueError(f"This room is full: it takes {limits.MOST_TABLES} tables.")
        for person in seats.values():
            self.unseat(person)
        taken = {table.number for table in self.tables.values()}
        data = {"number": next(n for n in count(1) if n not in taken), "tag": tag or {}, "bots": bots}
        table = RoomTable(self, self._new_id(), {**data, "confirm": confirm, "fixed": fixed})
        if start is not None:
            table.set_start(start, seed)
        self.tables[table.id] = table
        table.save()
        for seat, person in seats.items():
            table.sit(person, Seat(seat))
        self.refresh()
        return table

    def unseat(self, person: Person) -> None:
        """A bot takes their cards. A table that is left with nobody closes."""
        if table := person.table:
            if len(table.seats) == 1:
                self.close_table(table)
            else:
                table.stand_up(person)

    def close_table(self, table: RoomTable) -> None:
        if self.tables.pop(table.id, None):
            self.store.note(self.code, "table", table.id, None)
            if table.session and (table.session.progress.finished or table.tag):
                self.store.note(self.code, "past", table.id, table.stored)
            table.close()
            self.refresh()

    def past_tables(self) -> list[RoomTable]:
        """Closed tables with a finished deal or a tag, oldest first. They are only for reading."""
        return [RoomTable(self, key, each) for key, each in self.store.read(self.code, "past").items()]

    def table(self, key: object) -> RoomTable:
        if type(key) is not int or key not in self.tables:
            raise ValueError("That table has closed.")
        return self.tables[key]

    # What happens later.

    def refresh(self) -> None:
        """Bring every page up to date, in a moment."""
        self.updates.schedule(everyone=True)

    def after_commit(self, work: Callable[[], object]) -> None:
        self.hall.after_commit(work)

    def later(self, seconds: float, work: Callable[[], object]) -> TimerHandle:
        return self.hall.loop.call_later(seconds, self.hall.run, self, work)

    def ask(
        self,
        work: Callable[..., Any],
        *details: Any,
        then: Callable[[Any], object],
        line: Line | None = None,
        slow: bool = True,
        failed: Callable[[str], object] | None = None,
    ) -> None:
        """Call `work(*details)` in the engine's process, and `then` here with its answer.

        If it fails, the words go to `failed`, or else to `line`. What isn't `slow` goes first.
        """
        if line and line.role == "person" and line.questions >= limits.MOST_QUESTIONS:
            raise ValueError("The coach is still working on what you asked before.")

        def finish(answer: Future[Any]) -> None:
            if failed and (error := answer.exception()):
                failed(self.hall.explain(error))
            else:
                then(answer.result())
            if not line or line.role != "person":
                self.refresh()

        def done(answer: Future[Any]) -> None:
            if line:
                line.questions -= 1
            self.hall.run(self, partial(finish, answer), line)

        def is_wanted() -> bool:
            # Or one person could fill the queue by connecting again and again.
            if line and line.role == "person" and not line.is_open:
                if failed:
                    self.later(0, partial(failed, "That was interrupted. Ask again."))
                return False
            return True

        def submit() -> None:
            if line:
                line.questions += 1
            self.hall.coach.submit(Job(partial(work, *details), done, is_wanted), slow)

        self.after_commit(submit)
