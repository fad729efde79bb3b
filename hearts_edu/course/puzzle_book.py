"""The course's puzzles, listed without setting any up, since replaying every deal would hold up the page."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from hearts_edu.course.kinds import Exercise
from hearts_edu.course.lesson_file import PUZZLES, find, read_text
from hearts_edu.course.rating import RatingScale

FILE = find(PUZZLES)
RATINGS = FILE.with_name("puzzle-ratings.json")
HEAD = "# Written by the commands in training/.\nformat: 2\ntitle: Practice\nexercises:\n"


@dataclass(frozen=True)
class Listing:
    """What a puzzle is chosen by, and how to set it up."""

    name: str
    kind: str
    theme: str
    difficulty: str
    read: Callable[[], Exercise]

    @classmethod
    def of(cls, puzzle: Exercise) -> Listing:
        return cls(puzzle.name, puzzle.kind, puzzle.theme, puzzle.difficulty, lambda: puzzle)


def entries() -> dict[str, str]:
    """Each puzzle's lines in the file, by its name. Only a program writes it, so its layout is fixed."""
    found = re.finditer(r"^  (\w+):(?:\n    .*)+", FILE.read_text(encoding="utf-8"), re.MULTILINE)
    return {entry[1]: entry[0] for entry in found}


def tag_in(entry: str, tag: str) -> str:
    found = re.search(f'\n    {tag}: "?([^"\n]*)', entry)
    return found[1] if found else ""


def read_entry(entry: str) -> Exercise:
    (puzzle,) = read_text(HEAD + entry, FILE.name).exercises.values()
    return puzzle


def listings() -> list[Listing]:
    def listing(name: str, entry: str) -> Listing:
        kind, theme, difficulty = (tag_in(entry, tag) for tag in ("kind", "theme", "difficulty"))
        return Listing(name, kind, theme, difficulty, partial(read_entry, entry))

    return [listing(name, entry) for name, entry in entries().items()]


def scale() -> RatingScale:
    stored = json.loads(RATINGS.read_text(encoding="utf-8"))
    return RatingScale({name: puzzle["rating"] for name, puzzle in stored["puzzles"].items()}, stored["bots"])
