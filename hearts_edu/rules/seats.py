"""Seats, pass directions, and values kept per seat."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Any, NoReturn, TypeVar

from hearts_edu.rules.words import listed

T = TypeVar("T")


class Seat(StrEnum):
    """A seat, equal to its letter. Play goes clockwise, so `left` plays next.

    >>> Seat("south").left.full_name, Seat.N == "N"
    ('West', True)
    """

    N = "N"
    E = "E"
    S = "S"
    W = "W"

    number: int  # 0 to 3, clockwise from North
    full_name: str
    left: Seat
    across: Seat
    right: Seat

    @classmethod
    def _missing_(cls, value: object) -> Seat:
        for seat in cls:
            if str(value).strip().lower() in (seat.lower(), seat.full_name.lower()):
                return seat
        raise ValueError(f"{value!r} isn't a seat. The seats are N, E, S and W.")

    def after(self, steps: int) -> Seat:
        """The seat that many places on, clockwise."""
        return SEATS[(self.number + steps) % 4]

    def passes_to(self, passing: str) -> Seat:
        return self.after(PASS_STEPS[passing])

    def receives_from(self, passing: str) -> Seat:
        return self.after(-PASS_STEPS[passing])

    def __repr__(self) -> str:
        return repr(self.value)


SEATS = tuple(Seat)
for _number, _seat in enumerate(SEATS):
    _seat.number, _seat.full_name = _number, ("North", "East", "South", "West")[_number]
    _seat.left, _seat.across, _seat.right = (SEATS[(_number + steps) % 4] for steps in (1, 2, 3))


def names_by_seat(given: Mapping[Any, str] | None) -> dict[Seat, str]:
    """What to call each seat. One with no name goes by its compass point.

    >>> names_by_seat({"south": " Ann", "W": ""})
    {'N': 'North', 'E': 'East', 'S': 'Ann', 'W': 'West'}
    """
    if given is not None and not isinstance(given, Mapping):
        raise ValueError("Give the names by seat, like {'N': 'Ann', 'E': 'Bo'}.")
    names = {Seat(seat): "" if name is None else str(name).strip() for seat, name in (given or {}).items()}
    return {seat: names.get(seat) or seat.full_name for seat in SEATS}


PASS_STEPS = {"left": 1, "right": 3, "across": 2, "hold": 0}
PASSINGS = tuple(PASS_STEPS)


def check_passing(passing: object) -> str:
    if not isinstance(passing, str) or passing.strip().lower() not in PASSINGS:
        raise ValueError(f"{passing!r} isn't a way to pass. Use {listed(map(repr, PASSINGS), 'or')}.")
    return passing.strip().lower()


def passing_after(passing: str, deals: int = 1) -> str:
    return PASSINGS[(PASSINGS.index(passing) + deals) % 4]


class BySeat(dict[str, T]):
    """A dict from N, E, S and W, in that order, that can't be changed."""

    __slots__ = ()

    @classmethod
    def of(cls, values: Iterable[T]) -> BySeat[T]:
        return cls(zip(SEATS, values, strict=True))

    @classmethod
    def read(cls, given: Mapping[Any, T], what: str) -> BySeat[T]:
        """From a mapping whose keys are seats in any spelling."""
        if not isinstance(given, Mapping):
            raise ValueError(f"Give the {what} by seat, like {{'N': ..., 'E': ..., 'S': ..., 'W': ...}}.")
        found = {Seat(key): value for key, value in given.items()}
        if missing := [seat.full_name for seat in SEATS if seat not in found]:
            raise ValueError(f"The {what} leave out {listed(missing)}. Give all four seats.")
        if len(given) > 4:
            raise ValueError(f"The {what} name a seat twice. Give each seat once.")
        return cls.of(found[seat] for seat in SEATS)

    def but(self, seat: Seat, value: T) -> BySeat[T]:
        changed = BySeat(self)
        dict.__setitem__(changed, seat, value)
        return changed

    def _refuse(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise TypeError("This can't be changed. Take a copy with dict(...) first.")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(tuple(self.values()))

    def __reduce__(self) -> tuple[Any, ...]:
        return BySeat, (dict(self),)
