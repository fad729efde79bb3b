"""The course's puzzles, listed without setting any up, since replaying every deal would hold up the page."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from hearts_edu.course.fields import Field, Form
from hearts_edu.course.kinds import Exercise
from hearts_edu.course.lesson_file import PUZZLES, find, read_text

FILE = find(PUZZLES)
RATINGS = FILE.with_name("puzzle-ratings.json")
HEAD = "# Written by training/mine_puzzles.py.\nformat: 2\ntitle: Practice\nexercises:\n"


@dataclass(frozen=True)
class Listing:
    """What a puzzle is chosen by. Only the course's own have a `rating`."""

    name: str
    kind: str
    theme: str
    difficulty: str
    rating: int | None
    read: Callable[[], Exercise]

    @classmethod
    def of(cls, puzzle: Exercise) -> Listing:
        return cls(puzzle.name, puzzle.kind, puzzle.theme, puzzle.difficulty, None, lambda: puzzle)


def entries() -> dict[str, str]:
    """Each puzzle's lines in the file, by its name."""
    found = re.finditer(r"^  (\w+):(?:\n    .*)+", FILE.read_text(encoding="utf-8"), re.MULTILINE)
    return {entry[1]: entry[0] for entry in found}


def read_entry(text: str) -> Exercise:
    (puzzle,) = read_text(HEAD + text, FILE.name).exercises.values()
    return puzzle


def ratings() -> dict[str, int]:
    stored = json.loads(RATINGS.read_text(encoding="utf-8"))
    return {name: puzzle["rating"] for name, puzzle in stored["puzzles"].items()}


def listings() -> list[Listing]:
    texts, rated = entries(), ratings()
    fields = Form(Field.parse(FILE.read_text(encoding="utf-8"), FILE.name)).named("exercises")

    def listing(name: str, form: Form) -> Listing:
        kind, theme, difficulty = (form.get(tag, str.lower, "") for tag in ("kind", "theme", "difficulty"))
        return Listing(name, kind, theme, difficulty, rated.get(name), partial(read_entry, texts[name]))

    return [listing(name, Form(field)) for name, field in fields.items()]
