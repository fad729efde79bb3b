"""What a learner may be asked to achieve, written as a phrase such as "take at most 3 points"."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

from hearts_edu.records.errors import quoted
from hearts_edu.records.text import plain
from hearts_edu.rules import SEATS, Card, Deal, Seat, Trick
from hearts_edu.rules.scoring import ALL_POINTS, add_scores, winners
from hearts_edu.rules.words import counted, listed

YOU = Seat.S
# From the start, the deal now and whether play has ended: why the goal is lost, "" if it is won, or None.
_Test: TypeAlias = Callable[[Deal, Deal, bool], str | None]


def who(seat: Seat) -> str:
    return "You" if seat is YOU else seat.full_name


def takes(seat: Seat) -> str:
    return "You take" if seat is YOU else f"{seat.full_name} takes"


@dataclass(frozen=True)
class Goal:
    """Every one of `phrases`, by the end of the deal or of `tricks` more tricks."""

    phrases: tuple[str, ...]
    tests: tuple[_Test, ...]
    tricks: int = 13

    def outcome(self, start: Deal, deal: Deal) -> str | None:
        """Why the goal is lost, "" once it is won, or None while it is open."""
        if deal.trick.cards or len(deal.tricks) == len(start.tricks):
            return None
        ended = len(deal.tricks) >= min(13, len(start.tricks) + self.tricks)
        results = [test(start, deal, ended) for test in self.tests]
        return next(filter(None, results), None if None in results else "")

    @property
    def can_fail(self) -> bool:
        return self.phrases != ("play",)


def _mine(start: Deal, deal: Deal) -> list[Trick]:
    return [trick for trick in deal.tricks[len(start.tricks) :] if trick.taker is YOU]


def _at_most(limit: str = "0") -> _Test:
    def test(start: Deal, deal: Deal, ended: bool) -> str | None:
        taken = deal.points[YOU] - start.points[YOU]
        if taken > int(limit):
            return f"You take {counted(taken, 'point')}."
        return "" if ended or sum(deal.points.values()) == ALL_POINTS else None

    return test


def _gets(seat: Seat, text: str, wanted: bool = True) -> _Test:
    card = Card(text)

    def test(_start: Deal, deal: Deal, ended: bool) -> str | None:
        if taker := deal.taker_of(card):
            return "" if (taker is seat) == wanted else f"{takes(taker)} {card}."
        return None if not ended else f"{card} hasn't been played." if wanted else ""

    return test


def _shoot(_start: Deal, deal: Deal, ended: bool) -> str | None:
    if spoiler := next((seat for seat in SEATS if seat is not YOU and deal.points[seat]), None):
        return f"{takes(spoiler)} {counted(deal.points[spoiler], 'point')}, so the moon is gone."
    return "" if deal.shooter else "There are still points to take." if ended else None


def _stop(_start: Deal, deal: Deal, ended: bool) -> str | None:
    if deal.shooter and deal.shooter is not YOU:
        return f"{who(deal.shooter)} takes all 26 points and shoots the moon."
    if deal.points[YOU] or sum(map(bool, deal.points.values())) > 1:
        return ""
    return "The moon is still on." if ended else None


def _take_a_trick(start: Deal, deal: Deal, ended: bool) -> str | None:
    return "" if _mine(start, deal) else f"{takes(deal.tricks[-1].taker)} the trick." if ended else None


def _take_no_trick(start: Deal, deal: Deal, ended: bool) -> str | None:
    mine = _mine(start, deal)
    return f"Your {mine[0].top} takes the trick." if mine else "" if ended else None


def _broken(_start: Deal, deal: Deal, ended: bool) -> str | None:
    return "" if deal.hearts_broken else "Hearts still aren't broken." if ended else None


def _unbroken(_start: Deal, deal: Deal, ended: bool) -> str | None:
    return "Hearts are broken." if deal.hearts_broken else "" if ended else None


def game_winners(deal: Deal) -> tuple[Seat, ...]:
    """Who wins the game if this deal ends as it stands."""
    if deal.totals is None:
        raise ValueError("this is about the game, so it needs 'totals:'.")
    return winners(add_scores(deal.totals, deal.scores_if(deal.moon_choice or deal.rules.moon)), deal.rules)


def _game(must_win: bool) -> _Test:
    def test(_start: Deal, deal: Deal, ended: bool) -> str | None:
        won = game_winners(deal)
        if not ended:
            return None
        if won and YOU not in won:
            return f"The game ends, and it is won by {listed(map(who, won))}."
        return "The game goes on." if must_win and not won else ""

    return test


_GOALS: dict[str, Callable[..., _Test]] = {
    "play": lambda: lambda _start, _deal, ended: "" if ended else None,
    "take no points": _at_most,
    "take at most NUMBER points": _at_most,
    "take a trick": lambda: _take_a_trick,
    "take no trick": lambda: _take_no_trick,
    "take CARD": lambda card: _gets(YOU, card),
    "avoid CARD": lambda card: _gets(YOU, card, wanted=False),
    "give CARD to SEAT": lambda card, seat: _gets(Seat(seat), card),
    "keep CARD from SEAT": lambda card, seat: _gets(Seat(seat), card, wanted=False),
    "shoot the moon": lambda: _shoot,
    "stop the moon": lambda: _stop,
    "break hearts": lambda: _broken,
    "keep hearts unbroken": lambda: _unbroken,
    "win the game": lambda: _game(must_win=True),
    "stay in the game": lambda: _game(must_win=False),
}
_BLANKS = {"NUMBER": r"([0-9]{1,2})", "CARD": r"(\S+)", "SEAT": r"(\S+)", "SUIT": r"(\S+)"}


def read_phrase(text: str, phrases: dict[str, Callable[..., Any]]) -> Any:
    """What `phrases` makes of the one that `text` fits, given the words in its blanks."""
    said = " ".join(plain(text).lower().split()).rstrip(".?")
    for phrase, make in phrases.items():
        pattern = " ".join(_BLANKS.get(word) or f"{word.removesuffix('s')}s?" for word in phrase.split())
        if found := re.fullmatch(pattern, said):
            return make(*found.groups())
    raise ValueError(f"{quoted(text)} isn't known here. Use one of: {'; '.join(phrases)}.")


def read_goal(text: str, tricks: int = 13) -> Goal:
    """
    >>> read_goal("Stop the moon, take at most 4 points").phrases
    ('stop the moon', 'take at most 4 points')
    """
    phrases = tuple(part.strip().lower() for part in re.split(",? and |,", text))
    return Goal(phrases, tuple(read_phrase(phrase, _GOALS) for phrase in phrases), tricks)
