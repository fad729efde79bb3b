"""What the lessons teach agrees with the coach, and with the evidence that they show."""

import re

import pytest

from hearts_edu.course.lesson_file import lesson_names
from hearts_edu.lab.catalogue import read_test
from hearts_edu.lab.verdicts import FAILS, HOLDS
from tests.course.key_points import NOT_RULES, RULES, agreement
from tests.course.test_lessons import called, cells

NAMES = dict(enumerate(lesson_names(), 1))
each_rule = pytest.mark.parametrize("rule", RULES, ids=lambda rule: f"{rule.lesson} {rule.words}")


def key_points(lesson):
    text = cells(f"lessons/{NAMES[lesson]}.ipynb")[-3].source.partition("## Key points")[2]
    lines = [line for line in text.casefold().splitlines() if re.match(r"- |\| (?!your spades)", line)]
    assert lines
    return lines


@each_rule
def test_the_coach_agrees_with_a_rule_of_thumb_two_times_in_three(rule):
    assert any(rule.words.casefold() in line for line in key_points(rule.lesson))
    assert agreement(rule) >= 2 / 3


# The first two lessons teach the rules, and the sixth how to count.
@pytest.mark.parametrize("lesson", [number for number in NAMES if number not in (1, 2, 6)])
def test_every_key_point_is_measured_or_is_no_rule_of_thumb(lesson):
    known = [rule.words for rule in RULES if rule.lesson == lesson] + NOT_RULES.split("|")
    assert not [
        line for line in key_points(lesson) if not any(words.strip().casefold() in line for words in known)
    ]


@pytest.mark.parametrize("rule", [rule for rule in RULES if rule.evidence], ids=lambda rule: rule.evidence)
def test_no_rule_fails_at_a_strong_table_and_a_lesson_shows_evidence_that_is_less_than_a_yes(rule):
    test = read_test(rule.evidence)
    weak, strong, *expert = test.sides
    assert FAILS not in (strong, *expert)
    if (weak, strong) != (HOLDS, HOLDS):
        assert test.study.name in {name.partition("/")[0] for name in called(NAMES[rule.lesson], "evidence")}
