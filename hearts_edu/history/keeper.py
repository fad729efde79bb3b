"""Watches a table, and keeps each deal that is finished there."""

from __future__ import annotations

from dataclasses import replace

from hearts_edu.history.entries import HELPS, KeptDeal, key_of
from hearts_edu.history.store import HistoryStore
from hearts_edu.rules import SEATS, Deal, Seat
from hearts_edu.table import Flow, Move, Panel
from hearts_edu.table.stage import Event

_JUMPS = ("deal", "jump")


def turns_taken(deal: Deal, seat: Seat) -> int:
    return bool(deal.passes[seat]) + sum(player is seat for player, _ in deal.plays)


class Keeper:
    """Make it before the coach is attached, so that it sees the moves that the tutor stops."""

    def __init__(self, flow: Flow, store: HistoryStore) -> None:
        self.flow, self.store = flow, store
        self._before = flow.deal
        self._tried: Move | None = None
        self._finished: KeptDeal | None = None
        # Help is noted before the scene is drawn, so that the browser saves it. The file is written after.
        flow.session.watchers.insert(0, self._notice)
        flow.session.watchers.append(self._keep)
        flow.intercept(self._see)

    def watch_hints(self) -> None:
        if button := self.flow.tools.get("hint"):

            def hint() -> None:
                self._note("hints")
                button.action()

            self.flow.tools["hint"] = replace(button, action=hint)

    @property
    def _helps(self) -> list[str]:
        noted = self.flow.settings.get("helps", {})
        return noted.get(key_of(self.flow.deal), [])

    def _note(self, kind: str) -> None:
        # The settings are saved with the play, so a reload doesn't forget.
        self.flow.settings["helps"] = {key_of(self.flow.deal): sorted({*self._helps, kind})}

    def _see(self, move: Move) -> bool:
        """A second try in one position means that the coach spoke against the first."""
        tried, self._tried = self._tried, move
        if tried and tried.view == move.view and set(tried.cards) != set(move.cards):
            self._note("hints")
        return False

    def _notice(self, event: Event) -> None:
        flow, before, deal = self.flow, self._before, self.flow.deal
        if deal is before:
            return
        self._before, self._tried, seat = deal, None, flow.seat
        if event.kind in _JUMPS:
            if deal.dealt == before.dealt and turns_taken(deal, seat) < turns_taken(before, seat):
                self._note("undo")
            return
        if flow.paused and event.seat in flow.seating.people:
            self._note("autoplay")
        # Only a move finishes a deal. One that is opened or resumed at its end is not played here.
        if deal.is_over:
            self._finished = self._entry()

    def _entry(self) -> KeptDeal:
        flow, seating = self.flow, self.flow.seating
        return KeptDeal.of(
            flow.deal,
            "" if flow.is_shared else flow.seat,
            0,
            source="shared" if flow.is_shared else "table",
            first=flow.finished[0],
            names=seating.names,
            bots={seat: seating.kind(seat) for seat in SEATS},
            helps=tuple(kind for kind in HELPS if kind in self._helps),
            skipped=max(turns_taken(flow.progress.start, seat) for seat in flow.seats),
        )

    def _keep(self, _event: Event) -> None:
        entry, self._finished = self._finished, None
        if entry:
            self.store.add(lambda history: history.with_deals([replace(entry, played=history.now)]))
            if news := self.store.take_news():
                self.flow.show(Panel(news, title="My games", tone="warn"), "history")
