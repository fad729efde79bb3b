"""Whose each number in a sheet is. Every layout comes to the same thing: entries of scores by name."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise

from hearts_edu.records.errors import RecordError, fault
from hearts_edu.records.sheets.account import LEFT_OUT, Mark
from hearts_edu.records.sheets.columns import counts_up, numeric_columns, panels, player_columns, wrong_count
from hearts_edu.records.sheets.entries import Entry, fitting, is_blank, is_moon, is_score, key, score_in
from hearts_edu.records.sheets.grid import SAMPLE, Row, turned
from hearts_edu.records.sheets.header import Header, count_in, find_header, kind_of, player_in
from hearts_edu.rules import SEATS

_GAME = re.compile(r"(?i)\W*(?:game\W*(\d{1,9})|(?:new|next|second|third) game)\b\W*")
_DATE = re.compile(r"(?i)\d{1,4}[-/.]\d{1,2}(?:[-/.]\d{1,4})?|\d{1,2}\.? [^\W\d]{3,9}\.?(?: \d{4})?")
_SUMMARY = re.compile(r"(?i)\W*(?:grand |sub)?(?:total|sum|average|mean)s?\b")
_MOST_TURNED = 1000  # rows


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
    def sample(self) -> list[list[int | None]]:
        """The first entries' numbers, each in the same order of names."""
        pairs = (zip(map(key, entry.names), entry.values, strict=True) for entry in self.entries[:SAMPLE])
        return [[value for _, value in sorted(each, key=lambda pair: pair[0])] for each in pairs]

    @cached_property
    def fitted(self) -> int:
        return fitting(self.sample)

    @property
    def fit(self) -> float:
        return self.fitted / len(self.sample) if self.entries else -1


def tables_in(rows: Sequence[Row], said: Mapping[str, str]) -> list[SheetTable]:
    """The tables in a sheet, with the players across it or down it, whichever the arithmetic favours."""
    if table := _paired(rows, said):
        return [table]
    across = list(_tables(rows, said))
    fit = max((table.fit for table in across), default=-1)
    is_down = any(said.get(row.place) == "player" for row in rows)
    if not is_down and (fit == 1 or "player" in said.values() or len(rows) > _MOST_TURNED):
        return across
    down = [table for group in groups_of_players(rows) for table in _tables(turned(group), said)]
    best = max((table.fit for table in down if table.header.row and not table.is_long), default=-1)
    if is_down or sum(t.fitted for t in down if t.header.row and not t.is_long) > sum(
        t.fitted for t in across
    ):
        return down
    # If it adds up no better either way, the names decide.
    has_names = any(
        t.header.row and t.entries and (t.is_long or "name" not in t.header.kinds) for t in across
    )
    is_four = any(len(entry.names) == 4 for table in down for entry in table.entries[:1])
    return down if best >= max(fit, 0) and is_four and not has_names else across


def groups_of_players(rows: Sequence[Row]) -> list[list[Row]]:
    """The rows of each game, if each player has one. A gap, or a name that comes again, starts another."""
    groups: list[dict[str, Row]] = []
    spacing = min((below.number - row.number for row, below in pairwise(rows)), default=1)
    for above, row in zip([rows[0], *rows], rows, strict=False):
        first, *others = filter(None, row.cells)
        if any(row.cells[2:]) or any(map(is_score, others)):
            players = sum(not kind_of(name) and not is_score(name) for name in groups[-1]) if groups else 0
            if not groups or first in groups[-1] or (players == 4 and row.number - above.number > spacing):
                groups.append({})
            groups[-1][first] = row
    return [list(group.values()) for group in groups]


def _tables(rows: Sequence[Row], said: Mapping[str, str]) -> Iterator[SheetTable]:
    for block, first in _blocks(rows, said):
        numeric = numeric_columns(block[first:])
        header, start = find_header(block, first, numeric, said)
        body = block[start:]
        if header.row and len(numeric) < 4 and "name" not in header.kinds and not said:
            header = _as_long(header, body, numeric)
        scores = header.all("score") if len(header.all("name")) == 1 else []
        long = max((_long(header, body, column) for column in scores), key=lambda t: t.fit, default=None)
        if long and (long.fit > 0.5 or long.error):
            yield long
            continue
        spans = panels(header, numeric, block[first], max(len(row.cells) for row in block))
        wide = [_wide(header, body, columns, numeric, said, panel) for panel, columns in enumerate(spans)]
        yield from [long] if long and long.fit >= max(wide[0].fit, 0) else wide


def _as_long(header: Header, body: Sequence[Row], numeric: Sequence[int]) -> Header:
    """The header of a row for each player in each deal, if its words are unknown but the numbers fit."""
    guess = replace(header)
    for column in range(len(header.kinds) if numeric and max(numeric) < len(header.kinds) else 0):
        if column not in numeric and len({row.cell(column) for row in body[:SAMPLE]}) == 4 < len(body):
            kinds = {column: "name"} | dict(zip(numeric[::-1], ("score", "deal", "game"), strict=False))
            guess.kinds = [kinds.get(at, "") for at in range(len(header.kinds))]
            if _long(guess, body, numeric[-1]).fit > 0.5:
                return guess
    return header


def _blocks(rows: Sequence[Row], said: Mapping[str, str]) -> Iterator[tuple[Sequence[Row], int]]:
    """The rows from each heading to the next, and where their numbers start."""
    start, first, above = 0, None, list[str]()
    for at, row in enumerate(rows):
        numbers = sum(map(is_score, row.cells))
        words = [] if numbers else [cell for cell in row.cells if not is_blank(cell) and not is_moon(cell)]
        role = said.get(row.place)
        if role == "header" or (not role and _is_heading(words, above if first is not None else None)):
            if first is not None:
                end = at - 1 if _is_title(rows[at - 1]) and at - 1 > first else at
                yield rows[start:end], first - start
                start = end
            first, above = None, words
        elif first is None and numbers >= (1 if above else 4) and not _is_title(row):
            first = at
    if first is None and not start:
        first = next((at for at, row in enumerate(rows) if any(map(is_score, row.cells))), None)
    if first is not None:
        yield rows[start:], first - start


def _is_heading(words: Sequence[str], above: Sequence[str] | None) -> bool:
    if len({word for word in words if not word[0].isdecimal()}) < 3:
        return sorted(map(kind_of, words)) == ["name", "score"]
    if above is None or sum(bool(kind_of(word)) for word in words) > 2:
        return True
    # Split at its spaces, a sentence has as many cells as a row of names, but not their capitals.
    known = {key(player_in(word)[1] or word) for word in above}
    is_small = any(word[0].islower() for word in words if key(word) not in known)
    are_all_small = len(words) == len(above) and all(word.islower() for word in (*above, *words))
    return not is_small or are_all_small


def _is_title(row: Row) -> bool:
    """Whether a row is like "Game 2", or has one such for each game that lies beside another."""
    return bool(_GAME.match(row.text)) and len(re.findall(r"\d+", _GAME.sub("", row.text))) < 4


def _wide(
    header: Header,
    body: Sequence[Row],
    columns: range,
    numeric: list[int],
    said: Mapping[str, str],
    panel: int,
) -> SheetTable:
    """A column for each player."""
    table, top = SheetTable(header, panel=panel), header.row or body[0]
    chosen = [column for column in columns if said.get(top.across[column]) == "player"]
    if len(chosen) < 4:
        found = player_columns(header, body, columns, numeric)
        chosen = sorted({*chosen, *(column for column in found if not said.get(top.across[column]))})
    names = [player_in(header.label(column))[1] or header.label(column) for column in chosen]
    try:
        if len(chosen) == 4:
            chosen, by_seat = header.seat(chosen, table.remarks)
            names = [by_seat.get(seat) or seat.full_name for seat in SEATS]
        elif len(chosen) < 4 or not header.row:
            raise wrong_count(top.place, names)
        if not header.row:
            _check_unnamed(body[:SAMPLE], chosen)
    except RecordError as error:
        table.error = error
        return table
    others = [column for column in columns if column not in chosen]
    kinds = _kinds(header, [row for row in body if any(map(row.cell, chosen))], others)
    unused = Mark(LEFT_OUT, "it isn't read as a player's scores")
    table.marks = {top.across[column]: unused for column in others if column in numeric}
    table.marks |= {top.across[column]: Mark(kind) for kind, column in kinds.items()}
    table.marks |= header.marks(top, chosen, ())
    is_total = len(body) == 1 and all("total" in header.label(column).lower() for column in chosen)
    worded = [column for column in others if header.kind(column) not in ("note", "title", "about")]
    game, players = "", {*map(key, names)}
    for at, row in enumerate((*header.above, *body), -len(header.above)):
        cells, count = [row.cell(column) for column in chosen], count_in(row.cell(kinds.get("deal")))
        if _is_title(row) and not any(map(is_score, cells[1:])):
            title = _GAME.match(" ".join(map(row.cell, columns))) or _GAME.match(row.text)
            game, table.marks[row.place] = (title[1] or row.place) if title else game, Mark("title")
        elif at >= 0 and _is_entry(cells, count is not None or bool(said.get(row.place))):
            game = row.cell(kinds.get("game")) or game
            words = (cell for cell in map(row.cell, worded) if re.search(r"[^\W\d]", cell))
            label = " ".join(word for word in words if key(word) not in players)
            date, note = row.cell(kinds.get("date")), row.cell(kinds.get("note"))
            if is_total or note.lower() in ("start", "total"):
                label = label or note or "total"
            role = said.get(row.place, "")
            table.entries.append(Entry([row], names, cells, label, count, game, date, note, role))
    return table


def _check_unnamed(rows: Sequence[Row], columns: Sequence[int]) -> None:
    """Scores with names between them are never taken by their order."""
    for row in rows:
        words = sum(cell[:1].isalpha() for cell in row.cells[min(columns) : max(columns)])
        if words > 1 and sum(is_score(row.cell(column)) for column in columns) > 2:
            raise fault(row.place, "it isn't clear whose each score is. Write 'Ann 2, Bo 10, Cy 14, Di 0'.")


def _kinds(header: Header, rows: Sequence[Row], columns: Sequence[int]) -> dict[str, int]:
    """Which of the columns beside the players' count the deals, name the game and so on."""
    kinds = {header.kind(column): column for column in columns[::-1]}
    deal, game = kinds.get("deal"), kinds.get("game")
    if deal is not None and header.label(deal).lower().endswith("s") and not counts_up(rows, deal):
        del kinds["deal"]  # how many deals a game took
    games = [number for row in rows if (number := count_in(row.cell(game))) is not None]
    filled = [column for column in columns if column != game and any(row.cell(column) for row in rows[:5])]
    if "count" in kinds:
        kinds.setdefault("deal", kinds["count"])
    elif "deal" not in kinds and games and len(set(games)) == len(games) > len(rows) / 2 - 1:
        kinds["deal"] = kinds.pop("game")  # with a number of its own on each row, it only counts them
    elif filled and header.kind(filled[0]) in ("", "name", "other") and counts_up(rows, filled[0]):
        kinds.setdefault("deal", filled[0])
    for column in (column for column in filled if header.kind(column) in ("", "name")):
        # A column headed Day that holds only bare numbers may be a player's.
        is_open = all(score_in(row.cell(kinds.get("date")) or "0") is not None for row in rows[:5])
        if is_open and any(_DATE.fullmatch(row.cell(column)) for row in rows[:5]):
            kinds["date"] = column
    return {kind: kinds[kind] for kind in ("deal", "game", "date", "note", "title", "about") if kind in kinds}


def _is_entry(cells: Sequence[str], is_counted: bool) -> bool:
    """A deal whose scores can't be read must not pass for a sentence."""
    filled = [cell for cell in cells if not is_blank(cell)]
    scores = sum(is_score(cell) or is_moon(cell) for cell in filled)
    words = sum(cell[0].isalpha() and not is_moon(cell) for cell in filled)
    return bool(filled) and (is_counted or scores >= max(words, 1) or (len(filled) > 3 and not words))


def _long(header: Header, body: Sequence[Row], column: int) -> SheetTable:
    """A row for each player in each deal or game, with the score in `column`."""
    table = SheetTable(
        header, is_long=True, marks=header.marks(body[0], (), ("name", "deal", "game", "date"))
    )
    table.marks[body[0].across[column]] = Mark("score")
    kinds = {kind: c for c, kind in enumerate(header.kinds)}
    if "count" in kinds:
        kinds.setdefault("game" if "deal" in kinds else "deal", kinds["count"])
    keys = [kinds.get(kind) for kind in ("date", "game", "deal")]
    groups: dict[tuple[str, ...], list[Row]] = {}
    at: tuple[str, ...] = ("", "", "")
    for row in body:
        name, cell = header.cell(row, "name"), row.cell(column)
        if name and sum(map(bool, row.cells)) > 1:
            # The date and the numbers may be written only beside the first player.
            at = tuple(
                str(count_in(new) or new) or old for new, old in zip(map(row.cell, keys), at, strict=True)
            )
            group = groups.setdefault(at, [])
            if (
                len(group) % 4
                or not _SUMMARY.match(name)
                or not (_sums(row, group[-4:], column) or (group and kind_of(name.split()[-1]) == "score"))
            ):
                group.append(row)
        elif cell and not _sums(row, groups.get(at, [])[-4:], column) and not _SUMMARY.match(row.text):
            table.error = fault(row.place, "this total has no player. Call a bot's seat Bot.")
            return table
    turns: dict[tuple[str, str, int], list[Entry]] = {}
    for (date, game, deal), rows in groups.items():
        people = [key(header.cell(row, "name")) for row in rows]
        if keys == [None] * 3 and len(set(people)) == len(people) and not header.said:
            break  # standings
        fours: dict[int, list[Row]] = {}
        seen, is_one_table = Counter[str](), bool(deal) or len(set(people)) <= 4
        for place, (person, row) in enumerate(zip(people, rows, strict=True)):
            fours.setdefault(seen[person] if is_one_table else place // 4, []).append(row)
            seen[person] += 1
        label = " ".join(word for word in (date, game, deal) if not re.search(r"\d", word)).strip()
        for turn, four in fours.items():
            names, cells = [header.cell(row, "name") for row in four], [row.cell(column) for row in four]
            # If deals are counted again from 1, with no word of a new game, each time round is one.
            again = turn if deal else 0
            entry = Entry(four, names, cells, label, count_in(deal), game + " again" * again, date)
            turns.setdefault((date, game, again), []).append(entry)
    table.entries = [entry for entries in turns.values() for entry in entries]
    return table


def _sums(row: Row, rows: Sequence[Row], column: int) -> bool:
    return len(rows) == 4 and score_in(row.cell(column)) == sum(score_in(r.cell(column)) or 0 for r in rows)


def _pairs(row: Row) -> tuple[str, list[str], list[str]]:
    """A row's label, names and scores, if it has a name before each score."""
    cells = list(filter(None, row.cells))
    label = cells.pop(0) if len(cells) % 2 else ""
    is_paired = not any(map(is_score, cells[::2])) and all(map(is_score, cells[1::2]))
    return (label, cells[::2], cells[1::2]) if is_paired else ("", [], [])


def _paired(rows: Sequence[Row], said: Mapping[str, str]) -> SheetTable | None:
    """A name beside each score, in any order."""
    sample = [_pairs(row)[1] for row in rows[:SAMPLE] if sum(map(is_score, row.cells)) > 1]
    shared = [names for names in sample if len(names) > 1]
    people = {key(name) for names in shared for name in names}
    if len(shared) <= len(sample) / 2 or len(people) < 3:
        return None
    above = rows[: next(at for at, row in enumerate(rows) if len(_pairs(row)[1]) > 1)]
    if above and sum(map(bool, above[-1].cells)) > 3 and "name" not in map(kind_of, above[-1].cells):
        return None  # Under a header, names in the rows are those of dealers and winners.
    header, game = Header(None, above), ""
    table = SheetTable(header, marks=header.marks(rows[0], (), ()))
    for row in rows:
        (label, names, cells), title = _pairs(row), _GAME.match(row.text)
        game = (title[1] or row.place) if title else game
        if len(names) > 1 or (names and key(names[0]) in people):
            count = None if title else count_in(label)
            date = label if _DATE.fullmatch(label) else ""
            table.entries.append(
                Entry([row], names, cells, label, count, game, date, said=said.get(row.place, ""))
            )
        elif title and _is_title(row):
            table.marks[row.place] = Mark("title")
    return table
