"""Results sheets: the club's own file, and the layouts in which people keep results."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import compress, pairwise

from hearts_edu.club import own_layout
from hearts_edu.club.results import GameResult, WrittenGame, identity
from hearts_edu.records.errors import RecordError, at, fault, quoted
from hearts_edu.records.files import content_of
from hearts_edu.records.sheets.account import LEFT_OUT, Account, Mark, remarks_on
from hearts_edu.records.sheets.delimited import text_rows
from hearts_edu.records.sheets.entries import Entry, Tally, deals_among, is_blank
from hearts_edu.records.sheets.grid import NOT_SAVED, SAMPLE, UNSAVED, Row
from hearts_edu.records.sheets.header import Header, count_in, kind_of
from hearts_edu.records.sheets.layouts import SheetTable, tables_in
from hearts_edu.records.sheets.reader import kind_of_sheet, leave_out_the_rest
from hearts_edu.records.text import number_in
from hearts_edu.rules.scoring import ALL_POINTS
from hearts_edu.support.errors import TooNew

_EVENT = ("knockout", "stage", "advance", "table in draw")
_OWN = ("game", "date", "name", "score", *_EVENT)


@dataclass(frozen=True)
class ResultsSheet:
    results: tuple[GameResult, ...] = ()
    notes: tuple[tuple[str, ...], ...] = ()  # rows that aren't games, such as a title
    is_club_file: bool = True
    remarks: tuple[str, ...] = field(default=(), compare=False)

    def rows(self) -> Iterator[Sequence[object]]:
        """The club's own layout."""
        return own_layout.rows(self.results, self.notes)


def read_sheet(
    data: bytes, encoding: str | None = None, account: Account | None = None
) -> ResultsSheet | None:
    """The results in a file, or None if it isn't a results sheet."""
    account, remarks = account or Account(), list[str]()
    content = content_of(data, encoding, remarks)
    try:
        book = {"": text_rows(content)} if isinstance(content, str) else content
    except RecordError:
        return None  # It isn't a sheet, and the reader of recorded games says why.
    sheets = []
    for rows in account.corrected({name: rows for name, rows in book.items() if rows}).values():
        if sheet := _four_pairs(rows, account):
            sheets.append(sheet)
        elif rows and kind_of_sheet(rows) != "tricks":
            tables = [table for table in tables_in(rows, account.said) if _holds_results(table)]
            sheets += [ResultsSheet(tuple(_results(table, account)), is_club_file=False) for table in tables]
    if not sheets:
        return None
    results = tuple(result for sheet in sheets for result in sheet.results)
    account.games = [str(result) for result in results]
    leave_out_the_rest(account, list({name for result in results for name in result.names}), remarks)
    return replace(sheets[0], results=results, remarks=(*remarks, *remarks_on(account.marks)))


def _four_pairs(rows: Sequence[Row], account: Account) -> ResultsSheet | None:
    """A row for each game, under Player 1, Total 1 and so on, as in the club's own file."""
    top = list(enumerate(rows[:SAMPLE]))
    # In the club's own file, whatever stands above the headings is a note, however it is worded.
    for start, row in [(n, row) for n, row in top if "format" in map(kind_of, row.cells)] or top:
        header = _header(row, rows[:start], account)
        names, totals = header.all("name"), header.all("score")
        if len(names) == 4 == len(totals):
            body = [other for other in rows[start + 1 :] if other.cells != row.cells]
            # A score sheet, too, may have columns headed North and North total.
            if sum(number_in(other.cell(c)) is not None for other in body for c in names) <= 2 * len(body):
                account.mark(
                    header.marks(row, (), _OWN)
                    | {o.place: Mark("header") for o in rows if o.cells == row.cells}
                )
                return _row_per_game(header, body, account)
        if "format" in header.kinds:
            raise fault(row.place, "a column is missing. Each of Player 1 to 4 needs its Total.")
    return None


def _header(row: Row, above: Sequence[Row], account: Account) -> Header:
    header = Header(row, above, said=account.said)
    labels = [identity(label) for label in row.cells]
    for column, label in enumerate(labels):
        own = {
            identity(heading) for heading in own_layout.HEADINGS if kind_of(heading) == header.kinds[column]
        }
        if (
            "format" in header.kinds
            and own
            and own <= set(labels)
            and (label not in own or label in labels[:column])
        ):
            # Beside the club's own Date, a column headed Day is someone's addition.
            header.kinds[column] = ""
        elif "format" not in header.kinds and label in ("north", "east", "south", "west"):
            header.kinds[column] = "name"
        elif label == "no" and "game" not in header.kinds:
            header.kinds[column] = "game"
    if (label := header.cell(row, "format")) and int(re.findall(r"\d+", label)[0]) > own_layout.FORMAT:
        raise TooNew("this was saved by a newer hearts-edu. Upgrade to open it.")
    return header


def _row_per_game(header: Header, body: Sequence[Row], account: Account) -> ResultsSheet:
    results, notes, is_own = [], [_note(row) for row in header.above], "format" in header.kinds
    account.mark({row.place: Mark("note") for row in header.above if is_own})
    name_columns, total_columns = header.all("name"), header.all("score")
    entries = []
    for row in body:
        names, totals = [row.cell(c) for c in name_columns], [row.cell(c) for c in total_columns]
        game, date = header.cell(row, "game"), header.cell(row, "date")
        entries.append(
            Entry(
                [row],
                names,
                totals,
                f"{game} {date}".strip(),
                number_in(game),
                date=date,
                said=account.said.get(row.place, ""),
            )
        )
    whys = [""] * len(body) if is_own else list(_summaries(entries))
    for place in _in_order([entry.count for entry in entries]):
        row, names, totals = body[place], list(entries[place].names), list(entries[place].cells)
        if whys[place] and any(totals):
            account.mark({row.place: Mark(LEFT_OUT, whys[place])})
            continue
        if sum(map(bool, names)) < 2:
            if any(totals) or is_own:
                account.mark(
                    {
                        row.place: Mark(LEFT_OUT, "it doesn't name two players")
                        if any(totals)
                        else Mark("note")
                    }
                )
            notes.append(_note(row))
            continue
        if UNSAVED in (*names, *totals):
            raise fault(row.place, NOT_SAVED)
        written = WrittenGame(
            names, totals, _day(header.cell(row, "date")), *(header.cell(row, kind) for kind in _EVENT)
        )
        with at(row.place):
            result = written.kept() if is_own else written.result()
        account.mark({row.place: Mark("game", result.fault, bool(result.fault))})
        results.append(replace(result, extras=_extras(header, row), place=row.place))
    return ResultsSheet(tuple(results), tuple(notes), is_own)


def _in_order(numbers: Sequence[int | None]) -> list[int]:
    """By game number, so sorting the sheet changes no rating. A row with none follows the one above."""
    last = 0
    filled = [last := number or last for number in numbers]
    return sorted(range(len(filled)), key=filled.__getitem__)


def _day(date: str) -> str:
    return date.removesuffix(" 00:00:00")


def _note(row: Row) -> tuple[str, ...]:
    last = max(column for column, cell in enumerate(row.cells) if cell)
    return tuple(row.cells[: last + 1])


def _extras(header: Header, row: Row) -> tuple[tuple[str, str], ...]:
    extras: dict[str, str] = {}
    for column, cell in enumerate(row.cells):
        if cell and header.kind(column) not in _OWN:
            label = "" if header.kind(column) == "format" else header.label(column)
            extras[label if label and label not in extras else f"Column {column + 1}"] = cell
    return tuple(extras.items())


def _holds_results(table: SheetTable) -> bool:
    """Whether each entry is a game. A score sheet looks alike, but its entries or their changes are deals."""
    if table.error and table.is_long:
        raise table.error
    rows = [
        row
        for row, entry in zip(table.sample, table.entries, strict=False)
        if not entry.word or len(table.entries) < 2
    ]
    if not rows or any(entry.word == "start" for entry in table.entries[:1]) or table.remarks:
        return False
    if table.is_long and not {"deal", "count"} & {*table.header.kinds}:
        games = {entry.game or entry.date for entry in table.entries}
        return len(games) == len(table.entries) or deals_among(rows) <= len(rows) / 2
    # No deal gives more than a moon's three 26s. Even running totals have one row of a single deal.
    big = sum(sum(filter(None, row)) > 3 * ALL_POINTS for row in rows)
    return big == len(rows) or (big >= len(rows) / 2 > deals_among(rows) and not _rises(rows))


def _rises(rows: Sequence[Sequence[int | None]]) -> bool:
    """Whether these are running totals with many slips: they start small, and nobody's ever falls."""
    steps = pairwise(rows)
    return sum(filter(None, rows[0])) <= 3 * ALL_POINTS and all(
        (a or 0) <= (b or 0) for one, two in steps for a, b in zip(one, two, strict=False)
    )


def _results(table: SheetTable, account: Account) -> Iterator[GameResult]:
    account.mark(table.marks)
    games = []
    for entry, why in zip(table.entries, _summaries(table.entries), strict=True):
        account.mark({row.place: Mark(LEFT_OUT, why) if why else Mark("game") for row in entry.rows})
        games += [] if why else [entry]
    is_numbered = "game" in table.header.kinds and len({e.game for e in games if e.game}) in (0, len(games))
    numbers = [(count_in(e.game) if e.game else e.count) if is_numbered else None for e in games]
    for entry in (games[place] for place in _in_order(numbers)):
        seated = [
            (n, c) for n, c in zip(entry.names, entry.cells, strict=True) if not is_blank(c) or table.is_long
        ]
        if UNSAVED in entry.cells:
            raise fault(entry.place, NOT_SAVED)
        if 2 <= len(seated) < 4 and not _has_stray_number(entry, account):
            short = "there are fewer than four totals, so bots are taken to have had the other seats"
            account.marks[entry.place] = Mark("game", short)
            seated += [("", "")] * (4 - len(seated))
        which = entry.game or entry.date
        with at(entry.place + (f", in the game {quoted(which)}" if which and table.is_long else "")):
            result = GameResult.typed(
                [name for name, _ in seated], [cell for _, cell in seated], _day(entry.date)
            )
        yield replace(result, place=entry.place)


def _has_stray_number(entry: Entry, account: Account) -> bool:
    """Whether a column that isn't read holds a digit here, which may be a fourth total, mistyped."""
    return any(
        re.search(r"\d", cell) and account.marks.get(place, Mark("")).role in ("", "note")
        for row in entry.rows
        for cell, place in zip(row.cells, row.across, strict=False)
    )


def _is_counted(entry: Entry) -> bool:
    return entry.count is not None or bool(
        not entry.word and re.search(r"\d", entry.date or entry.label or entry.game)
    )


def _is_possible(entry: Entry) -> bool:
    """Whether these could be a game's totals, to 100 or to 50."""
    totals = [value for value in entry.values if value is not None]
    return len(totals) == 4 == len(entry.numbers) and 50 <= max(totals) < 100 + ALL_POINTS


def _summaries(entries: Sequence[Entry]) -> Iterator[str]:
    """For each entry, why it is no game, if it isn't."""
    are_counted = any(map(_is_counted, entries))
    sure = [_is_possible(e) and not e.word and (_is_counted(e) or not are_counted) for e in entries]
    whole, above, part = Tally(), Tally(), Tally()
    for entry in compress(entries, sure):
        whole.add(entry.numbers)
    for entry, is_sure in zip(entries, sure, strict=True):
        numbers, is_odd = entry.numbers, not _is_counted(entry) and (are_counted or bool(entry.word))
        tallies = [t for t in ((above, part) if is_sure else (above, part, whole)) if t.count > 1 or is_odd]
        is_apart = (
            entry.word
            or (entry.label and not any(entry.values))
            or (numbers and (entry.label or entry is entries[-1]))
        )
        if entry.said == "deal":
            why = ""
        elif any(tally.sums_to(numbers) for tally in tallies):
            why, part = "it sums up the games", Tally()
        elif not _is_counted(entry) and any(t.describes(numbers) and (is_odd or t.varies) for t in tallies):
            why = "it holds the games' averages, best or worst"
        elif (
            entry.said == "total"
            or (is_odd and is_apart and not _is_possible(entry))
            or (entry.label and not _is_counted(entry) and numbers and max(numbers.values()) < ALL_POINTS)
        ):
            why = "it is no game's totals"
        else:
            why = ""
            above.add(numbers)
            part.add(numbers)
        yield why
