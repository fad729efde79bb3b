"""Telling trick sheets from score sheets, and writing both."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from hearts_edu.records.drafts import Draft, build_deals
from hearts_edu.records.errors import RecordError, naming
from hearts_edu.records.house_rules import RulesGiven
from hearts_edu.records.record import Record
from hearts_edu.records.sheets.grid import SAMPLE, Row, has_cards, has_numbers, has_values, is_wordy, turned
from hearts_edu.records.sheets.score_sheet import read_score_sheet
from hearts_edu.records.sheets.trick_sheet import TrickSheet
from hearts_edu.rules import SEATS
from hearts_edu.rules.words import listed

_MOST_TURNED_ROWS = 10


def kind_of_sheet(rows: Sequence[Row]) -> str | None:
    if any(has_cards(row.cells) and not is_wordy(row.cells) for row in rows[:SAMPLE]):
        return "tricks"
    return "scores" if any(has_numbers(row.cells) for row in rows[:SAMPLE]) else None


def is_headed(rows: Sequence[Row]) -> bool:
    """Whether this is plainly a sheet, and not a message that happens to hold a few numbers."""
    return sum(has_values(row.cells) for row in rows[:SAMPLE]) > len(rows[:SAMPLE]) / 2 > 1


def read_sheets(
    book: Mapping[str, Sequence[Row]], rules: RulesGiven, reading: str | None, remarks: list[str]
) -> Record:
    """The record in some named sheets. Cards are preferred to scores, which follow from them."""
    kinds = {name: kind_of_sheet(rows) for name, rows in book.items()}
    kind = "tricks" if "tricks" in kinds.values() else "scores"
    used = {name: rows for name, rows in book.items() if kinds[name] == kind}
    if not used:
        raise RecordError("there are no cards or scores here. A sheet has a column for each of four players.")
    if len(book) > 1:
        used = {
            name: [Row(f"sheet {name!r}, {row.place}", row.cells) for row in rows]
            for name, rows in used.items()
        }
        if unused := [repr(name) for name in book if name not in used]:
            remarks.append(f"Only {listed(map(repr, used))} in this workbook is read, not {listed(unused)}.")
    try:
        return _read(kind, used, rules, reading, remarks)
    except RecordError:
        # Some people give each player a row.
        if all(4 <= len(rows) <= _MOST_TURNED_ROWS for rows in used.values()):
            on_side = {
                name: turned([row for row in rows if any(row.cells[2:])]) for name, rows in used.items()
            }
            if all(kind_of_sheet(rows) == kind for rows in on_side.values()):
                with suppress(RecordError):
                    return _read(kind, on_side, rules, reading, remarks)
        raise


def _read(
    kind: str, sheets: Mapping[str, Sequence[Row]], rules: RulesGiven, reading: str | None, said: list[str]
) -> Record:
    remarks = list(said)
    if kind == "scores":
        return _only_game(sheets, rules, reading, remarks)
    first, *others = parts = [TrickSheet(rows, remarks) for rows in sheets.values()]
    if any(other.names != first.names for other in others):
        raise RecordError(
            f"the sheets {listed(map(repr, sheets))} have different players. Save each as a CSV file."
        )
    drafts: list[Draft] = []
    notes: dict[tuple[int, int], str] = {}
    for part in parts:
        notes |= {
            (deal and deal + len(drafts), trick): text for (deal, trick), text in part.notes.items() if text
        }
        drafts += part.drafts
    if not drafts:
        raise RecordError("no row has a card for each of the four players.")
    with naming(first.names):
        deals = build_deals(drafts, rules, remarks)
    return Record(deals, names=first.names, title=first.title, notes=notes, remarks=remarks)


def _only_game(
    sheets: Mapping[str, Sequence[Row]], rules: RulesGiven, reading: str | None, remarks: list[str]
) -> Record:
    if len(sheets) > 1:
        # A sheet with a few stray numbers is no rival to one with a column for each player.
        full = {name: rows for name, rows in sheets.items() if any(len(row.cells) >= 4 for row in rows)}
        if len(full) != 1:
            raise RecordError(
                f"the sheets {listed(map(repr, sheets))} all hold numbers, and a record is one game. "
                "Save the one that you want as a CSV file."
            )
        sheets = full
    (rows,) = sheets.values()
    return read_score_sheet(rows, rules, reading, remarks)


def sheet_rows(record: Record) -> Iterator[list[object]]:
    """A trick sheet of the record's whole deals, or else a score sheet."""
    players = [
        seat.full_name if record.names[seat] == seat.full_name else f"{seat.full_name} ({record.names[seat]})"
        for seat in SEATS
    ]
    rows = list(_trick_rows(record) if record.deals else _score_rows(record))
    # In columns, and not above the header, so that any program reads the sheet as a plain table.
    first = next(extras for cells, extras in rows if cells[0] != "Start")
    first |= {"Title": record.title, "About": record.notes.get((0, 0), "")}
    labels = [
        label
        for label in ("Moon", "Note", "Deal note", "Title", "About")
        if any(extras.get(label) for _, extras in rows)
    ]
    yield ["Deal", *(["Trick"] if record.deals else []), *players, *labels]
    for cells, extras in rows:
        yield [*cells, *(extras.get(label, "") for label in labels)]


def _trick_rows(record: Record) -> Iterator[tuple[list[object], dict[str, str]]]:
    whole = [(number, deal) for number, deal in enumerate(record.deals, 1) if len(deal.tricks) == 13]
    for written, (number, deal) in enumerate(whole, 1):
        for count, trick in enumerate(deal.tricks, 1):
            by_seat = dict(trick.plays)
            extras = {"Note": record.notes.get((number, count), "")}
            if count == 1:
                extras["Deal note"] = record.notes.get((number, 0), "")
            if count == 13:
                extras["Moon"] = deal.moon_choice or ""
            yield [written, count, *(by_seat[seat].code for seat in SEATS)], extras


def _score_rows(record: Record) -> Iterator[tuple[list[object], dict[str, str]]]:
    if record.start and any(record.start.values()):
        yield ["Start", *record.start.values()], {}
    for number, scores in enumerate(record.scores, 1):
        yield [number, *scores.values()], {"Note": record.notes.get((number, 0), "")}
