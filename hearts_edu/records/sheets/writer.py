"""A record as the rows of a sheet."""

from __future__ import annotations

from collections.abc import Iterator

from hearts_edu.records.record import Record
from hearts_edu.rules import SEATS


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
