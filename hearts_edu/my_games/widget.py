"""My games as a notebook widget."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

import ipywidgets
import traitlets

from hearts_edu import records
from hearts_edu.course.mirror import Mirrored
from hearts_edu.course.progress import Progress
from hearts_edu.engine import warmup
from hearts_edu.my_games import adding
from hearts_edu.my_games.desk import GamesDesk
from hearts_edu.my_games.frames import history_csv, history_frame
from hearts_edu.my_games.skill import Skill
from hearts_edu.my_games.state import page_state
from hearts_edu.records import Record
from hearts_edu.records.record import RecordLike
from hearts_edu.rules import Seat
from hearts_edu.support.workers import check_count, progress_bar
from hearts_edu.ui.form_page import FormPage
from hearts_edu.ui.mirror import HistoryMirror
from hearts_edu.ui.widget import script, style

if TYPE_CHECKING:
    import pandas as pd

    from hearts_edu.explorer import Explorer

_REDRAWN_EVERY = 10  # reviews, since a chart blinks when it is drawn
_BY_ITSELF = ("review", "refresh")  # what the browser asks for with no click


class GamesForm(Mirrored, FormPage):
    _esm = script("my_games")
    _css = style(Path(__file__).parent / "static" / "my_games.css")
    upload_limit = 30_000_000  # a full history
    history_key = traitlets.Unicode().tag(sync=True)

    def __init__(self, page: MyGames) -> None:
        self._page, self._store = page, page.desk.progress
        super().__init__(page.act)
        self.history_key = HistoryMirror(self, page.desk.store, lambda _: page.draw()).key

    def synced(self, progress: Progress) -> None:
        self._page.draw()


class MyGames(ipywidgets.VBox):
    """The learner's finished deals, the skill that they show, and one next step.

    What a notebook stores of it shows none of them, so it is the same for all.
    """

    def __init__(self) -> None:
        super().__init__(layout={"width": "100%"})
        self.desk = GamesDesk()
        self.explorer: Explorer | None = None
        self._form = GamesForm(self)
        self._charts: ipywidgets.Widget | None = None
        self._charted: object = None
        self._turn = 0  # The browser asks for another review when this changes.
        self.draw()

    @property
    def frame(self) -> pd.DataFrame:
        """A row for each deal, oldest first. A deal has no `lost` until it has been reviewed."""
        return history_frame(self.desk.store.read())

    @property
    def record(self) -> Record:
        """All the deals, numbered as in `frame`."""
        return Record([entry.deal for entry in self.desk.store.read().deals.values()], title="My games")

    def add(self, played: RecordLike | str | os.PathLike[str], seat: str) -> str:
        """Add the finished deals of a file, a record or a game. `seat` may be the learner's name there."""
        if isinstance(played, str | os.PathLike):
            record = adding.checked(records.read(played), Path(played).name)
        else:
            record = adding.checked(records.as_record(played), "The record")
        said = self.desk.add([(record, adding.seat_in(record, seat))])
        self.draw()
        return " ".join([said, *record.remarks])

    def review(self) -> None:
        """Review every deal that is waiting, as the page does by itself while it is on show."""
        backlog = self.desk.backlog
        waiting = backlog.waiting(self.desk.store.read())
        with progress_bar(len(waiting), "deals", True) as advance:
            for _ in waiting:
                backlog.review_one()
                advance(1)
        self.draw()

    def explore(self, number: int) -> Explorer:
        """Open a deal in the explorer, by its number in `frame`."""
        keys = list(self.desk.store.read().deals)
        if check_count(number, "A deal's number") > len(keys):
            raise ValueError(f"There is no deal {number}: My games holds {len(keys)}.")
        explorer = self._open(keys[number - 1])
        self.draw()
        return explorer

    def act(self, action: str, data: dict[str, Any]) -> None:
        """Do what the browser asks."""
        desk, was_erasing = self.desk, self.desk.is_erasing
        if action not in _BY_ITSELF:
            desk.notices, desk.is_erasing = [], action == "ask"
        try:
            match action:
                case "review":
                    self._review_one()
                case "tab":
                    desk.tab, desk.opened = data["tab"], None
                case "page":
                    desk.page = int(data["page"])
                case "open":
                    self._open(data["key"])
                case "claim":
                    desk.claim(data["game"], data["seat"])
                case "upload":
                    desk.upload(data["files"])
                case "seat":
                    desk.seat_upload(data["title"], data["seat"])
                case "carry":
                    self._form.download("my-games.json", desk.store.read().to_json().encode())
                case "sheet":
                    self._form.download("my-games.csv", history_csv(desk.store.read()))
                case "erase" if was_erasing:
                    desk.erase()
        except ValueError as error:
            # The link's own notice would go with the next review that the browser asks for.
            desk.notices.append(("bad", str(error)))
        self.draw()

    def _review_one(self) -> None:
        if warmup.is_ready():
            self.desk.backlog.review_one()
        else:
            warmup.warm_up()
        self._turn += 1

    def _open(self, key: str) -> Explorer:
        from hearts_edu.explorer import Explorer

        desk = self.desk
        record, number = desk.game_of(key)
        seat = desk.store.read().deals[key].seat
        self.explorer = self.explorer or Explorer(embedded=True)
        self.explorer.show(record, number, Seat(seat) if seat else None)
        desk.tab, desk.opened = "deals", key
        return self.explorer

    def draw(self) -> None:
        desk, history = self.desk, self.desk.catch_up()
        skill = Skill(history)
        self._form.state = {
            **page_state(desk, history, skill),
            "turn": self._turn,
            "isWarm": warmup.is_ready(),
        }
        below = []
        if desk.opened:
            below = [self.explorer]
        elif desk.tab == "skill" and skill.gradings:
            below = [self._charts_of(skill)]
        self.children = [self._form, *below]

    def _charts_of(self, skill: Skill) -> ipywidgets.Widget:
        # Late, so that an empty page loads no plotly.
        from hearts_edu.my_games.charts import parts_chart, trend_chart
        from hearts_edu.ui.figures import FigureBox

        if self._charts is None:
            self._charts = FigureBox()
            self._charts.layout.max_width = "820px"
        shown, is_due = (skill.numbers, skill.gradings), self.desk.backlog.done % _REDRAWN_EVERY == 0
        if shown != self._charted and (is_due or self._charted is None):
            self._charts.show(trend_chart(skill), *([] if skill.still_needed else [parts_chart(skill)]))
            self._charted = shown
        return self._charts

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        words = "<p>Run this cell to see your games, and how well you played them.</p>"
        return {**super()._repr_mimebundle_(**kwargs), "text/plain": repr(self), "text/html": words}

    def __repr__(self) -> str:
        return "<My games>"
