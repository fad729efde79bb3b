"""Deals from elsewhere: a recorded game, or a history that was carried from another machine."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import count

from hearts_edu import records
from hearts_edu.history.entries import KeptDeal
from hearts_edu.history.store import KIND, MOST_DEALS, History, HistoryStore
from hearts_edu.records import Account, Record, RecordError
from hearts_edu.rules import SEATS, Seat
from hearts_edu.rules.words import counted, listed
from hearts_edu.support.errors import TooNew, WrongKind
from hearts_edu.ui.uploads import Upload

_MEND = "The explorer can help you to mend a sheet: download it from there, and add that."


def is_history(content: bytes) -> bool:
    return f'"{KIND}"'.encode() in content


def carried(file: Upload) -> list[KeptDeal]:
    try:
        return list(History.from_json(file.read()).deals.values())
    except TooNew as error:
        raise error.within(file.name or "Your text") from None
    except ValueError:
        raise RecordError("this history is damaged or cut short. Download it again.").within(
            file.name or "Your text"
        ) from None


def games_in(file: Upload) -> list[Record]:
    """Each game in a file, with a title that says which it is."""
    name, account = file.name or "Your text", Account()
    read = partial(records.read_bytes, file.read(), name, encoding=file.encoding)
    try:
        games = [read(game=1, account=account)]
        games += [read(game=number) for number in range(2, len(account.games) + 1)]
    except (WrongKind, TooNew):
        raise
    except RecordError as error:
        raise error.amended(advice=f"{error.advice} {_MEND}".strip()) from None
    titles = [f"{name}, game {number}" for number in range(1, len(games) + 1)] if games[1:] else [name]
    return [checked(game, title) for game, title in zip(games, titles, strict=True)]


def checked(record: Record, title: str) -> Record:
    """Only its finished deals."""
    if not record.deals:
        raise RecordError("a score sheet has no cards, so there is no play to judge.").within(title)
    if len(record.deals) > MOST_DEALS:
        raise RecordError(f"this has {len(record.deals):,} deals, and My games holds {MOST_DEALS:,}.").within(
            title
        )
    finished = [deal for deal in record.deals if deal.is_over]
    if not finished:
        raise RecordError("no deal here was played to the end.").within(title)
    remarks = list(record.remarks)
    if unfinished := len(record.deals) - len(finished):
        remarks.append(f"Left out: {counted(unfinished, 'deal')} not played to the end.")
    return Record(finished, names=record.names, title=title, remarks=remarks)


def seat_named(record: Record, name: str) -> Seat | None:
    named = [seat for seat in SEATS if record.names[seat].casefold() == name.strip().casefold()]
    return named[0] if len(named) == 1 else None


def seat_in(record: Record, given: str) -> Seat:
    """A seat, by its letter or by its player's name."""
    try:
        return seat_named(record, str(given)) or Seat(given)
    except ValueError:
        names = listed(record.names.values(), "or")
        raise ValueError(f"{given!r} doesn't name one player here. Give N, E, S or W, or {names}.") from None


def recorded(seated: Sequence[tuple[Record, Seat]], history: History) -> list[KeptDeal]:
    """A record has no date, so its deals count as played now, in order."""
    times = count(history.now)
    return [
        KeptDeal.of(deal, seat, next(times), source="recorded", first=record.deals[0], names=record.names)
        for record, seat in seated
        for deal in record.deals
    ]


def add_to(store: HistoryStore, entries: Sequence[KeptDeal]) -> str:
    """Add those that are new, and say how many they were."""
    known = store.read().deals
    new = {entry.key for entry in entries} - set(known)
    if len(known) + len(new) > MOST_DEALS:
        raise ValueError(
            f"My games holds {MOST_DEALS:,} deals. You have {len(known):,}, so there is no room for "
            f"{len(new):,} more. Nothing was added."
        )
    store.add(lambda history: history.with_deals(entries))
    again = len(entries) - len(new)
    already = f" {counted(again, 'deal')} {'was' if again == 1 else 'were'} already here." if again else ""
    return f"Added {counted(len(new), 'deal')}.{already}"
