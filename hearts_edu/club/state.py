"""A club's desk as the plain data that the browser draws."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING, Any

from hearts_edu.club.book import Book
from hearts_edu.club.knockout import Knockout, bracket, knockouts
from hearts_edu.club.results import GameResult
from hearts_edu.club.sheet import ResultsSheet
from hearts_edu.club.standings import ladder_chart, league_chart
from hearts_edu.club.upkeep import faults
from hearts_edu.support.safe_text import csv_bytes

if TYPE_CHECKING:
    from hearts_edu.club.desk import ClubDesk


def state(desk: ClubDesk) -> dict[str, Any]:
    book, people = desk.book, []
    sheet, problem = _read(book)
    with suppress(ValueError, OSError):  # It is told as the problem.
        people = book.people(sheet)
    results, wrong, ended = sheet.results, faults(sheet.results), book.seasons()
    entries = [_entry(number, result) for number, result in enumerate(results, 1)]
    tables = {result: entry for result, entry in zip(results, entries, strict=True) if result.knockout}
    return {
        "file": book.path.name,
        "problem": problem and f"{problem} Mend it in a spreadsheet, or upload a good copy.",
        "remarks": list(sheet.remarks),
        "faults": [{"text": text, "entry": entries[number - 1]} for number, text in wrong.items()],
        "message": desk.message,
        "warning": desk.warning,
        "canUndo": desk.can_undo,
        "question": desk.intake.question,
        "draft": desk.intake.draft,
        "intake": desk.intake.as_data(),
        "people": people,
        "ladder": ladder_chart(results)._asdict(),
        "league": league_chart(results)._asdict(),
        "knockouts": [_bracket(knockout, tables) for knockout in reversed(knockouts(results))],
        "heldUp": next((result.knockout for result in results if result.knockout and result.fault), ""),
        "games": [e for e, r in zip(entries, results, strict=True) if r.totals or r.fault][::-1],
        "seasons": list(ended),
        "past": _past(desk.season, ended[desk.season]) if desk.season in ended else None,
        "copy": csv_bytes(sheet.rows()).decode() if results else "",
        # An empty file at the start of a season is no lost one.
        "isFresh": bool(ended and not results and not problem and book.path.exists()),
    }


def _read(book: Book) -> tuple[ResultsSheet, str]:
    try:
        return book.read(), ""
    except (ValueError, OSError) as error:
        return ResultsSheet(), str(error)


def _entry(number: int, result: GameResult) -> dict[str, Any]:
    """A row of the file, for the list of games and the form that corrects it."""
    return {"number": number, "game": str(result), "bad": bool(result.fault), **result.written._asdict()}


def _bracket(knockout: Knockout, entries: dict[GameResult, dict[str, Any]]) -> dict[str, Any]:
    drawn = bracket(knockout)
    for stage, tables in zip(drawn["stages"], knockout.stages, strict=True):
        for shown, table in zip(stage["tables"], tables, strict=True):
            # Who sits at a later table follows from the results, so only those can be corrected.
            shown["entry"] = entries[table] if table.totals or table.stage == 1 else None
    return drawn


def _past(number: int, book: Book) -> dict[str, Any]:
    sheet, problem = _read(book)
    return {
        "number": number,
        "file": book.path.name,
        "problem": problem,
        "ladder": ladder_chart(sheet.results)._asdict(),
        "league": league_chart(sheet.results)._asdict(),
        "winners": [f"{k.name} was won by {k.champion}." for k in knockouts(sheet.results) if k.champion],
    }
