"""Uploaded files on their way into the club's. A person looks each sheet over before it is added."""

from __future__ import annotations

from functools import partial
from typing import Any

from hearts_edu.club.book import Book
from hearts_edu.club.importing import Unsettled, read_results
from hearts_edu.club.sheet import ResultsSheet
from hearts_edu.rules.words import counted
from hearts_edu.ui.sheet_check import SheetCheck
from hearts_edu.ui.uploads import Upload

_MOST_LISTED = 8


class Intake:
    """Each method that may add games returns what it did, in words."""

    def __init__(self, book: Book) -> None:
        self.book = book
        self.waiting: list[SheetCheck[ResultsSheet]] = []
        self.draft: dict[str, Any] | None = None  # a recorded game, for the form to finish
        self.offered: tuple[str, ResultsSheet] | None = None  # a club's file, until we are told its use
        self._turn = 0  # A click that was meant for one file must not count for the next.

    def upload(self, files: list[Upload]) -> str:
        said, sheets = [], []
        for file in files:
            try:
                check = SheetCheck(
                    partial(read_results, file.read(), file.name, encoding=file.encoding), file.name
                )
                if check.is_sheet and not (check.result and check.result.is_club_file):
                    sheets.append(check)
                else:
                    said.append(self._use(check))
            except ValueError as error:
                if len(files) == 1:
                    raise
                said.append(f"Not added: {error}")
        if sheets:
            # A file that is uploaded again, mended, takes its own place.
            names = {check.name for check in sheets}
            self.waiting = sheets + [check for check in self.waiting if check.name not in names]
            self._turn += 1
        return "\n".join(filter(None, said))

    def is_meant(self, data: dict[str, Any]) -> bool:
        return bool(self.waiting) and data["turn"] == self._turn

    def mend(self, change: dict[str, Any]) -> None:
        self.waiting[0] = self.waiting[0].mended(change)

    def skip(self) -> str:
        self._turn += 1
        return f"Nothing is added from {self.waiting.pop(0).name}."

    def take(self, every: bool = False) -> str:
        """Add the sheet on show, and if `every`, those behind it that need no more from a person."""
        said = [self._use(self.waiting[0])]
        self.skip()
        for check in [check for check in self.waiting if every and check.result]:
            try:
                said.append(self._use(check))
                self.waiting.remove(check)
            except ValueError as error:
                said.append(f"{check.name} isn't added: {error}")
        return "\n".join(filter(None, said))

    @property
    def question(self) -> str | None:
        if not self.offered:
            return None
        name, sheet = self.offered
        games = counted(sum(bool(result.totals) for result in sheet.results), "game")
        return f"{name} is a club's file, with {games}. There are results here already."

    def as_data(self) -> dict[str, Any] | None:
        if not self.waiting:
            return None
        check = self.waiting[0]
        sheet, is_unsettled = check.result or ResultsSheet(), isinstance(check.error, Unsettled)
        games = [result for result in sheet.results if result.totals]
        # Of many games, those in doubt are the ones to see.
        shown = sorted(games, key=lambda game: not game.doubt) if len(games) > _MOST_LISTED else games
        question = None if is_unsettled else check.question
        return {
            "turn": self._turn,
            "checked": check.as_data(),
            "question": question and question.as_data(),
            "games": [(f"{g}{f' ({g.date})' if g.date else ''}", g.doubt) for g in shown[:_MOST_LISTED]],
            "count": len(games),
            "remarks": check.besides(sheet.remarks),
            "unsettled": str(check.error) if is_unsettled else "",
            "behind": len(self.waiting) - 1,
        }

    def _use(self, check: SheetCheck[ResultsSheet]) -> str:
        sheet, error = check.result, check.error
        if isinstance(error, Unsettled):
            if self.draft:
                return f"{error} Upload it by itself."
            self.draft = {"why": str(error), "names": error.names, "totals": error.totals}
            return ""
        if sheet is None:
            raise ValueError(error)
        if not sheet.is_club_file:
            return "\n".join([f"{check.name}: {self.book.add_all(sheet)}", *sheet.remarks])
        if not self._has_results():
            return "\n".join([self.book.replace_with(sheet), *sheet.remarks])
        if self.offered:
            return f"{check.name} is a club's file too. Upload it by itself."
        self.offered = check.name, sheet
        return ""

    def _has_results(self) -> bool:
        try:
            return self.book.read() != ResultsSheet()
        except ValueError:
            return True  # A damaged file is replaced only when someone says so.
