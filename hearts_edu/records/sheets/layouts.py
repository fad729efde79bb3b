"""Whose each number in a sheet is. Every layout comes to the same thing: entries of scores by name."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations, pairwise

from hearts_edu.records.errors import RecordError, fault, quoted
from hearts_edu.records.sheets.account import LEFT_OUT, Mark
from hearts_edu.records.sheets.entries import Entry, deals_among, fitting, is_blank, is_moon, key, score_in
from hearts_edu.records.sheets.grid import SAMPLE, Row, is_numeric, turned
from hearts_edu.records.sheets.header import (
    COUNTERS,
    Header,
    count_in,
    find_header,
    kind_of,
    nth_in,
    player_in,
)
from hearts_edu.rules import SEATS
from hearts_edu.rules.words import counted, listed

Said = Mapping[str, str]


@dataclass
class SheetTable:
    """The entries under one header."""

    header: Header
    entries: list[Entry] = field(default_factory=list)
    marks: dict[str, Mark] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)
    error: RecordError | None = None  # why there are no entries
    is_long: bool = False  # whether each player has a row in each entry
    panel: int = 0  # which it is of those that lie side by side

    @cached_property
    def fit(self) -> float:
        sample = [entry.values for entry in self.entries[:SAMPLE]]
        return fitting(sample) / len(sample) if sample else -1


def tables_in(rows: Sequence[Row], said: Said) -> list[SheetTable]:
    """The tables in a sheet, with players across it or down it, whichever the arithmetic favours."""

    across = list(_tables(rows, said))
    fit = max((table.fit for table in across), default=-1)
    is_down = any(said.get(row.place) == "player" for row in rows)
    if not is_down and (fit == 1 or "player" in said.values() or len(rows) > 5 * SAMPLE):
        return across
    down = [table for group in groups_of_players(rows) for table in _tables(turned(group), said)]
    best = max((table.fit for table in down if table.header.row), default=-1)
    # If nothing adds up either way, the names decide.
    are_names_down = not any(
        t.header.row and t.entries and (t.is_long or "name" not in t.header.kinds) for t in across
    )
    is_four = any(len(entry.names) == 4 for table in down for entry in table.entries[:1])
    return (
        down
        if is_down or best > max(fit, 0) or (best >= max(fit, 0) and are_names_down and is_four)
        else across
    )


def groups_of_players(rows: Sequence[Row]) -> list[list[Row]]:
    """The rows of each game, if each player has one: a name that comes again starts another."""
    groups: list[list[Row]] = []
    seen: set[str] = set()
    for row in rows:
        first, *others = filter(None, row.cells)
        if any(row.cells[2:]) or any(map(is_numeric, others)):
            if (
                not groups
                or first in seen
                or (
                    len(seen) > 3
                    and row.number > groups[-1][-1].number + 1
                    and groups[-1][-1].number == groups[-1][-2].number + 1
                    and len(groups[-1]) < 7
                )
            ):
                groups.append([])
                seen = set()
            groups[-1].append(row)
            seen.add(first)
    return groups


def _tables(rows: Sequence[Row], said: Said) -> Iterator[SheetTable]:
    if table := _paired(rows, said):
        yield table
        return
    for block, first in _blocks(rows, said):
        width = max(len(row.cells) for row in block)
        numeric = [c for c in range(width) if any(_is_score(row.cell(c)) for row in block[first:])]
        header, start = find_header(block, first, numeric, said)
        body = block[start:]
        long = [_long(header, body, column) for column in header.all("score") if len(header.all("name")) == 1]
        panels = _panels(header, numeric, width)
        if len(panels) > 1:
            for panel, columns in enumerate(panels):
                yield _wide(header, body, columns, numeric, said, panel)
        elif (best := max(long, key=lambda table: table.fit, default=None)) and (
            best.fit > 0.5 or best.error
        ):
            yield best
        else:
            wide = _wide(header, body, range(width), numeric, said)
            yield best if best and best.fit >= max(wide.fit, 0) else wide


def _is_score(cell: str) -> bool:
    return score_in(cell) is not None or is_numeric(cell)


def _blocks(rows: Sequence[Row], said: Said) -> Iterator[tuple[Sequence[Row], int]]:
    """The rows from each heading to the next, and where their numbers start."""
    start, first, names = 0, None, set[str]()
    for at, row in enumerate(rows):
        numbers = sum(map(_is_score, row.cells))
        words = (
            {cell for cell in row.cells if not is_blank(cell) and not is_moon(cell)} if not numbers else set()
        )
        is_heading = sum(not word[0].isdecimal() for word in words) >= 3
        if is_heading and first is not None:
            # Split at its spaces, a sentence has as many cells as a row of names.
            is_known = (
                len(names & set(map(key, words))) >= min(4, len(words))
                or sum(map(bool, map(kind_of, words))) > 2
            )
            is_sentence = any(word[0].islower() for word in words) and not all(w.islower() for w in words)
            is_heading = is_known or not (
                is_sentence or (row.text.islower() and not rows[start].text.islower())
            )
        if said.get(row.place) == "header" or (is_heading and not said.get(row.place)):
            if first is not None:
                # A title goes with what is under it.
                end = at - bool(
                    _GAME.match(rows[at - 1].text)
                    and at - 1 > first
                    and len(re.findall(r"\d+", rows[at - 1].text)) < 5
                    and len(rows[at - 1].text.split()) != 6
                )
                yield rows[start:end], first - start
                start = end
            first, names = None, {key(player_in(word)[1] or word) for word in words}
        elif first is None and numbers >= (1 if names else 4) and not _GAME.fullmatch(row.text):
            first = at
    if first is None and not start:
        first = next((at for at, row in enumerate(rows) if any(map(_is_score, row.cells))), None)
    if first is not None:
        yield rows[start:], first - start


def _panels(header: Header, numeric: Sequence[int], width: int) -> list[range]:
    """The columns of each game, where several lie side by side."""
    runs: list[dict[str, int]] = [{}]
    for column in range(width):
        label = header.label(column)
        is_name = column in numeric and _is_named(header, column) and "total" not in label.lower()
        if not is_name or label in runs[-1]:
            runs.append({})
        if is_name:
            runs[-1][label] = column
    ends = [max(run.values()) + 1 for run in runs if len(run) in (4, 5)]
    return [range(start, end) for start, end in pairwise([0, *ends[:-1], width])]


def _is_named(header: Header, column: int) -> bool:
    label, kind = header.label(column), header.kind(column)
    return not header.row or bool(
        label and (not kind or (kind in ("name", "score") and nth_in(label) is not None))
    )


def _players(
    header: Header, body: Sequence[Row], columns: Sequence[int], numeric: Sequence[int]
) -> list[int]:
    """The columns whose numbers add up as players' do. The labels only settle a tie."""
    numeric = [column for column in numeric if column in columns]
    # Someone may have played only once.
    firsts = [
        next(row for row in body if _is_score(row.cell(c)))
        for c in numeric
        if any(_is_score(row.cell(c)) for row in body)
    ]
    sample = list({row.place: row for row in (*body[:20], *firsts)}.values())
    loose = [c for c in numeric if header.kind(c) not in COUNTERS and (header.label(c) or not header.row)]
    if len(loose) > 4 and [score_in(row.cell(loose[0])) for row in body[:2]] == [1, 2]:
        del loose[0]
    named = [column for column in loose if _is_named(header, column)]
    silent = [
        c
        for c in columns
        if header.row
        and _is_named(header, c)
        and all(is_blank(row.cell(c)) or is_moon(row.cell(c)) for row in body)
    ]
    seated = [column for column in header.seated_columns() if column in columns]
    likely = next((way for way in (seated, named, sorted(named + silent), loose) if len(way) == 4), named)

    def fit(way: Sequence[int]) -> int:
        if header.row and len({player_in(header.label(column)) for column in way}) < len(way):
            return 0
        return fitting([[score_in(row.cell(column)) for column in way] for row in sample])

    if len(likely) == 4 and fit(likely) == len(sample):
        return likely
    pool = numeric if len(named) < 4 or len(sample) > 2 else named
    fours = sorted(combinations(pool if len(pool) <= 12 else (), 4), key=lambda way: len({*way} - {*named}))
    more = [named, loose, *combinations(named if 5 < len(named) <= 40 else (), max(len(named) - 1, 1))]
    best = max(
        [likely] * (len(likely) == 4) + fours + [way for way in more if len(way) > 4], key=fit, default=likely
    )
    scored = sum(any(score_in(row.cell(column)) for column in best) for row in sample)
    # One game's totals may fit by chance, but hardly a deal's scores.
    is_sure = fit(best) > 1 or deals_among([[score_in(row.cell(c)) for c in best] for row in sample]) > 0
    return list(best) if is_sure and fit(best) >= scored / 2 else likely


def _wide(
    header: Header,
    body: Sequence[Row],
    columns: Sequence[int],
    numeric: Sequence[int],
    said: Said,
    panel: int = 0,
) -> SheetTable:
    """A column for each player."""
    table, top = SheetTable(header, panel=panel), header.row or body[0]
    chosen = [column for column in columns if said.get(top.across[column]) == "player"]
    if len(chosen) < 4:
        chosen = sorted({*chosen, *_players(header, body, columns, numeric)})
    others = [column for column in columns if column not in chosen]
    kinds = {header.kind(column): column for column in others[::-1]}
    try:
        if len(chosen) < 4 or (len(chosen) > 4 and not header.row):
            raise wrong_count(top.place, [header.label(column) for column in chosen])
        if len(chosen) > 4:
            names = [player_in(header.label(column))[1] or header.label(column) for column in chosen]
        else:
            chosen, by_seat = header.seat(chosen, table.remarks)
            names = [by_seat.get(seat) or seat.full_name for seat in SEATS]
    except RecordError as error:
        table.error = error
        return table
    counter = next(
        (kinds[kind] for kind in ("deal", "count") if kind in kinds and kinds[kind] < max(chosen) + 2), None
    )
    games = [row.cell(kinds.get("game")) for row in body if any(map(row.cell, chosen))]
    numbers = [number for number in map(count_in, games) if number is not None]
    if counter is None and len(set(numbers)) == len(numbers) > len(games) / 2:
        counter = kinds.pop("game")
    elif counter is None:
        counter = next(
            (
                c
                for c in others
                if c != kinds.get("game")
                and [1, 2] in ([count_in(a.cell(c)), count_in(b.cell(c))] for a, b in pairwise(body[:4]))
            ),
            None,
        )
    worded = [column for column in others if header.kind(column) not in ("note", "title", "about")]
    table.marks = header.marks(top, chosen, ("game", "date", "note", "title", "about"))
    table.marks |= {
        top.across[c]: Mark(LEFT_OUT, "it isn't read as a player's scores")
        for c in others
        if c in numeric and top.across[c] not in table.marks
    }
    table.marks |= {top.across[counter]: Mark("deal")} if counter is not None else {}
    game = ""
    for row in header.above:
        if found := _GAME.match(" ".join(map(row.cell, columns))):
            game, table.marks[row.place] = found[1], Mark("title")
    for row in body:
        cells, count = [row.cell(column) for column in chosen], count_in(row.cell(counter))
        filled = [cell for cell in cells if not is_blank(cell)]
        scores = sum(_is_score(cell) or is_moon(cell) for cell in filled)
        words = sum(cell[0].isalpha() and not is_moon(cell) for cell in filled)
        if found := _GAME.fullmatch(row.text):
            game, table.marks[row.place] = found[1], Mark("title")
        # A deal whose scores can't be read must not pass for a sentence.
        elif filled and (
            count is not None
            or said.get(row.place)
            or (scores and (words < 2 or scores > 1 >= words - 1))
            or (len(filled) > 3 and not words)
        ):
            game = row.cell(kinds.get("game")) or game
            label = " ".join(
                row.cell(c)
                for c in worded
                if re.search(r"[^\W\d]", row.cell(c)) and key(row.cell(c)) not in map(key, names)
            )
            date, note = (row.cell(kinds.get(kind)) for kind in ("date", "note"))
            table.entries.append(
                Entry([row], names, cells, label, count, game, date, note, said.get(row.place, ""))
            )
    return table


def wrong_count(place: str, names: Sequence[str]) -> RecordError:
    if len(names) > 4 and all(names):
        count = {5: "five", 6: "six"}.get(len(names), len(names))
        return fault(
            place,
            f"this sheet has {count} players ({listed(map(quoted, names[:8]))}), "
            "and the kit reads games of four. If one is no player, take that column out.",
        )
    labels = f": {listed(map(quoted, names))}" if names and all(names) else ""
    return fault(
        place,
        f"a score sheet has a column for each of four players, and this has {counted(len(names), 'column')} "
        f"of numbers{labels}. Head the players' columns North, East, South and West, or like 'North (Ann)'.",
    )


def _long(header: Header, body: Sequence[Row], column: int) -> SheetTable:
    """A row for each player in each deal or game, with the score in `column`."""
    table = SheetTable(
        header, is_long=True, marks=header.marks(body[0], (), ("name", "deal", "game", "date"))
    )
    table.marks[body[0].across[column]] = Mark("score")
    kinds = {"count": "game" if "deal" in header.kinds else "deal"}
    keys = {kinds.get(kind, kind): c for c, kind in enumerate(header.kinds) if kind == "count"}
    keys |= {kind: c for c, kind in enumerate(header.kinds) if kind in ("date", "game", "deal")}
    groups: dict[tuple[str, ...], list[Row]] = {}
    at: tuple[str, ...] = ("", "", "")
    for row in body:
        name, cell = header.cell(row, "name"), row.cell(column)
        last = [score_in(other.cell(column)) or 0 for other in groups.get(at, [])[-4:]]
        if (
            len(last) == 4
            and score_in(cell) == sum(last) > max(last)
            and name not in (header.cell(o, "name") for o in groups[at])
            and not (row.cell(keys.get("game")) not in ("", at[1]) and count_in(row.cell(keys.get("game"))))
        ) or (not name and re.match(r"(?i)total|sum|average|mean", row.text)):
            table.marks[row.place] = Mark("total", "it sums up other rows")
        elif name and (cell or sum(map(bool, row.cells)) > 1):
            # The date and the numbers may be written only beside the first player.
            written = (row.cell(keys.get(kind)) for kind in ("date", "game", "deal"))
            at = tuple(str(count_in(new) or new) or old for new, old in zip(written, at, strict=True))
            groups.setdefault(at, []).append(row)
        elif cell:
            table.error = fault(row.place, "this total has no player. Call a bot's seat Bot.")
            return table
    for (date, game, deal), rows in groups.items():
        people, seen = [key(header.cell(row, "name")) for row in rows], Counter[str]()
        if not keys and len(set(people)) == len(people) and not header.said:
            break  # standings
        fours: dict[int, list[Row]] = {}
        by_turn = bool(deal) or len(set(people)) <= 4
        for place, (person, row) in enumerate(zip(people, rows, strict=True)):
            seen[person] += 1
            fours.setdefault(seen[person] if by_turn else place // 4, []).append(row)
        for four in fours.values():
            names, cells = [header.cell(row, "name") for row in four], [row.cell(column) for row in four]
            label = " ".join(word for word in (date, game, deal) if not re.search(r"\d", word)).strip()
            table.entries.append(
                Entry(
                    four,
                    names,
                    cells,
                    label,
                    count_in(deal),
                    game,
                    date,
                    turn=seen[people[0]] > 1 and list(fours.values()).index(four) if deal else 0,
                )
            )
    order = {game: at for at, game in enumerate(dict.fromkeys((e.date, e.game) for e in table.entries))}
    table.entries.sort(key=lambda entry: (order[entry.date, entry.game], entry.turn))
    return table


def _paired(rows: Sequence[Row], said: Said) -> SheetTable | None:
    """A name beside each score, in any order."""

    def pairs(row: Row) -> tuple[str, list[str], list[str]]:
        cells = list(filter(None, row.cells))
        label = cells.pop(0) if len(cells) % 2 else ""
        is_paired = not any(map(_is_score, cells[::2])) and all(map(_is_score, cells[1::2]))
        return (label, cells[::2], cells[1::2]) if is_paired else ("", [], [])

    def is_shared(row: Row) -> bool:
        return len(pairs(row)[1]) > 1

    sample = [row for row in rows[:SAMPLE] if sum(map(_is_score, row.cells)) > 1]
    people = {key(name) for row in sample if is_shared(row) for name in pairs(row)[1]}
    if sum(map(is_shared, sample)) <= len(sample) / 2 or len(people) < 3:
        return None
    first = next(at for at, row in enumerate(rows) if is_shared(row))
    if (
        first
        and sum(map(bool, rows[first - 1].cells)) > 3
        and "name" not in map(kind_of, rows[first - 1].cells)
    ):
        return None  # Names in rows under a header are dealers and winners.
    header, game = Header(None, rows[:first]), ""
    table = SheetTable(header, marks=header.marks(rows[0], (), ()))
    for row in rows:
        label, names, cells = pairs(row)
        game = found[1] if (found := _GAME.match(row.text)) else game
        if names[1:] or (names and key(names[0]) in people):
            count = None if found else count_in(label)
            date = label if count is None and not found and re.search(r"\d", label) else ""
            table.entries.append(
                Entry([row], names, cells, label, count, game, date, said=said.get(row.place, ""))
            )
    return table


_GAME = re.compile(r"(?i)\W*game\W*(\d{1,9})\b\W*")
