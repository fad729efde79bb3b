"""Results sheets: the club's own file, and the layouts in which people keep results."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from hearts_edu.club import own_layout
from hearts_edu.club.results import BOT, GameResult, WrittenGame, identity
from hearts_edu.records.errors import RecordError, at, fault, quoted
from hearts_edu.records.limits import check_size
from hearts_edu.records.sheets import grid
from hearts_edu.records.sheets.delimited import text_rows
from hearts_edu.records.sheets.grid import Row
from hearts_edu.records.text import mend, number_in
from hearts_edu.rules.scoring import ALL_POINTS
from hearts_edu.support.decoding import decode
from hearts_edu.support.errors import TooNew
from hearts_edu.support.safe_text import unescape_cell

_SEAT = r"(?:[1-4a-d]|north|east|south|west|[nesw])"
_HEADINGS = {
    "total": rf"(?:player ?)?{_SEAT}? ?(?:final )?(?:total|score|points|pts)s? ?{_SEAT}?",
    "name": rf"(?:player|name|player name) ?{_SEAT}?(?: name)?|(?:north|east|south|west)(?: name| player)?",
    "game": r"game(?: no| number| id)?|no",
    "deal": r"(?:deal|hand|trick)s?(?: no| number)?",
    "date": r"date|day|played|when",
    "knockout": r"knockout",
    "stage": r"stage",
    "advance": r"advance",
    "table": r"table in draw",
    "format": r"club format \d+",
}


@dataclass(frozen=True)
class ResultsSheet:
    results: tuple[GameResult, ...] = ()
    notes: tuple[tuple[str, ...], ...] = ()  # rows that aren't games, such as a title
    is_club_file: bool = True
    remarks: tuple[str, ...] = field(default=(), compare=False)

    def rows(self) -> Iterator[Sequence[object]]:
        """The club's own layout."""
        return own_layout.rows(self.results, self.notes)


def read_sheet(data: bytes, encoding: str | None = None) -> ResultsSheet | None:
    """The results in a file, or None if it isn't a results sheet."""
    check_size(len(data))
    remarks: list[str] = []
    if data.startswith(grid.WORKBOOK_START):
        book = grid.workbook_sheets(data)
    else:
        text = mend(decode(data, remarks, encoding))
        try:
            book = {"": _text_rows(text)}
        except RecordError:
            return None  # It isn't a sheet, and the reader of recorded games says why.
    found = {name: sheet for name, rows in book.items() if (sheet := _read_rows(rows, remarks))}
    if not found:
        return None
    name, *others = found
    if others:
        remarks.append(f"Only the sheet {name!r} is read. Save each of the others as a CSV file to add it.")
    return replace(found[name], remarks=tuple(remarks))


def _text_rows(text: str) -> list[Row]:
    # `text_rows` finds the separator by the numbers in a row, and games yet to be played have none.
    separator = max(",;\t|", key=text.count)
    try:
        table = list(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        table = []
    if not any(cells[2:] for cells in table):
        return text_rows(text) or []
    rows = ([unescape_cell(cell.strip()) for cell in cells[: grid.MOST_COLUMNS]] for cells in table)
    return [Row(f"row {number}", cells) for number, cells in enumerate(rows, 1) if any(cells)]


def _kind(label: str) -> str:
    """
    >>> [_kind(label) for label in ("Player_2", "Score (2)", "Game #", "Venue")]
    ['name', 'total', 'game', '']
    """
    words = " ".join(re.findall(r"[^\W_]+", identity(label).replace("'s", "")))
    return next((kind for kind, pattern in _HEADINGS.items() if re.fullmatch(pattern, words)), "")


class _Columns:
    def __init__(self, header: Row) -> None:
        self.header = header
        self.kinds = [_kind(label) for label in header.cells]
        if "format" in self.kinds:
            self._release_added()

    def _release_added(self) -> None:
        """Beside the club's own Date or Total columns, one headed Day or Points is someone's addition."""
        labels = [identity(label) for label in self.header.cells]
        for kind in set(map(_kind, own_layout.HEADINGS)):
            own = [identity(heading) for heading in own_layout.HEADINGS if _kind(heading) == kind]
            if set(own) <= set(labels):
                for column in set(self.all(kind)) - set(map(labels.index, own)):
                    self.kinds[column] = ""

    def all(self, kind: str) -> list[int]:
        found = [column for column, other in enumerate(self.kinds) if other == kind]
        # Player 2 goes with Total 2, wherever their columns are.
        seats = [re.findall(rf"(?<![a-z]){_SEAT}(?![a-z])", identity(self.header.cells[c])) for c in found]
        is_labelled = len({tuple(seat) for seat in seats if seat}) == len(found)
        order = "1a2b3c4dnesw"
        if is_labelled:
            return [c for _, c in sorted(zip((order.index(s[0][0]) for s in seats), found, strict=True))]
        return found

    def cell(self, row: Row, kind: str) -> str:
        return row.cell(self.kinds.index(kind)) if kind in self.kinds else ""

    def date(self, row: Row) -> str:
        return self.cell(row, "date").removesuffix(" 00:00:00")  # as a workbook gives it

    def in_order(self, rows: Sequence[Row]) -> list[Row]:
        """By game number, so sorting the sheet changes no rating. A row with none follows the one above."""
        numbers, last = [], 0
        for row in rows:
            last = number_in(self.cell(row, "game")) or last
            numbers.append(last)
        return [row for _, row in sorted(zip(numbers, rows, strict=True), key=lambda pair: pair[0])]


def _read_rows(rows: Sequence[Row], remarks: list[str]) -> ResultsSheet | None:
    top = list(enumerate(rows[: grid.SAMPLE]))
    # In the club's own file, whatever stands above the headings is a note, however it is worded.
    for start, header in [(n, row) for n, row in top if "format" in map(_kind, row.cells)] or top:
        columns = _Columns(header)
        _check_format(columns)
        body = [row for row in rows[start + 1 :] if row.cells != header.cells]
        shape = columns.kinds.count("name"), columns.kinds.count("total")
        if shape == (4, 4) and _has_names(columns, body):
            return _row_per_game(columns, rows[:start], body, remarks)
        if "format" in columns.kinds:
            raise fault(header.place, "a column is missing. Each of Player 1 to 4 needs its Total.")
        if "deal" in columns.kinds:
            break
        if shape == (1, 1) and {"game", "date"} & set(columns.kinds):
            return ResultsSheet(tuple(_row_per_player(columns, body)), is_club_file=False)
        if grid.has_numbers(header.cells) or grid.has_cards(header.cells):
            continue
        if results := _column_per_player(columns, body):
            return ResultsSheet(results, is_club_file=False)
    return None


def _check_format(columns: _Columns) -> None:
    label = columns.cell(columns.header, "format")
    if label and int(re.findall(r"\d+", label)[0]) > own_layout.FORMAT:
        raise TooNew("this was saved by a newer hearts-edu. Upgrade to open it.")


def _has_names(columns: _Columns, body: Sequence[Row]) -> bool:
    """A score sheet, too, may have columns headed North and North total."""
    cells = [row.cell(column) for row in body for column in columns.all("name")]
    return sum(number_in(cell) is not None for cell in cells) <= len(cells) / 2


def _row_per_game(
    columns: _Columns, above: Sequence[Row], body: Sequence[Row], remarks: list[str]
) -> ResultsSheet:
    results, notes = [], [_note(row) for row in above]
    name_columns, total_columns = columns.all("name"), columns.all("total")
    for row in columns.in_order(body):
        names, totals = [row.cell(c) for c in name_columns], [row.cell(c) for c in total_columns]
        if sum(map(bool, names)) < 2:
            if any(totals):
                remarks.append(f"{row.place.capitalize()} doesn't name two players, so it isn't counted.")
            notes.append(_note(row))
            continue
        event = (columns.cell(row, kind) for kind in ("knockout", "stage", "advance", "table"))
        game = WrittenGame(names, totals, columns.date(row), *event)
        with at(row.place):
            result = game.kept() if "format" in columns.kinds else game.result()
        results.append(replace(result, extras=_extras(columns, row), place=row.place))
    return ResultsSheet(tuple(results), tuple(notes), "format" in columns.kinds)


def _note(row: Row) -> tuple[str, ...]:
    last = max(column for column, cell in enumerate(row.cells) if cell)
    return tuple(row.cells[: last + 1])


def _extras(columns: _Columns, row: Row) -> tuple[tuple[str, str], ...]:
    extras: dict[str, str] = {}
    for column, cell in enumerate(row.cells):
        kind = columns.kinds[column] if column < len(columns.kinds) else ""
        if cell and kind in ("", "deal", "format"):
            label = "" if kind == "format" else columns.header.cell(column)
            extras[label if label and label not in extras else f"Column {column + 1}"] = cell
    return tuple(extras.items())


def _is_sum(row: Row) -> bool:
    return bool(re.match(r"(?i)(?:total|sum|average|mean)s?\b", next(filter(None, row.cells))))


def _row_per_player(columns: _Columns, body: Sequence[Row]) -> Iterator[GameResult]:
    labelled, label = [], ("", "")
    for row in body:
        if columns.cell(row, "total") and not columns.cell(row, "name") and not _is_sum(row):
            raise fault(row.place, f"this total has no player. Call a bot's seat {BOT}.")
        if columns.cell(row, "name") and not _is_sum(row):
            # The date and the game's number may be written only beside its first player.
            game = columns.cell(row, "game")
            label = columns.date(row) or label[0], str(number_in(game) or game) or label[1]
            labelled.append((label, row))
    numbers = [number_in(game) for (_, game), _ in labelled]
    if None not in numbers and all(numbers.count(number) <= 4 for number in set(numbers)):
        labelled.sort(key=lambda pair: number_in(pair[0][1]) or 0)
    for (date, game), group in groupby(labelled, key=lambda pair: pair[0]):
        rows = [row for _, row in group]
        for first in range(0, len(rows), 4):
            four = rows[first : first + 4]
            which = f", in the game {quoted(game or date)}" if game or date else ""
            with at(four[0].place + which):
                names, totals = ([columns.cell(row, kind) for row in four] for kind in ("name", "total"))
                yield GameResult.typed(names, totals, date)


def _column_per_player(columns: _Columns, body: Sequence[Row]) -> tuple[GameResult, ...]:
    """Each row has a total under four of the names. A score sheet looks alike, but starts with one deal."""
    header = columns.header
    players = [
        column
        for column, kind in enumerate(columns.kinds)
        if kind in ("", "name")
        and identity(header.cell(column)) not in ("", "#", "table", "week", "season", "year")
        and any(number_in(row.cell(column)) is not None for row in body)
    ]
    if len(players) < 4:
        return ()
    games = [
        row
        for row in columns.in_order(body)
        if grid.has_numbers([row.cell(column) for column in players]) and not _is_sum(row)
    ]
    if not games:
        return ()
    # No deal gives more than a moon's three 26s. Even running totals have one row of a single deal.
    if min(sum(number_in(row.cell(c)) or 0 for c in players) for row in games) <= 3 * ALL_POINTS:
        return ()
    results = []
    for row in games:
        seated = [column for column in players if row.cell(column).strip("-–— ")]
        with at(row.place):
            names, totals = [header.cell(c) for c in seated], [row.cell(c) for c in seated]
            results.append(GameResult.typed(names, totals, columns.date(row)))
    return tuple(results)
