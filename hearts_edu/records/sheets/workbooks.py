"""The sheets of an .xlsx, .xls or .ods workbook."""

from __future__ import annotations

import io
import re
import zipfile
from collections.abc import Iterator
from typing import Any

from hearts_edu.records.errors import RecordError
from hearts_edu.records.limits import check_size
from hearts_edu.records.sheets.grid import UNSAVED, Book, Row
from hearts_edu.support.errors import WrongKind

SUFFIXES = (".xlsx", ".xls", ".ods")
STARTS = _ZIP, _XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MOST_CELLS = 10_000_000
# calamine gives a blank for an error, and for a formula with no saved value. These make text of them.
_AS_TEXT = {
    rb'(<(?:\w+:)?c\b[^<>]*) t="e"': rb'\1 t="str"',
    # A formula whose value is an empty text has t="str" and an empty value.
    rb'<(\w+:|)c\b(?=[^<>]*?( r="\w+")|)'
    rb'(?:(?![^<>]* t="str")|(?=[^<>]*><[^<>]*>(?:[^<]*</[^<>]*>)?</))[^<>/]*>'
    rb"\s*<\1f\b[^<>]*(?:/>|>[^<]*</\1f>)\s*(?:<\1v ?/>|<\1v></\1v>)?\s*</\1c>": (
        rb'<\1c\2 t="str"><\1v>%s</\1v></\1c>' % UNSAVED.encode()
    ),
    rb"<table:table-cell(?=[^<>]*table:formula=)(?![^<>]*office:value-type=)(?=[^<>]*(?:/>|></))": (
        rb'\g<0> office:value-type="string" office:string-value="%s"' % UNSAVED.encode()
    ),
}
_XLS_UNSAVED = re.compile(rb"(?s)(\x06\0.{8})(?:\x03\0\0|\x02\0.)\0\0\0\xff\xff")


def workbook_sheets(data: bytes) -> Book:
    """The rows of each visible sheet that has any."""
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    try:
        # In an .xls file there is room to make such a formula TRUE, but not to make it text.
        data, marked = (
            _XLS_UNSAVED.subn(lambda found: found[1] + b"\1\0\1\0\0\0\xff\xff", data)
            if data.startswith(_XLS)
            else (_repacked(data), 0)
        )
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
        sheets = {name: list(_rows(book.get_sheet_by_name(name), bool(marked))) for name in names}
    except (RecordError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # zipfile, zlib and calamine have errors of their own, and a panic is no Exception
        raise RecordError(
            "this workbook is damaged, cut short or locked. Save it again as .xlsx or CSV, with no password."
        ) from None
    return {name: rows for name, rows in sheets.items() if rows}


def _repacked(data: bytes) -> bytes:
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(out := io.BytesIO(), "w") as new:
        # zipfile never reads more of a member than the size that it declares.
        check_size(sum(member.file_size for member in old.infolist()), "this workbook unpacks to")
        names = dict.fromkeys(old.namelist())
        is_ods = "mimetype" in names and b"spreadsheet" in old.read("mimetype")
        if not is_ods and not any(name.startswith("xl/") for name in names):
            raise WrongKind("this isn't an .xlsx, .xls or .ods workbook. Save the sheet as .xlsx or CSV.")
        for name in names:
            content = old.read(name)
            if any(sign in content for sign in (b"<f", b":f", b' t="e"')):
                for pattern, text in _AS_TEXT.items():
                    content = re.sub(pattern, text, content)
            if name.startswith("xl/worksheets/"):
                _check_area(content)
            new.writestr(name, content)
    return out.getvalue()


def _check_area(sheet: bytes) -> None:
    """calamine makes room for every cell up to the last, which one far-off cell would make gigabytes."""
    if not re.search(rb""" r=["'][A-Za-z](?:[A-Za-z]|[0-9]{7}|[3-9][0-9]{5})""", sheet):
        return
    cells = re.findall(rb""" r=["']([A-Za-z]+)([0-9]+)["'][^<>/]*>""", sheet)
    letters = max({column.upper() for column, _ in cells}, key=lambda each: (len(each), each), default=b"")
    width = sum((letter - 64) * 26**power for power, letter in enumerate(letters[::-1]))
    if width * (height := max(map(int, {row for _, row in cells}), default=0)) > _MOST_CELLS:
        raise RecordError(
            f"a sheet reaches to column {letters[:9].decode()} and row {height}. Delete the far-off cells."
        )


def _rows(sheet: Any, is_marked: bool) -> Iterator[Row]:
    def text(value: object) -> str:
        if isinstance(value, float):
            return repr(value).removesuffix(".0")
        return UNSAVED if value is True and is_marked else str(value).strip()

    for number, values in enumerate(sheet.to_python(skip_empty_area=False), 1):
        if any(cells := [value.strip() if type(value) is str else text(value) for value in values]):
            yield Row(f"row {number}", cells, number)
