"""Results from any file: a results sheet, a recorded game or a score sheet."""

from __future__ import annotations

from collections.abc import Sequence

from hearts_edu.club.knockout import knockouts
from hearts_edu.club.results import GameResult
from hearts_edu.club.sheet import ResultsSheet, read_sheet
from hearts_edu.records import Account, Record, RecordError
from hearts_edu.records.errors import at, within
from hearts_edu.records.files import games_in
from hearts_edu.records.house_rules import write_rules
from hearts_edu.rules import SEATS
from hearts_edu.rules.words import listed
from hearts_edu.support.errors import TooNew, WrongKind

_LAYOUT = "A sheet of many games needs the headings Player 1, Total 1, and so on to Player 4, Total 4."


class Unsettled(RecordError):
    """A recorded game that a person must look at. It carries what a form can start from."""

    def __init__(self, why: str, names: Sequence[str], totals: Sequence[int]) -> None:
        super().__init__(why)
        self.names, self.totals = list(names), list(totals)


def read_results(
    data: bytes,
    name: str,
    names: Sequence[str] = (),
    *,
    encoding: str | None = None,
    reading: str | None = None,
    account: Account | None = None,
) -> ResultsSheet:
    """Every game in a file. `names`, from North clockwise, replace those of a recorded game."""
    account, remarks = account or Account(), list[str]()
    with within(name), account.marking_faults():
        if not reading and (sheet := read_sheet(data, encoding, account)):
            knockouts(sheet.results)  # for its faults, while the file's name is known
            return sheet
        games = _records(data, name, reading, encoding, account, remarks)
    results, unsettled = [], []
    for number, record in enumerate(games, 1):
        which = f"game {number} of {name}" if len(games) > 1 else name
        remarks += record.remarks
        if written := account.written_totals.get(number):
            remarks.append(
                f"The deals of {which} have slips, so its row of totals is used: {listed(written)}."
            )
        try:
            results.append(_result(record, which, names, written))
        except Unsettled as error:
            unsettled.append(error)
    if not results:
        raise unsettled[0].amended(cause=" ".join([unsettled[0].cause, *games[0].remarks]))
    remarks += [f"{error} It isn't added." for error in unsettled]
    return ResultsSheet(tuple(results), is_club_file=False, remarks=tuple(dict.fromkeys(remarks)))


def _result(record: Record, name: str, names: Sequence[str], written: list[int] | None) -> GameResult:
    if not record.scores or not (record.is_game or len(record.deals) == 1):
        raise RecordError(f"{name}: these deals aren't one game, so they have no final totals.")
    totals = written or list(record.totals[-1].values())
    names = names or ["" if record.names[seat] == seat.full_name else record.names[seat] for seat in SEATS]
    ending = f"Its totals, from North clockwise, are {listed(totals)}."
    if not all(names):
        raise Unsettled(f"{name} doesn't name all four players. {ending}", names, totals)
    if max(totals) < record.rules.target:
        raise Unsettled(f"In {name}, nobody has reached {record.rules.target}. {ending}", names, totals)
    with at(name):
        return GameResult.typed(names, [str(total) for total in totals])


def _records(
    data: bytes, name: str, reading: str | None, encoding: str | None, account: Account, remarks: list[str]
) -> list[Record]:
    """Only the final totals are needed, so a slip is a warning."""
    try:
        games, records = games_in(data, None, reading, encoding, account, remarks), []
        for number, game in enumerate(games):
            try:
                records.append(game(False, ()))
            except RecordError as error:
                if error.rules:
                    afresh = Account(account.corrections)
                    game = games_in(data, error.rules, reading, encoding, afresh, [])[number]
                    remarks.append(
                        f"{name} fits only other house rules, so it is read as: {write_rules(error.rules)}."
                    )
                records.append(game(True, ()))
        return records
    except (WrongKind, TooNew):
        raise
    except RecordError as error:
        if error.readings:
            raise error.amended(advice="Type the final totals.") from None
        raise error.amended(
            advice=f"{error.advice} (It was read as a record of deals. {_LAYOUT})".strip()
        ) from None
