"""Writing the engine's answers into a lesson's file, and leaving the rest of it as it was typed."""

from __future__ import annotations

from pathlib import Path

from hearts_edu.course.fields import Field, Form, LessonError
from hearts_edu.course.kinds import Choose
from hearts_edu.course.lesson_file import read_text, text_of
from hearts_edu.course.mining import Candidate
from hearts_edu.support.atomic import write_atomic


def update(path: Path, exercise: Choose) -> Choose:
    """Replace the exercise's `answer:` and `close:`, and return it as it then reads."""
    text = text_of(path)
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
