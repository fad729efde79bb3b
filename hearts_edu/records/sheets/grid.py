"""Rows of cells."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import NamedTuple

from hearts_edu.records.text import card_in, number_in

SAMPLE = 200  # the rows that are looked at to work out a sheet's layout
MOST_COLUMNS = 1000
_COLUMNS = tuple(f"column {number}" for number in range(1, MOST_COLUMNS + 1))
UNSAVED = "=?"  # stands for a formula whose value wasn't saved
NOT_SAVED = "this is a formula with no saved value. Open the workbook in a spreadsheet, and save it again."


class Row(NamedTuple):
    """A row with something in it, or a column of a sheet that has been turned."""

    place: str
    cells: Sequence[str]
    number: int = 0  # in the file, so that an empty row shows as a gap
    across: Sequence[str] = _COLUMNS  # each cell's place

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def but(self, changes: Mapping[int, str] | None) -> Row:
        if not changes:
            return self
        width = max(len(self.cells), max(changes) + 1)
        return self._replace(cells=[changes.get(column, self.cell(column)) for column in range(width)])

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))


Book = dict[str, list[Row]]  # by the name of the sheet, which is empty for a text


def has_cards(cells: Sequence[str]) -> bool:
    # "6?" is a card whose suit was lost in saving.
    lost = sum(bool(card_in(cell.replace("?", "S", 1))) for cell in cells if "?" in cell)
    return len(set(map(card_in, cells)) - {None}) + lost >= 3


def is_wordy(cells: Sequence[str]) -> bool:
    """Whether any cards in a top row must be initials, like JD: a first trick has the two of clubs."""
    return not re.search(r"(?i)\d|\btwo\b", " ".join(cells))


def has_values(cells: Sequence[str]) -> bool:
    return has_cards(cells) or sum(map(is_numeric, cells)) >= 2


def is_numeric(cell: str) -> bool:
    """Whether a cell is meant as a number, as 13, 6.5, 2/15 and 4 (17) are."""
    return number_in(cell) is not None or bool(re.fullmatch(r"=\?|[0-9]+(?:[./]| ?\()[0-9]+\)?", cell))


def is_value(cell: str) -> bool:
    return bool(card_in(cell)) or is_numeric(cell)


def turned(rows: Sequence[Row]) -> list[Row]:
    """The sheet with its rows as columns."""
    places = [row.place for row in rows]
    columns = enumerate(zip_longest(*(row.cells for row in rows), fillvalue=""))
    return [Row(rows[0].across[at], cells, at + 1, places) for at, cells in columns if any(cells)]
