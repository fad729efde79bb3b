"""What each click in the club's page does, in plain Python."""

from __future__ import annotations

import re
import secrets
from dataclasses import replace
from functools import partial
from typing import Any

from hearts_edu.club.book import Book
from hearts_edu.club.importing import Unsettled, read_results
from hearts_edu.club.knockout import bracket, knockouts, waiting_table
from hearts_edu.club.playing import shared_game
from hearts_edu.club.results import GameResult, identity
from hearts_edu.club.sheet import ResultsSheet
from hearts_edu.club.standings import ladder_chart, league_chart
from hearts_edu.club.upkeep import faults
from hearts_edu.records import share_code
from hearts_edu.rules.options import rules_from_form
from hearts_edu.rules.words import counted
from hearts_edu.support.atomic import write_atomic
from hearts_edu.support.safe_text import csv_bytes
from hearts_edu.ui.table import Button, Flow, Panel
from hearts_edu.ui.uploads import Upload


class ClubDesk:
    def __init__(self, book: Book) -> None:
        self.book = book
        self.flow: Flow | None = None
        self.message = ""
        self.draft: dict[str, Any] | None = None  # a recorded game, for the form to finish
        self.changed = lambda: None  # called when the table, and not a click here, adds a result
        self._offered: tuple[str, ResultsSheet] | None = None  # a club's file, until we are told its use
        self._undo: tuple[bytes, bytes] | None = None  # the file before and after the last change

    def act(self, action: str, data: dict[str, Any]) -> None:
        if action == "refresh":
            return
        self.message, self.draft = "", None
        offered, self._offered = self._offered, None
        before = self._stored()
        match action:
            case "play":
                self._play(data)
            case "add" | "settle":
                result = GameResult.typed(data["names"], data["totals"], data["date"])
                self.message = f"{getattr(self.book, action)(result)} {result.doubt}".strip()
            case "upload":
                self._upload(data["files"])
            case "answer" if offered and data["answer"] != "cancel":
                use = self.book.replace_with if data["answer"] == "replace" else self.book.add_all
                self.message = use(offered[1])
            case "remove":
                if self._games(self.book.read()).get(data["number"]) != data["game"]:
                    raise ValueError("The file has changed since this list was drawn. Look at it again.")
                self.message = self.book.remove(data["number"])
            case "draw":
                people = re.split(r"\n" if "\n" in data["people"].strip() else "[,;\t]", data["people"])
                seed = secrets.randbits(48)
                self.message = self.book.start_knockout(people, int(data["advance"]), data["name"], seed)
            case "call_off":
                self.message = self.book.call_off()
            case "undo" if self._undo:
                if self._undo[1] != before:
                    raise ValueError("The file has changed since then, so that can't be undone.")
                write_atomic(self.book.path, self._undo[0])
                self.message, self._undo = "That is undone.", None
                return
        after = self._stored()
        self._undo = None if after == before else (before, after)

    def state(self) -> dict[str, Any]:
        """All that the page shows."""
        try:
            sheet, problem = self.book.read(), ""
        except (ValueError, OSError) as error:
            sheet, problem = ResultsSheet(), f"{error} Mend it in a spreadsheet, or upload a good copy."
        results = sheet.results
        question = None
        if self._offered:
            games = counted(len(self._games(self._offered[1])), "game")
            question = f"{self._offered[0]} is a club's file, with {games}. There are results here already."
        return {
            "file": self.book.path.name,
            "problem": problem,
            "remarks": [*sheet.remarks, *faults(results).values()],
            "message": self.message,
            "canUndo": self._undo is not None,
            "question": question,
            "draft": self.draft,
            "people": sorted({name for result in results for name in result.people}, key=identity),
            "ladder": ladder_chart(results)._asdict(),
            "league": league_chart(results)._asdict(),
            "knockouts": [bracket(knockout) for knockout in reversed(knockouts(results))],
            "games": [
                {"number": n, "game": game, "date": results[n - 1].date, "event": results[n - 1].knockout}
                for n, game in reversed(self._games(sheet).items())
            ],
            "copy": csv_bytes(sheet.rows()).decode() if results else "",
        }

    @staticmethod
    def _games(sheet: ResultsSheet) -> dict[int, str]:
        return {number: str(result) for number, result in enumerate(sheet.results, 1) if result.totals}

    def _stored(self) -> bytes:
        return self.book.path.read_bytes() if self.book.path.exists() else b""

    def _upload(self, files: list[Upload]) -> None:
        said = []
        for file in files:
            name = file.name
            try:
                sheet = read_results(file.read(), name, encoding=file.encoding)
                if not sheet.is_club_file:
                    said.append(" ".join([f"{name}: {self.book.add_all(sheet)}", *sheet.remarks]))
                elif self._has_results():
                    self._offered = name, sheet
                else:
                    said.append(" ".join([self.book.replace_with(sheet), *sheet.remarks]))
            except Unsettled as error:
                if self.draft:
                    said.append(f"{error} Upload it by itself.")
                else:
                    self.draft = {"why": str(error), "names": error.names, "totals": error.totals}
            except ValueError as error:
                if len(files) == 1:
                    raise
                said.append(f"Not added: {error}")
        self.message = "\n".join(said)

    def _has_results(self) -> bool:
        try:
            return self.book.read() != ResultsSheet()
        except ValueError:
            return True  # A damaged file is replaced only when someone says so.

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
