"""Every practice puzzle is sound. In a file of its own, so that it can run beside the lessons' check."""

import pytest

from hearts_edu.coach.themes import THEMES
from hearts_edu.course.checking import faults
from hearts_edu.course.kinds import DIFFICULTIES
from hearts_edu.course.lesson_file import read_lesson


@pytest.fixture(scope="module")
def puzzles():
    return list(read_lesson("puzzles").exercises.values())


def test_there_are_at_least_120_different_puzzles_each_with_a_theme_and_a_level(puzzles):
    assert len({(puzzle.deal.pbn, puzzle.deal.played) for puzzle in puzzles}) == len(puzzles) >= 120
    assert {puzzle.theme for puzzle in puzzles} <= {theme.lower() for theme in THEMES}
    assert {puzzle.difficulty for puzzle in puzzles} == set(DIFFICULTIES)


@pytest.mark.parametrize("level", DIFFICULTIES)
def test_every_puzzle_is_sound(puzzles, level):
    assert [fault for puzzle in puzzles if puzzle.difficulty == level for fault in faults(puzzle)] == []
