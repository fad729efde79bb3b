"""One deal's or one game's numbers by name, and the arithmetic that tells them from summaries."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise

from hearts_edu.records.scores import is_deal
from hearts_edu.records.sheets.grid import Row, is_numeric
from hearts_edu.records.text import number_in, plain
from hearts_edu.rules.scoring import ALL_POINTS

_WORDS = {
    "start": re.compile(r"^(?:at |game )?(?:start|before)|carried|brought|previous"),
    "total": re.compile(r"\b(?:sub)?totals?\b|\bsums?\b|\bfinal\b(?! (?:deal|hand|round))"),
    "aside": re.compile(r"\b(?:average|avg|mean|rank|place|position|winner|wins|moons|min|max)\b"),
}


@lru_cache(maxsize=4096)
def key(name: str) -> str:
    return " ".join(plain(name).casefold().split())


@lru_cache(maxsize=4096)
def score_in(cell: str) -> int | None:
    """A number, which may be starred or marked as a moon."""
    return number_in(re.sub(r"(?i)[*!]{1,3}$| ?\(?moon\)?$| ?(?:pts?|points?)\.?$", "", cell[:60]))


@lru_cache(maxsize=4096)
def is_score(cell: str) -> bool:
    return score_in(cell) is not None or is_numeric(cell)


@lru_cache(maxsize=4096)
def is_blank(cell: str) -> bool:
    return not plain(cell).strip("-.")


def is_moon(cell: str) -> bool:
    return cell.lower().strip("()!*") == "moon"


@dataclass
class Entry:
    rows: Sequence[Row]  # more than one where each player has a row
    names: Sequence[str]
    cells: Sequence[str]  # one for each name
    label: str = ""  # the words beside them, but for names and notes
    count: int | None = None
    game: str = ""
    date: str = ""
    note: str = ""
    said: str = ""  # what a person says that it is

    @property
    def place(self) -> str:
        return self.rows[0].place

    @cached_property
    def values(self) -> list[int | None]:
        return [score_in(cell) for cell in self.cells]

    @cached_property
    def four(self) -> tuple[int, ...]:
        return tuple(value or 0 for value in (*self.values, 0, 0, 0, 0)[:4])

    @cached_property
    def unread(self) -> list[str]:
        """For each name, its cell if that can't be read."""
        return ["" if score_in(c) is not None or is_blank(c) or is_moon(c) else c for c in self.cells]

    @property
    def may_be_deal(self) -> bool:
        return is_deal(self.four) and not any(self.unread)

    @cached_property
    def numbers(self) -> dict[str, float]:
        """By name, with the fractions that an average may have. Empty, if any cell is a word."""
        cells = {key(n): c for n, c in zip(self.names, self.cells, strict=True) if not is_blank(c)}
        try:
            return {name: score_in(cell) or float(cell.replace(",", ".")) for name, cell in cells.items()}
        except ValueError:
            return {}

    @cached_property
    def word(self) -> str:
        """What its label calls it, if anything: "start", "total" or "aside"."""
        if self.said or self.count:
            return self.said if self.said in _WORDS else ""
        return next((word for word, pattern in _WORDS.items() if pattern.search(self.label.lower())), "")


def fitting(rows: Sequence[Sequence[int | None]]) -> int:
    """How many rows fit, as deals' scores, as running totals or as games' totals, whichever is most."""
    rows = [row for row in rows if any(row)]
    whole = [row for row in rows if sum(filter(None, row)) % ALL_POINTS == 0]
    if any(len(row) > 4 for row in rows):
        # A game has four totals, and a deal among five players has no more than a moon's points.
        return sum(
            sum(value is not None for value in row) == 4 or sum(filter(None, row)) <= 4 * ALL_POINTS
            for row in whole
        )
    return max(
        deals_among(rows),
        sum(len(row) == 4 and None not in row and max(filter(None, row)) > ALL_POINTS for row in whole),
    )


def deals_among(rows: Sequence[Sequence[int | None]]) -> int:
    fours = [tuple(value or 0 for value in (*row, 0, 0, 0, 0)[:4]) for row in rows if len(row) <= 4]
    steps = (pairwise([(0, 0, 0, 0), *way]) for way in (fours, fours[::-1]))
    changes = ([tuple(b - a for a, b in zip(*step, strict=True)) for step in way] for way in steps)
    return max(sum(map(is_deal, way)) for way in (fours, *changes))


class Tally:
    """What a summary of some entries would hold, by name."""

    def __init__(self) -> None:
        self.count = 0
        self._sums: dict[str, float] = defaultdict(float)
        self._counts: dict[str, int] = defaultdict(int)
        self._least: dict[str, float] = {}
        self._most: dict[str, float] = {}

    def add(self, numbers: Mapping[str, float]) -> None:
        self.count += 1
        for name, number in numbers.items():
            self._sums[name] += number
            self._counts[name] += 1
            self._least[name] = min(number, self._least.get(name, number))
            self._most[name] = max(number, self._most.get(name, number))

    def sums_to(self, numbers: Mapping[str, float]) -> bool:
        return len(numbers) > 1 and self.count > 0 and all(self._sums[n] == v for n, v in numbers.items())

    def describes(self, numbers: Mapping[str, float]) -> bool:
        """Whether these are each player's average, however it is rounded, or best, or worst."""
        if len(numbers) < 2 or not all(self._counts[name] for name in numbers):
            return False
        is_mean = all(
            abs(self._sums[name] / self._counts[name] - value) < 1 for name, value in numbers.items()
        )
        return is_mean or any(numbers.items() <= ends.items() for ends in (self._least, self._most))

    @property
    def varies(self) -> bool:
        return self._least != self._most
