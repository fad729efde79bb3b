"""What the built-in bots lose for each deal, which marks the scale of a learner's skill."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from hearts_edu.history.entries import Grading

MARKS = Path(__file__).parent / "data" / "marks.json"
LEVELS = ("random", "beginner", "steady", "strong")  # worst first. The other bots are kinds of these


class BotMark(NamedTuple):
    deals: int
    lost: float
    margin: float
    parts: dict[str, float]
    themes: dict[str, float]


class SkillScale(NamedTuple):
    """Measured by `command`."""

    command: str
    versions: dict[str, int]
    apart: dict[str, int]  # the deals that it takes to tell each level from the one under it
    bots: dict[str, BotMark]

    @property
    def needed(self) -> int:
        """The deals before anything is said: enough for the levels that a learner passes through first."""
        return max(self.apart["beginner"], self.apart["steady"])


def lost_by_theme(gradings: Sequence[Grading]) -> dict[str, float]:
    """In points for each deal."""
    lost: dict[str, float] = defaultdict(float)
    for slip in (slip for grading in gradings for slip in grading.slips):
        lost[slip.theme] += slip.lost / len(gradings)
    return {theme: round(points, 2) for theme, points in sorted(lost.items())}


@cache
def scale() -> SkillScale:
    stored = json.loads(MARKS.read_text(encoding="utf-8"))
    return SkillScale(**stored | {"bots": {name: BotMark(**mark) for name, mark in stored["bots"].items()}})
