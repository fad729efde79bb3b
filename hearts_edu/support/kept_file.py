"""A file of the user's own that several pages may change at once."""

from __future__ import annotations

import time
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Generic, Protocol, Self, TypeVar

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from hearts_edu.support.atomic import write_atomic
from hearts_edu.support.errors import TooNew

LOCK_WAIT = 5  # seconds


class Keepable(Protocol):
    """Immutable, and empty when made with no arguments."""

    def joined(self, other: Self) -> Self: ...

    def to_json(self) -> str: ...

    @classmethod
    def from_json(cls, data: bytes) -> Self:
        """Raises `TooNew`, or else `ValueError` if it is damaged."""


K = TypeVar("K", bound=Keepable)


def time_after(latest: int) -> int:
    """Now, in milliseconds since 1970, and later than `latest` whatever the clock says."""
    return max(time.time_ns() // 10**6, latest + 1)


class KeptFile(Generic[K]):
    """Each change is made to what is on disk now, under a lock, so none is ever lost.

    Trouble with the file never stops a page: it is left in `take_news`, for the user to be told.
    """

    kind: type[K]
    what: str  # names the file, and what it holds in messages

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or user_data_path("hearts-edu", appauthor=False) / f"{self.what}.json"
        self.listeners: list[Callable[[K], None]] = []  # told of each `add`
        self._news = ""
        self._known = self.kind()  # the file as it was last read or written
        self._unsaved = self.kind()

    def take_news(self) -> str:
        news, self._news = self._news, ""
        return news

    def read(self) -> K:
        return self.change(lambda kept: kept)

    def add(self, how: Callable[[K], K]) -> K:
        """A change that the user has just made."""
        now = self.change(how)
        for listener in self.listeners:
            listener(now)
        return now

    def change(self, how: Callable[[K], K]) -> K:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path.with_suffix(".lock"), timeout=LOCK_WAIT):
                stored = self._known = self._load()
                now = how(stored.joined(self._unsaved))
                if now is not stored and (text := now.to_json()) != stored.to_json():
                    write_atomic(self.path, text)
            self._known, self._unsaved = now, self.kind()
            return now
        except TooNew as error:
            self._news = f"{error} Nothing is being saved meanwhile."
        except OSError as error:
            cause = "another window is holding it" if isinstance(error, Timeout) else error.strerror
            self._news = f"Your {self.what} can't be saved in {self.path}: {cause}."
        # With all that was known, or a browser would be told to keep the latest change alone.
        self._unsaved = how(self._known.joined(self._unsaved))
        return self._unsaved

    def _parsed(self, data: bytes) -> K:
        return self.kind.from_json(data)

    def _load(self) -> K:
        try:
            return self._parsed(self.path.read_bytes())
        except FileNotFoundError:
            return self.kind()
        except TooNew:
            raise
        except ValueError:
            names = (self.path.with_name(f"{self.what}-damaged-{number}.json") for number in count(1))
            aside = self.path.rename(next(name for name in names if not name.exists()))
            self._news = (
                f"Your saved {self.what} was damaged, so it starts afresh. The old file is kept as {aside}. "
                "Whatever this browser has kept is put back."
            )
            return self.kind()
