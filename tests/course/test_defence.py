"""A goal is not reached by luck."""

import pytest

import hearts_edu as he
from hearts_edu.course import defence, goals
from hearts_edu.course.checking import faults, inspect
from hearts_edu.course.fields import LessonError
from hearts_edu.course.kinds import ExerciseTable, PlayToGoal
from hearts_edu.course.kinds.goal import follow, solve
from hearts_edu.course.lesson_file import lesson_names, read_lesson, read_text
from hearts_edu.rules import Cards
from tests.course.sample import STORED, answer, edited, exercise, said

SOLUTION = "solution: 6C 9H 9C"
DEFENDED = (STORED / "lesson-2-defence.yaml").read_text(encoding="utf-8")


def shipped(lesson, name):
    return read_lesson(lesson).exercises[name]


def every_line(found, line=()):
    end, lost = follow(found, Cards(line))
    if found.goal.outcome(found.deal, end) is None:
        for card in end.legal_cards:
            yield from every_line(found, (*line, card))
    else:
        yield Cards(line), end, lost


def played(lesson, name, line):
    flow = he.lesson(lesson).exercise(name).flow
    for card in he.cards(line):
        flow.play(card)
    return flow


def test_the_solver_knows_every_phrase_of_a_goal():
    deal = exercise("clean").deal
    assert list(defence._targets(deal, deal.view("S"))) == list(goals._GOALS)


@pytest.mark.parametrize(
    ("lesson", "name", "starts"),
    [
        (1, "last-three-tricks", ["6C 9H"]),
        (3, "clean-finish", ["QC 3C", "QC 3H"]),
        (6, "the-right-order", ["AD 2H"]),
        (7, "finish-the-moon", ["JH 8H 4H", "JH 4H 8H"]),
        (8, "stop-it-free", ["4H", "6H"]),
        (
            10,
            "no-hearts-for-low",
            [f"{a}D {b}D {c}D" for a, b, c in ("237", "273", "327", "372", "723", "732")],
        ),
    ],
)
def test_only_the_lines_that_the_explanation_describes_reach_the_goal(lesson, name, starts):
    found, starts = shipped(lesson, name), [tuple(he.cards(start)) for start in starts]
    for line, end, lost in every_line(found):
        assert (tuple(line[: len(starts[0])]) in starts) is (not lost), line
        assert end.history()[len(found.deal.played)].view("S") == found.view


def test_the_table_shifts_hidden_cards_to_beat_a_slip_and_says_so():
    found, flow = shipped(1, "last-three-tricks"), played(1, "last-three-tricks", "6C 9C 9H")
    assert flow.deal.dealt != found.deal.dealt
    for words in ("Not this time", "Until your 9♣ in trick 12, you had a way", "hidden cards were moved"):
        assert words in said(flow)
    flow.press("Try again")
    answer(flow, found)
    assert found.why in said(flow) and flow.deal.dealt == found.deal.dealt


def test_cards_that_the_learner_was_told_of_stay_where_they_are():
    found = shipped(2, "spring-the-trap")
    assert found.defence.forcing_cards(found.deal) == Cards(c for c in found.view.hand if not c.points)
    for _, end, _ in every_line(found):
        assert end.dealt["W"] == found.deal.dealt["W"]


def test_every_goal_in_the_course_is_proved_or_has_its_tempting_lines_checked():
    for name in lesson_names():
        for found in read_lesson(name).exercises.values():
            if isinstance(found, PlayToGoal) and found.goal.can_fail and not found.tempting:
                assert found.defence.forcing_cards(found.deal), found.place


def test_a_lucky_solution_still_works_at_the_table_but_the_checker_names_it():
    lucky = exercise("clean", SOLUTION, "solution: 6C 9C 9H")
    assert follow(lucky, lucky.solution)[1] == ""
    (fault,) = faults(lucky)
    assert "needs luck. Its 9♣ in trick 12 can fail, where 9♥ can't" in fault
    assert solve(lucky) == he.cards("6C 9H 9C")


@pytest.mark.parametrize(
    ("lines", "fault"),
    [("[9C, 6C 9C]", None), ("6C", "can still reach the goal: '6C 9H 9C'"), ("9H", "can't be played")],
)
def test_the_checker_tries_each_tempting_line(lines, fault):
    found = faults(exercise("clean", SOLUTION, f"{SOLUTION}\n    tempting: {lines}"))
    assert [fault in line for line in found] == ([True] if fault else [])


def test_a_tempting_line_that_a_long_deal_forgives_is_a_fault():
    text = """exercises:
      forgiving:
        kind: goal
        hands: N:T9.T87.974.QJT95 AK732.QJ5.AJ8.62 Q84.K9632.K5.A73 J65.A4.QT632.K84
        played: 2C
        goal: avoid QS
        solution: AC KD 7C 8S 4S 5D QS
        tempting: 3C
        ask: Go.
        why: Good.
    """
    found = read_text(text, "x").exercises["forgiving"]
    (fault,) = faults(found)
    assert "the tempting line '3C' can still reach the goal" in fault


def test_show_says_which_cards_force_the_goal():
    assert "The goal is forced by 6♣." in inspect(exercise("clean"))


@pytest.mark.parametrize(("card", "cause"), [("9H", "South holds it"), ("2C", "it has been played")])
def test_a_known_card_must_be_a_hidden_one(card, cause):
    with pytest.raises(LessonError, match=f"known: .* isn't hidden: {cause}"):
        exercise("clean", SOLUTION, f"{SOLUTION}\n    known: {card}")


def stored(text=DEFENDED):
    return read_text(text, "club.yaml").exercises["win-first"]


def with_remarks(text):
    return exercise("clean", "wrong: West has no clubs.", f"wrong: {text}")


def at_the_table(found, line):
    table = ExerciseTable(found)
    table.put(found, "", lambda result: "")
    for card in he.cards(line):
        table.flow.play(card)
    return table.flow


def test_the_best_defence_tests_the_last_step_of_a_plan_where_the_bots_would_not():
    def is_tested(found):
        end, _ = follow(found, he.cards("AH 3H"))
        return len(found.defence.forcing_cards(end)) < len(end.legal_cards)

    text = DEFENDED.replace("defence: best", "defence: bots")
    assert is_tested(stored()) and not is_tested(stored(text))


def test_the_best_defence_loses_to_every_sure_line_and_beats_every_other():
    found = stored()
    ends = list(every_line(found))
    assert faults(found) == []
    assert {bool(lost) for _, _, lost in ends} == {True, False}
    for line, end, lost in ends:
        assert bool(found.defence.slip(end)) is bool(lost), line
        assert end.history()[len(found.deal.played)].view("S") == found.view


def test_the_table_says_when_the_best_defence_moved_cards_on_the_way_to_a_win():
    found = stored()
    flow = at_the_table(found, found.solution)
    assert flow.deal.dealt != found.deal.dealt
    assert found.why in said(flow) and "To test the plan, some hidden cards were moved" in said(flow)
    shown = at_the_table(found, "3H AH QS")
    shown.press("Try again")
    shown.press("Show the answer")
    assert shown.deal == flow.deal and "hidden cards were moved" in said(shown)


def test_the_seats_are_marked_as_the_solvers_only_while_it_plays_them():
    table = ExerciseTable(stored())
    table.put(stored(), "", lambda result: "")
    assert table.flow.seating.labels == dict.fromkeys("NEW", "solver")
    table.put(exercise("clean"), "", lambda result: "")
    assert table.flow.seating.labels == {}


def test_the_best_defence_needs_a_goal_that_can_be_forced():
    text = edited("goal: take no points", "goal: take QH\n    defence: best")
    (fault,) = faults(read_text(text, "x").exercises["clean"])
    assert "needs a goal that is proved from the start" in fault


@pytest.mark.parametrize("position", ["played: 2C", "pass: left"])
def test_the_best_defence_is_refused_where_the_solver_cannot_see_to_the_end(position):
    text = f"""exercises:
      long:
        kind: goal
        hands: N:T9.T87.974.QJT95 AK732.QJ5.AJ8.62 Q84.K9632.K5.A73 J65.A4.QT632.K84
        {position}
        goal: avoid QS
        defence: best
    """
    with pytest.raises(LessonError, match="line 7, long, defence: the solver defends at most 7 tricks"):
        read_text(text + "    ask: Go.\n        why: Good.", "x")


@pytest.mark.parametrize(
    ("wrong", "line", "remark"),
    [
        ("{9C: First., 6C 9C: Second.}", "9C", "First."),
        ("{9C: First., 6C 9C: Second.}", "6C 9C", "Second."),
        ("{'9♣, 6♣ 9♣': Either.}", "6C 9C", "Either."),
        ("{9C: First., other: Later.}", "6C 9C", "Later."),
        ("Always.", "9C", "Always."),
    ],
)
def test_a_miss_is_explained_by_the_card_that_gave_the_goal_up(wrong, line, remark):
    found = with_remarks(wrong)
    flow = at_the_table(found, line)
    while flow.awaits:
        flow.play(flow.deal.legal_cards[0])
    assert said(flow).split("\n\n")[1] == remark


@pytest.mark.parametrize(
    ("line", "cause"),
    [("6C", "doesn't give up a goal"), ("9C 6C", "given up sooner, by '9C'"), ("9H", "follow")],
)
def test_the_checker_names_a_remark_that_would_never_be_shown(line, cause):
    (fault,) = faults(with_remarks(f"{{{line}: No.}}"))
    assert "would never be shown" in fault and cause in fault


def test_a_remark_must_be_about_souths_cards():
    with pytest.raises(LessonError, match="wrong, 6C AC: South doesn't hold A♣"):
        with_remarks("{6C AC: No.}")
