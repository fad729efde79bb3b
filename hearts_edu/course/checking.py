"""For an author: whether an exercise is sound, all there is to know of it, and mending its answers."""

from __future__ import annotations

from pathlib import Path

from hearts_edu.course.fields import Field, Form, LessonError
from hearts_edu.course.goals import YOU
from hearts_edu.course.kinds import Choose, Exercise
from hearts_edu.course.lesson_file import Replay, read_text, text_of
from hearts_edu.course.mining import Candidate, describe
from hearts_edu.course.positions import write_position
from hearts_edu.rules import Deal
from hearts_edu.support.atomic import write_atomic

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
    position = describe(exercise.deal) if exercise.has_position else "It has no position."
    return "\n".join([position, *exercise.findings()])


def inspect_position(deal: Deal, measure: str | None = None, others: str = "selfish") -> str:
    """With an exercise to paste if South has a choice to make, and otherwise just the position's fields."""
    if YOU in deal.yet_to_pass or deal.view(YOU).legal_cards:
        candidate = Candidate(deal, measure, others)
        return f"{candidate}\n\n{candidate.yaml()}"
    return "\n".join([describe(deal), "", *(f"    {line}" for line in write_position(deal))])


def update(path: Path, exercise: Choose, encoding: str | None = None) -> Choose:
    """Replace the exercise's `answer:` and `close:`, save as UTF-8, and return it as it then reads."""
    text = text_of(path, encoding)
    entry = Form(Field.parse(text, path.name)).named("exercises")[exercise.name]
    fields = Form(entry)
    if entry.node.flow_style:
        raise entry.fault("it is written in braces, so its answers must be changed by hand.")
    lines = text.split("\n")
    fresh = Candidate(exercise.deal, exercise.measure, exercise.others).answer_lines()
    indent = " " * entry.node.start_mark.column
    old = [fields[name] for name in ("answer", "close") if name in fields]
    for field in sorted(old, key=lambda field: -field.line):
        end = field.items()[-1].node.end_mark
        kept = [indent + line for line in fresh] if field is fields["answer"] else []
        lines[field.line - 1 : end.line + bool(end.column)] = kept
    try:
        updated = read_text("\n".join(lines), path.name).exercises[exercise.name]
    except LessonError:
        raise entry.fault("its answers must be changed by hand. `exercises show` prints them.") from None
    write_atomic(path, "\n".join(lines))
    assert isinstance(updated, Choose)
    return updated
