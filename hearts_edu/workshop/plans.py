"""What is taught, and when: the ready plans, and a timetable for the leader's own choices."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from hearts_edu.rules import SEATS, Rules, Seat
from hearts_edu.rules.words import listed
from hearts_edu.workshop.bank import Lesson, Topic, topic
from hearts_edu.workshop.design import Workshop

_FILE = Path(__file__).parent / "data" / "plans.yaml"
_DEALS_A_DEBRIEF = 3
_TITLES = {
    "join": "Welcome and joining",
    "people": "Lowman at tables of people",
    "rest": "Break",
    "close": "Close",
}


@dataclass(frozen=True)
class Step:
    start: int  # minutes from the beginning
    minutes: int
    kind: str  # "join", "teach", "play", "debrief", "people" (they play each other), "rest" or "close"
    about: tuple[Any, ...]  # the lesson that is taught, or the deals that are played or debriefed

    @property
    def title(self) -> str:
        if self.kind == "teach":
            return topic(self.about[0]).title
        if self.about:
            return f"{self.kind.capitalize()} deal{'s' if len(self.about) > 1 else ''} {listed(self.about)}"
        return _TITLES[self.kind]


@dataclass(frozen=True)
class Plan:
    title: str
    audience: str
    goal: str  # follows "By the end, they can". Empty, like the audience, for the leader's own lessons.
    steps: tuple[Step, ...]

    @property
    def minutes(self) -> int:
        return sum(step.minutes for step in self.steps)

    @property
    def stops(self) -> list[int]:
        """The deals after which learners wait for the leader."""
        return [step.about[-1] for step in self.steps if step.kind == "play"]

    @property
    def topics(self) -> list[Topic]:
        return [topic(step.about[0]) for step in self.steps if step.kind == "teach"]


@cache
def _plans() -> Any:
    return yaml.safe_load(_FILE.read_bytes())


def plan_of(workshop: Workshop) -> Plan:
    """
    >>> [plan_of(Workshop(1, name)).minutes for name in ("intro", "moon", "lowman")]
    [45, 90, 240]
    """
    ready = _plans()[workshop.plan]
    rows, words = ready["steps"], (ready["title"], ready["audience"], ready["goal"])
    if workshop.lessons:
        titles = [topic(lesson).title for lesson in workshop.lessons]
        words = (" · ".join(titles) if len(titles) <= 3 else "A Hearts workshop", "", "")
    if workshop.lessons or workshop.own_deals:
        lessons = workshop.lessons or tuple(row[2] for row in rows if row[1] == "teach")
        rows = list(_own_rows(workshop, lessons))
    steps, start = [], 0
    for minutes, kind, *about in rows:
        steps.append(Step(start, minutes, kind, tuple(about)))
        start += minutes
    return Plan(*words, tuple(steps))


def late_totals(rules: Rules) -> dict[Seat, int]:
    """Where a table of people joins a game: low is clearly ahead, and a few deals will end it."""
    return {seat: total * rules.target // 100 for seat, total in zip(SEATS, (46, 67, 58, 63), strict=True)}


def _own_rows(workshop: Workshop, lessons: tuple[Lesson, ...]) -> Iterator[list[Any]]:
    yield [10, "join"]
    if workshop.own_deals:
        yield from ([8, "teach", lesson] for lesson in lessons)
    for first in range(0, len(workshop.deals), _DEALS_A_DEBRIEF):
        deals = workshop.deals[first : first + _DEALS_A_DEBRIEF]
        if first:
            yield [10, "rest"]
        for each in deals:
            if each.lesson:
                yield [8, "teach", each.lesson]
            yield [8, "play", each.number]
        yield [3 + 4 * len(deals), "debrief", *(each.number for each in deals)]
    yield [3, "close"]
