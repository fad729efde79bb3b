"""Keeping people's text from being run as a formula by a spreadsheet."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable

# Quotes before the sign are matched too, so that a text which starts with one comes back whole.
_FORMULA = re.compile(r"'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠])")
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def escape_cell(text: str) -> str:
    """Text for a CSV cell. Spreadsheets show what follows an apostrophe, and don't run it.

    >>> escape_cell("=1+1"), escape_cell("Ann")
    ("'=1+1", 'Ann')
    """
    return "'" + text if _FORMULA.match(text) else text


def unescape_cell(text: str) -> str:
    """The text that `escape_cell` was given."""
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def csv_bytes(rows: Iterable[Iterable[object]], separator: str = ",") -> bytes:
    """A CSV file with text escaped and numbers left as numbers."""
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(
        [escape_cell(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    text = out.getvalue()
    # Excel needs the byte-order mark to read anything but ASCII.
    return text.encode("ascii" if text.isascii() else "utf-8-sig", errors="replace")


def xlsx_bytes(rows: Iterable[Iterable[object]], sheet_name: str = "Hearts") -> bytes:
    """A workbook of one sheet, in which every text is stored as text. Control characters become spaces."""
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    book = Workbook(write_only=True)
    sheet = book.create_sheet(sheet_name)

    def cell_for(value: object) -> object:
        if not isinstance(value, str):
            return value
        cell = WriteOnlyCell(sheet, _NOT_XML.sub(" ", value))
        cell.data_type = "s"
        if _FORMULA.match(value):
            cell.quotePrefix = True  # so that it stays text when someone edits the cell
        return cell

    for row in rows:
        sheet.append([None if value == "" else cell_for(value) for value in row])
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()
