"""Which puzzle comes next."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from math import inf

from hearts_edu.coach.themes import THEMES
from hearts_edu.course.kinds import DIFFICULTIES
from hearts_edu.course.own_puzzles import PREFIX
from hearts_edu.course.progress import Progress
from hearts_edu.course.puzzle_book import Listing
from hearts_edu.course.rating import RatingScale
from hearts_edu.course.route import skippable
from hearts_edu.rules.chance import derive_seed

_KINDS = {"card": "single cards", "pass": "passes", "goal": "endings"}
MINE = "my mistakes"
CHOICES = {"theme": tuple(THEMES), "kind": (*_KINDS.values(), MINE), "level": DIFFICULTIES}
_OWN_EVERY = 3  # turns
# Aim a little under the learner's rating, where they solve about 6 in 10. All within a band are as near.
_UNDER, _BAND = 70, 150


def is_own(name: str) -> bool:
    return name.startswith(PREFIX)


def lesson_of(puzzle: Listing) -> str:
    return THEMES[puzzle.theme].lesson if puzzle.theme else ""


@dataclass(frozen=True)
class Focus:
    """What the learner has chosen to practise. Each is one of its `CHOICES`, or empty for all."""

    theme: str = ""
    kind: str = ""
    level: str = ""

    def admits(self, puzzle: Listing) -> bool:
        is_kind = is_own(puzzle.name) if self.kind == MINE else self.kind in ("", _KINDS.get(puzzle.kind))
        return is_kind and self.theme in ("", puzzle.theme) and self.level in ("", puzzle.difficulty)

    def __str__(self) -> str:
        return ", ".join(filter(None, [self.kind, self.theme or "every theme", self.level or "every level"]))


def next_puzzle(
    puzzles: Sequence[Listing],
    progress: Progress,
    skipped: Collection[str] = (),
    scale: RatingScale | None = None,
) -> Listing:
    """A missed puzzle that is due; else a new one; else one that will be due; else the longest unseen.

    Every third new one is the learner's own mistake, while any is left. The rest are near their rating,
    first from lessons that they have begun or may skip. Without ratings they follow the course, easy first.
    """
    ratings = scale.puzzles if scale else {}
    aim = scale.learner(progress).value - _UNDER if scale else 0
    begun = {*progress.lessons, *skippable(progress)}
    own_turns = [each.turn for name, each in progress.puzzles.items() if is_own(name)]
    # Skipping records nothing, so without this it would go through all of their own before any other.
    is_owns_turn = not any(map(is_own, skipped)) and all(
        progress.turn + 1 - turn >= _OWN_EVERY for turn in own_turns
    )

    def order(puzzle: Listing) -> tuple[object, ...]:
        if tried := progress.puzzles.get(puzzle.name):
            if tried.owed:
                return 0 if tried.due <= progress.turn else 4, tried.due
            return 5, tried.turn
        if is_own(puzzle.name):
            return (1 if is_owns_turn else 3,)  # a tie goes to the first, which is the newest
        lesson, shuffled = lesson_of(puzzle), derive_seed(puzzle.name)
        unbegun = "" if lesson in begun else lesson
        if puzzle.name in ratings:
            return 2, abs(ratings[puzzle.name] - aim) // _BAND, bool(unbegun), shuffled
        return 2, inf, unbegun, DIFFICULTIES.index(puzzle.difficulty or "medium"), shuffled

    return min([puzzle for puzzle in puzzles if puzzle.name not in skipped] or puzzles, key=order)
