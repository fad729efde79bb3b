"""Results from any file: a results sheet, a recorded game or a score sheet."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from hearts_edu import records
from hearts_edu.club.knockout import knockouts
from hearts_edu.club.results import GameResult
from hearts_edu.club.sheet import ResultsSheet, read_sheet
from hearts_edu.records import Record, RecordError
from hearts_edu.records.errors import at, within
from hearts_edu.records.house_rules import write_rules
from hearts_edu.rules import SEATS
from hearts_edu.rules.words import listed
from hearts_edu.support.errors import TooNew, UnreadableText, WrongKind

_LAYOUT = "A sheet of many games needs the headings Player 1, Total 1, and so on to Player 4, Total 4."


class Unsettled(RecordError):
    """A recorded game that a person must look at. It carries what a form can start from."""

    def __init__(self, why: str, names: Sequence[str], totals: Sequence[int]) -> None:
        super().__init__(why)
        self.names, self.totals = list(names), list(totals)


def read_results(
    data: bytes, name: str, names: Sequence[str] = (), *, encoding: str | None = None
) -> ResultsSheet:
    """`names`, from North clockwise, replace those of a recorded game."""
    # If it isn't text, the reader of recorded games says what it is.
    with within(name), suppress(UnreadableText):
        if sheet := read_sheet(data, encoding):
            knockouts(sheet.results)  # for its faults, while the file's name is known
            return sheet
    remarks: list[str] = []
    record = _record(data, name, remarks, encoding)
    if not record.scores or not (record.is_game or len(record.deals) == 1):
        raise RecordError(f"{name}: these deals aren't one game, so they have no final totals.")
    totals = list(record.totals[-1].values())
    names = names or ["" if record.names[seat] == seat.full_name else record.names[seat] for seat in SEATS]
    ending = f"Its totals, from North clockwise, are {listed(totals)}."
    if not all(names):
        raise Unsettled(f"{name} doesn't name all four players. {ending}", names, totals)
    if max(totals) < record.rules.target:
        raise Unsettled(f"In {name}, nobody has reached {record.rules.target}. {ending}", names, totals)
    with at(name):
        result = GameResult.typed(names, [str(total) for total in totals])
    return ResultsSheet((result,), is_club_file=False, remarks=(*remarks, *record.remarks))


def _record(data: bytes, name: str, remarks: list[str], encoding: str | None) -> Record:
    try:
        return records.read_bytes(data, name, encoding=encoding)
    except (WrongKind, TooNew):
        raise
    except RecordError as error:
        if error.rules:
            remarks.append(
                f"{name} fits only other house rules, so it is read as: {write_rules(error.rules)}."
            )
            return records.read_bytes(data, name, error.rules, encoding=encoding)
        if error.readings:
            raise RecordError(
                f"{name}: its rows could be each deal's scores or the running totals. Type the final totals."
            ) from None
        raise error.amended(advice=f"{error.advice} (It was read as one game. {_LAYOUT})".strip()) from None
