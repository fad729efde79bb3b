import json
import re
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import hearts_edu as he
from hearts_edu.course.kinds import KINDS, Choose
from hearts_edu.course.lesson_file import read_lesson
from hearts_edu.course.numbers import read_chance, read_number
from hearts_edu.rooms import poll_answers, poll_questions, poll_scenes
from hearts_edu.rooms.poll_exercises import votable
from hearts_edu.support.syllabus import lesson_names
from hearts_edu.workshop import Workshop, new_pack
from tests.course.sample import STORED

QUIZ = STORED / "lesson-2-questions.yaml"
EXERCISES = [
    (name, each) for name in (*lesson_names(), QUIZ) for each in read_lesson(name).exercises.values()
]


def first_of(kind):
    return next((name, each) for name, each in EXERCISES if type(each) is kind)


def poll(caller):
    return caller.state["activities"].get("ask", {}).get("poll")


def put(venue, **what):
    venue.host.do("ask", **what)
    venue.coach.work()


def reveal(venue):
    venue.host.do("ask_reveal")
    venue.coach.work()


def counts(caller):
    return {bar["vote"]: bar["count"] for bar in poll(caller)["bars"] if bar["count"]}


@pytest.fixture
def asked(venue):
    lesson, exercise = first_of(Choose)
    put(venue, lesson=lesson, exercise=exercise.name)
    best = exercise.answers[0][0]
    wrong = next(c for c in exercise.view.legal_cards if (c,) not in (*exercise.answers, *exercise.close))
    return exercise, best.code, wrong.code


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.kind)
def test_every_kind_of_exercise_can_be_asked_voted_on_and_played_out(kind):
    lesson, exercise = first_of(kind)
    name = next(name for name, _ in poll_questions.exercises_in(lesson, "") if name.startswith(exercise.name))
    check_from_question_to_answer(lesson, name)


@pytest.mark.parametrize("lesson", [*lesson_names()[11:], QUIZ], ids=lambda lesson: Path(lesson).stem)
def test_all_that_the_menu_offers_from_a_lesson_with_questions_can_be_asked(lesson):
    menu = poll_questions.exercises_in(lesson, "")
    assert len({words.partition(".")[0] for _, words in menu}) == len(read_lesson(lesson).exercises)
    for name, _ in menu:
        check_from_question_to_answer(lesson, name)


def check_from_question_to_answer(lesson, name):
    question = poll_questions.from_exercise(lesson, "", name)
    answer = poll_answers.answer_to(question, [])
    choice = answer.best if question.options else answer.best.split()
    assert poll_scenes.checked_vote(question, choice) == answer.best
    assert answer.verdicts[answer.best][1] == "good"
    if not question.position:
        assert (question.story, poll_scenes.stops(question, answer)) == ("", [0])
        return
    last = poll_scenes.answer_scenes(question, answer, len(poll_scenes.stops(question, answer)) - 1)[-1]
    end = he.from_share_code(answer.line)
    assert {seat["seat"]: seat["count"] for seat in last["seats"]} == dict(end.view("S").hand_sizes)


def test_a_number_with_no_cards_is_voted_on_with_buttons_and_no_table(open_venue, tmp_path):
    pack = new_pack(tmp_path / "pack", Workshop(1, lessons=[QUIZ]))
    venue = open_venue({"workshop": {"path": str(pack.folder)}})
    ann = venue.join()
    put(venue, lesson=QUIZ.name, exercise="all-the-points")
    assert (len(poll(ann)["options"]), poll(ann)["scenes"], poll(ann)["story"]) == (4, [], "")
    ann.do("vote", number=1, choice="26")
    venue.restart()
    reveal(venue)
    shown = poll(ann.again())
    assert (shown["answer"]["headline"], shown["answer"]["lastStop"]) == ("The answer: 26", 0)
    assert [(bar["count"], bar["verdict"][0]) for bar in shown["bars"] if bar["verdict"]] == [(1, "right")]


@given(st.integers(0, 100), st.integers(0, 49), st.booleans())
def test_just_one_of_a_numbers_options_would_be_marked_right(answer, within, is_chance):
    file, unit = read_lesson(QUIZ), Fraction(1, 100 if is_chance else 1)
    exercise = replace(
        file.exercises["all-the-points"], answer=answer * unit, within=within * unit, is_chance=is_chance
    )
    ((_, asked),) = votable(replace(file, exercises={exercise.name: exercise})).values()
    values = [(read_chance if is_chance else read_number)(option) for option in asked.options]
    assert len(values) > 1 and min(values) >= 0
    assert [value for value in values if abs(value - exercise.answer) <= exercise.within] == [exercise.answer]


def test_each_guess_of_an_annotated_deal_is_a_question_of_its_own():
    guesses = read_lesson(QUIZ).exercises["hold-a-stopper"].guesses
    asked = [poll_questions.from_exercise(QUIZ, "", f"hold-a-stopper/{number}") for number in (1, 2, 3)]
    assert [question.deal.played for question in asked] == [guess.deal.played for guess in guesses]
    assert [poll_answers.answer_to(question, []).best for question in asked] == ["TD", "3H", "6S"]


def test_votes_fill_the_chart_and_nothing_gives_the_answer_away_before_it_is_revealed(venue, asked):
    exercise, best, wrong = asked
    ann, bo, projector = venue.join(), venue.join(), venue.projector()
    ann.do("vote", number=1, choice=[best])
    bo.do("vote", number=1, choice=[best])
    bo.do("vote", number=1, choice=[wrong])
    assert counts(projector) == {best: 1, wrong: 1}
    assert "bars" not in poll(ann)
    hidden = {card.code for card in exercise.view.unseen}
    for caller in (ann, projector, venue.host):
        assert not hidden & set(re.findall(r'"([2-9TJQKA][CDHS])"', json.dumps(caller.heard)))
        assert json.dumps(exercise.why) not in json.dumps(caller.heard)
    venue.restart()
    reveal(venue)
    bo = bo.again()
    assert {bar["vote"]: bar["verdict"][0] for bar in poll(bo)["bars"]} == {best: "best", wrong: "worse"}
    assert poll(bo)["answer"]["why"] == exercise.why
    assert "voting is over" in bo.attempt("vote", number=1, choice=[best])
    venue.host.do("ask_play", stop=1)
    assert best in [card for scene in poll(bo)["scenes"] for _, card in scene["trick"]["plays"]]
    venue.host.do("ask_end")
    assert poll(bo) is None


def test_a_vote_that_is_illegal_stale_or_malformed_counts_for_nothing(venue, asked):
    exercise, best, _ = asked
    ann, unheld = venue.join(), exercise.view.unseen[0].code
    for choice in ([unheld], [best, best], [], best, None, [7], ["ZZ"], {"a": 1}):
        assert ann.attempt("vote", number=1, choice=choice)
    assert "earlier question" in ann.attempt("vote", number=0, choice=[best])
    assert ann.attempt("ask_reveal")
    assert venue.host.attempt("ask_play", stop=1)
    assert counts(venue.host) == {}


def test_a_browser_can_name_a_lesson_but_no_file(venue):
    assert "in the list" in venue.host.attempt("ask", lesson="tests/stored/lesson-1.yaml", exercise="a")
    assert venue.host.attempt("ask", deal=1)


def test_the_coach_judges_a_pasted_position_and_a_vote_that_came_while_it_thought(venue):
    deal = he.Deal.random(seed=3, passing="hold")
    while deal.trick.cards or len(deal.tricks) < 9:
        deal = deal.play(deal.legal_cards[0])
    first, *_, last = (card.code for card in deal.legal_cards)
    put(venue, text=he.share_code(deal))
    ann, bo = venue.join(), venue.join()
    ann.do("vote", number=1, choice=[first])
    venue.host.do("ask_reveal")
    bo.do("vote", number=1, choice=[last])
    venue.coach.work()
    assert all(bar["verdict"] for bar in poll(ann)["bars"])
    assert str(he.advise(deal.view(deal.turn)).best) in poll(ann)["answer"]["headline"]


def test_one_seats_position_is_asked_as_it_was_typed_and_nonsense_is_explained(venue):
    put(venue, text="Hand: K3.QJ62.T9.Q8754\n1. E: 2C")
    (scene,) = poll(venue.host)["scenes"]
    assert (len(scene["hand"]), scene["trick"]["plays"]) == (13, [["E", "2C"]])
    put(venue, text="Hand: K3.QJ62.T9.Q875X")
    assert "X" in venue.host.last["error"]["text"]
    assert poll(venue.host)["number"] == 1


@pytest.mark.parametrize("was_held", [False, True])
def test_no_clock_runs_out_behind_a_question(open_venue, was_held):
    venue, (lesson, exercise) = open_venue(clock=5), first_of(Choose)
    (ann,) = venue.table(1)
    venue.host.do("configure", held=was_held)
    hand = ann.scene["hand"]
    for _ in range(2):
        put(venue, lesson=lesson, exercise=exercise.name)
        venue.loop.wait(100)
    venue.host.do("ask_end")
    assert ann.scene["hand"] == hand
    assert venue.room.settings.held == was_held
