"""What a learner has done, kept in one small file on their own machine."""

from __future__ import annotations

import json
import time
import zlib
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field, replace
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from hearts_edu.support import codes
from hearts_edu.support.atomic import write_atomic
from hearts_edu.support.errors import TooNew
from hearts_edu.support.names import clean_name

FORMAT = 1
CODE_KIND, CODE_VERSION = "PROG", 2
LONGEST_NAME = 60
# How an exercise went. The best result so far is kept.
MISSED, SHOWN, SOLVED, FIRST_TRY = range(4)
# How many other puzzles come before a missed one returns: after the miss, and after each clean answer since.
_GAPS = (3, 12)
_LOCK_WAIT = 5  # seconds
_LATEST = 2**53  # the biggest whole number that a browser keeps exactly
_LONGEST = 1_000_000  # bytes in a code, unpacked


@dataclass(frozen=True)
class Puzzle:
    """A puzzle that has been tried. `owed` is how many clean answers it needs before it stops coming back."""

    tries: int
    owed: int
    turn: int  # how many puzzles had been tried, this one included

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
        return replace(self, puzzles={**self.puzzles, name: Puzzle(before.tries + 1, owed, self.turn + 1)})

    def merged(self, other: Progress) -> Progress:
        """All that either has done, so that pasting an old code loses nothing."""
        lessons = {name: dict(results) for name, results in self.lessons.items()}
        for lesson, results in other.lessons.items():
            mine = lessons.setdefault(lesson, {})
            mine |= {name: max(result, mine.get(name, MISSED)) for name, result in results.items()}
        later = {
            name: puzzle
            for name, puzzle in other.puzzles.items()
            if name not in self.puzzles or puzzle.rank > self.puzzles[name].rank
        }
        return replace(self, lessons=lessons, puzzles={**self.puzzles, **later})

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
        return replace(self, changed=max(time.time_ns() // 10**6, self.changed + 1))

    def afresh(self) -> Progress:
        """Nothing but the time of erasing, which keeps other copies from bringing the rest back."""
        now = self.stamped().changed
        return Progress(changed=now, erased=now)

    def to_json(self) -> str:
        fields = {name: value for name, value in asdict(self).items() if value != 0}
        return json.dumps({"format": FORMAT, **fields}, indent=1, sort_keys=True)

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
                {
                    name: Puzzle(_number(p["tries"]), _number(p["owed"], len(_GAPS)), _number(p["turn"]))
                    for name, p in stored["puzzles"].items()
                },
                *(_number(stored.get(name, 0), _LATEST) for name in ("changed", "erased")),
            )
        except (KeyError, TypeError, AttributeError, RecursionError) as error:
            raise ValueError("It isn't saved progress.") from error

    def to_code(self, name: str = "") -> str:
        """Without a name it is of version 1, which every release can open."""
        data = "".join(map(str.strip, Progress(self.lessons, self.puzzles).to_json().splitlines()))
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


class Store:
    """The progress file. Each change is made to what is on disk now, under a lock, so none is ever lost.

    Trouble with the file never stops a lesson: it is left in `news`, for the learner to be told.
    """

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or user_data_path("hearts-edu", appauthor=False) / "progress.json"
        self.listeners: list[Callable[[Progress], None]] = []  # told of each `add`
        self._news = ""
        self._unsaved = Progress()

    def take_news(self) -> str:
        news, self._news = self._news, ""
        return news

    def read(self) -> Progress:
        return self.change(lambda progress: progress)

    def add(self, how: Callable[[Progress], Progress]) -> Progress:
        """A change that the learner has just made."""
        now = self.change(lambda progress: how(progress).stamped())
        for listener in self.listeners:
            listener(now)
        return now

    def change(self, how: Callable[[Progress], Progress]) -> Progress:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path.with_suffix(".lock"), timeout=_LOCK_WAIT):
                stored = self._load()
                now = how(stored.joined(self._unsaved))
                if now.to_json() != stored.to_json():
                    write_atomic(self.path, now.to_json())
            self._unsaved = Progress()
            return now
        except TooNew as error:
            self._news = f"{error} Nothing is being saved meanwhile."
        except OSError as error:
            cause = "another window is holding it" if isinstance(error, Timeout) else error.strerror
            self._news = f"Your progress can't be saved in {self.path}: {cause}."
        self._unsaved = how(self._unsaved)
        return self._unsaved

    def _load(self) -> Progress:
        try:
            stored = Progress.from_json(self.path.read_bytes())
            return replace(stored, changed=stored.changed or self.path.stat().st_mtime_ns // 10**6)
        except FileNotFoundError:
            return Progress()
        except TooNew:
            raise
        except ValueError:
            names = (self.path.with_name(f"progress-damaged-{number}.json") for number in count(1))
            aside = self.path.rename(next(name for name in names if not name.exists()))
            self._news = (
                f"Your saved progress was damaged, so it starts afresh. The old file is kept as {aside}. "
                "Whatever this browser has kept is put back."
            )
            return Progress()
