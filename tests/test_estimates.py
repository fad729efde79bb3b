import subprocess
import sys

import pytest

from hearts_edu.lab.results import shipped
from hearts_edu.support.estimates import Z95, Estimate


@pytest.mark.parametrize(
    ("size", "level", "t"), [(2, 0.99, 63.657), (3, 0.99, 9.925), (2, 0.9, 6.314), (31, 0.999, 3.646)]
)
def test_students_table_holds_at_every_level(size, level, t):
    assert Estimate(0, 1, size).margin(level) == pytest.approx(t, abs=0.001)


def test_the_shipped_samples_are_large_enough_for_the_normal_interval():
    fewest = min(effect.size for result in shipped().values() for effect in result.effects.values())
    assert Estimate(0, 1, fewest).margin() < 1.04 * Z95


def test_a_lesson_and_the_coach_never_load_scipy():
    script = """
import sys, hearts_edu as he
from IPython.display import display
from hearts_edu.lab import evidence
from hearts_edu.players import play_out
from hearts_edu.support.estimates import Estimate

lesson, found = he.lesson("04-the-queen"), evidence("queen-guards")
deal = play_out(he.Game().next_deal(1), "expert")
advice, review = he.advise(deal.restart().view("S")), he.review(deal, samples=16, progress=False)
display(lesson, lesson.evidence("queen-guards"), found, found.figure(), he.claims(), he.Table())
display(advice, advice.options, review, review.decisions, review.chart(), he.replay(deal))
assert "numba" in sys.modules and "scipy" not in sys.modules
assert Estimate(0, 1, 2).margin() > 12 and "scipy" in sys.modules
"""
    run = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, encoding="utf-8", errors="replace"
    )
    assert run.returncode == 0, run.stderr
