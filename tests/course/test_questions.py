"""Multiple choice, typed numbers, and guessing an expert's cards."""

import json
import re
from dataclasses import replace
from functools import reduce

import pytest

from hearts_edu.course.annotating import annotated, played_by_experts
from hearts_edu.course.checking import faults, inspect
from hearts_edu.course.fields import LessonError
from hearts_edu.course.kinds import ExerciseTable
from hearts_edu.course.lesson_file import read_text
from hearts_edu.course.progress import FIRST_TRY, MISSED, SHOWN, SOLVED
from hearts_edu.rules import Deal, cards
from hearts_edu.table import scene
from tests.course.sample import STORED, answer, choose, labels, said

TEXT = (STORED / "lesson-2-questions.yaml").read_text(encoding="utf-8")
NAMES = ("the-queen", "likeliest-holder", "all-the-points", "second-lead", "hold-a-stopper")


def exercise(name, old="", new=""):
    assert old in TEXT
    return read_text(TEXT.replace(old, new, 1), "quiz.yaml").exercises[name]


def put(name, old="", new=""):
    asked, results = exercise(name, old, new), []
    table = ExerciseTable(asked)
    table.put(asked, "", lambda result: results.append(result) or "")
    return table.flow, results


def guess(flow, *choices):
    """What is said after each."""
    told = []
    for choice in choices:
        choose(flow, choice.split())
        told.append(said(flow))
        flow.press(labels(flow)[0])
    return told


@pytest.mark.parametrize("name", NAMES)
def test_each_exercise_of_the_stored_file_can_be_solved(name):
    flow, results = put(name)
    json.dumps(scene(flow.session, flow))
    answer(flow, exercise(name))
    assert results == [FIRST_TRY]
    assert exercise(name).why in said(flow)


@pytest.mark.parametrize("name", NAMES[:4])
def test_the_cards_are_shown_only_where_there_is_a_position(name):
    flow, has_position = put(name)[0], name == "likeliest-holder"
    assert ("felt" not in flow.hidden) == bool(flow.view.hand) == has_position
    assert bool(flow.panels["exercise"].details) == has_position
    assert ("no position" not in inspect(exercise(name))) == has_position


def test_each_wrong_option_gets_its_own_words():
    flow, results = put("the-queen")
    flow.press("Nothing, unless hearts are broken")
    assert "whenever she is taken" in said(flow) and "13" not in said(flow)
    flow.press("Try again")
    flow.press("1 point")
    assert "what a heart costs" in said(flow)
    flow.press("Try again")
    flow.press("Show the answer")
    assert "The answer: 13 points." in said(flow)
    assert results == [MISSED, MISSED, SHOWN]


def test_the_likeliest_option_comes_with_the_exact_chances():
    flow, _ = put("likeliest-holder")
    flow.press("E or W")
    assert "North: **0%**\n\nE or W: **100%**" in said(flow)


@pytest.mark.parametrize(
    ("typed", "result", "words"),
    [
        ("67", FIRST_TRY, "Right: 67%"),
        ("3 in 4", FIRST_TRY, "you said 75%, and it is 67%"),
        ("0,59", FIRST_TRY, "you said 59%"),
        ("58.9", MISSED, "three each, on average"),
        ("76%", MISSED, "too high"),
    ],
)
def test_a_chance_counts_if_it_is_near_enough_and_is_said_back_as_it_was_read(typed, result, words):
    flow, results = put("second-lead")
    assert "8% either way" in flow.panels["exercise"].prompt
    flow.press("Check", typed)
    assert results == [result] and words in said(flow)
    assert not flow.panels["exercise"].prompt


def test_an_answer_that_cant_be_read_is_asked_for_again_and_is_no_miss():
    flow, results = put("second-lead")
    for typed in ("1", "", "**lots**", "2:1"):
        flow.press("Check", typed)
        assert "doesn't count as a try" in said(flow) and "**" not in said(flow)
    flow.press("Check", "2 to 1 on")
    assert results == [FIRST_TRY]


def test_a_foreseen_wrong_number_has_its_own_words():
    flow, results = put("all-the-points")
    for typed, words in (("13", "Count the queen"), ("52", "Only hearts"), ("25", "too low")):
        flow.press("Check", typed)
        assert words in said(flow)
        flow.press("Try again")
    flow.press("Check", "26 points")
    assert results[-1] == SOLVED


def test_whatever_is_guessed_the_deal_goes_on_as_it_was_played():
    flow, results = put("hold-a-stopper")
    assert "Guess 1 of 3" in said(flow) and "North has no spades" in said(flow)
    as_good, wrong, _ = guess(flow, "9D", "JH", "3S")
    assert "as good" in as_good and "played 10♦" in as_good and "1 out of 1" in as_good
    assert "Not J♥" in wrong and "so duck" in wrong and "It takes the queen" in wrong
    assert flow.deal == exercise("hold-a-stopper").whole
    assert "You scored 2 out of 3" in said(flow) and results == [FIRST_TRY]


def test_a_note_is_shown_once_its_card_has_been_played_and_only_then():
    flow, _ = put("hold-a-stopper")
    assert "gives the queen" not in said(flow)
    guess(flow, "TD")
    assert "East played Q♠" in said(flow) and "no spades" not in said(flow)


def test_a_low_score_is_a_miss_and_the_next_try_starts_from_nothing():
    flow, results = put("hold-a-stopper")
    assert "scores a half" in guess(flow, "2D", "3H", "AS")[0]
    assert "1½ out of 3" in said(flow) and "trick 3 and trick 8" in said(flow)
    flow.press("Try again")
    guess(flow, "TD", "3H", "6S")
    assert "3 out of 3" in said(flow) and results == [MISSED, SOLVED]


def test_after_a_low_score_every_choice_can_be_shown_with_its_reason():
    flow, results = put("hold-a-stopper")
    guess(flow, "2D", "JH", "AS")
    flow.press("Try again")
    flow.press("Show the answer")
    assert "Trick 5: 3♥.** The queen is in this trick" in said(flow) and results[-1] == SHOWN


def test_the_seats_of_an_annotated_deal_are_marked_as_the_experts_that_played_it():
    flow, _ = put("hold-a-stopper")
    assert flow.seating.labels == dict.fromkeys("NEW", "expert")


def test_the_pass_is_guessed_from_the_hand_as_dealt():
    flow, _ = put("hold-a-stopper", "    guesses:\n", "    guesses:\n      pass: Go void in clubs.\n")
    assert (flow.awaits, flow.view.hand.pbn) == ("pass", "A9643.93.T932.KQ")
    assert "Not that pass.** The expert passed" in guess(flow, "2D 3D 9D")[0]
    assert (flow.awaits, flow.deal.trick_number, flow.view.received.pbn) == ("play", 3, ".KJ.Q.")


def test_a_deal_is_annotated_with_only_the_choices_that_matter():
    later = cards("6C 8D KS 4S 7C 4H TS 3S 8C 5D 8S 3D")
    deal = played_by_experts(reduce(Deal.play, later, exercise("hold-a-stopper").whole))
    text = annotated(deal, tricks=range(11, 14))
    (made,) = read_text(f"format: 2\nexercises:\n{text}", "made.yaml").exercises.values()
    assert made.whole == deal and deal.is_over and faults(made) == []
    assert [each.deal.trick_number for each in made.guesses] == [11]


def test_a_forced_card_cant_be_guessed():
    rest = "6C 8D KS 4S 7C 4H TS 3S 8C 5D 8S 3D AC 4D 7S AS JD 2H 7D 2D"
    text = TEXT.replace("3C 6H 2S 6S", f"3C 6H 2S 6S {rest}")
    with pytest.raises(LessonError, match="2♦ was forced"):
        read_text(text.replace("    guesses:\n", "    guesses:\n      2D: Last.\n"), "quiz.yaml")


@pytest.mark.parametrize(
    ("name", "old", "new", "told"),
    [
        ("the-queen", "      1 point: That is what a heart costs.\n", "", "nothing says why '1 point'"),
        ("likeliest-holder", "answer: E or W", "answer: N", "chance of 0%, but 'E or W' has 100%"),
        ("second-lead", "answer: 67%", "answer: 65%", "counted exactly it is 67.3%"),
        ("second-lead", "within: 8%", "within: 0%", "would be marked wrong"),
        ("second-lead", "South has 4 clubs", "South has 9 clubs and 9 hearts", "No deal fits"),
    ],
)
def test_the_checker_holds_answers_to_exact_counting(name, old, new, told):
    assert faults(exercise(name)) == []
    assert told in " ".join(faults(exercise(name, old, new)))


def test_the_checker_holds_accepted_cards_to_the_engine():
    edited = exercise("hold-a-stopper", "also: 2D 3D 3S 4S", "also: 2D 3D 4S AS")
    told = " ".join(faults(replace(edited, guesses=edited.guesses[-1:])))
    assert "at trick 8, A♠ is accepted, but" in told
    assert re.search("3♠ is [^:]* so list it in 'also:'", told)


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("answer: 13 points", "answer: 13 pints", "line 8.*Did you mean '13 points'"),
        ("[1 point, 13", "[1 point, 1 Point, 13", "line 7.*there twice"),
        ("[1 point, 13", "[Hint, 13", "line 7.*means something else"),
        ("options: N, E or W", "options: N", "from 2 to 8 options"),
        ("      1 point: That", "      13 points: That", "line 12.*belong in 'why:'"),
        ("      N: North has the queen\n", "", "what 'North' would mean"),
        ("answer: 26", "answer: lots", "line 34.*one number"),
        ("      13: Count", "      26: Count", "near enough to be right"),
        ("within: 8%", "within: 1", "1% or 100%"),
        ("within: 8%", "within: 70", "every chance would be right"),
        ("answer: 26", "answer: 26\n    given: South has 4 clubs", "goes with 'chance:'"),
        ("South has 4 clubs", "South has 4 clbus", "line 44.*isn't understood"),
        ("      TD:\n", "      AD:\n", "isn't a choice that South made"),
        ("      TD:\n", "      10 of diamonds: Duck.\n      TD:\n", "TD is already on line"),
        ("also: 9D", "also: 3H", "also: South can't play 3♥"),
        ("close: 2D 3D", "close: 9D", "accepted too"),
        ("      8H: North", "      2H: North", "a card that was played"),
        ("      8H: North", "      TD: North", "is guessed"),
        ("    guesses:", "    needed: 4\n    guesses:", "from 0 to 3"),
    ],
)
def test_a_slip_in_a_teachers_file_is_named_with_its_place(old, new, told):
    with pytest.raises(LessonError, match=f"quiz.yaml, .*{told}"):
        exercise("the-queen", old, new)
