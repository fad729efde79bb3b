import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearts_edu.records import share_code
from hearts_edu.rules import Deal, Rules
from hearts_edu.rules.options import MOON_RULES, SWITCHES
from hearts_edu.support import codes
from hearts_edu.workshop import Workshop, bank
from hearts_edu.workshop.design import LESSONS, OPPONENTS, PLAN_DEALS
from hearts_edu.workshop.plans import plan_of
from scripts.run_notebooks import REPOSITORY
from tests.workshop.room import INTRO, hand_in

TOTALS = {"N": 40, "E": 61, "S": 52, "W": 88}
RULES = st.builds(
    Rules,
    **dict.fromkeys(SWITCHES, st.booleans()),
    moon=st.sampled_from(MOON_RULES),
    target=st.integers(1, 1000),
    advance=st.sampled_from([1, 2]),
)
OWN_DEALS = st.builds(
    Deal.random, st.integers(0, 99), st.sampled_from(["left", "hold"]), totals=st.sampled_from([None, TOTALS])
)
WORKSHOPS = st.builds(
    Workshop,
    seed=st.integers(-(10**18), 10**18),
    plan=st.sampled_from(list(PLAN_DEALS)),
    lessons=st.lists(st.integers(1, len(LESSONS)), max_size=16),
    rules=RULES,
    own_deals=st.lists(OWN_DEALS, max_size=4),
    opponents=st.sampled_from([None, *OPPONENTS]),
    advanced=st.booleans(),
)


@given(WORKSHOPS)
def test_a_code_carries_every_choice(workshop):
    opened = Workshop.from_code(workshop.code)
    assert (opened, opened.deals, opened.mark) == (workshop, workshop.deals, workshop.mark)


@given(WORKSHOPS)
def test_a_timetable_allows_ten_minutes_to_join_and_plays_and_then_debriefs_each_deal(workshop):
    steps, numbers = plan_of(workshop).steps, [each.number for each in workshop.deals]
    assert (steps[0].kind, steps[0].minutes) == ("join", 10)
    played, debriefed = (
        [(number, step.start) for step in steps if step.kind == kind for number in step.about]
        for kind in ("play", "debrief")
    )
    assert [number for number, _ in played] == [number for number, _ in debriefed] == numbers
    assert all(play < debrief for play, debrief in zip(played, debriefed, strict=True))


@pytest.mark.parametrize("plan", PLAN_DEALS)
def test_a_ready_plan_has_a_code_to_type_and_other_deals_for_another_seed(plan):
    assert len(Workshop(99, plan).code) <= 17
    deals = [[each.deal for each in Workshop(seed, plan).deals] for seed in (1, 2)]
    assert deals[0] != deals[1]
    assert len(set(deals[0])) == len(deals[0])


def test_a_code_is_read_as_people_type_it():
    code = Workshop(1234, "moon").code
    body = code.removeprefix("PACK1-")
    slips = code.replace("0", "O").replace("1", "l")
    for typed in (code.lower(), body, f"pack 1 {' '.join(body)}", f"Code: {code}.", slips):
        assert Workshop.from_code(typed).code == code


def test_no_single_wrong_letter_opens_another_workshop():
    for place in range(6, len(INTRO.code)):
        for letter in set("0123456789ABCDEFGHJKMNPQRSTVWXYZ") - {INTRO.code[place]}:
            with pytest.raises(codes.CodeError, match="mistyped"):
                Workshop.from_code(INTRO.code[:place] + letter + INTRO.code[place + 1 :])


def test_other_and_newer_codes_are_told_apart_from_mistyped_ones():
    for code in (hand_in("Ann").code, share_code(Deal.random(1))):
        with pytest.raises(codes.CodeError, match="another kind of code"):
            Workshop.from_code(code)
    for version in (2, 3, 4):
        with pytest.raises(codes.CodeError, match="newer hearts-edu"):
            Workshop.from_code(codes.encode("PACK", version, b"\1"))


def test_a_workshop_keeps_the_code_that_it_was_opened_with():
    _, payload = codes.decode("PACK", 1, INTRO.code)
    spelled_otherwise = codes.encode("PACK", 1, payload + b"\0")
    assert Workshop.from_code(spelled_otherwise).code == spelled_otherwise


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        ({"seed": 1.5}, "whole number"),
        ({"plan": "bridge"}, "intro, moon and lowman"),
        ({"lessons": [99]}, "no lesson '99'"),
        ({"opponents": "expert"}, "beginner, steady, lowman, shooter or strong"),
        ({"own_deals": [Deal.random(1)] * 17}, "at most 16"),
        ({"own_deals": ["AS"]}, "Deal 1 must be a deal"),
    ],
)
def test_a_bad_choice_is_explained(choices, message):
    with pytest.raises(ValueError, match=message):
        Workshop(**{"seed": 1} | choices)


def test_own_deals_start_from_the_deal_and_only_uneven_totals_make_one_lowman():
    finished = hand_in("Ann").deals[0]
    level, uneven = (Deal.random(1, totals=totals) for totals in (dict.fromkeys("NESW", 0), TOTALS))
    deals = Workshop(1, own_deals=[finished, level, uneven]).deals
    assert deals[0].deal == finished.restart()
    assert [each.is_lowman for each in deals] == [False, False, True]
    assert [each.opponents for each in deals] == ["steady", "steady", "lowman"]


def test_house_rules_reach_every_deal_and_totals_follow_the_target():
    rules = Rules(target=50, moon="subtract")
    lowman, jack = (each.deal for each in Workshop(1, lessons=[10, 11], rules=rules).deals)
    assert (lowman.rules, jack.rules) == (rules, rules.but(jack_of_diamonds=True))
    assert 44 <= max(lowman.totals.values()) < 50


def test_every_lesson_has_a_notebook_and_a_deal():
    assert [path.stem for path in sorted(REPOSITORY.glob("lessons/*.ipynb"))] == list(LESSONS)
    assert {len(set(bank.shelf(lesson, Rules()))) for lesson in range(1, 12)} == {24}
    assert all(Workshop(1, lessons=[name]).deals for name in LESSONS)
