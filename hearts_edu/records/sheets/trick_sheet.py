"""Trick sheets: a row for each trick and a column for each seat."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from hearts_edu.records.drafts import Draft, WrittenTrick, check_once_each, taker
from hearts_edu.records.errors import fault, naming, quoted
from hearts_edu.records.sheets.account import Mark
from hearts_edu.records.sheets.grid import NOT_SAVED, SAMPLE, UNSAVED, Row, has_cards, is_wordy
from hearts_edu.records.sheets.header import Header, count_in, find_header, kind_of, player_in
from hearts_edu.records.text import card_in, number_in, seat_in
from hearts_edu.rules import SEATS, TWO_OF_CLUBS, Card, Seat
from hearts_edu.rules.scoring import MOON_CHOICES
from hearts_edu.rules.words import counted

_IN_TURN = re.compile(r"(?i)(?:card|play)[ _]?2|(?:2nd|second)(?: card)?")


class _Trick(NamedTuple):
    row: Row
    number: int | None
    cards: list[Card]  # by seat


class TrickSheet:
    """What a sheet says, checked as far as it can be without the house rules."""

    def __init__(self, rows: Sequence[Row], said: Mapping[str, str], remarks: list[str]) -> None:
        sample = [at for at, row in enumerate(rows[:SAMPLE]) if has_cards(row.cells)]
        sample = sample[1:] if len(sample) > 1 and is_wordy(rows[sample[0]].cells) else sample
        counts = Counter(
            c for at in sample for c, cell in enumerate(rows[at].cells) if card_in(cell) or "?" in cell
        )
        columns = sorted(column for column, count in counts.items() if count > len(sample) / 2)
        self._header, start = find_header(rows, sample[0], columns, said)
        chosen = [c for c, place in enumerate(rows[0].across) if said.get(place) == "player"]
        chosen = chosen if len(chosen) == 4 else _player_columns(self._header, columns, rows[sample[0]])
        self._columns, self.names = self._header.seat(chosen, remarks)
        self._kinds = kinds = {k: c for c, k in list(enumerate(self._header.kinds))[::-1] if c not in chosen}
        self.marks = self._header.marks(rows[0], chosen, [*kinds.keys() & {"trick", "deal", "game", "note"}])
        if "game" in kinds and ("deal" not in kinds or "count" in kinds):
            kinds.setdefault("deal" if "count" in kinds else "count", kinds.pop("game"))
        if "count" in kinds and len(sample) > 1:
            # "#" or "Round" may count either.
            first, second = (rows[at].cell(kinds["count"]) for at in sample[:2])
            counts_tricks = second not in ("", first)
            if not counts_tricks or number_in(first) == 1:
                kinds.setdefault("trick" if counts_tricks else "deal", kinds["count"])
        self.title = rows[sample[0]].cell(kinds.get("title")) or self._header.title
        self.about = rows[sample[0]].cell(kinds.get("about"))
        self._rules = self._header.rules
        with naming(self.names):
            games: dict[str, list[_Trick]] = {}
            game = ""
            for trick in self._tricks(rows[start:]):
                games.setdefault(game := trick.row.cell(kinds.get("game")) or game, []).append(trick)
                self.marks[trick.row.place] = Mark("trick")
            self.games = [
                [self._draft(number, deal) for number, deal in enumerate(self._deals(tricks, remarks), 1)]
                for tricks in games.values()
            ]

    def _deals(self, tricks: list[_Trick], remarks: list[str]) -> list[list[_Trick]]:
        column = self._kinds.get("deal")
        if all(trick.number == at % 13 + 1 for at, trick in enumerate(tricks)):
            deals = [tricks[at : at + 13] for at in range(0, len(tricks), 13)]
        else:
            deals = _grouped(tricks, column)
        numbers = [count_in(deal[0].row.cell(column)) for deal in deals]
        if None not in numbers and len(set(numbers)) == len(numbers):
            deals.sort(key=lambda deal: count_in(deal[0].row.cell(column)) or 0)
            remark_on_gaps(sorted(number or 0 for number in numbers), remarks)
        return deals

    def _tricks(self, rows: Sequence[Row]) -> Iterator[_Trick]:
        trick_column = self._kinds.get("trick")
        for row in rows:
            cells = [row.cell(column) for column in self._columns]
            cards = [card for card in map(card_in, cells) if card]
            number = count_in(row.cell(trick_column))
            if len(cards) == 4:
                yield _Trick(row, number, cards)
            elif cards or not self._is_aside(row, cells, number):
                seat, cell = next(pair for pair in zip(SEATS, cells, strict=True) if not card_in(pair[1]))
                raise fault(row.place, _not_a_card(cell), seat)

    def _is_aside(self, row: Row, cells: list[str], number: int | None) -> bool:
        """Whether a row with no cards is a heading, a sum or the header again."""
        called = {name.casefold(): seat for seat, name in self.names.items() if name}
        seats = [player_in(cell)[0] or called.get(cell.casefold()) for cell in cells]
        if set(seats) == set(SEATS):
            self._columns = [self._columns[seats.index(seat)] for seat in SEATS]
            self.marks[row.place] = Mark("header")
            return True
        if number is not None:
            return not any(cells)
        return UNSAVED not in cells and (not all(cells) or all(number_in(cell) is not None for cell in cells))

    def _draft(self, deal: int, tricks: list[_Trick]) -> tuple[Draft, dict[int, str]]:
        """A deal, and its notes by trick."""
        notes = {}
        tricks = _in_order(tricks, deal)
        check_once_each([WrittenTrick(row.place, Seat.N, cards) for row, _, cards in tricks])
        if len(tricks) < 13:
            raise fault(
                tricks[-1].row.place,
                f"deal {deal} has only {counted(len(tricks), 'trick')}, so some are missing. It needs 13.",
            )
        if TWO_OF_CLUBS not in tricks[0].cards:
            raise fault(
                tricks[0].row.place, "the two of clubs starts the first trick, but it isn't in this row."
            )
        draft = Draft(tricks[0].row.place, rules=self._rules)
        leader = SEATS[tricks[0].cards.index(TWO_OF_CLUBS)]
        for row, _, by_seat in tricks:
            cards = by_seat[leader.number :] + by_seat[: leader.number]
            draft.tricks.append(WrittenTrick(row.place, leader, cards))
            leader = taker(leader, cards)
        if self._kinds.keys() & {"note", "deal note", "moon"}:
            for number, (row, _, _) in enumerate(tricks, 1):
                for place, kind in ((number, "note"), (0, "deal note")):
                    if note := row.cell(self._kinds.get(kind)):
                        notes[place] = note
                if (choice := row.cell(self._kinds.get("moon")).lower()) in MOON_CHOICES:
                    draft.moon = row.place, choice
        return draft, notes


def _grouped(tricks: Sequence[_Trick], column: int | None) -> list[list[_Trick]]:
    """Tricks by deal, in whatever order the rows are sorted. A deal may be labelled just once."""
    deals: list[list[_Trick]] = []
    filling: dict[object, list[_Trick]] = {}
    label: object = ""
    for trick in tricks:
        if written := trick.row.cell(column):
            label = count_in(written) or written
        deal = filling.get(label, [])
        starts_again = (
            not label and len(deal) > 1 and trick.number in (0, 1) and trick.number == deal[0].number
        )
        if not deal or len(deal) == 13 or starts_again:
            deals.append(deal := [])
            filling[label] = deal
        deal.append(trick)
    return deals


def _player_columns(header: Header, columns: list[int], first: Row) -> list[int]:
    seated = header.seated_columns()
    # With no header, a seat beside the cards is most likely their leader.
    has_leader = not header.row and any(map(seat_in, first.cells))
    for chosen in (
        [column for column in seated if column in columns],
        seated,
        columns,
        [column for column in columns if header.label(column) and not kind_of(header.label(column))],
    ):
        if len(chosen) == 4 and (has_leader or _IN_TURN.fullmatch(header.label(chosen[1]))):
            raise fault(
                (header.row or first).place,
                "these columns seem to be in the order of play, but a sheet has a column for each seat. "
                "Rearrange them, or type each trick as a line like '1. S: 2C 4C 6C 5C'.",
            )
        if len(chosen) == 4:
            return chosen
    raise fault(
        (header.row or first).place,
        "a trick sheet has a column for each of four players, and this has "
        f"{counted(len(columns), 'column')} of cards. Head the players' columns North, East, South and West.",
    )


def remark_on_gaps(numbers: Sequence[int], remarks: list[str]) -> None:
    gaps = [(a, b) for a, b in pairwise(numbers) if b > a + 1]
    if gaps:
        remarks.append(f"The sheet goes from deal {gaps[0][0]} to deal {gaps[0][1]}. Is a deal missing?")


def _in_order(tricks: list[_Trick], deal: int) -> list[_Trick]:
    numbers = [trick.number for trick in tricks if trick.number is not None]
    if len(numbers) < len(tricks) or numbers == list(range(1, 14)):
        return tricks
    tricks = sorted(tricks, key=lambda trick: trick.number or 0)
    # Some count from 0, and some count on through the deals.
    before = (min(numbers) - 1) // 13 * 13 if min(numbers) else -1
    if len(tricks) == 13 == len(set(numbers)) and max(numbers) - min(numbers) == 12:
        return tricks
    for due, (row, number, _) in enumerate(tricks, before + 1):
        if number is not None and number > due:
            raise fault(row.place, f"trick {due} of deal {deal} is missing: this is trick {number}.")
        if number != due:
            raise fault(row.place, f"there is already a trick {number} in deal {deal}.")
    if len(tricks) < 13:
        place, due = tricks[-1].row.place, len(tricks) + 1
        raise fault(place, f"trick {due} of deal {deal} is missing after this row. A sheet needs all 13.")
    return tricks


def _not_a_card(cell: str) -> str:
    if cell == UNSAVED:
        return NOT_SAVED
    if not cell:
        return "the card is missing."
    if "?" in cell and card_in(cell.replace("?", "S", 1)):
        return (
            f"{quoted(cell)} has lost its suit, as happens when suit symbols are saved as plain CSV. "
            "Save the sheet as .xlsx or as CSV UTF-8."
        )
    return f"{quoted(cell)} isn't a card. Write a rank (2 to 10, J, Q, K or A) and a suit, like QS or 10♥."
