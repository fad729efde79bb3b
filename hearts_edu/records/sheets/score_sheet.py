"""Score sheets: a row for each deal, holding either its scores or the running totals."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from hearts_edu.records.errors import RecordError, fault, naming, quoted
from hearts_edu.records.house_rules import RulesGiven, rules_for
from hearts_edu.records.record import Record
from hearts_edu.records.scores import can_score, check_scores
from hearts_edu.records.sheets.grid import SAMPLE, Row, has_numbers
from hearts_edu.records.sheets.header import Header, find_header, kind_of, player_in
from hearts_edu.records.sheets.trick_sheet import remark_on_gaps
from hearts_edu.records.text import number_in, plain
from hearts_edu.rules import SEATS, Rules
from hearts_edu.rules.scoring import ALL_POINTS, winners
from hearts_edu.rules.words import counted, listed

READINGS = ("scores", "totals")
_SAY_WHICH = (
    "Say which, with reading='scores' or reading='totals' "
    "(for a command, --reading scores or --reading totals)."
)
_ANY_SCORING = (Rules(moon="choose"), Rules(moon="choose", jack_of_diamonds=True))
_ROLES = {
    "start": re.compile(r"start|carried|brought|before|previous"),
    "sum": re.compile(r"\b(?:sub)?totals?\b|\bsums?\b|\bfinal\b(?! (?:deal|hand|round))"),
    "aside": re.compile(r"\b(?:average|avg|mean|rank|place|position|winner|wins|moons|min|max)\b"),
}


class _Row(NamedTuple):
    row: Row
    values: list[int | None]  # by seat; None for an empty cell
    role: str  # "deal", "start" or "sum"


class _Reading(NamedTuple):
    start: list[int]
    deals: list[tuple[Row, list[int]]]  # the scores of each
    sums: list[tuple[_Row, list[int]]]  # rows of totals among scores, and what each should hold

    def fits(self, rules: Rules) -> bool:
        return all(can_score(scores, rules) for _, scores in self.deals)

    def closeness(self) -> tuple[int, int]:
        """How nearly this reading works, to choose which one a fault is explained by."""
        wrong = [scores for _, scores in self.deals if not any(can_score(scores, r) for r in _ANY_SCORING)]
        return -len(wrong), -sum(abs(sum(scores) - ALL_POINTS) for scores in wrong)


def read_score_sheet(
    rows: Sequence[Row], given: RulesGiven, reading: str | None, remarks: list[str]
) -> Record:
    sample = [at for at, row in enumerate(rows[:SAMPLE]) if has_numbers(row.cells)]
    # A title may hold a date in pieces, so start from the first row that has a header over it.
    columns = sorted(
        {c for at in sample for c, cell in enumerate(rows[at].cells) if _value(cell) is not None}
    )
    found = [find_header(rows, first, columns) for first in sample[:4]]
    header, start = next((pair for pair in found if pair[0].row), found[0])
    body, rules = rows[start:], rules_for(header.rules, given)
    chosen = _player_columns(header, body)
    columns, names = header.seat(chosen, remarks)
    kinds = {kind: column for kind, column in header.kinds.items() if column not in chosen}
    with naming(names):
        lines = _in_order(_lines(body, columns, header), kinds.get("deal", kinds.get("count")), remarks)
        if not any(line.role == "deal" for line in lines):
            raise RecordError("this score sheet has no deals in it.")
        read = _choose(lines, rules, reading)
        _check_sums(read)
    notes = {(n, 0): row.cell(kinds.get("note")) for n, (row, _) in enumerate(read.deals, 1)}
    first = read.deals[0][0]
    running = read.start
    for number, (_, scores) in enumerate(read.deals[:-1], 1):
        running = [total + score for total, score in zip(running, scores, strict=True)]
        if winners(dict(zip(SEATS, running, strict=True)), rules):
            remarks.append(
                f"A game to {rules.target} would have ended after deal {number}. The totals run on."
            )
            break
    return Record(
        scores=[dict(zip(SEATS, scores, strict=True)) for _, scores in read.deals],
        names=names,
        rules=rules,
        start=dict(zip(SEATS, read.start, strict=True)),
        title=first.cell(kinds.get("title")) or header.title,
        notes=notes | {(0, 0): first.cell(kinds.get("about"))},
        remarks=remarks,
    )


def _check_sums(read: _Reading) -> None:
    for line, totals in read.sums:
        for seat, written, total in zip(SEATS, line.values, totals, strict=True):
            if written not in (None, total):
                cause = f"the total is written as {written}, but the deals come to {total}."
                raise fault(line.row.place, cause, seat)


def _value(cell: str) -> int | None:
    """A number, which may be starred or marked as a moon."""
    return (
        number_in(re.sub(r"(?i)[*!]{1,3}$| ?\(?moon\)?$| ?(?:pts?|points?)\.?$", "", cell)) if cell else None
    )


def _is_blank(cell: str) -> bool:
    return not plain(cell).strip("-.")


def _player_columns(header: Header, body: Sequence[Row]) -> list[int]:
    sample = body[:SAMPLE]
    width = max(len(row.cells) for row in (header.row or sample[0], *sample))
    numeric = [c for c in range(width) if any(_value(row.cell(c)) is not None for row in sample)]
    empty = [c for c in range(width) if all(_is_blank(row.cell(c)) for row in sample)]
    named = [c for c in range(width) if any(player_in(header.label(c))) and not kind_of(header.label(c))]
    players = [column for column in named if column in numeric] if header.row else numeric
    seated = header.seated_columns()
    for chosen in (seated, players, [column for column in named if column in numeric or column in empty]):
        if len(chosen) == 4:
            return chosen
    if 4 < len(players) <= 12 and (four := _adding_up(header, sample, players)):
        return four
    labels = listed(quoted(header.label(column)) for column in players[:8]) if header.row else ""
    raise fault(
        (header.row or sample[0]).place,
        "a score sheet has a column for each of four players, and this has "
        f"{counted(len(players), 'column')} of numbers{f': {labels}' if labels else ''}. "
        "Head the players' columns North, East, South and West, or like 'North (Ann)'.",
    )


def _adding_up(header: Header, rows: Sequence[Row], columns: Sequence[int]) -> list[int] | None:
    """The four columns that make sense as scores, among extras such as a count or each player's total."""
    whose = {column: player_in(header.label(column)) if header.row else column for column in columns}
    fours = [four for four in combinations(columns, 4) if len({whose[column] for column in four}) == 4]
    readings = {four: read for four in fours if (read := _best(rows, four)).deals}
    wrong = {four: -read.closeness()[0] for four, read in readings.items()}
    best = [four for four in readings if wrong[four] == min(wrong.values()) < len(readings[four].deals) / 2]
    return list(best[0]) if len({frozenset(whose[column] for column in four) for four in best}) == 1 else None


def _best(rows: Sequence[Row], columns: Sequence[int]) -> _Reading:
    lines = [
        _Row(row, values, role)
        for row in rows[:20]
        if any(values := [_value(row.cell(column)) for column in columns])
        and (role := _role(row, columns)) != "aside"
    ]
    return max((_read(lines, reading) for reading in READINGS), key=_Reading.closeness)


def _role(row: Row, columns: Sequence[int]) -> str:
    label = next((cell for cell in row.cells[: min(columns)] if cell), "").lower()
    return next((role for role, pattern in _ROLES.items() if pattern.search(label)), "deal")


def _lines(rows: Sequence[Row], columns: Sequence[int], header: Header) -> list[_Row]:
    lines: list[_Row] = []
    new_players = None
    for row in rows:
        cells = [row.cell(column) for column in columns]
        values, role = [_value(cell) for cell in cells], _role(row, columns)
        # A deal whose scores can't be read must not pass for a heading.
        counts = (number_in(row.cells[0]) is not None and not all(map(_is_blank, cells))) or all(
            plain(cell).lstrip("-+(")[:1].isdecimal() for cell in cells
        )
        if role == "aside" or (values == [None] * 4 and not counts):
            is_header = role != "aside" and all(
                not _is_blank(cell) and any(player_in(cell)) for cell in cells
            )
            if lines and is_header and cells != [header.label(column) for column in columns]:
                new_players = row
            continue
        if not counts and sum(cell.isalpha() for cell in cells) >= 3:
            continue  # a sentence under the sheet
        if new_players:
            raise fault(new_players.place, "the players change here. Put each game in a file of its own.")
        for seat, cell, value in zip(SEATS, cells, values, strict=True):
            if value is None and not _is_blank(cell) and cell.lower() != "moon":
                raise fault(row.place, f"{quoted(cell)} isn't a whole number.", seat)
        lines.append(_Row(row, values, role))
    if all(line.role != "deal" for line in lines):  # "Total after deal 1", and so on
        lines = [line._replace(role="deal") if line.role == "sum" else line for line in lines]
    if lines[1:] and not any(lines[0].values):
        lines[0] = lines[0]._replace(role="start")
    return lines


def _in_order(lines: list[_Row], column: int | None, remarks: list[str]) -> list[_Row]:
    numbers = [number_in(line.row.cell(column)) for line in lines]
    known = [number for number in numbers if number is not None]
    if len(known) == len(lines) == len(set(known)):
        lines = [lines[at] for at in sorted(range(len(lines)), key=known.__getitem__)]
    remark_on_gaps(sorted(known), remarks)
    if len(set(known)) < len(known):
        remarks.append("Some deals have the same number. All the rows are read as one game, in their order.")
    return lines


def _read(lines: Sequence[_Row], reading: str) -> _Reading:
    start = [value or 0 for value in lines[0].values] if lines and lines[0].role == "start" else [0] * 4
    read, running = _Reading(start, [], []), start
    for line in lines[1:] if lines and lines[0].role == "start" else lines:
        pairs = list(zip(line.values, running, strict=True))
        if reading == "totals":
            scores = [0 if value is None else value - total for value, total in pairs]
        else:
            scores = [value or 0 for value in line.values]
        # The last running totals may be labelled as the final ones.
        if line.role == "sum" and not (
            reading == "totals" and any(can_score(scores, r) for r in _ANY_SCORING)
        ):
            read.sums.append((line, running))
        else:
            read.deals.append((line.row, scores))
            running = [total + score for total, score in zip(running, scores, strict=True)]
    return read


def _trimmed(lines: Sequence[_Row], reading: str) -> _Reading:
    """Without the rows that a prepared sheet fills in after the last deal, or an unlabelled sum."""
    read = _read(lines, reading)
    deals = read.deals
    if reading == "scores" and deals[2:]:
        totals = [
            sum(column) for column in zip(read.start, *(scores for _, scores in deals[:-1]), strict=True)
        ]
        deals = deals[:-1] if deals[-1][1] == totals else deals
    played = max((at for at, (_, scores) in enumerate(deals) if any(scores)), default=0)
    return read._replace(deals=deals[: played + 1])


def _choose(lines: Sequence[_Row], rules: Rules, asked: str | None) -> _Reading:
    names = [asked] if asked else list(READINGS)
    for reader in (_read, _trimmed):
        readings = {name: reader(lines, name) for name in names}
        fitting = [read for read in readings.values() if read.fits(rules)]
        if fitting[1:] and fitting[0].deals != fitting[1].deals:
            cause = "these rows could be each deal's scores or the running totals."
            raise fault(fitting[0].deals[0][0].place, cause).amended(advice=_SAY_WHICH, readings=READINGS)
        if fitting:
            return fitting[0]
    name = max(names, key=lambda name: readings[name].closeness())
    rows = [(row.place, scores) for row, scores in readings[name].deals]
    try:
        check_scores(rows, rules, "the scores" if name == "scores" else "the changes in the totals")
    except RecordError as error:
        if (
            name == "totals"
            and lines[0].role != "start"
            and not can_score(rows[0][1], rules)
            and not error.rules
        ):
            error.amended(advice="If the game began from this row, label it Start.")
        raise
    return readings[name]
