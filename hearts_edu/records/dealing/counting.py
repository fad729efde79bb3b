"""Counting the deals that meet some limits, and drawing one with equal chance for each.

Cards that no limit tells apart form a group. A deal is a way to split each group among the seats, so counting
the splits group by group is exact, and a rare hand costs no more to draw than a common one.
"""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import accumulate
from math import factorial, prod
from operator import add, sub
from typing import TypeAlias

from hearts_edu.rules import PACK, Card

# A set of seats and a set of cards, as bits; then the numbers of those cards that they may hold, as bits.
Limits: TypeAlias = Mapping[tuple[int, int], int]
_Counts: TypeAlias = tuple[int, ...]
MOST_STEPS = 3_000_000


class ConstraintError(ValueError):
    """A constraint that can't be understood, or that no deal fits."""


def too_intricate() -> ConstraintError:
    return ConstraintError("That constraint has too many cases to work through. Leave a part of it out.")


def pick(running_weights: Sequence[int], draw: Callable[[], float]) -> int:
    return bisect_right(running_weights, int(draw() * 2**53) * running_weights[-1] >> 53)


def _ways(split: _Counts) -> int:
    return factorial(sum(split)) // prod(map(factorial, split))


def _splits(total: int, room: _Counts) -> Iterator[_Counts]:
    if len(room) == 1:
        yield from [(total,)] if total <= room[0] else []
        return
    for first in range(min(total, room[0]) + 1):
        for rest in _splits(total - first, room[1:]):
            yield first, *rest


def _alike(count: int, sets: Sequence[int]) -> list[list[int]]:
    """The numbers below `count`, grouped by which of the sets hold them."""
    groups: dict[_Counts, list[int]] = {}
    for member in range(count):
        groups.setdefault(tuple(bits >> member & 1 for bits in sets), []).append(member)
    return list(groups.values())


class Dealer:
    def __init__(self, limits: Limits, most_steps: int = MOST_STEPS) -> None:
        self._most_steps = most_steps
        self._limits = [(seats, cards, allowed) for (seats, cards), allowed in limits.items()]
        # Seats that no limit tells apart share one pool of cards until the end.
        self._pools = _alike(4, [seats for seats, _ in limits])
        self._room = tuple(13 * len(pool) for pool in self._pools)
        groups = _alike(52, [cards for _, cards in limits])
        # Cards without limits go last, where the room that is left decides their split.
        self._groups = sorted(groups, key=lambda group: not any(cards >> group[0] & 1 for _, cards in limits))
        self._steps = 0
        self._options = cache(self._find_options)
        self._finishes = cache(self._count_finishes)
        self._choices = cache(self._weigh_choices)
        self._start = (0,) * len(limits)
        self.count = self._finishes(0, self._room, self._start) * prod(
            _ways((13,) * len(pool)) for pool in self._pools
        )

    def _find_options(self, step: int, held: _Counts) -> list[tuple[_Counts, int, _Counts]]:
        """Each split of a group that leaves every limit within reach, its ways, and the counts after it."""
        group, later = self._groups[step], sum(1 << c for rest in self._groups[step + 1 :] for c in rest)
        touched = [
            (
                number,
                [at for at, pool in enumerate(self._pools) if seats >> pool[0] & 1],
                allowed,
                cards & later,
            )
            for number, (seats, cards, allowed) in enumerate(self._limits)
            if cards >> group[0] & 1
        ]
        found = []
        for split in _splits(len(group), self._room):
            self._steps += 5
            after = list(held)
            for number, pools, allowed, to_come in touched:
                now = held[number] + sum(split[at] for at in pools)
                if not allowed >> now & (2 << to_come.bit_count()) - 1:
                    break
                after[number] = now if to_come else 0  # a limit that is settled needs no memory
            else:
                found.append((split, _ways(split), tuple(after)))
        return found

    def _moves(
        self, step: int, room: _Counts, held: _Counts
    ) -> Iterator[tuple[_Counts, _Counts, _Counts, int]]:
        options = self._options(step, held)
        if step == len(self._groups) - 1:
            yield from ((split, room, after, ways) for split, ways, after in options if split == room)
            return
        for split, ways, after in options:
            left = tuple(map(sub, room, split))
            if min(left) >= 0 and (finishes := self._finishes(step + 1, left, after)):
                yield split, left, after, ways * finishes

    def _count_finishes(self, step: int, room: _Counts, held: _Counts) -> int:
        self._steps += len(self._options(step, held))
        if self._steps > self._most_steps:
            raise too_intricate()
        return sum(move[3] for move in self._moves(step, room, held))

    def _weigh_choices(
        self, step: int, room: _Counts, held: _Counts
    ) -> tuple[list[tuple[_Counts, _Counts, _Counts, int]], list[int]]:
        moves = list(self._moves(step, room, held))
        return moves, list(accumulate((move[3] for move in moves), add))

    def draw(self, draw: Callable[[], float]) -> list[list[Card]]:
        """Four hands, from North. `draw` gives random numbers from 0 to 1."""
        pooled: list[list[int]] = [[] for _ in self._pools]
        room, held = self._room, self._start
        for step, group in enumerate(self._groups):
            moves, weights = self._choices(step, room, held)
            split, room, held, _ = moves[pick(weights, draw)]
            cards = sorted(group, key=lambda _: draw())
            for pool, size in zip(pooled, split, strict=True):
                pool += [cards.pop() for _ in range(size)]
        hands: list[list[Card]] = [[], [], [], []]
        for seats, cards in zip(self._pools, pooled, strict=True):
            cards.sort(key=lambda _: draw())
            for place, seat in enumerate(seats):
                hands[seat] = [PACK[index] for index in cards[place :: len(seats)]]
        return hands
