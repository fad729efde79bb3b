"""Deals the hidden cards in a way that fits what one seat knows.

`odds[i, k]` weighs the i-th unseen card lying with the k-th other seat, and is 0 where it can't.
Counting the ways to finish from each point makes every draw exact, with none rejected.
"""

from __future__ import annotations

import numpy as np

from hearts_edu.engine.compiled import layout as at
from hearts_edu.engine.compiled.jit import Array, inner, uniform


@inner
def count_ways(odds: Array, sizes: Array, ways: Array) -> None:
    """`ways[i, a, b]` weighs the ways to deal cards i onward: a to the first seat, b to the second."""
    unseen = len(odds)
    ways[unseen, 0, 0] = 1.0
    for i in range(unseen - 1, -1, -1):
        for a in range(sizes[0] + 1):
            for b in range(sizes[1] + 1):
                rest = unseen - i - a - b
                if 0 <= rest <= sizes[2]:
                    total = odds[i, 0] * ways[i + 1, a - 1, b] if a else 0.0
                    total += odds[i, 1] * ways[i + 1, a, b - 1] if b else 0.0
                    total += odds[i, 2] * ways[i + 1, a, b] if rest else 0.0
                    ways[i, a, b] = total


@inner
def deal_hidden(
    board: Array, seat: int, unseen: Array, odds: Array, sizes: Array, ways: Array, stream: Array
) -> None:
    """Add the unseen cards to the hands of the three seats after `seat`."""
    a, b = sizes[0], sizes[1]
    for i in range(len(unseen)):
        first = odds[i, 0] * ways[i + 1, np.uint64(max(a - 1, 0)), np.uint64(b)] * (a > 0)
        second = first + odds[i, 1] * ways[i + 1, np.uint64(a), np.uint64(max(b - 1, 0))] * (b > 0)
        point = uniform(stream) * ways[i, np.uint64(a), np.uint64(b)]
        other = (point >= first) + (point >= second)
        board[at.HAND + ((seat + 1 + other) & 3)] |= 1 << unseen[i]
        a, b = a - (other == 0), b - (other == 1)
