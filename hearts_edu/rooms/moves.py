"""A person's clicks at their table. The seat is always their own, whatever a message says."""

from __future__ import annotations

from functools import partial

from hearts_edu.rooms.activity import Actions, Activity
from hearts_edu.rooms.line import Line
from hearts_edu.rooms.store import Data
from hearts_edu.rooms.table import RoomTable
from hearts_edu.rules import PACK, Cards, IllegalMove, Seat
from hearts_edu.table import Action, Session, StaleMove
from hearts_edu.table.stage import Event
from hearts_edu.table.viewer import Sight

MOVES = ("pass", "play", "moon", "finish", "next_deal", "press")
_BY_CODE = {card.code: card for card in PACK}


def place_of(line: Line) -> tuple[RoomTable, Session, Seat]:
    person = line.person
    if not (person and person.table and person.table.session):
        raise ValueError("You aren't at a table that has begun.")
    return person.table, person.table.session, person.table.seat_of(person)


class Moves(Activity):
    name = "moves"

    def person_actions(self) -> Actions:
        actions: Actions = {kind: partial(self._move, kind) for kind in ("pass", "play", "moon")}
        return {**actions, "finish": self._finish, "next_deal": self._next_deal, "press": self._press}

    def _move(self, kind: str, line: Line, data: Data) -> None:
        table, session, seat = self._place(line, data)
        chosen = Cards() if kind == "moon" else _cards(data.get("cards"))
        if kind == "moon" and data.get("choice") not in ("add", "subtract"):
            raise ValueError("A moon is scored by 'add' or 'subtract'.")
        action = Action(kind, data["choice"] if kind == "moon" else chosen, data["step"])
        try:
            session.outcome(seat, action)
        except IllegalMove as error:
            # A slip that a learner can make is explained on the felt.
            if isinstance(error, StaleMove) or seat not in session.movers or kind != session.deal.phase:
                raise
            table.screens.viewer(seat).refusal = str(error)
            table.screens.draw(seat, Event("refusal", seat, chosen))
            line.send("refused", text=str(error))
        else:
            table.act(seat, action)

    def _finish(self, line: Line, data: Data) -> None:
        table, session, seat = self._place(line, data)
        # No score can change, so one person's word is enough. Two may well click together.
        if Sight(session, table.screens.viewer(seat)).can_finish:
            table.finish(seat)
        elif session.deal.phase not in ("moon", "over"):
            raise ValueError("This deal can't be finished early just now.")

    def _next_deal(self, line: Line, data: Data) -> None:
        table, session, seat = self._place(line, data)
        if data["step"] != session.step or not session.deal.is_over or table.is_over:
            raise ValueError("There is no next deal to ask for just now.")
        table.make_ready(seat)

    def _press(self, line: Line, data: Data) -> None:
        table, _, seat = place_of(line)
        viewer = table.screens.viewer(seat)
        # A button may go while a click is on its way, which is nobody's mistake.
        if any(button.label == data.get("label") and button.when() for button in viewer.buttons):
            viewer.press(data["label"])
        table.screens.draw(seat)

    def _place(self, line: Line, data: Data) -> tuple[RoomTable, Session, Seat]:
        table, session, seat = place_of(line)
        if data.get("seat", seat) != seat or data.get("table", table.id) != table.id:
            raise ValueError("You can move only for your own seat.")
        if type(data.get("step")) is not int:
            raise ValueError("A move must say which position it is for.")
        if self.room.settings.held:
            raise ValueError("The host has paused the room.")
        return table, session, seat


def _cards(codes: object) -> Cards:
    if not (isinstance(codes, list) and all(isinstance(code, str) and code in _BY_CODE for code in codes)):
        raise ValueError("A move's cards are a list of codes, each a rank and then a suit.")
    return Cards([_BY_CODE[code] for code in codes])
