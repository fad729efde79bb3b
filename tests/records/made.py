"""Samples and seeded deals for the tests of records."""

from pathlib import Path

import pytest

from hearts_edu.records import RecordError, read_text
from hearts_edu.rules import Deal
from tests.rules.deals import at_random, passed, play_on

SAMPLES = Path(__file__).parent / "samples"
TRICKS = (SAMPLES / "tricks.csv").read_text(encoding="utf-8")
TRICKS_ONLY = (SAMPLES / "tricks-only.hearts").read_text(encoding="utf-8")
GAME = (SAMPLES / "game.hearts").read_text(encoding="utf-8")
# As OpenSpiel scores them.
TRICKS_SCORES = [0, 5, 8, 13]
GAME_SCORES = [[2, 10, 14, 0], [0, 7, 19, 0], [26, 26, 0, 26], [2, 15, 0, 9]]
AWKWARD = [
    "=1+1",
    "@SUM(A1)",
    "'+x",
    '"Al", {x}: <b>\\n',
    "Zoë 李 👩‍🔧",
    "a;b|c",
    "two\nlines",
    "QS",
    "-5",
    "N",
]


def played(seed, cards=52, passing="left", rules=None, totals=None):
    """A deal of random legal moves, stopped after so many cards."""
    deal = Deal.random(seed, passing, rules, totals)
    return play_on(passed(deal, seed), at_random(seed), until=lambda deal: len(deal.played) == cards)


def rows(record):
    return [list(scores.values()) for scores in record.scores]


def refusal(text, **options):
    with pytest.raises(RecordError) as caught:
        read_text(text, name="club", **options)
    return caught.value
