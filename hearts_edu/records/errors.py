"""What goes wrong in reading and writing, and where."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from hearts_edu.rules import Seat
from hearts_edu.support.errors import RecordError, TooNew


class RecordWarning(UserWarning):
    """A file was written, but its format has no place for something in the record."""


def fault(
    place: str, cause: object, seat: Seat | None = None, kind: type[RecordError] = RecordError
) -> RecordError:
    """
    >>> print(fault("row 6", "9♦ was already played in trick 2.", Seat.W).within("club.csv"))
    club.csv, row 6, West: 9♦ was already played in trick 2.
    """
    return kind(cause, place).amended(seat=seat, who=seat.full_name if seat else "")


@contextmanager
def at(place: str, seat: Seat | None = None) -> Iterator[None]:
    """Give a place to whatever the rules refuse inside this block."""
    try:
        yield
    except TooNew as error:
        raise error.amended(place=place) from None
    except RecordError:
        raise
    except ValueError as error:
        raise fault(place, error, seat) from None


@contextmanager
def within(source: str) -> Iterator[None]:
    """Put a file's name first in any fault inside this block."""
    try:
        yield
    except RecordError as error:
        raise error.within(source) from None


@contextmanager
def naming(names: Mapping[Any, str]) -> Iterator[None]:
    """Add the player's name to a fault's seat, since their own sheet may never mention seats."""
    try:
        yield
    except RecordError as error:
        name = names.get(error.seat)
        if name and name != error.seat.full_name:
            error.amended(who=f"{error.seat.full_name} ({quoted(name)[1:-1]})")
        raise


def quoted(text: str) -> str:
    """A piece of the user's text, short enough for a message."""
    return repr(text if len(text) <= 60 else text[:57] + "...")
