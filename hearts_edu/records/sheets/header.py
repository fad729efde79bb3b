"""A sheet's header: which column is whose, and what the others hold."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from hearts_edu.records.errors import fault, quoted
from hearts_edu.records.house_rules import read_rules
from hearts_edu.records.sheets.grid import Row, is_wordy
from hearts_edu.records.text import card_in, number_in, plain, seat_in
from hearts_edu.rules import SEATS, Rules, Seat

_KINDS = {
    "trick": "tricks?",
    "deal": "deals?|hands?|boards?",
    "count": "|rounds?|rd|games?|index|row|id",
    "note": "notes?|comments?|remarks?",
    "deal note": "deal notes?",
    "about": "about",
    "title": "title",
    "moon": "moon|moon choice",
    "other": "date|time|year|sum|check|checksum|totals?|points|pts|pass|passing|table|dealer|lead|led|leader"
    "|(?:card|suit) led|(?:led|lead|winning|top) card|winner|won by|taker|taken by|low|high|unnamed 0",
}
_MEASURE = r"(?i)(?:'s)?[\s_(:-]*\b(?:(?:running |cumulative )?totals?|scores?|points|pts|cards?)\b\)?[\s:]*"
_SEAT = "north|east|south|west|[nesw]"
_SEAT_FIRST = re.compile(rf"({_SEAT})\s*(?:[(（](.*)[)）]|[:/–-]\s+(.+)|:(.+))", re.IGNORECASE | re.DOTALL)
_SEAT_LAST = re.compile(rf"(.{{1,200}}?)\s*[(（\[]({_SEAT})[)）\]]", re.IGNORECASE | re.DOTALL)


def kind_of(label: str) -> str | None:
    """What a column that is nobody's holds, going by its label."""
    words = re.sub(r"\b(?:no|nr|num|number)\b", "", re.sub(r"[\W_]+", " ", plain(label).lower())).strip()
    if not words and not re.search(r"(?i)#|n", plain(label)):
        return None
    return next((kind for kind, pattern in _KINDS.items() if re.fullmatch(pattern, words)), None)


def player_in(label: str) -> tuple[Seat | None, str]:
    """The seat and the name in a label, as far as it has them.

    >>> player_in("South (Ann)"), player_in("Ann's score"), player_in("s")
    (('S', 'Ann'), (None, 'Ann'), ('S', ''))
    """
    for text in (label, re.sub(_MEASURE, "", label[:200].replace("_", " "))):
        if seat := seat_in(text.strip(" .:*")):
            return seat, ""
        if found := _SEAT_FIRST.fullmatch(text):
            name = found[2] or found[3] or found[4] or ""
            return seat_in(found[1]), name if text is label else ""
        if found := _SEAT_LAST.fullmatch(text):
            return seat_in(found[2]), found[1]
    return None, re.sub(_MEASURE, "", label).strip() if len(label) < 200 else label


@dataclass
class Header:
    """The labels over a sheet's rows, and what stands above them."""

    row: Row | None  # None if the sheet starts straight in
    above: Sequence[Row]
    second: Row | None = None  # names over or under a row of seats
    kinds: dict[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for column, label in enumerate(self.row.cells if self.row else ()):
            if kind := kind_of(label):
                self.kinds.setdefault(kind, column)

    def label(self, column: int) -> str:
        return self.row.cell(column) if self.row else ""

    @property
    def title(self) -> str:
        cells = (cell for row in self.above[:1] for cell in row.cells if cell)
        return next((cell for cell in cells if not re.match(r"(?i)sep=|rules\s*:|deal \d+$", cell)), "")

    @property
    def rules(self) -> Rules | None:
        """A sheet has no place for its rules, but someone may have put a line like "Rules: ..." on top."""
        for row in self.above:
            if found := re.match(r"(?is)(?:house )?rules\s*[:,](.*)", ", ".join(filter(None, row.cells))):
                try:
                    return read_rules(found[1])
                except ValueError as error:
                    raise fault(row.place, error) from None
        return None

    def seated_columns(self) -> list[int]:
        return [
            column for column, label in enumerate(self.row.cells if self.row else ()) if player_in(label)[0]
        ]

    def seat(self, columns: Sequence[int], remarks: list[str]) -> tuple[list[int], dict[Seat, str]]:
        """These four columns in the order N, E, S, W, and the names that the header gives."""
        if not self.row:
            remarks.append("The sheet has no header, so its columns are read as North, East, South and West.")
            return list(columns), {}
        players = [player_in(self.label(column)) for column in columns]
        seats = [seat for seat, _ in players]
        given = [seat for seat in seats if seat]
        # A lone "S" among names is more likely Sam than South.
        if len(given) < 3 and all(len(self.label(c)) == 1 for c, s in zip(columns, seats, strict=True) if s):
            players, seats, given = (
                [(None, n or self.label(c)) for c, (_, n) in zip(columns, players, strict=True)],
                [None] * 4,
                [],
            )
        if twice := [seat for seat in given if given.count(seat) > 1]:
            raise fault(self.row.place, "two columns have this seat. Give each seat one.", twice[0])
        if len(given) >= 3:
            order = [seat or next(other for other in SEATS if other not in given) for seat in seats]
        else:
            first = given[0].after(-seats.index(given[0])) if given else Seat.N
            order = [first.after(step) for step in range(4)]
            if any(seat not in (None, due) for seat, due in zip(seats, order, strict=True)):
                raise fault(self.row.place, "it isn't clear who sat where. Name all four seats, or none.")
        names = {}
        for column, seat, (_, name) in zip(columns, order, players, strict=True):
            names[seat] = name or (self.second.cell(column) if self.second else "")
        if len(given) < 4 and (
            same := [n for n in names.values() if n and list(names.values()).count(n) > 1]
        ):
            raise fault(self.row.place, f"two columns are headed {quoted(same[0])}. Give each player one.")
        return [columns[order.index(seat)] for seat in SEATS], names


def find_header(rows: Sequence[Row], first: int, columns: Sequence[int]) -> tuple[Header, int]:
    """The header over `columns`, and where the rows under it start. `first` is a row of cards or numbers."""

    def labels(row: Row) -> int:
        cells = [row.cell(column) for column in columns]
        cells = [cell for cell in cells if is_wordy(row.cells) or not card_in(cell)]
        return sum(bool(cell) and number_in(cell) is None for cell in cells)

    def seats(row: Row) -> int:
        return len({player_in(cell)[0] for cell in row.cells} - {None})

    def has_names(row: Row) -> bool:
        return any(player_in(row.cell(c))[1] and not kind_of(row.cell(c)) for c in columns)

    candidates = [at for at in range(first) if labels(rows[at]) >= min(len(columns), 3)]
    if not candidates:
        start = next((at for at in range(first) if any(card_in(rows[at].cell(c)) for c in columns)), first)
        return Header(None, rows[:start]), start
    seated = [at for at in candidates if seats(rows[at]) >= 3]
    # Under a row of names there may be one of "Score" and "Total".
    named = [at for at in candidates if has_names(rows[at])]
    at = (seated or named or candidates)[-1]
    beside = [other for other in (at + 1, at - 1) if other in named and labels(rows[other]) == len(columns)]
    second = beside[0] if seated and beside else None
    top = min(at, at if second is None else second)
    start = max(at, second or 0) + 1
    return Header(rows[at], rows[:top], None if second is None else rows[second]), start
