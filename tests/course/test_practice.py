"""Which puzzle comes next, and when a missed one comes back."""

from dataclasses import replace

import pytest

from hearts_edu.course import LessonError, practice
from hearts_edu.course.progress import SOLVED, Progress, Store
from hearts_edu.course.puzzles import Practice, next_puzzle
from tests.course.sample import FILE, answer, exercise, said

DUCK = exercise("duck")


def made(*tags):
    """The same position as several puzzles, each named for its theme, level and place."""
    return [
        replace(DUCK, name=f"{theme}-{level}-{number}", theme=theme, difficulty=level)
        for number, (theme, level) in enumerate(tags)
    ]


MANY = made(*[("ducking", "easy")] * 20)
MIXED = made(("the queen", "easy"), ("ducking", "hard"), ("ducking", "easy"))


def solve(session):
    name = session.puzzle.name
    session.flow.play("6S")
    session.flow.press("Next puzzle")
    return name


def test_a_missed_puzzle_returns_after_three_others_and_again_after_twelve():
    session = Practice(MANY, Store())
    session.flow.play("AS")
    session.flow.press("Try again")
    names = [solve(session) for _ in range(22)]
    assert [turn for turn, name in enumerate(names) if name == names[0]] == [0, 4, 17]
    assert len(set(names)) == 20
    assert session.flow.panels["tally"].text == "**20 of 20** solved in every theme, every level."


def test_a_puzzle_that_needed_a_hint_comes_back_in_a_later_sitting():
    session = Practice(MANY, Store())
    session.flow.press("Hint")
    first, *_ = (solve(session) for _ in range(4))
    later = Practice(MANY, Store())
    assert later.puzzle.name == first
    assert later.flow.panels["exercise"].title == "Easy puzzle, back for another try"


def test_new_puzzles_follow_the_course_but_lessons_that_were_begun_come_first():
    assert next_puzzle(MIXED, Progress()).name == "ducking-easy-2"
    assert next_puzzle(MIXED, Progress().with_result("04-the-queen", "x", SOLVED)).name == "the queen-easy-0"


def test_skipping_goes_through_every_puzzle_and_records_nothing():
    session, names = Practice(MIXED, Store()), []
    for _ in range(4):
        names.append(session.puzzle.name)
        session.flow.press("Skip")
    assert names == ["ducking-easy-2", "ducking-hard-1", "the queen-easy-0", "ducking-easy-2"]
    assert Store().read() == Progress()


def test_theme_and_level_narrow_the_puzzles_and_offer_only_choices_that_have_some():
    session = Practice(MIXED, Store())
    flow = session.flow
    flow.press("Level")
    flow.press("Hard")
    flow.press("Theme")
    assert [button.label for button in flow.panels["choices"].buttons] == ["Every theme", "Ducking"]
    flow.press("Ducking")
    assert [solve(session), solve(session)] == ["ducking-hard-1"] * 2


def test_the_theme_is_told_only_after_the_answer():
    flow = Practice(MIXED, Store()).flow
    assert "ducking" not in said(flow)
    flow.play("6S")
    assert "Theme: **ducking**, from lesson 3." in said(flow)


def test_what_a_notebook_stores_of_practice_does_not_depend_on_progress():
    before = practice()
    first = before.practice.puzzle
    answer(before.flow, first)
    after = practice()
    assert after.practice.puzzle.name != first.name
    assert (repr(after), after.fallback()) == (repr(before), before.fallback())


def test_a_teachers_file_can_be_practised_with_or_without_themes():
    session = practice(FILE).practice
    for _ in range(5):
        answer(session.flow, session.puzzle)
        session.flow.press("Next puzzle")
    assert session.flow.panels["tally"].text.startswith("**5 of 5** solved")
    assert "lesson-1/duck" in Store().read().puzzles


def test_a_file_with_no_exercises_is_refused(tmp_path):
    (tmp_path / "club.yaml").write_text("title: Club night")
    with pytest.raises(LessonError, match="club has no exercises"):
        practice(tmp_path / "club.yaml")
