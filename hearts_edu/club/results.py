"""One game's result: four names and their final totals."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from hearts_edu.records.errors import quoted
from hearts_edu.records.text import number_in, plain
from hearts_edu.rules.scoring import ALL_POINTS
from hearts_edu.rules.words import listed

BOT = "Bot"
_LONGEST_NAME = 60


def identity(name: str) -> str:
    """What two spellings of one name have in common.

    >>> identity(" Player  ONE") == identity("player one")
    True
    """
    return " ".join(plain(name).casefold().split())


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


@dataclass(frozen=True)
class GameResult:
    names: tuple[str, ...]
    totals: tuple[int, ...] = ()  # none for a game that is yet to be played
    date: str = ""  # as typed: games go by their order, so no date has to be understood
    knockout: str = ""
    stage: int = 0
    advance: int = 0  # how many go through from this table of the knockout
    extras: tuple[tuple[str, str], ...] = ()  # cells in columns that someone has added to the sheet
    place: str = field(default="", compare=False)  # where it was read, for messages

    def __post_init__(self) -> None:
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
    def people(self) -> list[str]:
        return [name for name in self.names if name != BOT]

    @property
    def people_totals(self) -> dict[str, int]:
        """From the best total to the worst."""
        pairs = sorted(zip(self.names, self.totals, strict=False), key=lambda pair: pair[1])
        return {name: total for name, total in pairs if name != BOT}

    @property
    def company(self) -> frozenset[str]:
        return frozenset(map(identity, self.people))

    @property
    def fingerprint(self) -> tuple[tuple[str, int], ...]:
        """The same for one game however its names are spelled or ordered."""
        return tuple(sorted(zip(map(identity, self.names), self.totals, strict=False)))

    @property
    def tied(self) -> list[str]:
        """Those whom a knockout game has left level for the last place that goes through."""
        totals = list(self.people_totals.values())
        if not 0 < self.advance < len(totals) or totals[self.advance - 1] != totals[self.advance]:
            return []
        return [name for name, total in self.people_totals.items() if total == totals[self.advance]]

    @property
    def is_finished(self) -> bool:
        return bool(self.totals) and not self.tied

    @property
    def doubt(self) -> str:
        """A sentence if the totals look mistyped. Under either way of scoring a moon they add up to 26s."""
        if sum(self.totals) % ALL_POINTS == 0:
            return ""
        return (
            f"The totals add up to {sum(self.totals)}, which isn't a multiple of {ALL_POINTS}. "
            "Unless you count the jack of diamonds, check them."
        )

    def __str__(self) -> str:
        pairs = sorted(zip(self.names, self.totals, strict=False), key=lambda pair: pair[::-1])
        return listed([f"{name} {total}" for name, total in pairs] or self.names)


def _total(name: str, text: str) -> int:
    if (total := number_in(text)) is None:
        raise ValueError(
            f"{name}'s total, {quoted(text)}, isn't a whole number."
            if text.strip()
            else f"{name} has no total. Give all four final totals, with any bot's."
        )
    return total
