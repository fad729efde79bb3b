"""What a learner has done, kept in one small file on their own machine."""

from __future__ import annotations

import json
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any, NamedTuple

from hearts_edu.rules.scoring import ALL_POINTS
from hearts_edu.support import codes
from hearts_edu.support.errors import TooNew
from hearts_edu.support.kept_file import KeptFile, time_after
from hearts_edu.support.names import clean_name

FORMAT = 1
CODE_KIND, CODE_VERSION = "PROG", 2
LONGEST_NAME = 60
# How an exercise went. The best result so far is kept.
MISSED, SHOWN, SOLVED, FIRST_TRY = range(4)
# How many other puzzles come before a missed one returns: after the miss, and after each clean answer since.
_GAPS = (3, 12)
_LATEST = 2**53  # the biggest whole number that a browser keeps exactly
_LONGEST = 1_000_000  # bytes in a code, unpacked


class FirstTry(NamedTuple):
    """Of two first tries at one puzzle, the lesser is kept: a miss, or else the earlier."""

    is_clean: bool
    turn: int


class DayResult(NamedTuple):
    """The scores on a deal of the day. Of two results for one day, the learner's worse is kept."""

    yours: int
    experts: int


@dataclass(frozen=True)
class Puzzle:
    """A puzzle that has been tried. `owed` is how many clean answers it needs before it stops coming back."""

    tries: int
    owed: int
    turn: int  # how many puzzles had been tried, this one included
    noted: FirstTry | None = None  # only where the counts would give another

    @property
    def first(self) -> FirstTry:
        """What the rating counts. A miss takes two more tries to clear, so few with none owed began well."""
        return self.noted or FirstTry(not self.owed and self.tries <= len(_GAPS), self.turn)

    def begun_with(self, first: FirstTry) -> Puzzle:
        plain = replace(self, noted=None)
        return plain if plain.first == first else replace(self, noted=first)

    def merged(self, other: Puzzle) -> Puzzle:
        return max(self, other, key=lambda puzzle: puzzle.rank).begun_with(min(self.first, other.first))

    def fields(self) -> dict[str, Any]:
        first = {"first": [int(self.noted.is_clean), self.noted.turn]} if self.noted else {}
        return {"tries": self.tries, "owed": self.owed, "turn": self.turn, **first}

    @classmethod
    def from_fields(cls, stored: Mapping[str, Any]) -> Puzzle:
        puzzle = cls(_number(stored["tries"]), _number(stored["owed"], len(_GAPS)), _number(stored["turn"]))
        if "first" not in stored:
            return puzzle
        is_clean, turn = stored["first"]
        return puzzle.begun_with(FirstTry(bool(_number(is_clean, 1)), _number(turn)))

    @property
    def rank(self) -> tuple[int, int, int]:
        """Of two records of one puzzle, the higher is kept."""
        return self.tries, -self.owed, self.turn

    @property
    def due(self) -> int:
        return self.turn + _GAPS[-self.owed]


@dataclass(frozen=True)
class Progress:
    lessons: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    puzzles: Mapping[str, Puzzle] = field(default_factory=dict)
    # When the learner last added to it, and last started afresh, in milliseconds since 1970.
    changed: int = field(default=0, compare=False)
    erased: int = field(default=0, compare=False)
    days: Mapping[str, DayResult] = field(default_factory=dict)  # by date, as 2027-01-31

    @property
    def turn(self) -> int:
        return max((puzzle.turn for puzzle in self.puzzles.values()), default=0)

    def result(self, lesson: str, exercise: str) -> int | None:
        return self.lessons.get(lesson, {}).get(exercise)

    def with_result(self, lesson: str, exercise: str, result: int) -> Progress:
        before = self.result(lesson, exercise)
        if before is not None:
            # Opening the notebook afresh doesn't make a later try the first.
            result = max(before, min(result, SOLVED))
        return replace(
            self, lessons={**self.lessons, lesson: {**self.lessons.get(lesson, {}), exercise: result}}
        )

    def with_puzzle(self, name: str, is_clean: bool) -> Progress:
        before = self.puzzles.get(name, Puzzle(0, 0, 0))
        owed = max(before.owed - 1, 0) if is_clean else len(_GAPS)
        now = Puzzle(before.tries + 1, owed, self.turn + 1)
        return replace(
            self, puzzles={**self.puzzles, name: now.begun_with(before.first) if before.tries else now}
        )

    def with_day(self, day: date, result: DayResult) -> Progress:
        """Only the first result counts, since the cards are known after it."""
        return replace(self, days={day.isoformat(): result, **self.days})

    def merged(self, other: Progress) -> Progress:
        """All that either has done, so that pasting an old code loses nothing."""
        lessons = {name: dict(results) for name, results in self.lessons.items()}
        for lesson, results in other.lessons.items():
            mine = lessons.setdefault(lesson, {})
            mine |= {name: max(result, mine.get(name, MISSED)) for name, result in results.items()}
        puzzles = {name: each.merged(self.puzzles.get(name, each)) for name, each in other.puzzles.items()}
        days = {day: max(result, self.days.get(day, result)) for day, result in other.days.items()}
        return replace(self, lessons=lessons, puzzles={**self.puzzles, **puzzles}, days={**self.days, **days})

    def joined(self, other: Progress) -> Progress:
        """Two copies of one learner's progress, less one that has lain unused since they erased it."""
        erased = max(self.erased, other.erased)
        both = Progress(changed=max(self.changed, other.changed), erased=erased)
        for copy in (self, other):
            if copy.erased == erased or copy.changed > erased:
                both = both.merged(copy)
        return both

    def stamped(self) -> Progress:
        """Marked as changed now, and later than any change that it knows of, whatever the clock says."""
        return replace(self, changed=time_after(self.changed))

    def afresh(self) -> Progress:
        """Nothing but the time of erasing, which keeps other copies from bringing the rest back."""
        now = self.stamped().changed
        return Progress(changed=now, erased=now)

    def to_json(self) -> str:
        puzzles = {name: puzzle.fields() for name, puzzle in self.puzzles.items()}
        fields = {"format": FORMAT, "lessons": self.lessons, "puzzles": puzzles}
        optional = {"changed": self.changed, "erased": self.erased, "days": self.days}
        fields |= {name: value for name, value in optional.items() if value}
        return json.dumps(fields, indent=1, sort_keys=True)

    @classmethod
    def from_json(cls, data: bytes) -> Progress:
        """Raises `TooNew`, or else `ValueError` if it is damaged."""
        try:
            stored = json.loads(data)
            if _number(stored["format"]) > FORMAT:
                raise TooNew("Your progress was saved by a newer hearts-edu. Upgrade to use it.")
            return cls(
                {
                    lesson: {name: _number(result, FIRST_TRY) for name, result in results.items()}
                    for lesson, results in stored["lessons"].items()
                },
                {name: Puzzle.from_fields(fields) for name, fields in stored["puzzles"].items()},
                _number(stored.get("changed", 0), _LATEST),
                _number(stored.get("erased", 0), _LATEST),
                {
                    date.fromisoformat(day).isoformat(): DayResult(*(_number(n, ALL_POINTS) for n in scores))
                    for day, scores in stored.get("days", {}).items()
                },
            )
        except (KeyError, TypeError, AttributeError, RecursionError) as error:
            raise ValueError("It isn't saved progress.") from error

    def to_code(self, name: str = "") -> str:
        """Without a name it is of version 1, which every release can open."""
        data = "".join(map(str.strip, replace(self, changed=0, erased=0).to_json().splitlines()))
        if name:
            data = json.dumps({**json.loads(data), "name": check_name(name)})
        return codes.encode(CODE_KIND, CODE_VERSION if name else 1, zlib.compress(data.encode(), 9))

    @classmethod
    def from_code(cls, text: str) -> Progress:
        return read_code(text).progress


class ProgressWithName(NamedTuple):
    name: str  # empty if the code has none
    progress: Progress
    code: str  # as it was written


def read_code(text: str) -> ProgressWithName:
    # A one-line box joins an email's lines, which leaves their quoting marks in the middle.
    version, payload = codes.decode(CODE_KIND, CODE_VERSION, text.replace(">", " "), "progress code")
    try:
        data = zlib.decompressobj().decompress(payload, _LONGEST)
        progress = Progress.from_json(data)
        name = check_name(json.loads(data)["name"]) if version > 1 else ""
    except (ValueError, KeyError, TypeError, zlib.error):
        raise ValueError("This code doesn't hold any progress. Copy it again.") from None
    return ProgressWithName(name, progress, codes.encode(CODE_KIND, version, payload))


def check_name(text: str) -> str:
    name = clean_name(str.strip(text))
    if not name:
        raise ValueError("Type your name, so that your teacher knows whose progress this is.")
    if len(name) > LONGEST_NAME:
        raise ValueError(f"That name is too long. Use at most {LONGEST_NAME} letters.")
    return name


def _number(value: Any, most: int = 10**9) -> int:
    if type(value) is not int or not 0 <= value <= most:
        raise ValueError(f"{value!r} is out of range.")
    return value


class Store(KeptFile[Progress]):
    kind, what = Progress, "progress"

    def add(self, how: Callable[[Progress], Progress]) -> Progress:
        return super().add(lambda progress: how(progress).stamped())

    def _parsed(self, data: bytes) -> Progress:
        stored = super()._parsed(data)
        return replace(stored, changed=stored.changed or self.path.stat().st_mtime_ns // 10**6)
