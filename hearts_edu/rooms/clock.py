"""A table's timers: the clock on each move, and the wait before a bot stands in."""

from __future__ import annotations

from asyncio import TimerHandle
from functools import partial
from typing import TYPE_CHECKING

from hearts_edu.rooms.line import message
from hearts_edu.rules import Seat

if TYPE_CHECKING:
    from hearts_edu.rooms.table import RoomTable

STAND_IN_SECONDS = 30
BETWEEN_DEALS = 60  # seconds, from when the first person asks for the next
_SECONDS_A_CARD = 1  # that a browser takes to show a move, which isn't thinking time


class TableClock:
    def __init__(self, table: RoomTable) -> None:
        self.table = table
        self.cards_shown = 0  # moves that browsers are still showing, one after another
        self._timed: object = None  # what the running timer is for
        self._timer: TimerHandle | None = None
        self._seconds = 0
        self._absences: dict[Seat, TimerHandle] = {}

    def follow(self) -> None:
        """Start or stop timers to suit the table as it now stands."""
        self._follow_moves()
        self._follow_absences()

    def stop(self) -> None:
        for timer in filter(None, (self._timer, *self._absences.values())):
            timer.cancel()

    def _follow_moves(self) -> None:
        table = self.table
        session, room = table.session, table.room
        assert session
        deal, seconds = session.deal, room.settings.clock
        if deal.is_over:
            timed = table.unready if table.ready and not table.is_over else []
            seconds = seconds and BETWEEN_DEALS
        else:
            timed = [seat for seat in session.movers if seat in session.seating.people]
            seconds *= 2 if deal.phase == "pass" else 1
        runs = seconds and timed and table.is_attended and not session.paused
        position = (len(session.progress.earlier), deal.phase, len(deal.played), seconds) if runs else None
        if position != self._timed:
            if self._timer:
                self._timer.cancel()
            allowed = seconds + self.cards_shown * _SECONDS_A_CARD
            self._timed, self._seconds = position, seconds
            self._timer = room.later(allowed, table.time_out) if runs else None
        left = self._timer and round(self._timer.when() - room.hall.now(), 1)
        for seat, person in table.seats.items():
            if person.line:
                clock = left and {"left": left, "most": self._seconds, "mine": seat in timed}
                person.line.update("clock", message("clock", clock=clock, step=clock and session.step))

    def _follow_absences(self) -> None:
        table = self.table
        assert table.session
        is_missed = table.room.settings.stand_in and table.is_attended and not table.is_over
        away = {s for s in table.session.seating.people if is_missed and not table.seats[s].is_here}
        for seat in self._absences.keys() - away:
            self._absences.pop(seat).cancel()
        for seat in away - self._absences.keys():
            self._absences[seat] = table.room.later(STAND_IN_SECONDS, partial(table.stand_in, seat))
