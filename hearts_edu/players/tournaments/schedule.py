"""Who sits with whom. Every player holds each hand of each deal exactly once."""

from __future__ import annotations

import random
from collections import Counter
from math import ceil
from typing import NamedTuple

from hearts_edu.rules.chance import derive_seed, shuffled

# A section's processes are all alive at once, so this bounds the memory however many take part.
BIGGEST_SECTION = 8
# Starting a process costs about as much as playing this many deals.
_FEWEST_DEALS = 25
_DEALS_A_GAME = 10
_MOST_REGROUPINGS = 12
_SWAPS_TRIED = 50  # for each player


class Section(NamedTuple):
    """Four to eight players, who play some of the deals among themselves."""

    numbers: range
    players: tuple[int, ...]

    def tables(self, seed: int | str, number: int) -> list[list[int]]:
        """The players stand in a new circle for each deal, and each four neighbours play it, from North."""
        circle = shuffled(self.players, derive_seed("circle", seed, number, self.players))
        return [(circle * 2)[first : first + 4] for first in range(len(circle))]


def sections(players: int, count: int, seed: int | str, are_games: bool = False) -> list[Section]:
    groups = ceil(players / BIGGEST_SECTION)
    # Several sections must be regrouped, or nothing would link one to another.
    stages = max(ceil(count * (_DEALS_A_GAME if are_games else 1) / _FEWEST_DEALS), 3 if groups > 1 else 1)
    stages = min(stages, count, _MOST_REGROUPINGS)
    met: list[Counter[int]] = [Counter() for _ in range(players)]
    found = []
    for stage in range(stages):
        numbers = range(stage * count // stages, (stage + 1) * count // stages)
        for group in _regrouped(groups, met, derive_seed("stage", seed, stage)):
            found.append(Section(numbers, tuple(sorted(group))))
            for player in group:
                met[player].update(group)
    return found


def _regrouped(count: int, met: list[Counter[int]], seed: int) -> list[list[int]]:
    """Groups drawn by lot, and then improved by swaps that part players who have often met."""
    order, draw = shuffled(range(len(met)), seed), random.Random(seed).random
    groups = [order[first::count] for first in range(count)]

    def staleness(player: int, group: list[int]) -> int:
        return sum([met[player].get(other, 0) for other in group])

    for _ in range(_SWAPS_TRIED * len(met)):
        here, there = groups[int(draw() * count)], groups[int(draw() * count)]
        if here is not there:
            one, other = here.pop(int(draw() * len(here))), there.pop(int(draw() * len(there)))
            if staleness(one, there) + staleness(other, here) < staleness(one, here) + staleness(
                other, there
            ):
                one, other = other, one
            here.append(one)
            there.append(other)
    return groups
