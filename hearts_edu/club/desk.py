"""What each click in the club's page does, in plain Python."""

from __future__ import annotations

import secrets
from dataclasses import replace
from functools import partial
from typing import Any

from hearts_edu.club.book import Book
from hearts_edu.club.entrants import names_in
from hearts_edu.club.intake import Intake
from hearts_edu.club.knockout import waiting_table
from hearts_edu.club.playing import shared_game
from hearts_edu.club.results import BOT, AlreadySaved, GameResult, WrittenGame
from hearts_edu.club.state import state
from hearts_edu.records import share_code
from hearts_edu.records.errors import quoted
from hearts_edu.records.text import number_in
from hearts_edu.rules.options import rules_from_form
from hearts_edu.ui.table import Button, Flow, Panel


class ClubDesk:
    def __init__(self, book: Book) -> None:
        self.book = book
        self.flow: Flow | None = None
        self.message = self.warning = ""
        self.intake = Intake(book)
        self.season = 0  # the number of the ended season that is on show
        self.changed = lambda: None  # called when the table, and not a click here, adds a result
        self._undo: tuple[bytes, bytes, Book | None] | None = None  # for `Book.undo`
        self._last: tuple[str, dict[str, Any]] | None = None  # the request before this one

    def act(self, action: str, data: dict[str, Any]) -> None:
        if action == "season":
            self.season = data["number"]
        intake = self.intake
        if action in ("refresh", "season") or ("turn" in data and not intake.is_meant(data)):
            return
        if action == "mend":
            return intake.mend(data["change"])
        self.message, self.warning = "", ""
        offered, intake.offered, intake.draft = intake.offered, None, None
        before, ended = self.book.stored(), None
        last, self._last = self._last, (action, data)
        match action:
            case "play":
                self._play(data)
            case "add" | "settle":
                result = GameResult.typed(data["names"], data["totals"], data["date"])
                try:
                    self.message, self.warning = getattr(self.book, action)(result), result.doubt
                except AlreadySaved as error:
                    # A second press of Enter: the first can still be undone.
                    self.message, self.warning = str(error), result.doubt
                    if (action, data) == last:
                        return
            case "upload":
                self.message = intake.upload(data["files"])
            case "take":
                self.message = intake.take(data.get("all", False))
            case "skip":
                self.message = intake.skip()
            case "answer" if offered and data["answer"] != "cancel":
                use = self.book.replace_with if data["answer"] == "replace" else self.book.add_all
                self.message = use(offered[1])
            case "remove":
                self.message = self.book.remove(self._listed(data))
            case "correct":
                self._correct(data)
            case "draw":
                people, remark = names_in(data["people"], self.book.people())
                seed = secrets.randbits(48)
                self.message = self.book.start_knockout(people, int(data["advance"]), data["name"], seed)
                self.warning = remark
            case "call_off":
                self.message = self.book.call_off()
            case "new_season":
                self.message = self.book.new_season()
                self.season, ended = self.book.seasons().popitem()
            case "undo" if self._undo:
                self.message, self._undo = self.book.undo(*self._undo), None
                return
        after = self.book.stored()
        self._undo = None if after == before else (before, after, ended)

    def state(self) -> dict[str, Any]:
        """All that the page shows."""
        return state(self)

    @property
    def can_undo(self) -> bool:
        return self._undo is not None

    def _listed(self, entry: dict[str, Any]) -> int:
        """The number of a game that the page lists, if it still is that game's."""
        number: int = entry["number"]
        if [str(result) for result in self.book.read().results[number - 1 : number]] != [entry["game"]]:
            raise ValueError("The file has changed since this game was listed. Find it again under Games.")
        return number

    def _correct(self, data: dict[str, Any]) -> None:
        game = WrittenGame(*(data[field] for field in WrittenGame._fields))
        game = game._replace(
            names=[name.strip() or BOT for name in game.names], knockout=game.knockout.strip()
        )
        if (to := number_in(typed := str(data.get("to", data["number"])))) is None:
            raise ValueError(f"The game's number must be a whole number, not {quoted(typed)}.")
        self.message = self.book.correct(self._listed(data), game, to)
        self.warning = game.result().doubt

    def _play(self, data: dict[str, Any]) -> None:
        rules = rules_from_form(data["rules"])
        table = None
        if data["knockout"]:
            table = waiting_table(self.book.read().results, GameResult(tuple(data["names"])).company)
            if table is None:
                raise ValueError("That table already has its result.")
        finished = partial(self._finished, date=data["date"], in_knockout=table is not None)
        self.flow = shared_game(data["names"], data["bots"], rules, finished, table)

    def _finished(self, flow: Flow, result: GameResult, *, date: str, in_knockout: bool) -> None:
        # A finished game can be opened again, after a reload or in another tab, and must count once.
        game = share_code(flow.deal)
        try:
            if flow.memo.get("counted") == game:
                said = "This game was added when it ended."
            else:
                said = (self.book.settle if in_knockout else self.book.add)(replace(result, date=date))
                flow.memo["counted"] = game
        except AlreadySaved as error:
            panel = Panel(str(error), title="In the club's results", tone="good", above=True)
        except (ValueError, OSError) as error:
            again = Button(
                "Try again", lambda: self._finished(flow, result, date=date, in_knockout=in_knockout)
            )
            panel = Panel(str(error), title="The result isn't saved", tone="bad", buttons=[again], above=True)
        else:
            # Said beside the table only: a notice above would push the final scores out of sight.
            panel = Panel(said, title="In the club's results", tone="good", above=True)
        flow.show(panel, "club")
        self.changed()
