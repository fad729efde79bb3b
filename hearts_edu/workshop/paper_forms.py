"""What the leader types after play with real cards: each table's scores, and shows of hands.

Both are sheets in the results folder, which a spreadsheet and the leader's notebook can fill in alike.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from filelock import FileLock

from hearts_edu.records import text
from hearts_edu.records.errors import RecordError, fault, quoted
from hearts_edu.records.scores import check_scores, moon_scores
from hearts_edu.records.sheets import grid
from hearts_edu.records.sheets.delimited import text_rows
from hearts_edu.records.sheets.entries import is_blank, is_moon, score_in
from hearts_edu.rules import SEATS, BySeat
from hearts_edu.rules.scoring import ALL_POINTS
from hearts_edu.rules.words import listed
from hearts_edu.support.atomic import write_atomic
from hearts_edu.support.decoding import decode
from hearts_edu.support.safe_text import csv_bytes
from hearts_edu.workshop.design import Workshop
from hearts_edu.workshop.handins import LONGEST_NAME, clean_name
from hearts_edu.workshop.questions import LETTERS, RoomQuestion

SCORES, SHOWS = "scores.csv", "shows-of-hands.csv"
NAMES = "names"  # in the deal column, for the row of who sat where
# The first two columns of each say which row it is.
COLUMNS = {
    SCORES: ("Table", "Deal", *(seat.full_name for seat in SEATS)),
    SHOWS: ("Deal", "Choice", "Cards", "Hands"),
}
_HEADINGS = re.compile(r"(?im)^(?=.*\bdeal\b)(?=.*\btable\b|.*\bchoice\b).{0,200}$")
_BLANK_TABLES = 8
_SETTLE = "Correct the wrong one, or remove its file."

# By form and `row_key`: a row's cells, and the file that has them.
Rows = dict[tuple[str, str, str], tuple[Sequence[str], Path | None]]


def blank_forms(questions: Sequence[RoomQuestion]) -> dict[str, bytes]:
    deals = (NAMES, *range(1, len(questions) + 1))
    scores = [(table, deal, "", "", "", "") for table in range(1, _BLANK_TABLES + 1) for deal in deals]
    shows = [
        (number, letter, " ".join(card.code for card in choice), "")
        for number, question in enumerate(questions, 1)
        for letter, choice in zip(LETTERS, question.choices, strict=False)
    ]
    return {name: csv_bytes([COLUMNS[name], *rows]) for name, rows in ((SCORES, scores), (SHOWS, shows))}


def rows_in(content: str) -> list[grid.Row]:
    """The rows of a text that may be one of the forms. A chat log has none."""
    try:
        return text_rows(content) if _HEADINGS.search(content[:5000]) else []
    except RecordError:
        return []


def _headings(rows: Sequence[grid.Row]) -> tuple[str, grid.Row, list[int | None]] | None:
    """Which form these rows are, its row of headings, and where each of the form's columns is."""
    for row in rows[: grid.SAMPLE]:
        words = [text.plain(cell).casefold() for cell in row.cells]
        words = [seat.full_name.lower() if (seat := text.seat_in(word)) else word for word in words]
        for name, columns in COLUMNS.items():
            if all(column.lower() in words for column in columns if column != "Cards"):
                return name, row, [words.index(c.lower()) if c.lower() in words else None for c in columns]
    return None


def read_form(rows: Sequence[grid.Row]) -> tuple[str, list[grid.Row]] | None:
    """Which form these rows are, and those under its headings with their cells in the usual order."""
    if not (found := _headings(rows)):
        return None
    name, top, order = found
    body = [row for row in rows[rows.index(top) + 1 :] if row.cells != top.cells]
    return name, list(_in_order(body, order))


def _in_order(rows: Sequence[grid.Row], order: Sequence[int | None]) -> Iterator[grid.Row]:
    first = ""
    for row in rows:
        # People write a table's number once, and leave it out on the rows below.
        first = row.cell(order[0]) or first
        yield grid.Row(row.place, [first, *map(row.cell, order[1:])])


def row_key(cells: Sequence[str]) -> tuple[str, str]:
    """
    >>> row_key(["Table 02", "Names"])
    ('2', 'names')
    """
    words = [re.sub(r"^(table|deal)\W*(?=.)", "", text.plain(cell).casefold()) for cell in cells[:2]]
    first, second = (word if (number := text.number_in(word)) is None else str(number) for word in words)
    return clean_name(first)[:LONGEST_NAME], NAMES if second == "name" else second


def is_filled(form: str, row: grid.Row) -> bool:
    return any(row.cells[3:] if form == SHOWS else row.cells[2:])


def _stored(file: Path, name: str) -> tuple[list[grid.Row], list[int | None], list[grid.Row]]:
    """A file that holds the form `name`: its rows, where its columns are, and what `read_form` gives."""
    content = file.read_bytes() if file.exists() else csv_bytes([COLUMNS[name]])
    rows = rows_in(text.mend(decode(content, [])))
    found, form = _headings(rows), read_form(rows)
    if not found or not form or form[0] != name:
        raise RecordError(f"{file.name} must have the headings {', '.join(COLUMNS[name])}.")
    return rows, found[2], form[1]


def type_in(file: Path, key: Sequence[str], column: int, value: str, form: str = "") -> None:
    """Change one cell. Titles and added columns are kept. Give `form` for a file with another name."""
    file.parent.mkdir(exist_ok=True)
    # Two pages, or a page and a live room, may type at once.
    with FileLock(file.with_name(f".{file.name}.lock")):
        _type_in(file, key, column, value, form or file.name)


def _type_in(file: Path, key: Sequence[str], column: int, value: str, form: str) -> None:
    rows, order, body = _stored(file, form)
    sheet = {row.place: list(row.cells) for row in rows}
    same = [row for row in body if row_key(row.cells) == row_key(key)]
    filled = [row for row in same if is_filled(form, row)]
    if row_key(key)[1] == NAMES:
        filled.reverse()  # The last row of names is the one that counts.
    place = (filled or same)[0].place if same else ""
    changes = {order[column]: value.strip()} | ({} if place else dict(zip(order, key, strict=False)))
    cells = sheet.setdefault(place, [])
    for where, cell in changes.items():
        if where is not None:
            cells += [""] * (where + 1 - len(cells))
            cells[where] = cell
    write_atomic(file, sheet_bytes(sheet.values()))


def sheet_bytes(rows: Iterable[Sequence[str]]) -> bytes:
    # Numbers go out as numbers, or a minus sign would be escaped like a formula.
    return csv_bytes(
        [[int(cell) if re.fullmatch("-[0-9]{1,9}", cell) else cell for cell in row] for row in rows]
    )


@dataclass
class Typed:
    """All that the forms hold."""

    workshop: Workshop
    questions: Sequence[RoomQuestion]
    names: dict[str, list[str]] = field(default_factory=dict)  # by table
    scores: dict[tuple[str, int], BySeat[int]] = field(default_factory=dict)  # by table and deal
    shows: dict[tuple[int, int], int] = field(default_factory=dict)  # by deal and the choice's place
    rows: Rows = field(default_factory=dict)  # what the leader sees and corrects, right or wrong
    renamed: dict[str, None] = field(default_factory=dict)  # tables whose names were given twice, differently
    remarks: list[str] = field(default_factory=list)

    def add(self, form: str, rows: Sequence[grid.Row], file: Path | None = None) -> Iterator[RecordError]:
        """Take each good row, and give what is wrong with each of the others."""
        for row in rows:
            key = row_key(row.cells)
            if not is_filled(form, row):
                continue
            # Of two rows, the first scores count, and the last names.
            if key[1] == NAMES or (form, *key) not in self.rows:
                self.rows[form, *key] = row.cells, file
            try:
                if form == SHOWS:
                    self._add_show(row.place, *key, row.cells[3])
                else:
                    self._add_scores(row.place, *key, row.cells[2:])
            except RecordError as error:
                yield error

    @property
    def unscored(self) -> list[str]:
        """Tables with names and no scores, once others have some. The table's number may be mistyped."""
        scored = {table for table, _ in self.scores}
        return [table for table in self.names if scored and table not in scored]

    def _deal_number(self, place: str, deal: str) -> int:
        number, count = text.number_in(deal), len(self.workshop.deals)
        if number is None or not 1 <= number <= count:
            raise fault(place, f"there is no deal {quoted(deal)}. This pack's deals are 1 to {count}.")
        return number

    def _add_scores(self, place: str, table: str, deal: str, cells: Sequence[str]) -> None:
        if not table:
            raise fault(place, "say which table this is.")
        if deal == NAMES:
            names = [clean_name(cell)[:LONGEST_NAME] for cell in cells]
            if self.names.get(table, names) != names:
                self.renamed[table] = None
            self.names[table] = names
            return
        number = self._deal_number(place, deal)
        place = f"{place} (table {table}, deal {number})"
        scores, rules = [score_in(cell) or 0 for cell in cells], self.workshop.deals[number - 1].deal.rules
        for seat, cell in zip(SEATS, cells, strict=True):
            if score_in(cell) is None and not is_blank(cell) and not is_moon(cell):
                raise fault(
                    place,
                    grid.NOT_SAVED if cell == grid.UNSAVED else f"{quoted(cell)} isn't a whole number.",
                    seat,
                )
        points = scores if any(scores) else [ALL_POINTS if is_moon(cell) else 0 for cell in cells]
        if moon := moon_scores(points, rules):
            scores = moon
            self.remarks.append(f"Table {table}'s deal {number} is read as a moon: {listed(moon)}.")
        try:
            check_scores([(place, scores)], rules)
        except RecordError as error:
            # A pack's house rules are fixed, so advice on reading under others is no help.
            raise error.amended(advice="", rules=None) from None
        if self.scores.setdefault((table, number), BySeat.of(scores)) != BySeat.of(scores):
            first = listed(self.scores[table, number][seat] for seat in SEATS)
            cause = f"this table already has other scores for the deal ({first}), which are counted."
            raise fault(place, f"{cause} {_SETTLE}")

    def _add_show(self, place: str, deal: str, letter: str, cell: str) -> None:
        number, hands = self._deal_number(place, deal), text.number_in(cell)
        letters = list(LETTERS[: len(self.questions[number - 1].choices)])
        if letter.upper() not in letters:
            raise fault(place, f"deal {number} has the choices {', '.join(letters)}, not {quoted(letter)}.")
        place = f"{place} (deal {number}, choice {letter.upper()})"
        if hands is None or hands < 0:
            raise fault(place, f"{quoted(cell)} isn't a number of hands.")
        if self.shows.setdefault((number, letters.index(letter.upper())), hands) != hands:
            first = self.shows[number, letters.index(letter.upper())]
            raise fault(place, f"this choice already has another count ({first}), which is used. {_SETTLE}")
