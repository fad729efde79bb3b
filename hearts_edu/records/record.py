"""What a file holds: deals or bare scores, with names and notes."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Any, Protocol, TypeAlias, runtime_checkable

from hearts_edu.records.errors import RecordError
from hearts_edu.records.packed import PackedDeals
from hearts_edu.rules import SEATS, BySeat, Deal, Game, Rules, Seat
from hearts_edu.rules.options import check_rules
from hearts_edu.rules.position import NO_POINTS
from hearts_edu.rules.scoring import add_scores, check_totals, winners
from hearts_edu.rules.seats import names_by_seat
from hearts_edu.rules.shown import Shown
from hearts_edu.rules.words import counted

SEAT_NAMES = BySeat.of(seat.full_name for seat in SEATS)


@dataclass(frozen=True, init=False, repr=False)
class Record(Shown):
    """Deals, or the scores of deals whose cards nobody wrote down.

    >>> Record(scores=[{"N": 0, "E": 5, "S": 8, "W": 13}] * 2, names={"S": "Ann"}).totals[-1]
    {'N': 0, 'E': 10, 'S': 16, 'W': 26}
    """

    deals: Sequence[Deal]  # a tuple, or what stands for one; none for a score sheet
    scores: tuple[BySeat[int], ...]  # one for each finished deal, or each row of a score sheet
    names: BySeat[str]  # "North" and so on, where no name is given
    rules: Rules  # those of the first deal
    start: BySeat[int] | None  # the totals before the first deal
    title: str
    # By deal and trick, both from 1. Trick 0 is the deal as a whole, and (0, 0) the whole record.
    notes: Mapping[tuple[int, int], str] = field(hash=False)
    remarks: tuple[str, ...] = field(compare=False)  # what the reader assumed or left out

    def __init__(
        self,
        deals: Iterable[Deal] = (),
        *,
        scores: Iterable[Mapping[Any, int]] = (),
        names: Mapping[Any, str] | None = None,
        rules: Rules | None = None,
        start: Mapping[Any, int] | None = None,
        title: str = "",
        notes: Mapping[tuple[int, int], str] | None = None,
        remarks: Iterable[str] = (),
    ) -> None:
        """Give `deals`, which carry their own rules and totals, or else `scores`, `rules` and `start`."""
        deals, rows = _checked(deals), tuple(map(check_totals, scores))
        if deals and (rows or rules or start):
            raise RecordError("Deals carry their own scores, rules and totals, so give only the deals.")
        self.__dict__.update(
            deals=deals,
            scores=rows or _scores_of(deals),
            names=BySeat.of(names_by_seat(names).values()),
            rules=deals[0].rules if deals else check_rules(rules),
            start=deals[0].totals if deals else check_totals(start or NO_POINTS),
            title=title.strip(),
            notes={place: text.strip() for place, text in sorted((notes or {}).items()) if text.strip()},
            remarks=tuple(remarks),
        )
        for number, trick in self.notes:
            tricks = (len(deals[number - 1].played) + 3) // 4 if 0 < number <= len(deals) else 0
            if not (0 <= number <= len(deals or rows) and 0 <= trick <= tricks):
                raise RecordError(f"There is a note for deal {number}, trick {trick}, but no such trick.")

    @cached_property
    def totals(self) -> tuple[BySeat[int], ...]:
        """The running totals after each of `scores`. A deal that carries totals starts from them."""
        built = () if isinstance(self.deals, PackedDeals) else self.deals
        own = [deal.totals for deal in built if deal.is_over] or [None] * len(self.scores)
        running, found = self.start or NO_POINTS, []
        for before, scores in zip(own, self.scores, strict=True):
            running = add_scores(before or running, scores)
            found.append(running)
        return tuple(found)

    @cached_property
    def is_game(self) -> bool:
        """Whether the totals are known, and carry from each deal to the next."""
        pairs = pairwise(self.deals)
        return self.start is not None and all(after.totals == totals_after(deal) for deal, after in pairs)

    @property
    def winners(self) -> tuple[Seat, ...]:
        """Who has won, if this is a game and its last totals end it."""
        return winners(self.totals[-1], self.rules) if self.is_game and self.scores else ()

    def __repr__(self) -> str:
        title = f" {self.title!r}" if self.title else ""
        what = counted(len(self.deals or self.scores), "deal")
        return f"<Record{title}: {what if self.deals else f'the scores of {what}'}>"


def _checked(given: Iterable[Deal]) -> Sequence[Deal]:
    if isinstance(given, PackedDeals):
        return given
    deals = tuple(given)
    if strays := [deal for deal in deals if not isinstance(deal, Deal)]:
        raise RecordError(f"A record holds deals, not a {type(strays[0]).__name__}.")
    return deals


def _scores_of(deals: Sequence[Deal]) -> tuple[BySeat[int], ...]:
    if isinstance(deals, PackedDeals):
        from hearts_edu.records.packed_columns import PackedColumns  # It loads numpy.

        return PackedColumns(deals).scores_by_seat()
    return tuple(deal.scores for deal in deals if deal.is_over)


@runtime_checkable
class Contest(Protocol):
    """Deals at which the players change seats, such as a match's."""

    @property
    def record(self) -> Record: ...

    @property
    def seatings(self) -> list[tuple[int, str]]: ...


RecordLike: TypeAlias = Record | Game | Deal | Contest | Iterable[Deal]


def as_record(given: RecordLike) -> Record:
    """A record, a game, a match, one deal or several, as a record."""
    if isinstance(given, Record):
        return given
    if isinstance(given, Game):
        return Record(given.deals)
    if isinstance(given, Deal):
        return Record([given])
    if isinstance(given, Contest):
        return given.record
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise RecordError(f"Give a record, a game, a deal or a list of deals, not a {type(given).__name__}.")
    return Record(given)


def totals_after(deal: Deal) -> BySeat[int] | None:
    """The totals that the next deal of the same game starts from."""
    return add_scores(deal.totals, deal.scores) if deal.totals and deal.is_over else deal.totals
