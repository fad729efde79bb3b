"""A sheet's header: which column is whose, and what the others hold."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from hearts_edu.records.errors import fault, quoted
from hearts_edu.records.house_rules import read_rules
from hearts_edu.records.sheets.account import Mark
from hearts_edu.records.sheets.grid import Row, is_wordy
from hearts_edu.records.text import card_in, number_in, plain, seat_in
from hearts_edu.rules import SEATS, Rules, Seat

_NTH = r"(?:[1-4a-d]|north|east|south|west|[nesw])"
_WHICH = "(?:(?:final|running|cumulative|hand|deal|round|game|total) )?"
_KINDS = {
    "trick": "tricks?",
    "deal": "deals?|hands?|boards?",
    "game": "games?|match",
    "count": "|rounds?|rd|index|row",
    "numbered": r"(?:deal|hand|round|game|match|week) ?\d+",
    "date": "date|day|played|when",
    "name": rf"(?:player|name|player name) ?{_NTH}?(?: name)?|(?:north|east|south|west) (?:name|player)",
    "score": rf"(?:player ?)?{_NTH}? ?{_WHICH}(?:total|score|point|pt)s? ?{_NTH}?",
    "note": "notes?|comments?|remarks?",
    "deal note": "deal notes?",
    "moon": "moon|moon choice",
    "format": r"club format \d+",
    **{word: word for word in ("about", "title", "knockout", "stage", "advance", "table in draw")},
    "other": "time|year|week|season|sum|check|checksum|pass|passing|table|dealer|lead|led|leader|low|high"
    "|(?:card|suit) led|(?:led|lead|winning|top) card|winner|won by|taker|taken by|unnamed 0",
}
COUNTERS = ("trick", "deal", "game", "count", "numbered")
_MEASURE = r"(?i)(?:'s)?[\s_(:-]*\b(?:(?:running |cumulative )?totals?|scores?|points|pts|cards?)\b\)?[\s:]*"
_RULES = re.compile(r"(?is)(?:house )?rules\s*[:,](.*)")
_SEAT = "north|east|south|west|[nesw]"
_SEAT_FIRST = re.compile(rf"({_SEAT})\s*(?:[(（](.*)[)）]|[:/–-]\s+(.+)|:(.+))", re.IGNORECASE | re.DOTALL)
_SEAT_LAST = re.compile(rf"(.{{1,200}}?)\s*[(（\[]({_SEAT})[)）\]]", re.IGNORECASE | re.DOTALL)


@lru_cache(maxsize=4096)
def kind_of(label: str) -> str:
    """What a column holds, going by its label alone. A player's name may be any of these words.

    >>> [kind_of(label) for label in ("Player_2", "Score (2)", "Game #", "Ann")]
    ['name', 'score', 'game', '']
    """
    words = re.sub(r"[\W_]+", " ", plain(label[:60]).lower().replace("'s", ""))
    words = re.sub(r"\b(?:no|nr|num|number|id)\b", "", words).strip()
    if not words and not re.search(r"(?i)[#nd]", plain(label)):
        return ""
    return next((kind for kind, pattern in _KINDS.items() if re.fullmatch(pattern, words)), "")


def count_in(text: str) -> int | None:
    """The number in "3", "3." or "Trick 3"."""
    if text.isascii() and text.isdigit() and len(text) < 9:
        return int(text)
    word = r"(?:trick|deal|hand|round|game|t|#|')?"
    found = re.fullmatch(rf"(?i){word}\s*([0-9]{{1,9}})(?:[.,]0*|\)|st|nd|rd|th)?", plain(text))
    return int(found[1]) if found else None


def nth_in(label: str) -> int | None:
    """Which of four a label like "Player 2", "Total B" or "East" is for, from 0."""
    found = re.search(rf"(?<![a-z']){_NTH}(?![a-z])", plain(label).lower())
    return "1234abcdnesw".index(found[0][0]) % 4 if found else None


@lru_cache(maxsize=4096)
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
    said: Mapping[str, str] = field(default_factory=dict)  # what a person says that a column is, by place

    def __post_init__(self) -> None:
        self.kinds = [kind_of(label) for label in (self.row.cells if self.row else ())]
        places = self.row.across[: len(self.kinds)] if self.row and self.said else ()
        if roles := {column: self.said[place] for column, place in enumerate(places) if self.said.get(place)}:
            # What a person says takes the place of any other column's label to that effect.
            others = ("other" if kind in roles.values() else kind for kind in self.kinds)
            self.kinds = [
                roles.get(column, kind).removeprefix("player") for column, kind in enumerate(others)
            ]

    def kind(self, column: int) -> str:
        return self.kinds[column] if column < len(self.kinds) else ""

    def all(self, kind: str) -> list[int]:
        """The columns of a kind. Player 2 goes with Total 2, wherever their columns are."""
        found = [column for column, other in enumerate(self.kinds) if other == kind]
        nths = {nth: column for column in found if (nth := nth_in(self.label(column))) is not None}
        return [nths[nth] for nth in sorted(nths)] if len(nths) == len(found) else found

    def cell(self, row: Row, kind: str) -> str:
        return row.cell(self.kinds.index(kind)) if kind in self.kinds else ""

    def label(self, column: int) -> str:
        return self.row.cell(column) if self.row else ""

    def marks(self, row: Row, players: Sequence[int], used: Sequence[str]) -> dict[str, Mark]:
        """The roles of the header's rows, of the players' columns, and of those whose kind is `used`."""
        marks = {row.across[c]: Mark(kind) for c, kind in enumerate(self.kinds) if kind in used}
        marks |= {row.across[column]: Mark("player") for column in players}
        marks |= {
            top.place: Mark("title") for top in self.above if top.text == self.title or _RULES.match(top.text)
        }
        return marks | {top.place: Mark("header") for top in (self.row, self.second) if top}

    @property
    def title(self) -> str:
        cells = (cell for row in self.above[:1] for cell in row.cells if cell)
        return next((cell for cell in cells if not re.match(r"(?i)sep=|rules\s*:|deal \d+$", cell)), "")

    @property
    def rules(self) -> Rules | None:
        """A sheet has no place for its rules, but someone may have put a line like "Rules: ..." on top."""
        for row in self.above:
            if found := _RULES.match(", ".join(filter(None, row.cells))):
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


def find_header(
    rows: Sequence[Row], first: int, columns: Sequence[int], said: Mapping[str, str]
) -> tuple[Header, int]:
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
    candidates = [at for at in range(first) if said.get(rows[at].place) == "header"] or candidates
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
    return Header(rows[at], rows[:top], None if second is None else rows[second], said), start
