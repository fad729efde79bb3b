"""Which columns of numbers are players', going by arithmetic first and by their labels after."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations, pairwise

from hearts_edu.records.errors import RecordError, fault, quoted
from hearts_edu.records.scores import is_deal
from hearts_edu.records.sheets.entries import deals_among, fitting, is_blank, is_moon, is_score, score_in
from hearts_edu.records.sheets.grid import UNSAVED, Row
from hearts_edu.records.sheets.header import COUNTERS, Header, count_in, nth_in, player_in
from hearts_edu.rules.words import counted, listed

_MOST_TRIED = 12  # columns, among which every four are tried


def numeric_columns(rows: Sequence[Row]) -> list[int]:
    """Those with scores. A column of things like 2/15 is of dates, unless there is nothing better."""
    cells = {(column, cell) for row in rows for column, cell in enumerate(row.cells)}
    whole = {column for column, cell in cells if score_in(cell) is not None or cell == UNSAVED}
    return sorted(whole if len(whole) > 3 else {column for column, cell in cells if is_score(cell)})


def panels(header: Header, numeric: Sequence[int], first: Row, width: int) -> list[range]:
    """The columns of each game, where several lie side by side."""
    runs: list[dict[str, int]] = [{}]
    for column in range(width):
        label = header.label(column) if header.row else str(column)
        is_name = column in numeric and _may_be_name(header, column) and "total" not in label.lower()
        is_full = len(runs[-1]) == 4 and all(
            is_deal(tuple(score_in(first.cell(c)) or 0 for c in range(at, at + 4)))
            for at in (column - 4, column)
        )
        if not is_name or label in runs[-1] or is_full:
            runs.append({})
        if is_name:
            runs[-1][label] = column
    ends = [max(run.values()) + 1 for run in runs if 4 <= len(run) <= 6]
    return [range(start, end) for start, end in pairwise([0, *ends[:-1], width])]


def _may_be_name(header: Header, column: int) -> bool:
    return not header.row or (bool(header.label(column)) and header.kind(column) not in COUNTERS)


def _is_name(header: Header, column: int) -> bool:
    kind = header.kind(column)
    is_nth = kind in ("name", "score") and nth_in(header.label(column)) is not None
    return _may_be_name(header, column) and (not kind or is_nth)


def counts_up(rows: Sequence[Row], column: int) -> bool:
    return (1, 2) in pairwise(count_in(row.cell(column)) for row in rows[:5])


def player_columns(header: Header, body: Sequence[Row], columns: range, numeric: Sequence[int]) -> list[int]:
    numeric = [column for column in numeric if column in columns]
    # Someone may have played only once.
    firsts = (next((row for row in body if is_score(row.cell(column))), body[0]) for column in numeric)
    sample = list({row.place: row for row in (*body[:20], *firsts)}.values())
    loose = [column for column in numeric if _may_be_name(header, column)]
    if len(loose) > 4 and counts_up(body, loose[0]):
        del loose[0]
    named = [column for column in loose if _is_name(header, column)]
    silent = [
        column
        for column in columns
        if header.row and _is_name(header, column)
        if all(is_blank(row.cell(column)) or is_moon(row.cell(column)) for row in body)
    ]
    seated = [column for column in header.seated_columns() if column in columns]
    likely = next((way for way in (seated, named, sorted(named + silent), loose) if len(way) == 4), named)

    def values(way: Sequence[int]) -> list[list[int | None]]:
        return [found for row in sample if any(found := [score_in(row.cell(column)) for column in way])]

    def fit(way: Sequence[int]) -> int:
        is_anyone_twice = header.row and len({player_in(header.label(column)) for column in way}) < len(way)
        return 0 if is_anyone_twice else fitting(values(way))

    def merit(way: Sequence[int]) -> tuple[int, int, bool]:
        return fit(way), deals_among(values(way)), len(way) > 4

    if len(likely) == 4 and fit(likely) == len(values(likely)):
        return likely
    fours = combinations(numeric if len(numeric) <= _MOST_TRIED else (), 4)
    # In a club's results, people sit out. A column that is always filled may be something else.
    middle = sample[1:-3] or sample[:1]
    doubtful = [c for c in loose if c not in named or all(row.cell(c) for row in middle)][:6]
    dropped = (set(some) for size in range(len(doubtful) + 1) for some in combinations(doubtful, size))
    more = (way for gone in dropped if len(way := [c for c in loose if c not in gone]) > 4)
    ways = sorted([*fours, *more], key=lambda way: (len({*way} - {*named}), -len(way)))
    best = max([likely, *ways] if len(likely) == 4 else [*ways, likely], key=merit)
    # Among many columns, one row may fit by chance. A few rows that don't fit may be summaries.
    is_few = len(numeric) <= (_MOST_TRIED if header.row else 5)
    by_chance = 1 if len(best) == 4 and len(named) >= 4 else 0
    is_sure = fit(best) > by_chance or (is_few and deals_among(values(best)) > 0)
    return list(best) if is_sure and 2 * fit(best) >= len(values(best)) - 2 else likely


def wrong_count(place: str, names: Sequence[str]) -> RecordError:
    labels = listed(map(quoted, names[:8])) if all(names) else ""
    if len(names) > 4 and labels:
        count = {5: "five", 6: "six"}.get(len(names), len(names))
        cause = f"this sheet has {count} players ({labels}), and the kit reads games of four."
        return fault(place, f"{cause} If one is no player, take that column out.")
    return fault(
        place,
        f"a score sheet has a column for each of four players, and this has {counted(len(names), 'column')} "
        f"of numbers{f': {labels}' if labels else ''}. "
        "Head the players' columns North, East, South and West, or like 'North (Ann)'.",
    )
