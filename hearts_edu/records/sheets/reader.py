"""The one reader of rows: the games in some sheets, with every row accounted for."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from operator import itemgetter

from hearts_edu.records.drafts import Draft, build_deals
from hearts_edu.records.errors import RecordError, fault, naming, quoted
from hearts_edu.records.house_rules import RulesGiven
from hearts_edu.records.record import Record
from hearts_edu.records.scores import is_deal
from hearts_edu.records.sheets.account import LEFT_OUT, Account, Mark, remarks_on
from hearts_edu.records.sheets.entries import key
from hearts_edu.records.sheets.games import scored_games
from hearts_edu.records.sheets.grid import (
    SAMPLE,
    Book,
    Row,
    has_cards,
    has_values,
    is_numeric,
    is_wordy,
    turned,
)
from hearts_edu.records.sheets.layouts import groups_of_players, tables_in
from hearts_edu.records.sheets.score_sheet import ScoredGame
from hearts_edu.records.sheets.trick_sheet import TrickSheet
from hearts_edu.rules.scoring import ALL_POINTS
from hearts_edu.rules.words import counted, listed

# Builds one game's record, given whether to be lenient and the remarks so far.
GameReader = Callable[[bool, Sequence[str]], Record]


def kind_of_sheet(rows: Sequence[Row]) -> str | None:
    if any(has_cards(row.cells) and not is_wordy(row.cells) for row in rows[:SAMPLE]):
        return "tricks"
    numbers = [sum(map(is_numeric, row.cells)) for row in rows[:SAMPLE] if len(row.cells) > 2]
    return "scores" if max(numbers, default=0) > 1 or sum(numbers) > 3 else None


def is_headed(rows: Sequence[Row]) -> bool:
    """Whether this is plainly a sheet, and not a message that happens to hold a few numbers."""
    return sum(has_values(row.cells) for row in rows[:SAMPLE]) > len(rows[:SAMPLE]) / 2 > 1


def read_games(
    book: Book, rules: RulesGiven, reading: str | None, account: Account, remarks: list[str]
) -> list[GameReader]:
    """The games in some sheets. Cards are preferred to scores, which follow from them."""
    book = account.corrected(book)
    kinds = {
        name: kind_of_sheet(rows) or ("scores" if account.said and rows else None)
        for name, rows in book.items()
    }
    kind = "tricks" if "tricks" in kinds.values() else "scores"
    if not (used := {name: rows for name, rows in book.items() if kinds[name] == kind}):
        raise RecordError("there are no cards or scores here. A sheet has a column for each of four players.")
    if kind == "tricks":
        return _trick_games(used, rules, account, remarks)
    games = _scored_games(used, rules, reading, account, remarks)
    account.games = [str(game) for game in games]
    account.written_totals = {n: game.written for n, game in enumerate(games, 1) if game.written}
    return [game.record for game in games]


def leave_out_the_rest(account: Account, names: Sequence[str], remarks: list[str]) -> None:
    """Mark the unused rows, to be remarked on: all but a title with no number or name in it."""
    used = [name for name, rows in account.book.items() if any(row.place in account.marks for row in rows)]
    if unused := [repr(name) for name in account.book if name not in used]:
        remarks.append(f"Only {listed(map(repr, used))} in this workbook is read, not {listed(unused)}.")
    for name in used:
        is_past_top = False
        for row in account.book[name]:
            if mark := account.marks.get(row.place):
                is_past_top = is_past_top or mark.role in ("deal", "trick", "game")
                continue
            is_worded = re.search(r"[^\W\d]", row.text)
            why = (
                f"{quoted(row.text)} isn't read as play or scores" if is_worded else "it has no deal's scores"
            )
            matters = is_past_top or re.search(r"\d|=\?", row.text) or _named(row, names)
            account.marks[row.place] = Mark(LEFT_OUT, why if matters else "")


def _named(row: Row, names: Sequence[str]) -> list[str]:
    text = key(row.text)
    return [
        n
        for n in map(key, names)
        if n and n in text and re.search(rf"(?<![a-z]){re.escape(n)}(?![a-z])", text)
    ]


def _scored_games(
    book: Book, rules: RulesGiven, reading: str | None, account: Account, remarks: list[str]
) -> list[ScoredGame]:
    tables = {name: tables_in(rows, account.said) for name, rows in book.items()}
    found = {name: scored_games(tables[name], rules, reading) for name in book}
    if not any(found.values()):
        errors = (table.error for each in tables.values() for table in each if table.error)
        raise next(errors, RecordError("this score sheet has no deals in it."))
    sure = {frozenset(game.names) for games in found.values() for game in games if game.is_hearts}
    kept: list[ScoredGame] = []
    for name, games in found.items():
        # Beside a game of Hearts, a table in which nothing adds up is something else.
        games = [
            g
            for g in games
            if g.is_hearts or not sure or (len(g.read.deals) < 2 and frozenset(g.names) in sure)
        ]
        places = {entry.place for game in games for entry in game.entries}
        for table in tables[name]:
            if any(table is game.table for game in games[:1]) or any(
                e.place in places for e in table.entries
            ):
                account.mark(table.marks)
        for game in games:
            account.mark(game.marks)
        tabled = {row.place for table in tables[name] for entry in table.entries for row in entry.rows}
        _check_strays(
            [r for r in book[name] if r.place not in account.marks and r.place not in tabled], games, account
        )
        kept += games
    leave_out_the_rest(account, list({name for game in kept for name in game.names}), remarks)
    # Each game remarks on its own rows.
    own = {place for game in kept for place in game.read.marks}
    remarks += remarks_on({place: mark for place, mark in account.marks.items() if place not in own})
    return kept


def _check_strays(rows: Sequence[Row], games: Sequence[ScoredGame], account: Account) -> None:
    """Refuse a row that may be a deal written in another way: leaving it out would change the totals."""
    deals = sorted(
        ((deal.entry.rows[0].number, game, deal.scores) for game in games for deal in game.read.deals),
        key=itemgetter(0),
    )
    for row in rows if deals else ():
        at = bisect_left(deals, row.number, key=itemgetter(0))
        game = deals[max(at - 1, 0)][1]
        names = _named(row, game.names)
        numbers = [int(number) for number in re.findall(r"(?<![\d:/])\d{1,3}(?![\d:/])", row.text)]
        moon = "shot|shoots|mooned" if "moon" in map(key, game.names) else "moon|mooned|moonshot"
        near = [(g, s) for n, g, s in deals[max(at - 1, 0) : at + 1] if abs(n - row.number) < 3]
        shooters = [key(g.names[s.index(min(s))]) for g, s in near if sum(s) not in (16, ALL_POINTS)]
        is_comment = any(shooter in names or not names for shooter in shooters)
        is_inside = 0 < at < len(deals) and deals[at][1] is game
        has_named_scores = len(names) > 1 and (sum(numbers) == ALL_POINTS or (is_inside and len(numbers) > 1))
        if re.search(rf"(?i)\b(?:{moon})\b", row.text) and (at or names) and not is_comment:
            cause = "tells of a moon, but not as scores. Write 0 for the shooter and 26 for the others"
        elif has_named_scores or any(is_deal(tuple(numbers[n : n + 4])) for n in range(len(numbers) - 3)):
            cause = "may be a deal, but isn't written as the others are. Write it like them"
        else:
            continue
        game.faults.append(error := fault(row.place, f"{quoted(row.text)} {cause}, or take the row out."))
        account.marks[row.place] = Mark("deal", error.cause, True)


def _trick_games(book: Book, rules: RulesGiven, account: Account, remarks: list[str]) -> list[GameReader]:
    games: list[tuple[TrickSheet, list[tuple[Draft, dict[int, str]]]]] = []
    for rows in book.values():
        sheet = _trick_sheet(rows, account, remarks)
        account.mark(sheet.marks)
        for deals in sheet.games:
            # A workbook may have a sheet for each deal.
            if (
                games
                and len(sheet.games) == 1 == len(games[-1][0].games)
                and games[-1][0].names == sheet.names
            ):
                games[-1][1].extend(deals)
            else:
                games.append((sheet, deals))
    if not games:
        raise RecordError("no row has a card for each of the four players.")
    leave_out_the_rest(account, [name for sheet, _ in games for name in sheet.names.values()], remarks)
    remarks += remarks_on(account.marks)
    account.games = [
        f"The cards of {counted(len(deals), 'deal')}, from {deals[0][0].place}" for _, deals in games
    ]
    return [partial(_trick_record, sheet, deals, rules) for sheet, deals in games]


def _trick_sheet(rows: Sequence[Row], account: Account, remarks: list[str]) -> TrickSheet:
    try:
        sheet = TrickSheet(rows, account.said, said := list[str]())
    except RecordError as error:
        # Some people give each player a row.
        groups = groups_of_players(rows) if len(rows) <= 10 else []
        with suppress(RecordError):
            if len(groups) == 1 and kind_of_sheet(columns := turned(groups[0])) == "tricks":
                return TrickSheet(columns, account.said, remarks)
        raise error from None
    remarks += said
    return sheet


def _trick_record(
    sheet: TrickSheet,
    deals: Sequence[tuple[Draft, dict[int, str]]],
    rules: RulesGiven,
    _lenient: bool,
    said: Sequence[str],
) -> Record:
    remarks = list(said)
    with naming(sheet.names):
        built = build_deals([draft for draft, _ in deals], rules, remarks)
    notes = {(n, trick): text for n, (_, notes) in enumerate(deals, 1) for trick, text in notes.items()}
    return Record(
        built, names=sheet.names, title=sheet.title, notes=notes | {(0, 0): sheet.about}, remarks=remarks
    )
