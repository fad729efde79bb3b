"""Reading and writing files of any format."""

from __future__ import annotations

import os
import warnings
from contextlib import nullcontext
from pathlib import Path

from hearts_edu.records import openspiel, share
from hearts_edu.records.errors import RecordError, RecordWarning, at, within
from hearts_edu.records.hearts.reader import looks_like_hearts, read_hearts
from hearts_edu.records.hearts.writer import write_hearts
from hearts_edu.records.house_rules import RulesGiven, rules_for
from hearts_edu.records.limits import MOST_BYTES, check_size
from hearts_edu.records.losses import check_writable, losses
from hearts_edu.records.record import Record, RecordLike, as_record
from hearts_edu.records.sheets import grid, sheet_kinds
from hearts_edu.records.sheets.account import Account
from hearts_edu.records.sheets.delimited import text_rows
from hearts_edu.records.text import mend
from hearts_edu.rules.words import listed
from hearts_edu.support import codes
from hearts_edu.support.atomic import write_atomic
from hearts_edu.support.decoding import check_encoding, decode
from hearts_edu.support.errors import WrongKind
from hearts_edu.support.safe_text import csv_bytes, xlsx_bytes

_OTHER_FILES = {
    b"\xd0\xcf\x11\xe0": "an old or locked Excel workbook. Save it as .xlsx or CSV, with no password",
    b"%PDF": "a PDF. Save the sheet as .xlsx or CSV, or paste its text",
    b"{\\rtf": "rich text. Save it as plain text (in TextEdit: Format, Make Plain Text)",
    b"\x89PNG": "a picture. Type the cards or the scores into a sheet",
    b"\xff\xd8\xff": "a picture. Type the cards or the scores into a sheet",
    b"\x1f\x8b": "a compressed file. Unpack it first",
}


def read(
    path: str | os.PathLike[str],
    rules: RulesGiven = None,
    *,
    reading: str | None = None,
    encoding: str | None = None,
) -> Record:
    """The deals or scores in a file. Its content tells the format, whatever its suffix.

    `rules` replace any that the file states; a dict such as {"moon": "subtract"} changes only those options.
    `reading` is "scores" or "totals", for a score sheet that could hold either.
    `encoding`, such as "mac-roman", is for text that is neither Unicode nor from Western Windows.
    """
    if not isinstance(path, str | os.PathLike):
        raise RecordError(f"Give the name of a file, like 'game.hearts', not a {type(path).__name__}.")
    name = os.fspath(path)
    if "\n" in name:
        raise RecordError("That is a text, not a file's name. Read it with hearts_edu.records.read_text.")
    try:
        with open(os.path.expanduser(name), "rb") as file, within(name):
            check_size(size := os.fstat(file.fileno()).st_size)
            data = file.read(size + 1)
            if len(data) > size:  # a pipe has no size
                data += file.read(MOST_BYTES)
    except FileNotFoundError:
        raise RecordError("there is no such file. Check its name and folder.").within(name) from None
    except OSError as error:
        raise RecordError(f"this can't be opened ({error.strerror}).").within(name) from None
    return read_bytes(data, name, rules, reading=reading, encoding=encoding)


def read_bytes(
    data: bytes | str,
    name: str = "Your file",
    rules: RulesGiven = None,
    *,
    reading: str | None = None,
    encoding: str | None = None,
    lenient: bool = False,
    game: int | None = None,
    account: Account | None = None,
) -> Record:
    """As `read`, for a file's content, such as an upload. `name` is for messages."""
    rules_for(None, rules)
    check_encoding(encoding)
    if reading not in (None, "scores", "totals"):
        raise ValueError(f"reading must be 'scores' or 'totals', not {reading!r}.")
    if not isinstance(data, str | bytes | bytearray | memoryview):
        raise RecordError(
            f"Give text or bytes, not a {type(data).__name__}. For a file, use he.read(its name)."
        )
    with within(name):
        check_size(len(data))
        if isinstance(data, str):
            return _read_text(data, rules, reading, [], account)
        data = bytes(data)
        if data.startswith(grid.WORKBOOK_START):
            return _read_workbook(data, rules, reading)
        for start, what in _OTHER_FILES.items():
            if data.startswith(start):
                raise WrongKind(f"this is {what}.")
        remarks: list[str] = []
        return _read_text(decode(data, remarks, encoding), rules, reading, remarks, account)


def read_text(
    text: str | bytes, rules: RulesGiven = None, *, reading: str | None = None, name: str = "Your text"
) -> Record:
    """As `read`, for pasted text: a deal, share codes, or cells copied from a spreadsheet."""
    return read_bytes(text, name, rules, reading=reading)


def _read_text(
    text: str, rules: RulesGiven, reading: str | None, remarks: list[str], account: Account | None = None
) -> Record:
    text = mend(text)
    if not text.strip():
        raise WrongKind("this is empty.")
    if looks_like_hearts(text):
        return read_hearts(text, rules, remarks)
    if openspiel.looks_like_histories(text):
        return openspiel.read_histories(text, rules, remarks)
    rows = text_rows(text)
    if not (rows and sheet_kinds.is_headed(rows)) and codes.find_codes(share.KIND, text[:5000]):
        return _read_codes(text, rules)
    if rows and sheet_kinds.kind_of_sheet(rows):
        return sheet_kinds.read_sheets((account or Account()).corrected({"": rows}), rules, reading, remarks)
    return read_hearts(text, rules, remarks)


def _read_workbook(data: bytes, rules: RulesGiven, reading: str | None) -> Record:
    book = grid.workbook_sheets(data)
    rows = next(iter(book.values()), [])
    if not any(any(row.cells[1:]) for row in rows) and not any(map(sheet_kinds.kind_of_sheet, book.values())):
        # Text that was pasted into the first column.
        return _read_text("\n".join(row.cells[0] for row in rows), rules, reading, [])
    return sheet_kinds.read_sheets(book, rules, reading, [])


def _read_codes(text: str, rules: RulesGiven) -> Record:
    deals = []
    pieces = codes.find_codes(share.KIND, text)
    for number, piece in enumerate(pieces, 1):
        with within(f"code {number}") if pieces[1:] else nullcontext(), at(""):
            deal = share.from_share_code(piece)
            deals.append(deal if rules is None else deal.with_rules(rules_for(deal.rules, rules)))
    return Record(deals)


def to_bytes(record: RecordLike, suffix: str) -> bytes:
    """A file's content, in the format that `suffix` names. `losses` says what that format leaves out."""
    record = as_record(record)
    suffix = check_writable(record, suffix)
    if suffix == ".hearts":
        return write_hearts(record).encode(errors="replace")
    if suffix == ".txt":
        return openspiel.write_histories(record).encode()
    rows = sheet_kinds.sheet_rows(record)
    return xlsx_bytes(rows) if suffix == ".xlsx" else csv_bytes(rows, "\t" if suffix == ".tsv" else ",")


def write(path: str | os.PathLike[str], record: RecordLike) -> None:
    """Save a record, a game, a deal or a list of deals, in the format that the suffix names.

    The file is replaced whole or not at all. A `RecordWarning` says what the format has no place for.
    """
    if not isinstance(path, str | os.PathLike):
        raise RecordError("Give the file's name first, like he.write('game.hearts', deals).")
    name, suffix = os.fspath(path), Path(path).suffix
    with within(name):
        record = as_record(record)
        data = to_bytes(record, suffix)
    write_atomic(path, data)
    if lost := losses(record, suffix):
        message = f"{name} has no place for {listed(lost)}. A .hearts file keeps everything."
        warnings.warn(message, RecordWarning, stacklevel=2)
