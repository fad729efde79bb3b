"""The placement quiz, and what the map makes of it."""

import re

import pytest

from hearts_edu.classroom import gradebook
from hearts_edu.course import course_map, placement_quiz
from hearts_edu.course.answer_key import losses
from hearts_edu.course.checking import faults
from hearts_edu.course.placement import DONT_KNOW, questions
from hearts_edu.course.progress import Progress, Store
from hearts_edu.course.route import next_lesson, skippable
from hearts_edu.records.text import read_cards
from hearts_edu.rules import sort_hand
from hearts_edu.support.syllabus import lesson_names
from tests.course.sample import STORED, said

QUESTIONS, NAMES = questions(), lesson_names()


def take(flow, wrong=(), unknown=()):
    """Answer the questions with these numbers so, and the rest rightly. Returns the lessons linked to."""
    for number, question in enumerate(QUESTIONS, 1):
        miss = next(option for option in question.options if option != question.answer)
        flow.press(miss if number in wrong else DONT_KNOW if number in unknown else question.answer)
        assert question.why in said(flow)
        (onward,) = flow.buttons
        flow.press(onward.label)
        if onward.label == "See where to start":
            break
    (panel,) = flow.panels.values()
    return [int(number) for number in re.findall(r'href="../lessons/(\d+)-', panel.html)]


def states():
    return re.findall('<li data-state="(.*?)"', course_map().markup)


def test_there_is_a_sound_question_on_each_of_the_first_ten_lessons():
    assert [question.name for question in QUESTIONS] == NAMES[:10]
    assert [fault for question in QUESTIONS for fault in faults(question)] == []


@pytest.mark.parametrize("name", ["04-the-queen", "05-passing", "09-lowman", "10-lowman-tactics"])
def test_the_engine_finds_every_other_option_worse_than_the_answer(name):
    (question,) = [each for each in QUESTIONS if each.name == name]
    found = {sort_hand(choice): loss for choice, loss in losses(question.view, samples=2048).items()}
    by_option = {option: found[sort_hand(read_cards(option))] for option in question.options}
    best = by_option.pop(question.answer)
    assert all(loss.least > best.most for loss in by_option.values()), (best, by_option)


@pytest.mark.parametrize(
    ("wrong", "unknown", "linked"),
    [
        ((), (), [12]),
        ((3,), (), [3, 12]),
        ((3,), (10,), [3, 10]),
        ((), (9, 10), [9]),
        ((2,), (5, 6), [2, 5]),
        ((1, 2), (3,), [1]),
    ],
)
def test_the_quiz_links_to_each_lesson_missed_and_then_to_where_the_rest_begin(wrong, unknown, linked):
    found = take(placement_quiz().flow, wrong, unknown)
    assert found == linked


def test_three_misses_end_it_early():
    flow = placement_quiz().flow
    take(flow, unknown=(2, 3, 4))
    assert "You got 1 of 4 right. That is enough to tell." in said(flow)


def test_the_map_follows_the_latest_quiz_and_counts_no_lesson_as_complete():
    flow = placement_quiz().flow
    assert 'href="placement.ipynb"' in course_map().markup
    take(flow, wrong=(3,))
    assert states()[:4] == ["skip", "skip", "next", "skip"]
    assert f"0 of {len(NAMES)} lessons complete" in course_map().markup
    flow.press("Take the quiz again")
    take(flow, wrong=(2, 4, 5))
    assert states()[:5] == ["skip", "next", "skip", "todo", "todo"]


def test_the_gradebook_does_not_count_the_quiz_as_a_lesson(tmp_path):
    take(placement_quiz().flow)
    (tmp_path / "code.txt").write_text(Store().read().to_code("Ann"))
    (row,) = gradebook(tmp_path / "code.txt").rows
    assert (row["Solved"], row["Lessons complete"]) == (0, 0)


def test_the_map_sets_the_advanced_lessons_apart():
    tiers = course_map().markup.split("Advanced tier")
    assert [re.findall(r"lessons/(.*?)\.ipynb", tier) for tier in tiers] == [NAMES[:11], NAMES[11:]]


def test_a_stored_placement_opens_whole():
    stored = Progress.from_json((STORED / "progress-1-placed.json").read_bytes())
    assert skippable(stored) == [name for name in NAMES[:11] if name != "03-ducking"]
    assert next_lesson(stored) == "03-ducking"
