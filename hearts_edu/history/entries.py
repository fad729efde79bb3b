"""One kept deal, and what the coach made of it."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, NamedTuple

from hearts_edu.records import from_share_code, share_code
from hearts_edu.records.record import totals_after
from hearts_edu.rules import QUEEN_OF_SPADES, SEATS, Deal, Seat
from hearts_edu.rules.chance import derive_seed
from hearts_edu.rules.scoring import winners

PARTS = ("pass", "lead", "follow", "discard", "moons", "lowman")
HELPS = ("hints", "undo", "autoplay")
SOURCES = ("table", "shared", "recorded")
MOST_LOST = 6.0  # points that one choice can count for, or one missed moon would outweigh many deals
_LATEST = 250_000_000_000_000  # milliseconds: a date that Python can still show


class ChargedSlip(NamedTuple):
    """A choice that the review charges for."""

    trick: int  # 0 for the pass
    part: str  # one of `PARTS`
    theme: str
    cost: float  # in points, or in as many as would cost the same chance of winning
    grade: str

    @property
    def lost(self) -> float:
        return min(self.cost, MOST_LOST)


class OwnPuzzle(NamedTuple):
    """A mistake with its answer key. The position is turned so that the learner sits South."""

    trick: int
    position: str  # a share code
    played: str  # cards by their codes, with commas between choices
    answers: str
    close: str
    measure: str
    others: str
    theme: str
    hints: str  # one to a line
    why: str


class Grading(NamedTuple):
    coach: int  # the versions of the grading, and of the engine's weights
    weights: int
    luck: float  # points that the cards and the others' play added to the score
    slips: tuple[ChargedSlip, ...]
    puzzles: tuple[OwnPuzzle, ...] = ()

    @property
    def lost(self) -> float:
        return sum(slip.lost for slip in self.slips)

    def lost_on(self, part: str) -> float:
        return sum(slip.lost for slip in self.slips if slip.part == part)

    @classmethod
    def read(cls, stored: list[Any]) -> Grading:
        coach, weights, luck, slips, puzzles = _typed(stored, int, int, float, list, list)
        return cls(
            coach,
            weights,
            luck,
            tuple(ChargedSlip(*_typed(slip, int, str, str, float, str)) for slip in slips),
            tuple(OwnPuzzle(*_typed(puzzle, int, *[str] * 9)) for puzzle in puzzles),
        )


def key_of(deal: Deal) -> str:
    """The same for every play of the same cards, since only the first is played blind."""
    return f"{derive_seed(deal.pbn):016x}"


@dataclass(frozen=True)
class KeptDeal:
    """The results stand beside the code, so that counting thousands of deals replays none of them."""

    key: str
    game: str  # the key of the first deal of its game, or of its file
    code: str  # a share code, which holds the rules and the totals too
    source: str  # one of `SOURCES`
    seat: str  # the learner's, or empty until they have said
    names: tuple[str, ...]  # these three are by seat, from North
    bots: tuple[str, ...]  # empty for a person
    scores: tuple[int, ...]
    queen: str  # who took her
    shooter: str
    winners: str  # their seats, if this deal ended a game
    helps: tuple[str, ...]  # from `HELPS`
    skipped: int  # the learner's turns that had gone before they sat down
    played: int  # when, in milliseconds since 1970
    changed: int  # when it was added here, or given its seat
    grading: Grading | None = None

    @classmethod
    def of(
        cls,
        deal: Deal,
        seat: str,
        when: int,
        *,
        source: str = "table",
        first: Deal | None = None,
        names: Mapping[Any, str] | None = None,
        bots: Mapping[Any, str] | None = None,
        helps: tuple[str, ...] = (),
        skipped: int = 0,
    ) -> KeptDeal:
        totals = totals_after(deal)
        return cls(
            key=key_of(deal),
            game=key_of(first or deal),
            code=share_code(deal),
            source=source,
            seat=str(seat),
            names=tuple((names or {}).get(each, each.full_name) for each in SEATS),
            bots=tuple((bots or {}).get(each, "") for each in SEATS),
            scores=tuple(deal.scores.values()),
            queen=str(deal.taker_of(QUEEN_OF_SPADES)),
            shooter=str(deal.shooter or ""),
            winners="".join(winners(totals, deal.rules)) if totals else "",
            helps=helps,
            skipped=skipped,
            played=when,
            changed=when,
        )

    @cached_property
    def deal(self) -> Deal:
        return from_share_code(self.code)

    @property
    def score(self) -> int:
        return self.scores[Seat(self.seat).number]

    @property
    def opponents(self) -> list[str]:
        """The kinds of bot that sat at the table, each once."""
        return list(dict.fromkeys(filter(None, self.bots)))

    @property
    def is_unaided(self) -> bool:
        """Whether every choice was the learner's own, so that it shows their skill."""
        return bool(self.seat) and not self.helps and not self.skipped

    @property
    def rank(self) -> tuple[object, ...]:
        """Of two records of the same cards the higher is kept: the first play, as last seated and graded."""
        versions = (self.grading.weights, self.grading.coach) if self.grading else ()
        return -self.played, self.changed, versions, self.line

    @cached_property
    def line(self) -> str:
        stored = {field.name: getattr(self, field.name) for field in fields(self)}
        return json.dumps(stored, separators=(",", ":"))

    @classmethod
    def read(cls, stored: dict[str, Any]) -> KeptDeal:
        """Raises `ValueError`, `KeyError` or `TypeError` if it is damaged."""
        words = ("key", "game", "code", "source", "seat", "queen", "shooter", "winners")
        numbers = ("skipped", "played", "changed")
        entry = cls(
            **{name: _checked(stored[name], str) for name in words},
            **{name: _checked(stored[name], int) for name in numbers},
            names=_typed(stored["names"], *[str] * 4),
            bots=_typed(stored["bots"], *[str] * 4),
            scores=_typed(stored["scores"], *[int] * 4),
            helps=tuple(each for each in HELPS if each in stored["helps"]),
            grading=None if stored["grading"] is None else Grading.read(stored["grading"]),
        )
        if entry.seat not in ("", *SEATS) or entry.source not in SOURCES:
            raise ValueError("Its seat or its source is unknown.")
        if min(entry.skipped, entry.played, entry.changed) < 0:
            raise ValueError("A count or a time is out of range.")
        return entry


def _typed(values: list[Any], *kinds: type) -> tuple[Any, ...]:
    return tuple(_checked(value, kind) for value, kind in zip(values, kinds, strict=True))


def _checked(value: Any, kind: type) -> Any:
    # A browser writes 2.0 as 2.
    if kind is float and type(value) is int and abs(value) <= _LATEST:
        value = float(value)
    if type(value) is not kind:
        raise TypeError(f"{value!r} isn't a {kind.__name__}.")
    if isinstance(value, int | float) and not abs(value) <= _LATEST:
        raise ValueError(f"{value!r} is out of range.")
    return value
