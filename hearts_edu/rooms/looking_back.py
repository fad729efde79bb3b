"""After a deal: all the hands, who hit whom and each person's review, once nobody else has it to play."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from hearts_edu.rooms import coach_jobs
from hearts_edu.rooms.activity import Actions, Activity
from hearts_edu.rooms.hits import hits
from hearts_edu.rooms.line import Line
from hearts_edu.rooms.moves import place_of
from hearts_edu.rooms.store import Data
from hearts_edu.rooms.table import RoomTable
from hearts_edu.rules import SEATS, Deal, Seat
from hearts_edu.rules.scoring import low_seats
from hearts_edu.table import Button, Panel, Viewer
from hearts_edu.ui.all_hands import all_hands
from hearts_edu.ui.templating import render

if TYPE_CHECKING:
    from hearts_edu.rooms.room import Room

SLOT = "looking_back"
WITHHELD = (
    "Others have yet to play this deal. Its hands and reviews open when they have, or the host says so."
)
_PARTS = {"hands": "All the hands", "review": "Your review", "chances": "Low's chances"}


@dataclass
class Look:
    """What one person has open."""

    finished: int  # how many deals were over when it was last drawn
    number: int | None = None  # the deal's, from 1
    part: str = "hands"
    is_withheld: bool = False
    answers: dict[tuple[int, str], str] = field(default_factory=dict)  # the coach's, or "" while it works


class LookingBack(Activity):
    """The memo lists the deals that the host has `shown`."""

    name = "looking_back"

    def __init__(self, room: Room, memo: Data) -> None:
        super().__init__(room, memo)
        self._looks: WeakKeyDictionary[Viewer, Look] = WeakKeyDictionary()

    def host_actions(self) -> Actions:
        return {"show_hands": self._show_hands}

    def person_actions(self) -> Actions:
        return {"replay": self._replay, "chart": self._chart}

    def state(self, line: Line) -> Data | None:
        is_waiting = line.role == "host" and any(look.is_withheld for *_, look in self._seated_looks())
        return {"withheld": True} if is_waiting else None

    def is_withheld(self, deal: Deal) -> bool:
        return self.room.is_awaited(deal) and deal.pbn not in self.memo.get("shown", ())

    def show_released(self) -> None:
        """Redraw for those who were waiting for a deal that is now open."""
        by_hands: dict[object, bool] = {}  # many wait for the same deal, and asking goes through every table
        for table, seat, look in self._seated_looks():
            if look.is_withheld and look.number:
                deal = _finished(table)[look.number - 1]
                if deal.dealt not in by_hands:
                    by_hands[deal.dealt] = self.is_withheld(deal)
                if not by_hands[deal.dealt]:
                    table.screens.draw(seat)

    def _seated_looks(self) -> list[tuple[RoomTable, Seat, Look]]:
        places = [(table, seat) for table in self.room.tables.values() for seat in table.seats]
        return [(t, seat, look) for t, seat in places if (look := self._looks.get(t.screens.viewer(seat)))]

    def _show_hands(self, _line: Line, _data: Data) -> None:
        deals = [deal for table in self.room.tables.values() for deal in _finished(table)]
        self.memo["shown"] = sorted({*self.memo.get("shown", ()), *(deal.pbn for deal in deals)})
        self.save()

    # The panel beside the felt.

    def dress(self, table: RoomTable, viewer: Viewer) -> None:
        assert table.session
        session, deals = table.session, _finished(table)
        over = len(deals) if session.deal.is_over and not session.trick_on_felt else 0
        look = self._looks.setdefault(viewer, Look(0))
        if look.finished != over:
            # It opens as a deal ends, and shuts as the next begins.
            look.finished, look.number, look.part = over, over or None, "hands"
            look.answers.clear()
        toggle = partial(self._turn_to, look, None if look.number else len(deals))
        viewer.tools["review"] = Button("Look back", toggle, when=lambda: bool(deals))
        look.is_withheld = bool(look.number and self.is_withheld(deals[look.number - 1]))
        if not deals or (look.is_withheld and look.number == over):
            viewer.hidden.add("replay")
        if look.number:
            viewer.panels[SLOT] = self._panel(table, viewer, look, look.number)
        else:
            viewer.panels.pop(SLOT, None)

    def _panel(self, table: RoomTable, viewer: Viewer, look: Look, number: int) -> Panel:
        deals = _finished(table)
        deal, buttons = deals[number - 1], []
        for label, other in (("Earlier deal", number - 1), ("Later deal", number + 1)):
            if 1 <= other <= len(deals):
                buttons.append(Button(label, partial(self._turn_to, look, other)))
        if look.is_withheld:
            return Panel(WITHHELD, title=f"Deal {number}", buttons=buttons)
        parts = [p for p in _PARTS if p != look.part and (p != "chances" or low_seats(deal.totals))]
        buttons[:0] = [Button(_PARTS[p], partial(self._open, table, viewer.seat, look, p)) for p in parts]
        names = tuple(table.names.values())
        assert table.session
        has_bots = len(table.session.seating.people) < len(SEATS)
        html = (
            _hands(deal, names, has_bots) if look.part == "hands" else look.answers.get((number, look.part))
        )
        title = f"Deal {number}: {_PARTS[look.part].lower()}"
        return Panel(
            "" if html else "The coach is working on it…", title=title, html=html or "", buttons=buttons
        )

    @staticmethod
    def _turn_to(look: Look, number: int | None) -> None:
        look.number, look.part = number, "hands"

    def _open(self, table: RoomTable, seat: Seat, look: Look, part: str) -> None:
        assert look.number
        key, deal = (look.number, part), _finished(table)[look.number - 1]

        def keep(html: str) -> None:
            look.answers[key] = html
            table.screens.draw(seat)

        def failed(words: str) -> None:
            look.answers.pop(key, None)
            look.part = "hands"
            table.screens.note(seat, words)

        if part != "hands" and key not in look.answers:
            job: Callable[..., Any] = (
                partial(coach_jobs.own_review, deal, seat, table.others)
                if part == "review"
                else partial(coach_jobs.lows_chances, deal)
            )
            self.room.ask(job, table.names, then=keep, failed=failed, line=table.seats[seat].line)
            look.answers[key] = ""
        look.part = part

    # Pages over the table.

    def _replay(self, line: Line, data: Data) -> None:
        table, _, _ = place_of(line)
        deals, place = _finished(table), data.get("deal")
        if type(place) is not int or not 0 <= place < len(deals):
            raise ValueError("Only a finished deal can be watched again.")
        if self.is_withheld(deals[place]):
            raise ValueError(WITHHELD)
        self._page(line, coach_jobs.replay_page, f"Replay of deal {place + 1}", deals[place], table.names)

    def _chart(self, line: Line, _data: Data) -> None:
        table, session, _ = place_of(line)
        if not (deals := _finished(table)):
            raise ValueError("There is nothing to chart until a deal is over.")
        played = session.progress.game or deals
        self._page(line, coach_jobs.chart_page, "The game, deal by deal", played, table.names)

    def _page(self, line: Line, job: Callable[..., str], title: str, *details: Any) -> None:
        self.room.ask(job, title, *details, then=partial(line.open_page, title), line=line)
        line.send("working", text="Drawing it…")


def _finished(table: RoomTable) -> tuple[Deal, ...]:
    """A deal whose last trick is still on the felt isn't over yet, to those who are watching it."""
    if not table.session:
        return ()
    return table.session.progress.earlier if table.session.trick_on_felt else table.session.progress.finished


@lru_cache(maxsize=128)
def _hands(deal: Deal, names: tuple[str, ...], has_bots: bool) -> str:
    by_seat = dict(zip(SEATS, names, strict=True))
    who_hit = render("rooms/hits.html", names=by_seat, hits=hits(deal) if deal.totals else [], low=deal.low)
    return all_hands(deal, by_seat, has_bots) + who_hit
