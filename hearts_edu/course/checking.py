"""For an author: whether an exercise is sound, and all that there is to know about it or a position."""

from __future__ import annotations

from hearts_edu.course.goals import YOU
from hearts_edu.course.kinds import Exercise
from hearts_edu.course.lesson_file import Replay
from hearts_edu.course.mining import Candidate, describe
from hearts_edu.course.positions import write_position
from hearts_edu.rules import Deal

_MOST_NAMED = 4


def faults(exercise: Exercise) -> list[str]:
    """What is wrong with an exercise, each with its place. Reading it has already shown it to be legal."""
    try:
        found = list(exercise.faults())
    except ValueError as error:
        found = [str(error)]
    if len(found) > _MOST_NAMED + 1:
        found[_MOST_NAMED:] = [f"and {len(found) - _MOST_NAMED} more like these."]
    return [f"{exercise.place}: {fault}" for fault in found]


def replay_faults(replay: Replay) -> list[str]:
    from hearts_edu.ui.figures import replay as draw

    try:
        draw(replay.deal, **replay.options)
    except ValueError as error:
        return [f"{replay.place}: {error}"]
    return []


def inspect(exercise: Exercise) -> str:
    return "\n".join([describe(exercise.deal), *exercise.findings()])


def inspect_position(deal: Deal, measure: str | None = None, others: str = "selfish") -> str:
    """With an exercise to paste if South has a choice to make, and otherwise just the position's fields."""
    if YOU in deal.yet_to_pass or deal.view(YOU).legal_cards:
        candidate = Candidate(deal, measure, others)
        return f"{candidate}\n\n{candidate.yaml()}"
    return "\n".join([describe(deal), "", *(f"    {line}" for line in write_position(deal))])
