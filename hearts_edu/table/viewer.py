"""Who is looking at a session, and what they may know of it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from hearts_edu.rules import Cards, Deal, Seat, View
from hearts_edu.rules.settled import is_settled
from hearts_edu.table.seating import Seating
from hearts_edu.table.session import Session
from hearts_edu.table.stage import Event, Stage, one_of, several

SPEEDS = ("slow", "normal", "fast")


class Viewer(Stage):
    """One screen: a seat's, one that several seats share, or with no seat an onlooker's.

    The options are as for `Flow`.
    """

    def __init__(
        self,
        seats: Iterable[str] = (),
        *,
        guided: bool = False,
        confirm: bool = False,
        advanced: bool = False,
        speed: str | None = None,
        hide: Iterable[str] = (),
    ) -> None:
        super().__init__(hide)
        self.seats = tuple(map(Seat, several(seats)))
        self.seat = self.seats[0] if self.seats else Seat.S  # the one at the bottom
        self.covered = self.is_shared = len(self.seats) > 1
        self.guided, self.confirm = guided, confirm
        self.speed = one_of(speed, SPEEDS, "speed") if speed else "slow" if guided else None
        if confirm or len(self.seats) != 1:
            self.hidden |= {"undo", "hint"}
        if confirm or "result" in self.hidden:
            self.hidden.add("finish")
        if "replay" in self.hidden:
            self.hidden.add("hands")
        if advanced:
            self.hidden.add("points")
        self.touched = False  # a person has moved here, so there is something to keep
        self.refusal = ""
        self.engine_is_cold = False

    def is_you(self, seat: Seat) -> bool:
        return self.seats == (seat,)

    def follow(self, event: Event) -> None:
        """Put away what an event outdates. A caller that adds panels or shows hands makes this a watcher."""
        is_own_pass = event.kind in ("pass", "receive") and event.seat in self.seats
        if event.kind in ("deal", "jump"):
            self.revealed = ()
        if is_own_pass or event.kind in ("deal", "jump", "play", "finish", "moon"):
            self.panels = {slot: panel for slot, panel in self.panels.items() if panel.stays}
            self.marks, self.covered = {}, self.is_shared
        self.refusal = ""


class Sight:
    """A session as one viewer sees it."""

    def __init__(self, session: Session, viewer: Viewer) -> None:
        self.session, self.viewer = session, viewer

    @property
    def deal(self) -> Deal:
        return self.session.deal

    @property
    def seating(self) -> Seating:
        return self.session.seating

    @property
    def view(self) -> View:
        view = self.deal.view(self.viewer.seat)
        return view if self.viewer.seats else replace(view, hand=Cards(), passed=Cards(), received=Cards())

    @property
    def mover(self) -> Seat | None:
        """Who moves next. Of those who have yet to pass, the viewer's own seats come first."""
        movers = self.session.movers
        return next((seat for seat in self.viewer.seats if seat in movers), movers[0] if movers else None)

    @property
    def awaited(self) -> list[Seat]:
        """The people at other screens who are to move."""
        return [s for s in self.session.movers if s in self.seating.people and s not in self.viewer.seats]

    @property
    def can_finish(self) -> bool:
        """Whether the scores are certain, and a person here may have the rest played at once."""
        is_allowed = self.viewer.seats and "finish" not in self.viewer.hidden and not self.session.paused
        return bool(is_allowed) and is_settled(self.deal)

    @property
    def awaits(self) -> str | None:
        """What a person here is to do: "pass", "play", "moon", "uncover" their hand, or nothing."""
        session, mover = self.session, self.mover
        is_ours = mover in self.viewer.seats and mover in self.seating.people
        if session.paused or session.trick_on_felt or not is_ours:
            return None
        return "uncover" if self.viewer.covered and self.deal.phase != "moon" else self.deal.phase
