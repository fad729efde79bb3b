"""Which puzzle comes next, and when a missed one comes back."""

from dataclasses import replace

import pytest

from hearts_edu.course import LessonError, practice
from hearts_edu.course.progress import MISSED, SOLVED, Progress, Store
from hearts_edu.course.puzzle_book import Listing
from hearts_edu.course.puzzle_order import next_puzzle
from hearts_edu.course.puzzles import Practice
from hearts_edu.course.route import PLACEMENT
from hearts_edu.history.entries import Grading, KeptDeal, OwnPuzzle
from hearts_edu.history.store import HistoryStore
from hearts_edu.players import play_out
from hearts_edu.records import share_code
from hearts_edu.rules import Deal
from tests.course.sample import FILE, answer, exercise, said

DUCK = exercise("duck")


def made(*tags):
    """The same position as several puzzles, each named for its theme, level and place."""
    return [
        Listing.of(replace(DUCK, name=f"{theme}-{level}-{number}", theme=theme, difficulty=level))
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


def test_a_lesson_that_the_placement_quiz_lets_the_learner_skip_counts_as_begun():
    def first_after(result):
        return next_puzzle(MIXED, Progress().with_result(PLACEMENT, "04-the-queen", result)).name

    assert (first_after(SOLVED), first_after(MISSED)) == ("the queen-easy-0", "ducking-easy-2")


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


def served(table, count):
    """The next puzzles, each solved."""
    for _ in range(count):
        yield table.practice.puzzle
        answer(table.flow, table.practice.puzzle)
        table.flow.press("Next puzzle")


def tally(table):
    return table.flow.panels["tally"].text


def test_a_theme_can_be_asked_for_in_code_or_in_the_address(monkeypatch):
    assert {puzzle.theme for puzzle in served(practice(theme=" The  Queen"), 3)} == {"the queen"}
    monkeypatch.setenv("QUERY_STRING", "token=1&theme=exit%20cards")
    assert {puzzle.theme for puzzle in served(practice(), 3)} == {"exit cards"}
    assert practice(theme="ducking").practice.puzzle.theme == "ducking"


def test_an_unknown_theme_is_an_error_in_code_and_a_remark_in_a_link(monkeypatch):
    with pytest.raises(LessonError, match=r"The theme .*quen.* isn't known here\. Use .*the queen"):
        practice(theme="quen")
    monkeypatch.setenv("QUERY_STRING", "theme=quen")
    assert tally(practice()).startswith("This link asks for a theme or a kind that there isn't")


def test_a_dark_page_is_not_taken_to_ask_for_a_theme_of_puzzles(monkeypatch):
    monkeypatch.setenv("QUERY_STRING", "theme=dark&kind=passes")
    table = practice()
    assert tally(table).startswith("Your rating") and table.practice.puzzle.kind == "pass"


def test_a_theme_with_no_puzzles_is_owned_up_to():
    assert tally(practice(FILE, theme="lowman")).startswith("There are no puzzles for “lowman” yet")


def test_a_kind_can_be_chosen_on_the_page():
    table = practice()
    table.flow.press("Kind")
    assert "My mistakes" not in [button.label for button in table.flow.buttons]
    table.flow.press("Passes")
    assert {puzzle.kind for puzzle in served(table, 3)} == {"pass"}
    assert "solved in passes, every theme" in tally(table)


def keep_mistakes(count):
    """As My games would keep them. In each, the 6♠ was right."""
    mistake = OwnPuzzle(
        2, share_code(DUCK.deal), "AS", "6S", "", "setback", "steady", "ducking", "Duck.", "Why."
    )
    deals = [KeptDeal.of(play_out(Deal.random(seed), "beginner"), "S", seed + 1) for seed in range(count)]
    graded = [replace(deal, grading=Grading(1, 1, 0.0, (), (mistake,))) for deal in deals]
    HistoryStore().add(lambda history: history.with_deals(graded))


def test_every_third_puzzle_is_ones_own_mistake_while_any_is_left():
    keep_mistakes(2)
    table = practice()
    assert table.flow.panels["exercise"].title == "Your own mistake"
    assert "2 mistakes from your own games" in tally(table)
    assert [turn for turn, each in enumerate(served(table, 8)) if each.name.startswith("mine/")] == [0, 3]
    assert "your own games" not in tally(table)


def test_ones_own_mistake_comes_back_until_it_is_solved_and_leaves_the_rating_alone():
    keep_mistakes(1)
    table = practice()
    name, rating = table.practice.puzzle.name, tally(table).splitlines()[0]
    table.flow.play("AS")
    assert tally(table).splitlines()[0] == rating
    table.flow.press("Try again")
    assert [turn for turn, each in enumerate(served(table, 20)) if each.name == name] == [0, 4, 17]


def test_skipping_ones_own_mistake_leads_to_another_kind():
    keep_mistakes(2)
    table = practice()
    table.flow.press("Skip")
    assert not table.practice.puzzle.name.startswith("mine/")


def test_mistakes_that_were_asked_for_are_served_once_the_browser_brings_them():
    table = practice(kind="my mistakes")
    assert "no puzzles for “my mistakes” yet" in tally(table)
    keep_mistakes(1)
    table.history_synced(HistoryStore().read())
    assert table.practice.puzzle.name.startswith("mine/")
    assert "**0 of 1** solved in my mistakes" in tally(table)
