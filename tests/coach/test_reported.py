"""Positions and a review in which the coach has missed the point."""

import re

import pytest

import hearts_edu as he
from hearts_edu.coach import summary
from tests.coach.positions import careless

ALL_SIXTEEN = "DEAL1-XBEWH0D2-0DSS2WBQ-VE9E200P-4RH3EMMG-BXXKMWED-CRQCMPJK-ZC4ME23A-P4"
TOO_LATE = "DEAL1-B1RJ94MB-QTDBY47Z-A22XR04P-C0QWH1K8-MJ5ADBD6-ZB310DRK-QW0Y476X-80"
CLEAN_TRICK = "DEAL1-4JQB6YYF-VR6HJN2W-G8F4M00P-TVQ1SFA1-QANH49C8-H9P0"
WHICH_HEART = "DEAL1-WJKXS7E0-F6RPMQJ3-60SBJ00P-GFS0A3MA-DQEPG"
GUARDS = "DEAL1-12JWYNTG-44ZN5CX1-QCKVJ00P-YTEM83GX-THEH2"
PAST_THE_END = "DEAL1-K9A4PQWF-GK4SY0SC-9XQ4M00P-7YMD9MN0-GCJN24A9-ABRYQXN3-12J08Z86-58KEW8R"
THE_JACK = "DEAL1-SFSS3WY0-8PH145BE-XPN1T40P-1CWS8R07"
A_MOON = "DEAL1-A5QASXST-4BB05P70-T5YRE00P-EQY5V7VF-42A5NR8W-YSJZP47B-2F67PN41-V4"


def reasons(code, seat="S", passes=()):
    """The hint's reason, and the answer to each other choice."""
    view = he.from_share_code(code).view(seat)
    advice = he.advise(view)
    return [advice.reason, *(advice.why_not(choice).reason for choice in passes or view.legal_cards)]


@pytest.mark.parametrize(
    ("code", "said"),
    [
        (ALL_SIXTEEN, r"North is the only player with points \(16 so far\).*moon"),
        (TOO_LATE, "too late to stop the moon"),
        (GUARDS, "the A♠ and Q♠ with four small spades to guard them"),
        (PAST_THE_END, "East has a total of 101 with this deal's points, and the game ends at 100"),
    ],
)
def test_what_dominates_the_position_is_said(code, said):
    assert all(re.search(said, reason) for reason in reasons(code))


def test_a_clean_trick_keeps_no_points_from_anyone():
    assert not any("keep points from" in reason for reason in reasons(CLEAN_TRICK))


def test_two_passes_of_one_heart_are_not_told_apart_by_having_fewer():
    assert not any(
        "fewer hearts" in reason for reason in reasons(WHICH_HEART, passes=["QS AS 8H", "QS AS 3H"])
    )


def test_the_jack_is_told_as_a_prize():
    assert "10 off" in reasons(THE_JACK, "N", passes=["AS JD JH"])[-1]


def test_a_chance_that_is_missed_again_and_again_is_charged_once():
    review = he.review(he.from_share_code(A_MOON), progress=False)
    (part,) = review.deals
    assert len(part.errors) > 5 and [each.advice.cause for each in part.charged].count("moon") == 1
    assert len(review.mistakes) == review.decisions.charged.sum() <= 3
    assert 0 < review.split.decisions < 20 and review.split.fortune >= -26
    text = summary.as_text(review)
    assert "counted only once" in text and "a moon is worth trying" in text


def test_a_review_opens_with_its_moments_and_one_of_them_is_good():
    review = he.review(he.from_share_code(A_MOON), progress=False)
    assert sorted(each.is_fine for _, each in review.moments) == [False, False, True]
    assert review.mistakes[0] in review.moments
    for page in (summary.as_text(review), review._repr_html_()):
        assert page.index("a good choice") < page.index("real choices")


def test_a_games_mistakes_are_in_the_order_of_their_figures_and_say_what_each_is_worth_in_points():
    totals = [{"N": 0, "E": 0, "S": 0, "W": 0}, {"N": 80, "E": 75, "S": 78, "W": 90}]
    review = he.review(
        [careless(seed, each) for seed, each in enumerate(totals)], samples=512, progress=False
    )
    verdicts = [summary.verdict(each) for _, each in review.mistakes]
    figures = [float(re.search(r"takes ([\d.]+) in 100", verdict)[1]) for verdict in verdicts]
    assert figures == sorted(figures, reverse=True) and len(figures) > 3
    assert all("points would at these totals" in verdict for verdict in verdicts)
