"""Something that goes on in a room besides the play itself, such as the lobby or a workshop."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias

from hearts_edu.rooms.store import Data

if TYPE_CHECKING:
    from hearts_edu.rooms.line import Line
    from hearts_edu.rooms.people import Person
    from hearts_edu.rooms.room import Room
    from hearts_edu.rooms.table import RoomTable
    from hearts_edu.rules import Deal
    from hearts_edu.table import Viewer

Actions: TypeAlias = dict[str, Callable[["Line", Data], object]]


class Activity:
    """Each room has one of each class in `ACTIVITIES`. Every hook is optional.

    An action refuses by raising `ValueError`. Whatever it had saved by then is undone.
    """

    name: str

    def __init__(self, room: Room, memo: Data) -> None:
        self.room = room
        self.memo = memo  # any JSON, kept by `save`

    def save(self) -> None:
        self.room.store.note(self.room.code, "memo", self.name, lambda: self.memo)

    def set_up(self, config: Data) -> None:
        """Take what a program on the host's computer gave for a new room. No browser can call this."""
        raise ValueError(f"A room's {self.name} has nothing to set up.")

    def resume(self) -> None:
        """The room has been read back from the store."""

    def configured(self) -> None:
        """The room's settings have changed."""

    def host_actions(self) -> Actions:
        return {}

    def person_actions(self) -> Actions:
        return {}

    def state(self, line: Line) -> Data | None:
        """What this browser's page is drawn from."""
        return None

    def joined(self, person: Person) -> None: ...

    def renamed(self, person: Person, old: str) -> None: ...

    def removed(self, person: Person) -> None: ...

    def before_deal(self, table: RoomTable) -> None:
        """The next deal has been dealt, and nobody has moved."""

    def deal_over(self, table: RoomTable) -> None: ...

    def game_over(self, table: RoomTable) -> None:
        """Also after the last of some set deals."""

    def wait_reason(self, table: RoomTable) -> str:
        """Why this table may not go on to its next deal. Call `table.advance()` when that changes."""
        return ""

    def is_awaited(self, deal: Deal) -> bool:
        """Whether someone has yet to play this deal, so that its hands must stay hidden."""
        return False

    def dress(self, table: RoomTable, viewer: Viewer) -> None:
        """Add panels or tools, just before a scene is made."""
