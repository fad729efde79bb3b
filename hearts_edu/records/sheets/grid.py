"""Rows of cells, and the workbooks that hold them."""

from __future__ import annotations

import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from hearts_edu.records.errors import RecordError, fault
from hearts_edu.records.limits import check_size
from hearts_edu.records.text import card_in, number_in

SAMPLE = 200  # the rows that are looked at to work out a sheet's layout
WORKBOOK_START = b"PK\x03\x04"
MOST_COLUMNS, _MOST_ROWS = 100, 1_048_576


class Row(NamedTuple):
    """A row with something in it."""

    place: str
    cells: Sequence[str]
    number: int = 0  # in the file, so that an empty row shows as a gap
    across: Sequence[str] = tuple(f"column {n}" for n in range(1, MOST_COLUMNS + 1))  # each cell's place

    def but(self, changes: Mapping[int, str] | None) -> Row:
        if not changes:
            return self
        width = max(len(self.cells), max(changes) + 1)
        return self._replace(cells=[changes.get(column, self.cell(column)) for column in range(width)])

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


Book = dict[str, list[Row]]  # by the name of the sheet, which is empty for a text


def has_cards(cells: Sequence[str]) -> bool:
    # "6?" is a card whose suit was lost in saving.
    lost = sum(bool(card_in(cell.replace("?", "S", 1))) for cell in cells if "?" in cell)
    return len(set(map(card_in, cells)) - {None}) + lost >= 3


def is_wordy(cells: Sequence[str]) -> bool:
    """Whether any cards in a top row must be initials, like JD: a first trick has the two of clubs."""
    return not re.search(r"(?i)\d|\btwo\b", " ".join(cells))


def has_numbers(cells: Sequence[str]) -> bool:
    return sum(number_in(cell) is not None for cell in cells) >= 2


def has_values(cells: Sequence[str]) -> bool:
    return has_cards(cells) or has_numbers(cells)


def is_value(cell: str) -> bool:
    return bool(card_in(cell)) or number_in(cell) is not None


def turned(rows: Sequence[Row]) -> list[Row]:
    """The sheet with its rows as columns."""
    columns = zip_longest(*(row.cells for row in rows), fillvalue="")
    return [Row(f"column {number}", cells) for number, cells in enumerate(columns, 1) if any(cells)]


def workbook_sheets(data: bytes) -> dict[str, list[Row]]:
    """The rows of each visible sheet that has any."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            # zipfile never reads more of a member than the size that it declares.
            check_size(sum(member.file_size for member in archive.infolist()), "this workbook unpacks to")
            if not any(name.startswith("xl/") for name in archive.namelist()):
                raise RecordError("this isn't an .xlsx workbook. Save the sheet as .xlsx or CSV.")
        return _load(data)
    except RecordError:
        raise
    except Exception:  # zipfile, zlib, the XML parser and openpyxl each have errors of their own
        raise RecordError("this workbook is damaged or cut short. Save it again, as .xlsx or CSV.") from None


def _load(data: bytes) -> dict[str, list[Row]]:
    from openpyxl import load_workbook

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about styles and extensions, which aren't read
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        sheets = {s.title: list(_sheet_rows(s)) for s in book.worksheets if s.sheet_state == "visible"}
    return {name: rows for name, rows in sheets.items() if rows}


def _sheet_rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # some programs store wrong ones
    for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
        if number > _MOST_ROWS:
            raise fault(f"sheet {sheet.title!r}", "this has more rows than a spreadsheet can.")
        cells = ["" if value is None else str(value).strip() for value in values[:MOST_COLUMNS]]
        if any(cells):
            yield Row(f"row {number}", cells, number)
