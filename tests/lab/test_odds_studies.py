"""The surveys that set real chances beside the odds."""

from dataclasses import replace

import pytest

import hearts_edu as he
from hearts_edu.lab import evidence
from hearts_edu.lab.effects import effect_of
from hearts_edu.lab.studies import STUDIES


@pytest.mark.parametrize("name", ["short-after-the-pass", "queen-after-the-pass"])
def test_the_odds_come_true_when_passes_are_made_at_random(name):
    trial = replace(STUDIES[name].trial("", "random"), changed={}, usual={}, opponents=he.bot("random"))
    effect = effect_of(trial.rows(range(600)), 0)
    assert effect.size > 300 and abs(effect.z) < 3


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("short-after-the-pass", "Only at a strong table."),
        ("queen-after-the-pass", "Yes."),
        ("queen-after-a-discard", "Yes."),
    ],
)
def test_a_survey_finds_what_the_lesson_says_of_it(name, answer):
    assert evidence(name).answer == answer
