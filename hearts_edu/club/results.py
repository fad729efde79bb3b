"""One game's result: four names and their final totals."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from hearts_edu.records.errors import quoted
from hearts_edu.records.sheets.entries import key
from hearts_edu.records.text import number_in
from hearts_edu.rules.scoring import ALL_POINTS
from hearts_edu.rules.words import listed

BOT = "Bot"
LIVE_GAME = "Live game"  # the heading of the added column in which a live room marks its games
_LONGEST_NAME = 60
_USUAL_TARGET = 100


class AlreadySaved(ValueError):
    """A result that the club's file has. A second click, or a second try, has lost nothing."""


def identity(name: str) -> str:
    """What two spellings of one name have in common.

    >>> identity(" Player  ONE") == identity("player one")
    True
    """
    return key(name)


def clean_name(text: str) -> str:
    """A name as typed, on one line. Every bot is called `BOT`."""
    name = " ".join("".join(c if c.isprintable() or c in "\u200c\u200d" else " " for c in text).split())
    if len(name) > _LONGEST_NAME:
        raise ValueError(f"{quoted(name)} is too long for a name. Use at most {_LONGEST_NAME} letters.")
    if number_in(name) is not None:
        raise ValueError(f"{quoted(name)} is a number, where a name should be.")
    return BOT if re.fullmatch(r"bot ?\d?\.?", identity(name)) else name


def check_people(names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        if identity(name) in seen:
            raise ValueError(f"{name} is named twice. If they are two people, add an initial to one.")
        seen.add(identity(name))
    if len(seen) < 2:
        raise ValueError("Give at least two people's names. Bots take the other seats.")


def places(values: Sequence[Any]) -> list[int]:
    """Each value's place, smallest first. Equal values share one.

    >>> places([40, 12, 40, 104])
    [2, 1, 2, 4]
    """
    order = sorted(values)
    return [order.index(value) + 1 for value in values]


class WrittenGame(NamedTuple):
    """A game as the text in a row's cells, or in a form's boxes."""

    names: Sequence[str]
    totals: Sequence[str]
    date: str = ""
    knockout: str = ""
    stage: str = ""
    advance: str = ""
    table: str = ""

    def result(self) -> GameResult:
        for seat, (name, total) in enumerate(zip(self.names, self.totals, strict=True), 1):
            # A short table leaves both of a seat's cells empty.
            if not name and (total or not any(self.totals)):
                raise ValueError(f"Player {seat} has no name. Call a bot's seat {BOT}.")
        if any(self.totals):
            result = GameResult.typed(self.names, self.totals, self.date)
        else:
            result = GameResult(tuple(map(clean_name, self.names)), date=self.date)
        if not self.knockout:
            return result
        stage, advance, table = (number_in(text) or 0 for text in (self.stage, self.advance, self.table))
        if stage < 1 or advance not in (1, 2):
            raise ValueError(
                f"a game in the knockout {quoted(self.knockout)} needs a Stage from 1, "
                "and an Advance of 1 or 2."
            )
        return replace(result, knockout=self.knockout, stage=stage, advance=advance, table=table)

    def kept(self) -> GameResult:
        """The result, or else a bad row, which counts for nothing and is saved again as it was written."""
        try:
            return self.result()
        except ValueError as error:
            as_written = self._replace(names=tuple(self.names), totals=tuple(self.totals))
            return GameResult((), date=self.date, knockout=self.knockout, unread=as_written, fault=str(error))


@dataclass(frozen=True)
class GameResult:
    names: tuple[str, ...]
    # Empty for a game that is yet to be played. With real cards, a bot's seat may have no total.
    totals: tuple[int | None, ...] = ()
    date: str = ""  # as typed: games are rated in their order, whatever their dates
    knockout: str = ""
    stage: int = 0
    advance: int = 0  # how many go through from this table of the knockout
    extras: tuple[tuple[str, str], ...] = ()  # cells in columns that someone has added to the sheet
    place: str = field(default="", compare=False)  # where it was read, for messages
    table: int = 0  # its number in its stage of the knockout
    unread: WrittenGame | None = None  # a bad row's cells
    fault: str = field(default="", compare=False)  # why a row is bad, or doesn't fit its knockout

    def __post_init__(self) -> None:
        if self.unread:
            return
        if len(self.names) != 4 or len(self.totals) not in (0, 4):
            found = f"{len(self.names)}: {listed(self.names)}" if self.names else "none"
            advice = f" Each needs a total. Call a bot's seat {BOT}." if len(self.names) < 4 else ""
            raise ValueError(f"A game has four players, and this has {found}.{advice}")
        check_people(self.people)

    @classmethod
    def typed(cls, names: Sequence[str], totals: Sequence[str], date: str = "") -> GameResult:
        """From a form or a row, in which a seat with no name is a bot's."""
        cleaned = tuple(clean_name(name) or BOT for name in names)
        return cls(cleaned, tuple(map(_total, cleaned, totals)), date.strip())

    @property
    def written(self) -> WrittenGame:
        totals = tuple("" if total is None else str(total) for total in self.totals or [None] * 4)
        event = (str(number or "") for number in (self.stage, self.advance, self.table))
        return self.unread or WrittenGame(self.names, totals, self.date, self.knockout, *event)

    @property
    def people(self) -> list[str]:
        return [name for name in self.names if name != BOT]

    @property
    def ranking(self) -> list[tuple[str, int]]:
        """Each seat that has a total, from the best to the worst."""
        pairs = zip(self.names, self.totals, strict=False)
        return sorted(((name, total) for name, total in pairs if total is not None), key=lambda pair: pair[1])

    @property
    def people_totals(self) -> dict[str, int]:
        """From the best total to the worst."""
        return {name: total for name, total in self.ranking if name != BOT}

    @property
    def bot_totals(self) -> list[int]:
        """What the bots start from, in one more deal."""
        return [total or 0 for name, total in zip(self.names, self.totals, strict=False) if name == BOT]

    @property
    def company(self) -> frozenset[str]:
        return frozenset(map(identity, self.people))

    @property
    def fingerprint(self) -> tuple[tuple[str, int], ...]:
        """The same for one game however its names are spelled or ordered."""
        return tuple(sorted((identity(name), total) for name, total in self.ranking))

    @property
    def tied(self) -> list[str]:
        """Those whom a knockout game has left level for the last place that goes through."""
        totals = list(self.people_totals.values()) if self.advance else []
        if not 0 < self.advance < len(totals) or totals[self.advance - 1] != totals[self.advance]:
            return []
        return [name for name, total in self.people_totals.items() if total == totals[self.advance]]

    @property
    def is_finished(self) -> bool:
        return bool(self.totals) and not self.tied

    @property
    def doubt(self) -> str:
        """Why the totals look mistyped, if they do."""
        if not (ranking := self.ranking):
            return ""
        totals, said = [total for _, total in ranking], []
        (best, least), (worst, most) = ranking[0], ranking[-1]
        if most <= ALL_POINTS and len(totals) == 4 and sum(totals) in (ALL_POINTS, 3 * ALL_POINTS):
            return "These look like one deal's scores. A result is the totals at the end of the game."
        if most < _USUAL_TARGET and None not in self.totals:
            said.append(f"Nobody has reached {_USUAL_TARGET}. Unless you played to less, check the totals.")
        elif most <= ALL_POINTS:
            said.append("These totals are small for a whole game. Check that they aren't one deal's scores.")
        if most >= _USUAL_TARGET + ALL_POINTS:
            said.append(
                f"{worst}'s total, {most}, is more than one deal past {_USUAL_TARGET}. "
                "Unless you played on, check it."
            )
        if least <= -_USUAL_TARGET:
            said.append(f"{best}'s total, {least}, is far below zero. Check it.")
        # Under either way of scoring a moon, totals add up to 26s.
        if None not in self.totals and sum(totals) % ALL_POINTS:
            said.append(
                f"The totals add up to {sum(totals)}, which isn't a multiple of {ALL_POINTS}. "
                "Unless you count the jack of diamonds, check them."
            )
        return " ".join(said)

    def __str__(self) -> str:
        if self.unread:
            pairs = zip(self.unread.names, self.unread.totals, strict=True)
            return listed([" ".join(" ".join(pair).split()) for pair in pairs if any(pair)])
        ranking = sorted(self.ranking, key=lambda pair: pair[::-1])
        return listed([f"{name} {total}" for name, total in ranking] or self.names)


def _total(name: str, text: str) -> int | None:
    if name == BOT and not text.strip("-–— "):
        return None
    if (total := number_in(text)) is None:
        raise ValueError(
            f"{name}'s total, {quoted(text)}, isn't a whole number."
            if text.strip()
            else f"{name} has no total. Give each person's final total."
        )
    return total
