"""Score sheets: entries divided into games, each holding its deals' scores or the running totals."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from hearts_edu.records.errors import RecordError, fault, naming, quoted
from hearts_edu.records.house_rules import RulesGiven, rules_for
from hearts_edu.records.record import Record
from hearts_edu.records.scores import can_score, house_rule, is_deal, moon_scores, settle, slip, together
from hearts_edu.records.sheets.account import LEFT_OUT, Mark, remarks_on
from hearts_edu.records.sheets.entries import Entry, Tally, is_blank, is_moon, key
from hearts_edu.records.sheets.grid import NOT_SAVED, UNSAVED, is_numeric
from hearts_edu.records.sheets.layouts import SheetTable, wrong_count
from hearts_edu.records.sheets.trick_sheet import remark_on_gaps
from hearts_edu.records.text import seat_in
from hearts_edu.rules import SEATS, Rules
from hearts_edu.rules.scoring import ALL_POINTS, winners
from hearts_edu.rules.words import counted, listed

READINGS = ("scores", "totals")
_SAY_WHICH = (
    "Say which, with reading='scores' or reading='totals' "
    "(for a command, --reading scores or --reading totals)."
)


def _four(entry: Entry) -> tuple[int, ...]:
    return tuple(value or 0 for value in (*entry.values, 0, 0, 0)[:4])


def games_in(tables: Sequence[SheetTable], given: RulesGiven, reading: str | None) -> list[ScoredGame]:
    """The games in one sheet's tables, from the top down and then from the left."""
    found: list[tuple[int, SheetTable, list[Entry]]] = []
    latest: dict[int, list[Entry]] = {}
    stated = next((table.header.rules for table in tables if table.header.rules), None)
    for at, table in enumerate(tables):
        target = rules_for(table.header.rules or stated, given).target
        for entry in table.entries:
            game = latest.get(table.panel)
            if not game or _starts_game(entry, game, entry is table.entries[0], target):
                found.append((at, table, game := []))
                latest[table.panel] = game
            game.append(entry)
    games, earlier = [], Tally()
    for _, table, entries in found:
        games.append(
            ScoredGame(table, entries, rules_for(table.header.rules or stated, given), reading, earlier)
        )
        earlier.add(dict(zip(map(key, games[-1].names), games[-1].read.running, strict=False)))
    # Running totals may be kept beside the scores.
    return [
        game
        for before, game in zip([None, *games], games, strict=False)
        if not (
            before
            and game.table.panel
            and game.read.name != before.read.name
            and game.read.running == before.read.running
        )
    ]


def _starts_game(entry: Entry, game: Sequence[Entry], has_header: bool, target: int) -> bool:
    last = game[-1]
    if entry.said:
        return entry.said == "new game"
    is_new = entry.names is not last.names and len({key(n) for e in (entry, *game[:8]) for n in e.names}) > 4
    if is_new and has_header:
        return True
    if (
        entry.count is None
        and not is_new
        and entry.word != "start"
        and (entry.word or not is_deal(_four(entry)))
        and not (has_header and entry.game != last.game)
    ):
        return False  # A summary belongs to the game above.
    counts = [other.count for other in game[-3:] if other.count is not None]
    if entry.turn != last.turn or (
        entry.game and entry.game != next((e.game for e in game[::-1] if not e.word), last.game)
    ):
        return True
    if counts and entry.count is not None:
        first = next(other.count for other in game if other.count is not None)
        if entry.count != counts[-1] + 1:
            return entry.count == first != counts[-1] or (has_header and entry.count <= 1 and first <= 1)
        if not has_header:
            return False
    # With no numbers to go by, a gap divides games only at a header, a change of players or a game's end.
    gap = entry.rows[0].number - last.rows[-1].number - has_header
    usual = max(1, game[1].rows[0].number - game[0].rows[-1].number) if game[1:] else 1
    is_apart = gap > usual or entry.date not in ("", last.date)
    if is_apart and (is_new or (has_header and not counts)):
        return True
    if not (is_apart or has_header or is_new or max(_four(last)) >= target):
        return False
    tally = Tally()
    for other in (other for other in game if is_deal(_four(other))):
        tally.add(other.numbers)
    return tally.count > 0 and max(tally.highest, *_four(last)) >= target


@dataclass
class _Reading:
    name: str
    start: list[int]
    running: list[int]
    deals: list[tuple[Entry, list[int], list[int]]] = field(default_factory=list)  # scores, and totals before
    marks: dict[str, Mark] = field(default_factory=dict)
    totals: list[tuple[Entry, list[int]]] = field(default_factory=list)  # wrong ones, and the right
    unread: list[Entry] = field(default_factory=list)

    def misfits(self) -> list[list[int]]:
        return [s for _, s, before in self.deals if not is_deal(tuple(s)) and not house_rule(s, before)]

    def cost(self, rules: Rules) -> tuple[int, ...]:
        """Of two readings, the one with fewer and smaller faults is meant."""
        wrong, misfits = sum(not can_score(scores, rules) for _, scores, _ in self.deals), self.misfits()
        distance = sum(abs(sum(scores) - ALL_POINTS) for scores in misfits)
        return len(misfits) + len(self.totals), distance, wrong, -len(self.deals)


class ScoredGame:
    """One game's entries. Its faults are kept until it is asked for, since another may be the one wanted."""

    def __init__(
        self, table: SheetTable, entries: Sequence[Entry], rules: Rules, asked: str | None, earlier: Tally
    ) -> None:
        self.table, self.rules, self._earlier = table, rules, earlier
        self.faults: list[RecordError] = []  # those that leniency can't get past
        self.slips: list[RecordError] = []
        self.remarks = list(table.remarks)
        self.entries = self._in_order(self._by_seat(entries))
        with naming(self._seated):
            self.read = self._choose(asked)
        self._check()

    @property
    def _seated(self) -> dict[str, str]:
        return dict(zip(SEATS, self.names, strict=False))

    @property
    def is_hearts(self) -> bool:
        return len(self.read.misfits()) < len(self.read.deals)

    @property
    def written(self) -> list[int]:
        """The last row of totals, if slips keep the deals from coming to it."""
        last = [entry for entry, come in self.read.totals if come == self.read.running and all(entry.cells)]
        return list(_four(last[-1])) if last and self.read.misfits() else []

    def __str__(self) -> str:
        totals = listed(f"{name} {total}" for name, total in zip(self.names, self.read.running, strict=False))
        mark = " (with faults)" if self.faults or self.slips else ""
        return f"{totals}, after {counted(len(self.read.deals), 'deal')}{mark}"

    def _by_seat(self, entries: Sequence[Entry]) -> list[Entry]:
        """With each one's cells in the order of the players, who are named by the first that names four."""
        first = next((entry for entry in entries if len(entry.names) >= 4), None)
        spellings = {key(name): name for entry in entries[::-1] for name in entry.names}
        names = list(
            first.names if first else dict.fromkeys(spellings[key(n)] for e in entries for n in e.names)
        )
        if len(names) != 4:
            self.faults.append(wrong_count((self.table.header.row or entries[0].rows[0]).place, names))
            self.names = names
            return []
        if not self.table.header.seated_columns() and {*map(seat_in, names)} == {*SEATS}:
            names.sort(key=lambda name: SEATS.index(seat_in(name)))
        self.names, found = names, []
        for entry in entries:
            cells = dict(zip(map(key, entry.names), entry.cells, strict=True))
            if list(entry.names) == names:
                found.append(entry)
            elif len(cells) == len(entry.names) and cells.keys() <= {*map(key, names)}:
                found.append(replace(entry, names=names, cells=[cells.get(key(name), "") for name in names]))
            elif missing := [name for name in names if key(name) not in cells]:
                self.faults.append(
                    fault(
                        entry.place,
                        f"there is no score for {quoted(missing[0])}, "
                        f"and the names are {listed(map(quoted, entry.names[:8]))}. Spell each name one way.",
                    )
                )
            else:
                self.faults.append(wrong_count(entry.place, entry.names))
        return found

    def _in_order(self, entries: list[Entry]) -> list[Entry]:
        counts = [entry.count for entry in entries if entry.count is not None]
        if len(set(counts)) < len(counts):
            self.remarks.append(
                "Some deals have the same number. All the rows are read as one game, in their order."
            )
        else:
            counted_ = iter(sorted((e for e in entries if e.count is not None), key=lambda e: e.count or 0))
            entries = [entry if entry.count is None else next(counted_) for entry in entries]
        remark_on_gaps(sorted(counts), self.remarks)
        return (
            [entries[-1], *entries[:-1]]
            if entries and entries[-1].word == "start" and entries[0].word != "start"
            else entries
        )

    def _choose(self, asked: str | None) -> _Reading:
        entries = self.entries
        top = list(
            takewhile(
                lambda e: e.count is None and e.word != "start" and (e.label or not is_deal(_four(e))),
                entries[:4],
            )
        )
        readings = []
        for name in [asked] if asked else READINGS:
            # Summaries may stand above the deals.
            ways = (
                self._read([*entries[n:], *top[:n]], name)
                for n in range(min(len(top), len(entries) - 1), 0, -1)
            )
            moved = next(
                (
                    way
                    for n, way in zip(range(min(len(top), len(entries) - 1), 0, -1), ways, strict=True)
                    if not any(e is deal[0] for e in top[:n] for deal in way.deals)
                ),
                None,
            )
            readings.append(
                min(
                    filter(None, [moved, self._read(entries, name)]), key=lambda way: way.cost(self.rules)[:3]
                )
            )
        best, *others = sorted(readings, key=lambda read: read.cost(self.rules))
        for other in others:
            if (
                other.cost(self.rules) == best.cost(self.rules)
                and not any(best.cost(self.rules)[:3])
                and other.running != best.running
            ):
                error = fault(
                    best.deals[0][0].place, "these rows could be each deal's scores or the running totals."
                )
                self.faults.append(error.amended(advice=_SAY_WHICH, readings=READINGS))
        return best

    def _read(self, entries: Sequence[Entry], name: str) -> _Reading:
        has_start = bool(entries) and (
            entries[0].word == "start" or (bool(entries[1:]) and entries[0].values == [0] * 4)
        )
        start = list(_four(entries[0])) if has_start else [0] * 4
        read, keys = _Reading(name, start, start), [key(player) for player in self.names]
        if has_start:
            read.marks[entries[0].place] = Mark("start")
            read.unread += entries[:1] if any(self._unread(entries[0])) else []
        # A label stands out only where the deals have none.
        is_plain = sum(bool(e.label) and e.count is None and not e.word for e in entries) <= len(entries) / 2
        deals, written, part, after_total = Tally(), Tally(), Tally(), False
        for entry in entries[has_start:]:
            scores, numbers = self._scores(entry, read), entry.numbers
            is_odd = entry.count is None and bool(entry.word or (entry.label and is_plain))
            fits = is_deal(tuple(scores)) and not any(self._unread(entry))
            running = dict(zip(keys, read.running, strict=True))
            is_total = len(numbers) > 1 and numbers.items() <= running.items() and deals.count > 0
            beyond = {player: number - running[player] for player, number in numbers.items()}
            if entry.said in ("deal", "new game") or (
                fits and (name == "totals" or not (is_odd or entry.word == "total"))
            ):
                mark = None
            elif (
                is_total
                or (name == "scores" and (written.sums_to(numbers) or part.sums_to(numbers)))
                or self._earlier.sums_to(beyond)
            ):
                mark, part = (
                    Mark("total", "" if entry.word == "total" else "it holds the totals of the deals"),
                    Tally(),
                )
            elif entry.count is None and deals.describes(numbers) and (is_odd or None in entry.values):
                mark = Mark(LEFT_OUT, "it sums up the deals")
            elif entry.word == "total" and (UNSAVED in entry.cells or not any(self._unread(entry))):
                mark = Mark("total", "its formulas have no saved values" * (UNSAVED in entry.cells))
                read.totals += [] if mark.why else [(entry, read.running)]
            elif (
                not fits
                and is_odd
                and (entry.word == "aside" or after_total or sorted(_four(entry)) == [1, 2, 3, 4])
            ):
                mark = Mark(LEFT_OUT, "it is no deal")
            elif not any(scores) and not any(self._unread(entry)):
                mark = Mark(LEFT_OUT, "nobody scores in it")
            else:
                mark = None
            after_total = mark is not None and (after_total or mark.role == "total")
            if mark is None:
                written.add(dict(zip(keys, scores, strict=True)))
                is_word = any(map(is_moon, entry.cells))
                if (name == "scores" or is_word) and (moon := moon_scores(scores, self.rules)):
                    shooter = self.names[scores.index(max(scores))]
                    scores, mark = (
                        moon,
                        Mark(
                            "deal",
                            f"deal {deals.count + 1} is read as a moon shot by {shooter}: {listed(moon)}",
                        ),
                    )
                for tally in (deals, part):
                    tally.add(dict(zip(keys, scores, strict=True)))
                read.unread += [entry] if any(self._unread(entry)) else []
                read.deals.append((entry, scores, read.running))
                read.running = [total + score for total, score in zip(read.running, scores, strict=True)]
            read.marks |= {row.place: mark or Mark("deal") for row in entry.rows}
        return read

    @staticmethod
    def _scores(entry: Entry, read: _Reading) -> list[int]:
        if sum(moons := [is_moon(cell) for cell in entry.cells]) == 1 and not any(entry.values):
            return [ALL_POINTS * shot for shot in moons]
        before = read.running if read.name == "totals" else [0] * 4
        return [
            0 if value is None else value - total for value, total in zip(entry.values, before, strict=True)
        ]

    @staticmethod
    def _unread(entry: Entry) -> Iterator[str]:
        """For each seat, its cell if that can't be read."""
        for cell, value in zip(entry.cells, entry.values, strict=True):
            yield cell if value is None and not is_blank(cell) and not is_moon(cell) else ""

    def _check(self) -> None:
        read = self.read
        for entry in read.unread:
            seat, cell = next(pair for pair in zip(SEATS, self._unread(entry), strict=True) if pair[1])
            two = " It holds two: keep the deal's score, or else the total." * (
                is_numeric(cell) and "." not in cell
            )
            self.faults.append(
                fault(
                    entry.place,
                    NOT_SAVED if cell == UNSAVED else f"{quoted(cell)} isn't a whole number.{two}",
                    seat,
                )
            )
        for at, (entry, scores, before) in enumerate(read.deals):
            after = read.deals[at + 1] if read.deals[at + 1 : at + 2] else None
            if (
                not at
                and after
                and entry.label
                and entry.count is None
                and after[0].count == 1
                and not entry.said
            ):
                self.faults.append(
                    fault(
                        entry.place,
                        f"{quoted(entry.label)} stands before deal 1. "
                        "If the game began from this row, label it Start, and otherwise number it.",
                    )
                )
            if not can_score(scores, self.rules) and entry not in read.unread:
                what = "the scores" if read.name == "scores" else "the changes in the totals"
                self.slips.append(slip(entry.place, scores, self.rules, what, before, self._hint(at)))
        for entry, totals in read.totals:
            seat, value, total = (
                next(t for t in zip(SEATS, entry.values, totals, strict=True) if t[1] not in (None, t[2]))
                if any(v not in (None, t) for v, t in zip(entry.values, totals, strict=True))
                else (None, None, None)
            )
            if seat:
                self.slips.append(
                    fault(
                        entry.place, f"the total is written as {value}, but the deals come to {total}.", seat
                    )
                )
        if not read.deals and not self.faults:
            self.faults.append(RecordError("this score sheet has no deals in it."))
        for error in (*self.faults, *self.slips):
            if error.seat and self.names[error.seat.number] != error.seat.full_name:
                error.amended(who=f"{error.seat.full_name} ({quoted(self.names[error.seat.number])[1:-1]})")

    def _hint(self, at: int) -> str:
        """What the rows around a bad one say of it."""
        read, scores = self.read, self.read.deals[at][1]
        off = sum(scores) - ALL_POINTS
        if read.name == "totals" and not at and not any(read.start) and off > ALL_POINTS:
            return "If the game began from this row, label it Start."
        for other in (at - 1, at + 1) if read.name == "totals" and off else ():
            if 0 <= other < len(read.deals) and sum(read.deals[other][1]) - ALL_POINTS == -off:
                return f"One total in {read.deals[min(at, other)][0].place} is likely {abs(off)} out."
        for total, right in read.totals[-1:]:
            for name, score, value, come in zip(self.names, scores, total.values, right, strict=True):
                if off and value == come - off:
                    return f"By the total in {total.place}, {name}'s {score} should be {score - off}."
        return ""

    @property
    def marks(self) -> dict[str, Mark]:
        bad = {error.place: Mark("deal", error.cause, True) for error in (*self.slips, *self.faults)}
        return self.read.marks | bad

    def record(self, lenient: bool, remarks: Sequence[str]) -> Record:
        read, remarks = self.read, [*remarks, *self.remarks, *remarks_on(self.read.marks)]
        if self.faults:
            raise together([*self.faults, *self.slips])
        settle(self.slips, [scores for _, scores, _ in read.deals], self.rules, remarks if lenient else None)
        ends = (
            n
            for n, (*_, before) in enumerate(read.deals)
            if n and winners(dict(zip(SEATS, before, strict=True)), self.rules)
        )
        if end := next(ends, 0):
            remarks.append(
                f"A game to {self.rules.target} would have ended after deal {end}. The totals run on."
            )
        header, first = self.table.header, read.deals[0][0].rows[0]
        notes = {(number, 0): entry.note for number, (entry, _, _) in enumerate(read.deals, 1)}
        players = {*map(key, self.names)}
        title, about = (
            header.cell(first, kind) if kind not in players else "" for kind in ("title", "about")
        )
        return Record(
            scores=[dict(zip(SEATS, scores, strict=True)) for _, scores, _ in read.deals],
            names={
                seat: name
                for seat, name in zip(SEATS, self.names, strict=True)
                if header.seated_columns() or seat_in(name) != seat or {*map(seat_in, self.names)} != {*SEATS}
            },
            rules=self.rules,
            start=dict(zip(SEATS, read.start, strict=True)),
            title=title or header.title,
            notes=notes | {(0, 0): about},
            remarks=remarks,
        )
