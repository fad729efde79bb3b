"""One game's scores: which entries are deals, whether they hold scores or running totals, and any slips."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from hearts_edu.records.errors import RecordError, fault, quoted
from hearts_edu.records.record import Record
from hearts_edu.records.scores import can_score, settle, slip, together
from hearts_edu.records.sheets.account import Mark, remarks_on
from hearts_edu.records.sheets.arithmetic import READINGS, GameReading, best_reading
from hearts_edu.records.sheets.columns import wrong_count
from hearts_edu.records.sheets.entries import Entry, Tally, key
from hearts_edu.records.sheets.grid import NOT_SAVED, UNSAVED, is_numeric
from hearts_edu.records.sheets.layouts import SheetTable
from hearts_edu.records.sheets.trick_sheet import remark_on_gaps
from hearts_edu.records.text import seat_in
from hearts_edu.rules import SEATS, BySeat, Rules
from hearts_edu.rules.scoring import ALL_POINTS, winners
from hearts_edu.rules.words import counted, listed

_SAY_WHICH = (
    "Say which, with reading='scores' or reading='totals' "
    "(for a command, --reading scores or --reading totals)."
)
_START = "If the game began from this row, label it Start."


class ScoredGame:
    """Its faults are kept until its record is asked for, since another game may be the one wanted."""

    def __init__(
        self, table: SheetTable, entries: Sequence[Entry], rules: Rules, asked: str | None, earlier: Tally
    ) -> None:
        self.table, self.rules, self.remarks = table, rules, list(table.remarks)
        self.faults: list[RecordError] = []  # those that leniency can't get past
        self.slips: list[RecordError] = []
        self.names = self._players(entries)
        self.entries = self._in_order(self._by_seat(entries) if len(self.names) == 4 else [])
        readings = (
            best_reading(self.entries, name, rules, earlier) for name in ([asked] if asked else READINGS)
        )
        self.read, *others = sorted(readings, key=GameReading.cost)
        self._check(others)

    @property
    def is_hearts(self) -> bool:
        return len(self.read.misfits) < len(self.read.deals)

    @property
    def written(self) -> list[int]:
        """The last row of totals, if slips keep the deals from coming to it."""
        last = [
            entry for entry, come in self.read.wrong_totals if come == self.read.running and all(entry.cells)
        ]
        return list(last[-1].four) if last and self.read.misfits else []

    @property
    def marks(self) -> dict[str, Mark]:
        errors = (*self.slips, *self.faults)
        return self.read.marks | {error.place: Mark("deal", error.cause, True) for error in errors}

    def __str__(self) -> str:
        totals = listed(f"{name} {total}" for name, total in zip(self.names, self.read.running, strict=False))
        words = f"{totals}, after {counted(len(self.read.deals), 'deal')}"
        return f"{words} (with faults)" if self.faults or self.slips else words

    def _players(self, entries: Sequence[Entry]) -> list[str]:
        """In the order of the first entry that names four."""
        everyone = {key(name): name for entry in entries for name in entry.names}
        names = list(next((entry.names for entry in entries if len(entry.names) >= 4), everyone.values()))
        if len(names) != 4:
            self.faults.append(wrong_count((self.table.header.row or entries[0].rows[0]).place, names))
        elif not self.table.header.seated_columns() and {*map(seat_in, names)} == {*SEATS}:
            names.sort(key=lambda name: SEATS.index(seat_in(name)))
        return names

    def _by_seat(self, entries: Sequence[Entry]) -> list[Entry]:
        found, keys = [], [key(name) for name in self.names]
        for entry in entries:
            cells = dict(zip(map(key, entry.names), entry.cells, strict=True))
            if entry.names == self.names:
                found.append(entry)
            elif len(cells) == len(entry.names) and cells.keys() <= {*keys}:
                found.append(replace(entry, names=self.names, cells=[cells.get(name, "") for name in keys]))
            elif missing := [name for name in self.names if key(name) not in cells]:
                given = listed(map(quoted, entry.names[:8]))
                cause = f"there is no score for {quoted(missing[0])} among {given}."
                self.faults.append(fault(entry.place, f"{cause} Spell each name one way."))
            else:
                self.faults.append(wrong_count(entry.place, entry.names))
        return found

    def _in_order(self, entries: list[Entry]) -> list[Entry]:
        counts = [entry.count for entry in entries if entry.count is not None]
        remark_on_gaps(sorted(counts), self.remarks)
        if len(set(counts)) < len(counts):
            self.remarks.append(
                "Some deals have the same number. All the rows are read as one game, in their order."
            )
        else:
            ordered = iter(sorted((e for e in entries if e.count is not None), key=lambda e: e.count or 0))
            entries = [entry if entry.count is None else next(ordered) for entry in entries]
        is_start_last = entries and entries[-1].word == "start" and entries[0].word != "start"
        return [entries[-1], *entries[:-1]] if is_start_last else entries

    def _check(self, others: Sequence[GameReading]) -> None:
        read, deals = self.read, self.read.deals
        if any(
            read.cost() == o.cost() and not any(o.cost()[:3]) and read.running != o.running for o in others
        ):
            error = fault(
                deals[0].entry.place, "these rows could be each deal's scores or the running totals."
            )
            self.faults.append(error.amended(advice=_SAY_WHICH, readings=READINGS))
        if (
            len(deals) > 1
            and deals[1].entry.count == 1
            and (top := deals[0].entry).label
            and top.count is None
            and not top.said
        ):
            self.faults.append(fault(top.place, f"{quoted(top.label)} stands before deal 1. {_START}"))
        for entry in read.unread:
            seat, cell = next(pair for pair in zip(SEATS, entry.unread, strict=True) if pair[1])
            holds_two = is_numeric(cell) and "." not in cell
            two = " It holds two: keep the score, or else the total." if holds_two else ""
            cause = NOT_SAVED if cell == UNSAVED else f"{quoted(cell)} isn't a whole number.{two}"
            self.faults.append(fault(entry.place, cause, seat))
        what = "the scores" if read.name == "scores" else "the changes in the totals"
        for at, (entry, scores, before) in enumerate(deals):
            if not can_score(scores, self.rules) and not any(entry.unread):
                self.slips.append(slip(entry.place, scores, self.rules, what, before, self._hint(at)))
        for entry, totals in read.wrong_totals:
            wrong = (
                each
                for each in zip(SEATS, entry.values, totals, strict=True)
                if each[1] not in (None, each[2])
            )
            seat, value, total = next(wrong)
            self.slips.append(
                fault(entry.place, f"the total is written as {value}, but the deals come to {total}.", seat)
            )
        if not deals and not self.faults:
            self.faults.append(RecordError("this score sheet has no deals in it."))
        for error in (*self.faults, *self.slips):
            if error.seat and (name := self.names[error.seat.number]) != error.seat.full_name:
                error.amended(who=f"{error.seat.full_name} ({quoted(name)[1:-1]})")

    def _hint(self, at: int) -> str:
        """What the rows around a bad one say of it."""
        read, scores = self.read, self.read.deals[at].scores
        off = sum(scores) - ALL_POINTS
        if read.name == "totals" and not at and not any(read.start) and off > ALL_POINTS:
            return _START
        for other in (at - 1, at + 1) if read.name == "totals" and off else ():
            if 0 <= other < len(read.deals) and ALL_POINTS - sum(read.deals[other].scores) == off:
                return f"One total in {read.deals[min(at, other)].entry.place} is likely {abs(off)} out."
        for total, right in read.wrong_totals[-1:] if off else ():
            for name, score, value, come in zip(self.names, scores, total.values, right, strict=True):
                if value == come - off:
                    return f"By the total in {total.place}, {name}'s {score} should be {score - off}."
        return ""

    def record(self, lenient: bool, said: Sequence[str]) -> Record:
        read, remarks = self.read, [*said, *self.remarks, *remarks_on(self.read.marks)]
        if self.faults:
            raise together([*self.faults, *self.slips])
        settle(self.slips, [deal.scores for deal in read.deals], self.rules, remarks if lenient else None)
        ends = (n for n, deal in enumerate(read.deals) if n and winners(BySeat.of(deal.before), self.rules))
        if end := next(ends, 0):
            remarks.append(
                f"A game to {self.rules.target} would have ended after deal {end}. The totals run on."
            )
        header, first = self.table.header, read.deals[0].entry.rows[0]
        title, about = (
            "" if k in map(key, self.names) else header.cell(first, k) for k in ("title", "about")
        )
        are_seats = not header.seated_columns() and [*map(seat_in, self.names)] == [*SEATS]
        return Record(
            scores=[BySeat.of(deal.scores) for deal in read.deals],
            names=None if are_seats else BySeat.of(self.names),
            rules=self.rules,
            start=BySeat.of(read.start),
            title=title or header.title,
            notes={(0, 0): about} | {(n, 0): deal.entry.note for n, deal in enumerate(read.deals, 1)},
            remarks=remarks,
        )
