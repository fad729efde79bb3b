"""The table as a notebook widget: it sends a flow's scenes to the browser, and its clicks back."""

from __future__ import annotations

from dataclasses import replace
from html import escape
from itertools import count
from typing import Any

import traitlets

from hearts_edu.engine import warmup
from hearts_edu.engine.others import Others
from hearts_edu.history.keeper import Keeper
from hearts_edu.history.store import HistoryStore
from hearts_edu.rules import Deal, Game, View
from hearts_edu.rules.words import listed
from hearts_edu.table.flow import Flow
from hearts_edu.table.saved_play import Start
from hearts_edu.table.scene import CHOICES, scene
from hearts_edu.table.stage import STILL, Event
from hearts_edu.ui import display
from hearts_edu.ui.coach import attach
from hearts_edu.ui.mirror import HistoryMirror
from hearts_edu.ui.table.controls import Controls
from hearts_edu.ui.widget import Widget, script, style


class Table(Widget):
    """A card table. `Table()` starts a game against bots, and `Table(deal)` plays on from any position.

    It takes the arguments of `Flow`, such as opponents="expert", guided=True or people=["Ann", "Bo"],
    or else a ready `Flow`. The rest set up the coach: `tutor` stops before a blunder, `counting` shows
    the cards still out, and `others` says how the other three are taken to play.
    Each deal that is finished here goes into My games, unless `keep` is False.
    """

    _esm = script("table")
    _css = style("felt.css", "table.css")
    scene = traitlets.Dict().tag(sync=True)
    save = traitlets.Any().tag(sync=True)  # it holds all four hands, so it is no part of a scene
    choices = traitlets.Dict(CHOICES).tag(sync=True)
    history_key = traitlets.Unicode().tag(sync=True)

    def __init__(
        self,
        start: Start | Flow = None,
        *,
        tutor: bool = False,
        counting: bool = False,
        others: Others | None = None,
        keep: bool = True,
        **options: Any,
    ) -> None:
        if isinstance(start, Flow) and options:
            raise ValueError("Give the options to the Flow, not to the Table that shows it.")
        self.flow = start if isinstance(start, Flow) else Flow(start, **options)
        keeper = Keeper(self.flow, HistoryStore()) if keep else None
        attach(self.flow, tutor=tutor, counting=counting, others=others)
        self._controls = self._own_controls = Controls(self.flow)
        self._serials = count()
        self._clicked = False
        super().__init__(scene=self._scene(STILL), save=self._controls.save())
        self.flow.screen = self
        if keeper:
            keeper.watch_hints()
            self.history_key = HistoryMirror(self, keeper.store).key

    @property
    def deal(self) -> Deal:
        """The deal as it stands, with all four hands."""
        return self.flow.deal

    @property
    def view(self) -> View:
        """What the person at the table knows."""
        return self.flow.view

    @property
    def game(self) -> Game | None:
        return self.flow.game

    def draw(self, event: Event) -> None:
        drawn = self._scene(event)
        # The first move after a click is its answer, so the browser shows it without a pause.
        drawn["event"]["asked"] = self._clicked
        self._clicked = self._clicked and event.kind == "still"
        with self.hold_sync():
            self.save, self.scene = self._controls.save(), drawn

    def visit(self, guest: Flow | None) -> None:
        """Show another flow for a while, such as a mistake to retry, or with None the table's own again."""
        self._controls.flow.screen = None
        if guest:
            # So that a late click on one flow's position can't count on the other's.
            guest.step += self.flow.step + 1
        self._controls = Controls(guest) if guest else self._own_controls
        self._controls.flow.screen = self
        self.draw(Event("jump"))

    def receive(self, action: str, data: dict[str, Any]) -> None:
        self._clicked = action != "shown"
        try:
            if code := self._controls.act(action, data):
                self.tell("code", code=code)
        finally:
            self._clicked = False

    def fallback(self) -> str:
        flow = self.flow
        words = [f"{panel.title} {panel.text}".strip().replace("**", "") for panel in flow.panels.values()]
        view = flow.view
        if flow.trick_on_felt:
            earlier = flow.deal.history()[-2]
            view = replace(view, trick=view.tricks[-1], points=earlier.points, turn=None)
        picture = (
            display.face_down() if self._is_secret else display.felt(view, flow.seating.names, flow.hidden)
        )
        lines = [*words, repr(self)[1:-1] + ".", "Run this cell to play."]
        return picture + "".join(f"<p>{escape(line)}</p>" for line in lines if line)

    @property
    def _is_secret(self) -> bool:
        # A shuffled hand would make a notebook's stored output differ on every run.
        return self.flow.covered or (self.flow.is_shuffled and not self.flow.touched)

    def _scene(self, event: Event) -> dict[str, Any]:
        flow = self._controls.flow
        flow.engine_is_cold = flow.seating.needs_engine and not warmup.is_ready()
        if flow.engine_is_cold:
            warmup.warm_up()
        return {**scene(flow.session, flow, event), "serial": next(self._serials)}

    def __repr__(self) -> str:
        flow, seating = self.flow, self.flow.seating
        people = listed(seating.names[seat] for seat in seating.people)
        bots = listed(dict.fromkeys(filter(None, map(seating.kind, seating.names))))
        company = f"{people} against {bots} bots" if bots else people
        if flow.is_shuffled and not flow.touched:
            return f"<Table: {company}; a new game>"
        holding = f"; holding {flow.view.hand}" if flow.view.hand and not flow.covered else ""
        tricks = flow.view.tricks
        stage = (
            f"trick {len(tricks)} is {tricks[-1].cards}" if flow.trick_on_felt else display.stage(flow.view)
        )
        return f"<Table: {company}; {stage}{holding}>"
