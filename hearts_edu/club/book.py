"""The club's file. Each change starts from what is on disk, so edits made in a spreadsheet are kept."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from filelock import FileLock

from hearts_edu.club.knockout import draw, knockouts, waiting_table
from hearts_edu.club.results import BOT, GameResult, check_people, clean_name, identity
from hearts_edu.club.sheet import ResultsSheet, read_sheet
from hearts_edu.records.errors import within
from hearts_edu.rules.words import counted, listed
from hearts_edu.support.atomic import write_atomic
from hearts_edu.support.errors import WrongKind
from hearts_edu.support.safe_text import csv_bytes


class Book:
    """Each method that changes the file returns what it did, in words."""

    def __init__(self, path: str | os.PathLike[str], encoding: str | None = None) -> None:
        self.path, self.encoding = Path(path).expanduser().absolute(), encoding

    def read(self) -> ResultsSheet:
        data = self.path.read_bytes() if self.path.exists() else b""
        if not data.strip():
            return ResultsSheet()
        with within(self.path.name):
            if (sheet := read_sheet(data, self.encoding)) is None:
                raise WrongKind("this isn't a sheet of results, so it can't be the club's file.")
            return replace(sheet, results=_tidied(sheet.results))

    def add(self, result: GameResult) -> str:
        """Add a game that is no part of a knockout."""
        with self._changing() as results:
            for number, other in enumerate(results, 1):
                if (other.fingerprint, other.date) == (result.fingerprint, result.date):
                    raise ValueError(f"That result is already here, as game {number}.")
            known = {person for other in results for person in other.company}
            results.append(result)
        due = waiting_table(results, result.company)
        new = [name for name in result.people if known and identity(name) not in known]
        said = [f"Game {len(results)} is saved: {result}."]
        if new:
            said.append(f"New to the club: {listed(new)}.")
        if due:
            said.append(
                f"If it was their game in {due.knockout}, give the totals there too. It will count once."
            )
        return " ".join(said)

    def add_all(self, sheet: ResultsSheet) -> str:
        """Add a sheet's games, but none that are here already."""
        with self._changing() as results:
            here = Counter(result.fingerprint for result in results if result.totals)
            added = repeated = 0
            for result in _tidied(sheet.results):
                if here[result.fingerprint]:
                    here[result.fingerprint] -= 1
                    repeated += 1
                    continue
                added += bool(result.totals)
                index = _index(results, result)
                if index is None:
                    results.append(replace(result, place=""))
                elif result.totals:
                    if results[index].is_finished:
                        raise ValueError(
                            f"{result.knockout} already has another result for {listed(result.people)}: "
                            f"game {index + 1}. Take that one out first."
                        )
                    results[index] = replace(result, place="")
        skipped = f" Left out {repeated} that {'was' if repeated == 1 else 'were'} already here."
        return f"Added {counted(added, 'game')}.{skipped if repeated else ''}"

    def remove(self, number: int) -> str:
        """Take out a game. A knockout's table stays, to be played again."""
        with self._changing() as results:
            if not 1 <= number <= len(results):
                raise ValueError(f"There is no game {number}. The club has {counted(len(results), 'game')}.")
            result = results.pop(number - 1)
            if result.knockout:
                results.insert(number - 1, replace(result, totals=(), date=""))
        return f"Took out game {number}: {result}."

    def start_knockout(self, people: Sequence[str], advance: int, name: str = "", seed: int = 0) -> str:
        entrants = [person for person in map(clean_name, people) if person not in ("", BOT)]
        check_people(entrants)
        if advance not in (1, 2):
            raise ValueError(f"One or two go through from each table, not {advance!r}.")
        with self._changing() as results:
            earlier = knockouts(results)
            if earlier and not earlier[-1].champion:
                raise ValueError(f"{earlier[-1].name} isn't over. Finish it or call it off first.")
            name = " ".join(name.split()) or f"Knockout {len(earlier) + 1}"
            if name in (knockout.name for knockout in earlier):
                raise ValueError(f"There has already been a knockout called {name}. Choose another name.")
            results += draw(name, entrants, advance, results, seed)
        return f"{name} is drawn, for {len(entrants)} people."

    def settle(self, result: GameResult) -> str:
        """Give the knockout table at which these people sit its totals."""
        with self._changing() as results:
            if not (waiting := waiting_table(results, result.company)):
                raise ValueError(f"No knockout table is waiting for a result from {listed(result.people)}.")
            table = replace(waiting, names=result.names, totals=result.totals, date=result.date)
            results[results.index(waiting)] = table
            # The game may have been added as an ordinary one since the draw.
            later = results.index(table) + 1
            results[later:] = [r for r in results[later:] if r.knockout or r.fingerprint != table.fingerprint]
        knockout = next(found for found in knockouts(self.read().results) if found.name == table.knockout)
        return f"Saved: {table}. {knockout.verdict(table)}"

    def call_off(self) -> str:
        """Drop the knockout that is under way. Its finished games stay, as ordinary ones."""
        with self._changing() as results:
            going = [knockout.name for knockout in knockouts(results) if not knockout.champion]
            if not going:
                raise ValueError("No knockout is under way.")
            results[:] = [
                replace(result, knockout="", stage=0, advance=0) if result.knockout == going[-1] else result
                for result in results
                if result.knockout != going[-1] or result.is_finished
            ]
        return f"{going[-1]} is called off. Its finished games still count."

    def replace_with(self, sheet: ResultsSheet) -> str:
        with self._lock():
            self._write(sheet)
        return f"The club now has {counted(sum(bool(result.totals) for result in sheet.results), 'game')}."

    @contextmanager
    def _changing(self) -> Iterator[list[GameResult]]:
        with self._lock():
            sheet = self.read()
            if not sheet.is_club_file:
                raise ValueError(
                    f"{self.path.name} is a sheet of your own, so it is left as it is. "
                    "Name a new file for the club, and add this one to it."
                )
            results = [replace(result, place="") for result in sheet.results]
            yield results
            self._write(replace(sheet, results=tuple(results)))

    def _lock(self) -> FileLock:
        # A workbook can hold formatting and other sheets, which writing it again would lose.
        if self.path.suffix.lower() != ".csv":
            raise ValueError(f"The club's file must end in .csv, and {self.path.name} doesn't.")
        return FileLock(self.path.with_name(f".{self.path.name}.lock"))

    def _write(self, sheet: ResultsSheet) -> None:
        data = csv_bytes(replace(sheet, results=_tidied(sheet.results)).rows())
        try:
            write_atomic(self.path, data)
        except PermissionError:
            raise ValueError(
                f"{self.path.name} can't be saved. If it is open in a spreadsheet, close it and try again."
            ) from None


def _index(results: Sequence[GameResult], table: GameResult) -> int | None:
    """Where the same table of the same knockout is."""
    key = table.knockout, table.stage, table.company
    found = (at for at, other in enumerate(results) if (other.knockout, other.stage, other.company) == key)
    return next(found, None) if table.knockout else None


def _tidied(results: Sequence[GameResult]) -> tuple[GameResult, ...]:
    """With each name in its first spelling, and a row for just those knockout tables that are now known."""
    spellings: dict[str, str] = {}
    spelled = [
        replace(result, names=tuple(spellings.setdefault(identity(name), name) for name in result.names))
        for result in results
    ]
    tables = [table for knockout in knockouts(spelled) for table in knockout.tables]
    kept = [result for result in spelled if not result.knockout or result in tables]
    return (*kept, *(table for table in tables if table not in kept))
