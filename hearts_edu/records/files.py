"""Reading and writing files of any format."""

from __future__ import annotations

import json
import os
import re
import warnings
from contextlib import nullcontext, suppress
from pathlib import Path

from hearts_edu.records import openspiel, share
from hearts_edu.records.errors import RecordError, RecordWarning, at, within
from hearts_edu.records.hearts.reader import looks_like_hearts, read_hearts
from hearts_edu.records.hearts.writer import write_hearts
from hearts_edu.records.house_rules import RulesGiven, rules_for
from hearts_edu.records.limits import MOST_BYTES, check_size
from hearts_edu.records.losses import check_writable, losses
from hearts_edu.records.record import Record, RecordLike, as_record
from hearts_edu.records.sheets import reader, workbooks
from hearts_edu.records.sheets.account import Account
from hearts_edu.records.sheets.delimited import text_rows
from hearts_edu.records.sheets.grid import Book
from hearts_edu.records.sheets.writer import sheet_rows
from hearts_edu.records.text import mend
from hearts_edu.rules.words import counted, listed
from hearts_edu.support import codes
from hearts_edu.support.atomic import write_atomic
from hearts_edu.support.decoding import check_encoding, decode
from hearts_edu.support.errors import WrongKind
from hearts_edu.support.safe_text import csv_bytes, xlsx_bytes

_OTHER_FILES = {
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
    lenient: bool = False,
    encoding: str | None = None,
    game: int | None = None,
) -> Record:
    """The deals or scores in a file. Its content tells the format, whatever its suffix.

    `rules` replace any that the file states; a dict such as {"moon": "subtract"} changes only those options.
    `reading` is "scores" or "totals", for a score sheet that could hold either.
    `lenient` takes rows that don't add up as written, and remarks on each.
    `game` picks one of several games in a sheet, counting from 1. Without it, the first is read.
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
    return read_bytes(data, name, rules, reading=reading, lenient=lenient, encoding=encoding, game=game)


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
    """As `read`, for a file's content, such as an upload. `name` is for messages.

    `account` brings a person's corrections to a sheet, and is filled in with what was read.
    """
    if game is not None and (isinstance(game, bool) or not hasattr(game, "__index__") or game < 1):
        raise ValueError(f"game must be a number from 1, not {game!r}.")
    account, remarks = account or Account(), list[str]()
    with within(name), account.marking_faults():
        games = games_in(data, rules, reading, encoding, account, remarks)
        if (game or 1) > len(games):
            raise RecordError(f"there is no game {game}: this holds {counted(len(games), 'game')}.")
        which = f"This holds {len(games)} games. For another, give game=2 or --game 2, and so on."
        is_one_of_several = len(games) > 1 and not game
        if is_one_of_several:
            remarks.append(f"{which} Only the first is read.")
        try:
            return games[(game or 1) - 1](lenient, remarks)
        except RecordError as error:
            if is_one_of_several:
                error.amended(advice=f"{error.advice} {which}".strip())
            raise error from None


def read_text(
    text: str | bytes,
    rules: RulesGiven = None,
    *,
    reading: str | None = None,
    name: str = "Your text",
    lenient: bool = False,
    game: int | None = None,
    account: Account | None = None,
) -> Record:
    """As `read`, for pasted text: a deal, share codes, or cells copied from a spreadsheet."""
    return read_bytes(text, name, rules, reading=reading, lenient=lenient, game=game, account=account)


def content_of(data: bytes | str, encoding: str | None, remarks: list[str]) -> str | Book:
    """A file's text, or a workbook's sheets."""
    check_encoding(encoding)
    if not isinstance(data, str | bytes | bytearray | memoryview):
        raise RecordError(
            f"Give text or bytes, not a {type(data).__name__}. For a file, use he.read(its name)."
        )
    check_size(len(data))
    if isinstance(data, str):
        return mend(data)
    data = bytes(data)
    for start, what in _OTHER_FILES.items():
        if data.startswith(start):
            raise WrongKind(f"this is {what}.")
    if not data.startswith(workbooks.STARTS):
        return mend(decode(data, remarks, encoding))
    book = workbooks.workbook_sheets(data)
    rows = next(iter(book.values()), [])
    if any(any(row.cells[1:]) for row in rows) or any(map(reader.kind_of_sheet, book.values())):
        return book
    # Text that was pasted into the first column.
    lines = {row.number: row.cells[0] for row in rows}
    return mend("\n".join(lines.get(number, "") for number in range(1, max(lines, default=0) + 1)))


def games_in(
    data: bytes | str,
    rules: RulesGiven,
    reading: str | None,
    encoding: str | None,
    account: Account,
    remarks: list[str],
) -> list[reader.GameReader]:
    """A reader for each game in a file. Only a sheet can hold more than one."""
    rules_for(None, rules)
    if reading not in (None, "scores", "totals"):
        raise ValueError(f"reading must be 'scores' or 'totals', not {reading!r}.")
    text, account.book = content_of(data, encoding, remarks), {}
    if not isinstance(text, str):
        return reader.read_games(text, rules, reading, account, remarks)
    if not text.strip():
        raise WrongKind("this is empty.")
    _check_kind(text.strip())
    if not looks_like_hearts(text):
        if openspiel.looks_like_histories(text):
            return [lambda _, said: openspiel.read_histories(text, rules, list(said))]
        rows = text_rows(text)
        if not reader.is_headed(rows) and codes.find_codes(share.KIND, text[:5000]):
            return [lambda *_: _read_codes(text, rules)]
        if rows and (reader.kind_of_sheet(account.corrected({"": rows})[""]) or account.said):
            return reader.read_games({"": rows}, rules, reading, account, remarks)
    return [lambda lenient, said: read_hearts(text, rules, list(said), lenient)]


def _check_kind(text: str) -> None:
    kind = "a web page or XML" if re.match(r"(?i)<(?:\?xml|!doctype|html|table)", text) else ""
    # One list of numbers is an OpenSpiel history.
    if re.match(r'[\[\s]*\{\s*"|\[\s*[\["]', text):
        with suppress(ValueError, RecursionError):
            json.JSONDecoder().raw_decode(text)
            kind = "JSON"
    if kind:
        raise WrongKind(
            f"this is {kind}, which is no format that the kit reads. It reads .hearts text, sheets "
            "(CSV, .xlsx, .xls or .ods), OpenSpiel histories and share codes."
        )


def _read_codes(text: str, rules: RulesGiven) -> Record:
    deals = []
    pieces = codes.find_codes(share.KIND, text)
    for number, piece in enumerate(pieces, 1):
        with within(f"code {number}") if len(pieces) > 1 else nullcontext(), at(""):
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
    rows = sheet_rows(record)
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
