"""Who sits with whom. Every player holds each hand of each deal exactly once."""

from __future__ import annotations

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
        for group in _regrouped(shuffled(range(players), derive_seed("stage", seed, stage)), groups, met):
            found.append(Section(numbers, tuple(sorted(group))))
            for player in group:
                met[player].update(group)
    return found


def _regrouped(waiting: list[int], count: int, met: list[Counter[int]]) -> list[list[int]]:
    """The groups take turns to pick the player whom their members have met least."""
    groups: list[list[int]] = [[] for _ in range(count)]
    meetings: list[Counter[int]] = [Counter() for _ in range(count)]
    for turn in range(len(waiting)):
        picked = min(waiting, key=meetings[turn % count].__getitem__)
        waiting.remove(picked)
        groups[turn % count].append(picked)
        meetings[turn % count].update({other: times**2 for other, times in met[picked].items()})
    return groups
