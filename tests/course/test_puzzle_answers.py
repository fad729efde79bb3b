"""The practice puzzles. A seeded sample is checked here, and all by `hearts-edu exercises check puzzles`."""

import random
import re
from collections import Counter

import pytest

from hearts_edu.coach.themes import THEMES
from hearts_edu.course import puzzle_book
from hearts_edu.course.checking import faults
from hearts_edu.course.kinds import DIFFICULTIES
from hearts_edu.course.lesson_file import read_lesson
from hearts_edu.records import share_code
from hearts_edu.rules import cards
from hearts_edu.rules.chance import derive_seed
from tests.course.sample import STORED

SAMPLE = {"card": 24, "pass": 3, "goal": 12}


@pytest.fixture(scope="module")
def puzzles():
    return list(read_lesson("puzzles").exercises.values())


def test_there_are_enough_different_puzzles_each_with_a_theme_and_a_level(puzzles):
    assert len({(puzzle.deal.pbn, puzzle.deal.played) for puzzle in puzzles}) == len(puzzles) >= 400
    kinds = Counter(puzzle.kind for puzzle in puzzles)
    assert kinds["goal"] >= 100
    assert kinds["pass"] >= 60
    assert {puzzle.theme for puzzle in puzzles} <= set(THEMES)
    assert {puzzle.difficulty for puzzle in puzzles} == set(DIFFICULTIES)


def test_each_released_puzzle_keeps_its_name_and_its_position(puzzles):
    released = (STORED / "puzzle-names-1.txt").read_text(encoding="utf-8").split()
    named = {puzzle.name: f"p{derive_seed(share_code(puzzle.deal)) % 16**6:06x}" for puzzle in puzzles}
    assert [named[name] for name in released] == released


def test_the_quick_listing_agrees_with_the_reader_of_lessons(puzzles):
    def tags(each):
        return each.name, each.kind, each.theme, each.difficulty

    listings = puzzle_book.listings()
    assert list(map(tags, listings)) == list(map(tags, puzzles))
    assert (listings[-1].read().deal, listings[-1].read().why) == (puzzles[-1].deal, puzzles[-1].why)


def test_every_puzzle_is_rated_and_the_levels_and_the_bots_are_in_order(puzzles):
    scale = puzzle_book.scale()
    assert set(scale.puzzles) == {puzzle.name for puzzle in puzzles}
    levels = [puzzle.difficulty for puzzle in sorted(puzzles, key=lambda each: scale.puzzles[each.name])]
    assert levels == sorted(levels, key=DIFFICULTIES.index)
    assert sorted(scale.bots, key=scale.bots.get) == ["random", "beginner", "steady", "strong", "expert"]


@pytest.mark.parametrize("kind", SAMPLE)
def test_a_sample_of_the_puzzles_is_sound(puzzles, kind):
    sample = random.Random(0).sample([puzzle for puzzle in puzzles if puzzle.kind == kind], SAMPLE[kind])
    assert [fault for puzzle in sample for fault in faults(puzzle)] == []


def named(text):
    return set(cards(" ".join(re.findall(r"\w+[♣♦♥♠]", text))))


def test_every_ending_is_proved_and_its_hints_name_the_cards_that_work_and_one_that_fails(puzzles):
    for puzzle in [each for each in puzzles if each.kind == "goal"]:
        forcing, (warning, _, start) = set(puzzle.defence.forcing_cards(puzzle.deal)), puzzle.hints
        assert len(puzzle.view.hand) >= 3
        assert named(start.split(".")[0]) == forcing != set(), puzzle.name
        assert named(warning.split(".")[0]) & set(puzzle.view.legal_cards) - forcing, puzzle.name


def test_a_pass_explains_its_first_answer_and_never_says_to_keep_what_an_answer_gives_away(puzzles):
    for puzzle in [each for each in puzzles if each.kind == "pass"]:
        assert named(re.search(r"Pass the .*?(:| to )", puzzle.why)[0]) == set(puzzle.answers[0]), puzzle.name
        for kept in re.findall(r"Keep the [^,:]*", puzzle.why):
            assert not any(named(kept) & set(answer) for answer in puzzle.answers), puzzle.name
