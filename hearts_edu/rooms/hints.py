"""The coach's hints, where the host allows them. A rated game has none."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from hearts_edu.rooms import coach_jobs
from hearts_edu.rooms.activity import Activity
from hearts_edu.rooms.table import RoomTable
from hearts_edu.rules import View
from hearts_edu.table import Button, Panel, Viewer
from hearts_edu.table.viewer import Sight
from hearts_edu.ui.coach.helper import hint_panel

if TYPE_CHECKING:
    from hearts_edu.rooms.coach_jobs import Hint
    from hearts_edu.rooms.room import Room
    from hearts_edu.rooms.store import Data

SLOT = "hint"


class Hints(Activity):
    name = "hints"

    def __init__(self, room: Room, memo: Data) -> None:
        super().__init__(room, memo)
        self._asked: WeakKeyDictionary[Viewer, tuple[object, Hint | None, int]] = WeakKeyDictionary()

    def dress(self, table: RoomTable, viewer: Viewer) -> None:
        if self._allows(table):
            is_choosing = partial(_is_choosing, table, viewer)
            viewer.tools["hint"] = Button("Hint", partial(self._next, table, viewer), when=is_choosing)
        else:
            viewer.hidden.add("hint")
            viewer.panels.pop(SLOT, None)

    def _allows(self, table: RoomTable) -> bool:
        return self.room.settings.hints and not (table.rated or table.fixed)

    def _next(self, table: RoomTable, viewer: Viewer) -> None:
        view = _view(table, viewer)
        position, hint, step = self._asked.get(viewer, (None, None, 0))
        if position != _position(view):
            self.room.ask(
                coach_jobs.hint,
                view,
                table.names,
                table.others,
                then=partial(self._answered, table, viewer, view),
                failed=partial(self._failed, table, viewer),
                line=table.seats[viewer.seat].line,
                slow=False,
            )
            self._asked[viewer] = _position(view), None, 0
            viewer.panels[SLOT] = Panel("The coach is thinking…")
        elif hint:
            self._show(table, viewer, hint, step + 1)

    def _answered(self, table: RoomTable, viewer: Viewer, view: View, hint: Hint) -> None:
        if self._allows(table) and _position(_view(table, viewer)) == _position(view):
            self._show(table, viewer, hint, 0)
            table.screens.draw(viewer.seat)

    def _failed(self, table: RoomTable, viewer: Viewer, words: str) -> None:
        self._asked.pop(viewer, None)
        viewer.panels[SLOT] = Panel(words, tone="bad")
        table.screens.draw(viewer.seat)

    def _show(self, table: RoomTable, viewer: Viewer, hint: Hint, step: int) -> None:
        self._asked[viewer] = _position(_view(table, viewer)), hint, step
        if step < len(hint.steps) - 1:
            viewer.panels[SLOT] = hint_panel(hint.steps, step, partial(self._next, table, viewer))
        else:
            viewer.marks.update(dict.fromkeys(hint.best, ("good", hint.mark)))
            viewer.panels[SLOT] = hint.answer


def _view(table: RoomTable, viewer: Viewer) -> View:
    assert table.session
    return table.session.deal.view(viewer.seat)


def _position(view: View) -> object:
    return view.hand, view.passed, view.played


def _is_choosing(table: RoomTable, viewer: Viewer) -> bool:
    assert table.session
    return Sight(table.session, viewer).awaits in ("pass", "play")
