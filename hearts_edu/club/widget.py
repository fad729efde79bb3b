"""The club as a notebook widget: its page, and under that any game being played."""

from __future__ import annotations

import os
from html import escape
from pathlib import Path
from typing import Any

import ipywidgets

from hearts_edu.club.book import Book
from hearts_edu.club.desk import ClubDesk
from hearts_edu.rules.words import counted
from hearts_edu.support.safe_text import csv_bytes, xlsx_bytes
from hearts_edu.ui.form_page import FormPage
from hearts_edu.ui.go_live import go_live
from hearts_edu.ui.table import Table
from hearts_edu.ui.widget import script, style


class _ClubPage(FormPage):
    _esm = script("club")
    _css = style("go_live.css", Path(__file__).parent / "static" / "club.css")


class Club(ipywidgets.VBox):
    """Play on one screen, keep results, and see the ladder, the league and knockouts.

    Results are kept in `file`, a CSV file that is made when the first one is added.
    """

    def __init__(self, file: str | os.PathLike[str] = "club.csv") -> None:
        super().__init__(layout={"width": "100%"})
        self._desk = ClubDesk(Book(file))
        self._desk.changed = self._draw
        self._page = _ClubPage(self._act)
        self._table: Table | None = None
        self._draw()

    def _act(self, action: str, data: dict[str, Any]) -> None:
        if action == "live":
            self._page.tell("live", **go_live(data["step"], "club", self._desk.book.path))
            return
        if action == "download":
            book = self._desk.book
            book = book.seasons().get(data.get("season", 0), book)
            write = xlsx_bytes if data["suffix"] == ".xlsx" else csv_bytes
            self._page.download(book.path.stem + data["suffix"], write(book.read().rows()))
            return
        try:
            self._desk.act(action, data)
        finally:
            self._draw()
        self._page.tell("accepted", action=action)

    def _draw(self) -> None:
        self._page.state = self._desk.state()
        old, flow = self._table, self._desk.flow
        if flow and not (old and old.flow is flow):
            self._table = Table(flow)
        self.children = (self._page, self._table) if self._table else (self._page,)
        if old and old is not self._table:
            old.close()

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        page = f"<p>{escape(repr(self)[1:-1])}.</p><p>Run this cell to open the club.</p>"
        return {**super()._repr_mimebundle_(**kwargs), "text/html": page}

    def __repr__(self) -> str:
        state = self._page.state
        counts = f"{counted(len(state['games']), 'game')}, {counted(len(state['people']), 'player')}"
        return f"<Club in {state['file']}: {counts}>"
