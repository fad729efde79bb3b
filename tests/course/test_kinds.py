"""Each kind of exercise at the table: a wrong answer, what it shows, and another try."""

import json

import pytest

import hearts_edu as he
from hearts_edu.course.costs import cost_of
from hearts_edu.course.lesson_file import read_lesson
from hearts_edu.course.progress import FIRST_TRY, MISSED, SHOWN, SOLVED, Store
from tests.course.sample import FILE, answer, edited, exercise, labels, said

NAMES = ["duck", "bare", "clean", "taker", "passed"]


def table(name):
    return he.lesson(FILE).exercise(name)


def result(name):
    return Store().read().result("lesson-1", name)


def miss(flow, name):
    match name:
        case "duck":
            flow.play("AS")
        case "bare":
            flow.pass_cards("2C 3C 4C")
        case "clean":
            flow.play("9C")
        case _:
            flow.press("East")


@pytest.mark.parametrize("name", NAMES)
def test_a_right_answer_at_once_is_explained_and_earns_a_star(name):
    flow = table(name).flow
    answer(flow, exercise(name))
    assert exercise(name).why in said(flow)
    assert (flow.panels["exercise"].tone, result(name)) == ("good", FIRST_TRY)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("duck", "It beats the queen, so it takes her.\n\nYou take Q♠."),
        ("bare", "**Not that pass.** She has no guards."),
        ("clean", "**Not this time.** You take 1 point.\n\nWest has no clubs."),
        ("taker", "A spade can't take a club trick."),
        ("passed", "Look at what you passed."),
    ],
)
def test_a_wrong_answer_is_shown_up_and_can_be_tried_again(name, words):
    flow = table(name).flow
    miss(flow, name)
    assert words in said(flow)
    assert exercise(name).why not in said(flow)
    assert (flow.awaits, labels(flow), result(name)) == (None, ["Try again"], MISSED)

    flow.press("Try again")
    assert (flow.deal, flow.revealed) == (exercise(name).deal, ())
    answer(flow, exercise(name))
    assert result(name) == SOLVED


@pytest.mark.parametrize("name", NAMES)
def test_the_answer_is_offered_only_after_a_miss_and_seeing_it_is_not_solving_it(name):
    flow = table(name).flow
    assert "Show the answer" not in labels(flow)
    miss(flow, name)
    flow.press("Try again")
    flow.press("Show the answer")
    assert (exercise(name).why in said(flow), result(name)) == (True, SHOWN)
    flow.press("Try it yourself")
    answer(flow, exercise(name))
    assert result(name) == SOLVED


def test_a_wrong_card_is_played_out_to_the_trick_that_costs():
    flow = table("duck").flow
    flow.play("KS")
    assert (len(flow.deal.played), flow.deal.points["S"]) == (12, 13)


def test_a_choice_that_the_real_hands_forgive_is_shown_on_hands_that_look_the_same():
    waiting = read_lesson("11-jack-of-diamonds").exercises["wait-for-it"]
    cost = cost_of(waiting, he.cards("KD"))
    assert cost.is_redealt
    assert cost.start.view("S") == waiting.view
    assert cost.wrong.scores["S"] > cost.right.scores["S"]


def test_passing_a_catcher_is_shown_to_lose_the_jack_and_not_by_a_stray_queen():
    passing = read_lesson("11-jack-of-diamonds").exercises["a-new-pass"]
    assert " takes J♦ in trick " in cost_of(passing, he.cards("QD KD AD")).words


def test_every_answer_that_is_as_good_is_accepted():
    for card in ("6S", "3S", "2S"):
        flow = table("duck").flow
        flow.play(card)
        assert said(flow).startswith("**Yes.**")


def test_a_close_pass_is_not_called_wrong():
    flow = table("bare").flow
    flow.pass_cards("KS QS 2C")
    assert "**Close.**" in said(flow)
    assert "Think again about 2♣." in said(flow)
    assert (flow.awaits, result("bare")) == ("pass", MISSED)


def test_an_illegal_card_is_not_a_miss():
    flow = table("duck").flow
    with pytest.raises(he.IllegalMove):
        flow.play("5H")
    flow.play("6S")
    assert result("duck") == FIRST_TRY


def test_the_first_exercise_shows_a_hint_and_asking_for_another_costs_the_star():
    flow = table("duck").flow
    assert said(flow).count("**Hint:**") == 1
    flow.press("Another hint")
    assert (said(flow).count("**Hint:**"), labels(flow)) == (2, [])
    flow.play("6S")
    assert result("duck") == SOLVED


def test_the_last_exercise_gives_a_hint_only_after_a_miss():
    flow = table("passed").flow
    assert [button.label for button in flow.buttons] == ["West", "North", "East"]
    flow.press("North")
    flow.press("Try again")
    assert "Hint" in labels(flow)


def test_running_the_cell_again_does_not_make_a_second_try_the_first():
    miss(table("duck").flow, "duck")
    table("duck").flow.play("6S")
    assert result("duck") == SOLVED


@pytest.mark.parametrize("name", NAMES)
def test_the_browser_is_sent_neither_the_explanation_nor_a_hidden_card(name):
    asked, sent = exercise(name), json.dumps(table(name).scene, ensure_ascii=False)
    assert asked.why not in sent
    assert [
        card for card in asked.view.unseen if f'"{card.code}"' in sent and card not in asked.view.passed
    ] == []


def test_a_teachers_words_stay_text(tmp_path):
    (tmp_path / "club.yaml").write_text(edited("Under the queen", "<img src=x>"), encoding="utf-8")
    lesson = he.lesson(tmp_path / "club.yaml")
    for page in (lesson.exercise("duck").fallback(), lesson.end().markup):
        assert "&lt;img src=x&gt;" in page
        assert "<img src=x" not in page


def test_the_end_of_a_lesson_keeps_up_with_its_answers():
    lesson = he.lesson(FILE)
    end = lesson.end()
    for number, name in enumerate(NAMES):
        assert f"{number} of 5 exercises solved" in end.markup
        answer(lesson.exercise(name).flow, exercise(name))
    assert "Lesson complete" in end.markup
