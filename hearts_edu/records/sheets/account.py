"""What each row and column of a sheet was read as, and a person's corrections to that."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from hearts_edu.records.errors import RecordError, fault
from hearts_edu.records.sheets.grid import MOST_COLUMNS, Book, Row
from hearts_edu.rules.words import listed

LEFT_OUT = "left out"
# What a person may say. A sheet with a row for each player takes each list on its other side.
ROW_ROLES = {
    "header": "The names or headings",
    "deal": "A deal, or a game's result",
    "new game": "The first deal of a new game",
    "start": "The totals at the start",
    "total": "A row of totals",
    "player": "A player's scores",
    LEFT_OUT: "Leave it out",
}
COLUMN_ROLES = {
    "player": "A player's scores or cards",
    "deal": "Deals' numbers, or one deal",
    "game": "Which game",
    "date": "The date",
    "name": "Players' names",
    "score": "The score of whoever is named",
    "note": "Notes",
    LEFT_OUT: "Leave it out",
}


class Mark(NamedTuple):
    role: str
    why: str = ""
    is_bad: bool = False


def remarks_on(marks: Mapping[str, Mark]) -> list[str]:
    """What was left out or read otherwise than it is written, and why."""
    places = defaultdict(list)
    for place, mark in marks.items():
        if mark.why and not mark.is_bad:
            places[mark.role in (LEFT_OUT, "total"), mark.why].append(place)
    return [
        f"Left out {listed(found)}: {why}." if is_out else f"In {listed(found)}, {why}."
        for (is_out, why), found in places.items()
    ]


@dataclass
class Account:
    """Give one to a reader as `account=`. It is filled in whether the file is read or refused.

    A correction is {"place": "row 4", "column": 2, "value": "13"} for a cell, with columns from 1,
    or {"place": "column 3", "value": "player"} to say what a row or column is.
    """

    corrections: Sequence[Mapping[str, Any]] = ()
    book: Book = field(default_factory=dict)  # empty if the file is no sheet
    marks: dict[str, Mark] = field(default_factory=dict)  # by place
    games: list[str] = field(default_factory=list)  # a line about each
    written_totals: dict[int, list[int]] = field(default_factory=dict)  # by game, if its deals have slips
    said: dict[str, str] = field(default_factory=dict)  # roles, by place

    def corrected(self, book: Book) -> Book:
        """Start the account of these sheets, and give the rows to read."""
        self.marks, self.games, self.said = {}, [], {}
        typed: dict[str, dict[int, str]] = defaultdict(dict)
        for each in self.corrections:
            place, column, value = each["place"], each.get("column"), str(each["value"]).strip()
            if column is None and value in ("", *ROW_ROLES, *COLUMN_ROLES):
                self.said[place] = value
            elif isinstance(column, int) and 0 < column <= MOST_COLUMNS:
                typed[place][column - 1] = value
            else:
                raise ValueError(f"{place} can't be corrected to {value!r}.")
        self.book = {}
        for name, rows in book.items():
            sheet = f"sheet {name!r}, " if len(book) > 1 else ""
            across = [sheet + place for place in rows[0].across]
            if wide := next((row for row in rows if any(row.cells[MOST_COLUMNS:])), None):
                raise fault(sheet + wide.place, f"this has more than {MOST_COLUMNS:,} columns.")
            rows = [Row(sheet + row.place, row.cells[:MOST_COLUMNS], row.number, across) for row in rows]
            self.book[name] = [row.but(typed.get(row.place)) for row in rows]
        gone = {place for place, role in self.said.items() if role == LEFT_OUT}
        self.marks = dict.fromkeys(sorted(gone), Mark(LEFT_OUT, "you said so"))

        def kept(row: Row) -> Row:
            return row.but({c: "" for c in range(len(row.cells)) if row.across[c] in gone} if gone else None)

        return {
            name: [row for row in map(kept, rows) if row.place not in gone and any(row.cells)]
            for name, rows in self.book.items()
        }

    def mark(self, marks: Mapping[str, Mark]) -> None:
        """Games that lie side by side share rows, so a fault outranks a use, and a use its lack."""
        for place, new in marks.items():
            old = self.marks.get(place)
            if not old or new.is_bad or (old.role == LEFT_OUT and not old.is_bad):
                self.marks[place] = new

    @contextmanager
    def marking_faults(self) -> Iterator[None]:
        try:
            yield
        except RecordError as error:
            if error.place and not self.marks.get(error.place, Mark("")).is_bad:
                self.marks[error.place] = Mark(self.marks.get(error.place, Mark("")).role, error.cause, True)
            raise

    def as_data(self, most_rows: int = 300) -> dict[str, Any]:
        """For a page to draw. Past `most_rows`, a sheet shows only its rows with something to say."""

        def about(place: str) -> dict[str, Any]:
            role, why, is_bad = self.marks.get(place, Mark(""))
            return {"place": place, "role": role, "why": why, "bad": is_bad, "said": self.said.get(place, "")}

        sheets = []
        for name, rows in self.book.items():
            noted = [row for row in rows[most_rows:] if about(row.place)["why"]]
            shown, width = rows[:most_rows] + noted[:most_rows], max(len(row.cells) for row in rows)
            drawn = [
                about(row.place) | {"number": row.number, "cells": [*map(row.cell, range(width))]}
                for row in shown
            ]
            columns = [about(place) for place in rows[0].across[:width]]
            sheets.append({"name": name, "columns": columns, "rows": drawn, "more": len(rows) - len(shown)})
        return {"sheets": sheets, "games": self.games, "rowRoles": ROW_ROLES, "columnRoles": COLUMN_ROLES}
