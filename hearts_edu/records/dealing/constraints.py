"""Conditions on the hands of a deal, and how they combine."""

from __future__ import annotations

import random
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import accumulate, islice
from math import factorial
from typing import Any

from hearts_edu.records.dealing.counting import (
    MOST_STEPS,
    ConstraintError,
    Dealer,
    Limits,
    pick,
    too_intricate,
)
from hearts_edu.rules import PACK, SEATS, SUITS, CardsLike, Deal, Rules, Seat
from hearts_edu.rules import cards as read_cards
from hearts_edu.rules.chance import derive_seed
from hearts_edu.rules.words import listed

ALL_DEALS = factorial(52) // factorial(13) ** 4
_MOST_CASES = 600  # enough for two hands of any shape
# More cases than this must share their steps, so that a hopeless count is still refused quickly.
_FEW_CASES, _SHARED_STEPS = 100, 12_000_000


class Constraint:
    """A condition on the hands as dealt, before any pass. Combine with & (and), | (or) and ~ (not).

    >>> guarded = holds("S", "QS") & holds("S", "spades", exactly=4)
    >>> f"{guarded.chance:.1%}", guarded.matches(guarded.deal(seed=1))
    ('7.3%', True)
    """

    def __init__(self, text: str, cases: Sequence[Limits], parts: Sequence[Constraint] = ()) -> None:
        if len(cases) > _MOST_CASES:
            raise too_intricate()
        self.text = text
        self._cases = cases  # no deal fits two of them
        self._parts = tuple(parts) or (self,)

    def __and__(self, other: Constraint) -> Constraint:
        text = f"{self.text}; {other.text}"
        return Constraint(text, _both(self._cases, other._cases), self._parts + other._parts)

    def __or__(self, other: Constraint) -> Constraint:
        cases = [*self._cases, *_both((~self)._cases, other._cases)]
        return Constraint(f"({self.text}) or ({other.text})", cases)

    def __invert__(self) -> Constraint:
        cases: Sequence[Limits] = [{}]
        for case in self._cases:
            limits = list(case.items())
            # Each way to fail a case is told by the first of its limits to be broken.
            failures = [
                {**dict(limits[:at]), key: _any_number(key) & ~allowed}
                for at, (key, allowed) in enumerate(limits)
            ]
            cases = _both(cases, failures)
        return Constraint(f"not ({self.text})", cases)

    def called(self, text: str) -> Constraint:
        """The same condition, under the words that messages will use for it."""
        return Constraint(text, self._cases, self._parts if self._parts[1:] else ())

    def without(self, played: CardsLike) -> Constraint:
        """The same condition on what is left of each hand once these cards have gone."""
        gone = sum({1 << card.index for card in read_cards(played)})
        cases: list[Limits] = []
        for case in self._cases:
            left: dict[tuple[int, int], int] = {}
            for (seats, cards), allowed in case.items():
                key = seats, cards & ~gone
                left[key] = allowed & left.get(key, _any_number(key))
            if all(left.values()):
                cases.append(left)
        return Constraint(self.text, cases)

    @cached_property
    def _dealers(self) -> list[Dealer]:
        steps = MOST_STEPS if len(self._cases) <= _FEW_CASES else _SHARED_STEPS // len(self._cases)
        return [dealer for case in self._cases if (dealer := Dealer(case, steps)).count]

    def __getstate__(self) -> dict[str, object]:
        # The dealers' caches can't be pickled, and a worker makes its own.
        return {name: value for name, value in vars(self).items() if name != "_dealers"}

    @property
    def count(self) -> int:
        """Exactly how many different deals fit."""
        return sum(dealer.count for dealer in self._dealers)

    @property
    def chance(self) -> float:
        """The exact share of all deals that fit."""
        return self.count / ALL_DEALS

    def matches(self, deal: Deal) -> bool:
        hands = [sum(1 << card.index for card in hand) for hand in deal.dealt.values()]
        return any(
            all(
                allowed >> sum((hands[at] & cards).bit_count() for at in range(4) if seats >> at & 1) & 1
                for (seats, cards), allowed in case.items()
            )
            for case in self._cases
        )

    def check(self) -> None:
        """Refuse a constraint that no deal fits, and name the parts of it that clash."""
        if self.count:
            return
        clash = list(self._parts)
        for part in self._parts:
            others = [other for other in clash if other is not part]
            if others and not all_of(others).count:
                clash = others
        how = ("can never be true", "can't both be true", "can't all be true")[min(len(clash), 3) - 1]
        raise ConstraintError(
            f"No deal fits: {listed(f'“{part.text}”' for part in clash)} {how}. "
            "A hand has 13 cards, a suit has 13 cards, and each card is in one hand."
        )

    def deal(
        self,
        seed: int | str | None = None,
        passing: str | None = "left",
        rules: Rules | None = None,
        totals: Mapping[Any, int] | None = None,
    ) -> Deal:
        """One of the deals that fit, each as likely as any other. A seed gives the same one everywhere."""
        self.check()
        draw = random.Random(None if seed is None else derive_seed("deal where", seed)).random
        dealer = self._dealers[pick(list(accumulate(dealer.count for dealer in self._dealers)), draw)]
        return Deal.from_hands(dict(zip(SEATS, dealer.draw(draw), strict=True)), passing, rules, totals)

    def __repr__(self) -> str:
        return f"<Constraint: {self.text}>"


def all_of(parts: Sequence[Constraint]) -> Constraint:
    return parts[0] & all_of(parts[1:]) if parts[1:] else parts[0]


def any_of(parts: Sequence[Constraint]) -> Constraint:
    return any_of(parts[:-1]) | parts[-1] if parts[1:] else parts[0]


def one_of_distinct(text: str, parts: Sequence[Constraint]) -> Constraint:
    """As `any_of`, but far cheaper, for parts of which no deal fits two."""
    return Constraint(text, [case for part in parts for case in part._cases])


def _any_number(key: tuple[int, int]) -> int:
    seats, cards = key
    return (2 << min(13 * seats.bit_count(), cards.bit_count())) - 1


def _both(firsts: Sequence[Limits], seconds: Sequence[Limits]) -> list[Limits]:
    cases = (
        {**a, **{key: allowed & a.get(key, allowed) for key, allowed in b.items()}}
        for a in firsts
        for b in seconds
    )
    found: list[Limits] = list(islice((case for case in cases if all(case.values())), _MOST_CASES + 1))
    if len(found) > _MOST_CASES:
        raise too_intricate()
    return found


def holds(
    seat: str | Iterable[str],
    cards: CardsLike,
    exactly: int | Iterable[int] | None = None,
    *,
    at_least: int | None = None,
    at_most: int | None = None,
) -> Constraint:
    """How many of some cards, or of a suit, a seat is dealt: all of them, if no number is given.

    Several seats count their cards together.

    >>> holds("W", "clubs", 0), holds("S", "AS KS", at_least=1)
    (<Constraint: West has 0 of the clubs>, <Constraint: South has 1 to 2 of A♠ K♠>)
    """
    seats = list(dict.fromkeys(map(Seat, [seat] if isinstance(seat, str) else seat)))
    suit = next((s for s in SUITS if str(cards).lower() in (s.lower(), s.symbol, s.plural, s.singular)), None)
    chosen = PACK.of(suit) if suit else read_cards(cards)
    if not seats or not chosen:
        raise ConstraintError("holds needs a seat and some cards, like holds('S', 'QS').")
    size = len(set(chosen))
    if exactly is not None:
        if (at_least, at_most) != (None, None):
            raise ConstraintError("Give an exact number, or at_least and at_most, but not both.")
        numbers = list(exactly) if isinstance(exactly, Iterable) else [exactly]
        amount = listed(numbers, "or")
    elif (at_least, at_most) == (None, None):
        numbers, amount = [size], "all"
    else:
        least, most = at_least or 0, size if at_most is None else at_most
        numbers, amount = [n for n in range(53) if least <= n <= most], f"{least} to {most}"
    if any(not hasattr(number, "__index__") for number in numbers):
        raise ConstraintError(f"A number of cards must be a whole number, not {exactly!r}.")
    key = sum(1 << seat.number for seat in seats), sum({1 << card.index for card in chosen})
    allowed = sum({1 << int(number) for number in numbers if 0 <= number <= 52}) & _any_number(key)
    who = listed(seat.full_name for seat in seats) + (" together have" if seats[1:] else " has")
    what = f"the {suit.plural}" if suit else repr(chosen)
    text = f"{who} {what}" if amount == "all" and not suit else f"{who} {amount} of {what}"
    return Constraint(text, [{key: allowed}] if allowed else [])
