"""The club's file. Each change starts from what is on disk, so edits made in a spreadsheet are kept."""

from __future__ import annotations

import errno
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from filelock import FileLock

from hearts_edu.club import upkeep
from hearts_edu.club.knockout import draw, knockouts, waiting_table
from hearts_edu.club.merging import cautions, merge, same_day
from hearts_edu.club.results import (
    BOT,
    AlreadySaved,
    GameResult,
    WrittenGame,
    check_people,
    clean_name,
    identity,
)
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

    def stored(self) -> bytes:
        return self.path.read_bytes() if self.path.exists() else b""

    def read(self) -> ResultsSheet:
        """The games in the order of play. A bad row is among them, with its `fault`."""
        if not (data := self.stored()).strip():
            return ResultsSheet()
        with within(self.path.name):
            if (sheet := read_sheet(data, self.encoding)) is None:
                raise WrongKind("this isn't a sheet of results, so it can't be the club's file.")
            return replace(sheet, results=upkeep.tidied(sheet.results))

    def people(self, sheet: ResultsSheet | None = None) -> list[str]:
        """Everyone in this season's games, which may be in `sheet` already, and in the last season's."""
        names = {identity(name): name for result in (sheet or self.read()).results for name in result.people}
        for ended in list(self.seasons().values())[-1:]:
            with suppress(ValueError, OSError):  # An old season's damage is told when that season is shown.
                names = {identity(name): name for r in ended.read().results for name in r.people} | names
        return [names[key] for key in sorted(names)]

    def check_writable(self) -> None:
        """Refuse now a file that a result couldn't be added to."""
        with self._lock():
            self._own_sheet()

    def add(self, result: GameResult) -> str:
        """Add a game that is no part of a knockout."""
        with self._changing() as results:
            _check_new(results, result)
            said = cautions(results, [result])
            results.append(result)
        return " ".join([f"Game {len(results)} is saved: {result}.", *said])

    def add_all(self, sheet: ResultsSheet) -> str:
        """Add a sheet's games, but none that are here already. Each warning has a line."""
        with self._changing() as results:
            return merge(results, upkeep.tidied(sheet.results))

    def remove(self, number: int) -> str:
        """Take out a game. A knockout's table stays, to be played again."""
        with self._changing() as results:
            result = results.pop(upkeep.index_of(results, number))
            if result.knockout and not result.fault:
                results.insert(number - 1, replace(result, totals=(), date=""))
        return f"Took out game {number}: {result}."

    def correct(self, number: int, game: WrittenGame, move_to: int | None = None) -> str:
        """Put right any game, or a bad row. It keeps its place in the order of play, unless it is moved."""
        with self._changing() as results:
            old = results[upkeep.index_of(results, number)]
            new = replace(game.result(), extras=old.extras)
            if not new.totals and not new.knockout:
                raise ValueError("Give each person's final total, or take the game out.")
            to = upkeep.index_of(results, number if move_to is None else move_to)
            del results[number - 1]
            if new.knockout and not old.fault:
                results[:] = upkeep.renamed(results, old, new)
            results.insert(to, new)
            said = [f"Game {to + 1} is now {new}."]
            if new.knockout and not old.fault:
                said += upkeep.release_later_games(results, new)
        return " ".join(said)

    def start_knockout(self, people: Sequence[str], advance: int, name: str = "", seed: int = 0) -> str:
        entrants = [person for person in map(clean_name, people) if person not in ("", BOT)]
        check_people(entrants)
        if advance not in (1, 2):
            raise ValueError(f"One or two go through from each table, not {advance!r}.")
        with self._changing() as results:
            upkeep.check_none_under_way(results)
            earlier = {result.knockout for result in results} - {""}
            name = " ".join(name.split()) or f"Knockout {len(earlier) + 1}"
            if name in earlier:
                raise ValueError(f"There has already been a knockout called {name}. Choose another name.")
            results += draw(name, entrants, advance, results, seed)
        return f"{name} is drawn, for {len(entrants)} people."

    def settle(self, result: GameResult) -> str:
        """Give the knockout table at which these people sit its totals. It is rated as the latest game."""
        with self._changing() as results:
            waiting = waiting_table(results, result.company)
            if not waiting or waiting.totals:
                _check_new(results, result, in_knockout=True)
            if not waiting:
                raise ValueError(f"No knockout table is waiting for a result from {listed(result.people)}.")
            table = replace(waiting, names=result.names, totals=result.totals, date=result.date)
            table = replace(table, extras=tuple(dict(waiting.extras + result.extras).items()))
            drawn_at = results.index(waiting)
            del results[drawn_at]
            for at, other in reversed(list(enumerate(results))):
                # The game may have been added as an ordinary one.
                is_alike = not other.knockout and upkeep.is_one_game(other, table)
                if is_alike and (at >= drawn_at or (other.date and same_day(other.date, table.date))):
                    extras = tuple(dict(table.extras + other.extras).items())
                    results[at] = replace(table, date=other.date or table.date, extras=extras)
                    break
            else:
                results.insert(max((n for n, r in enumerate(results, 1) if r.totals), default=0), table)
        knockout = next(found for found in knockouts(self.read().results) if found.name == table.knockout)
        return f"Saved: {table}. {knockout.verdict(table)}"

    def call_off(self) -> str:
        """Drop the knockout that is under way. Its finished games stay, as ordinary ones."""
        with self._changing() as results:
            going = [result.knockout for result in results if result.knockout and result.fault]
            going += [knockout.name for knockout in knockouts(results) if not knockout.champion]
            if not going:
                raise ValueError("No knockout is under way.")
            results[:] = [
                upkeep.ordinary(result) if result.knockout == going[-1] else result
                for result in results
                if result.knockout != going[-1] or result.is_finished or result.unread
            ]
        return f"{going[-1]} is called off. Its finished games still count."

    def replace_with(self, sheet: ResultsSheet) -> str:
        with self._lock():
            self._write(sheet)
        return f"The club now has {counted(sum(bool(result.totals) for result in sheet.results), 'game')}."

    def seasons(self) -> dict[int, Book]:
        """The seasons that have ended, by number. Each is a club's file of its own, beside this one."""
        pattern = re.compile(rf"{re.escape(self.path.stem)}-season-([1-9][0-9]*)\.csv")
        found = (pattern.fullmatch(path.name) for path in self.path.parent.glob("*-season-*.csv"))
        return {n: self._season(n) for n in sorted(int(match[1]) for match in found if match)}

    def new_season(self) -> str:
        with self._lock():
            sheet = self._own_sheet()
            if not any(result.totals for result in sheet.results):
                raise ValueError("This season has no games yet, so there is nothing to put away.")
            upkeep.check_none_under_way(sheet.results)
            number = max(self.seasons(), default=0) + 1
            ended = self._season(number)
            ended._write(sheet)
            try:
                self._write(ResultsSheet())
            except OSError:
                ended.path.unlink()
                raise
        return f"Season {number + 1} has begun. Season {number} is kept in {ended.path.name}."

    def undo(self, before: bytes, after: bytes, ended: Book | None = None) -> str:
        """Put back the file as it was `before` a change, which may have `ended` a season."""
        with self._lock():
            if self.stored() != after:
                raise ValueError("The file has changed since then, so that can't be undone.")
            write_atomic(self.path, (ended and ended.stored()) or before)
            if ended:
                ended.path.unlink(missing_ok=True)
        return "That is undone."

    def _season(self, number: int) -> Book:
        return Book(self.path.with_name(f"{self.path.stem}-season-{number}.csv"))

    def _own_sheet(self) -> ResultsSheet:
        if not (sheet := self.read()).is_club_file:
            raise ValueError(
                f"{self.path.name} is a sheet of your own, so it is left as it is. "
                "Name a new file for the club, and add this one to it."
            )
        return sheet

    @contextmanager
    def _changing(self) -> Iterator[list[GameResult]]:
        with self._lock():
            sheet = self._own_sheet()
            results = upkeep.numbered([replace(result, place="") for result in sheet.results])
            yield results
            # A change may leave a knockout's fault as it is, but must not make one.
            held_up = {result.knockout for result in sheet.results if result.fault}
            for result in upkeep.tidied(results):
                if result.fault and not result.unread and result.knockout not in held_up:
                    raise ValueError(result.fault)
            self._write(replace(sheet, results=tuple(results)))

    @contextmanager
    def _lock(self) -> Iterator[None]:
        name, folder = self.path.name, self.path.parent
        # A workbook can hold formatting and other sheets, which writing it again would lose.
        if self.path.suffix.lower() != ".csv":
            raise ValueError(f"The club's file must end in .csv, and {name} doesn't.")
        try:
            with FileLock(folder / f".{name}.lock"):
                yield
        except OSError as error:
            if error.errno not in (errno.EACCES, errno.EPERM, errno.EROFS):
                raise ValueError(f"{name} can't be saved in {folder} ({error.strerror}).") from None
            if not os.access(folder, os.W_OK):
                raise ValueError(
                    f"{name} can't be saved, since its folder, {folder}, is read-only. "
                    "Keep the club's file in a folder that you can write to."
                ) from None
            raise ValueError(
                f"{name} can't be saved. If it is open in a spreadsheet, close it and try again."
            ) from None

    def _write(self, sheet: ResultsSheet) -> None:
        write_atomic(self.path, csv_bytes(replace(sheet, results=upkeep.tidied(sheet.results)).rows()))


def _check_new(results: Sequence[GameResult], result: GameResult, in_knockout: bool = False) -> None:
    for number, other in enumerate(results, 1):
        if (
            other.date == result.date
            and upkeep.is_one_game(other, result)
            and (other.knockout or not in_knockout)
        ):
            raise AlreadySaved(f"That result is already here, as game {number}: {other}.")
