"""A reason's facts are true, its "because" sets the two choices apart, and it tells the largest cause."""

import os
import random
import re
from collections import Counter, namedtuple

import pytest

from hearts_edu.coach import THEMES, advise
from hearts_edu.coach.causes import CAUSES
from hearts_edu.coach.contrast import Contrast
from hearts_edu.coach.facts import Facts
from hearts_edu.coach.reasons import compare
from hearts_edu.records import position
from hearts_edu.rules import SEATS, Card, Seat, cards
from tests.coach.because import BECAUSES, Pair, plain_cause, unsound
from tests.coach.positions import king_before_the_queen, typed, varied
from tests.coach.truth import CLAIMS, Table, untruths, wrong_figures

# 96 deals cover each mix of switches with each way of scoring a moon. Set more for a longer search.
DEALS = int(os.environ.get("COACH_DEALS", 96))
Told = namedtuple("Told", "deal seat weighing rival reason")


def faults(text, deal, seat, weighing, best, rival, used):
    table, parts = Table(deal, seat, best), re.split(r"\.(?: |$)", text)[:-1]
    if rival is None:
        return [fault for part in parts for fault in untruths(part, table, used)]
    *told, figure = parts
    is_forecast = re.compile(r"moon \(all 26\)|unlikely to shoot|should shoot|be the last").search
    headlines = [part for part in told[:2] if is_forecast(part)]
    notice, *why = [part for part in told if part not in headlines]
    found = untruths(notice, table, used, whole=True)
    found += [fault for part in (*headlines, *why) for fault in untruths(part, table, used)]
    found += [f"doesn't name {card}" for card in cards(best) if str(card) not in " ".join(why)]
    return found + [figure] * wrong_figures(figure, weighing.outcomes[best], weighing.outcomes[rival], seat)


@pytest.fixture(scope="module")
def told():
    """Each hint's reason, and those of a review, which compares the best choice with whichever was played."""
    found = []
    for seed in range(DEALS):
        for deal, seat in random.Random(seed).sample(list(varied(seed)), 16):
            view = deal.view(seat)
            if seed % 4 == 0 and deal.played:
                view = position(typed(deal, seat), rules=deal.rules)
            advice = advise(view, seed, samples=128, others="lowman" if seed % 5 == 0 else "selfish")
            weighing = advice.weighing
            found.append(Told(deal, seat, weighing, advice.rival, advice._reason))
            for rival in [choice for choice in weighing.ranked if weighing.is_worse(choice)][-3:]:
                found.append(
                    Told(deal, seat, weighing, rival, compare(weighing, advice.best, rival, Facts(view)))
                )
    return found


def test_every_fact_in_a_reason_is_true_under_every_rule_option(told):
    found, used = [], set()
    for deal, seat, weighing, rival, reason in told:
        best = weighing.best
        wrong = faults(reason.text, deal, seat, weighing, best, rival, used)
        found += [f"{fault!r} in {reason.text!r} of {deal.view(seat)!r}" for fault in wrong]
        if rival and isinstance(best, Card) and not best.points and best is not Card("JD"):
            assert f"your {best}" not in reason.notice.lower() + reason.idea
    assert not found, "\n".join(found[:40])
    assert len(told) > 2000
    themes = {each.reason.theme for each in told} - {None}
    assert themes <= set(THEMES) and len(themes) >= len(THEMES) - 1
    assert len(used) > 0.8 * len(CLAIMS)


def test_the_because_is_true_of_the_better_choice_and_not_of_the_other(told):
    found, used, vague = [], set(), 0
    compared = [each for each in told if each.rival]
    for deal, seat, weighing, rival, reason in compared:
        story = reason.text.rstrip(".").rpartition(". ")[0]
        wrong = unsound(story, Pair(Table(deal, seat, weighing.best), weighing), weighing.best, rival, used)
        found += [f"{fault!r} in {reason.text!r} of {deal.view(seat).hand}" for fault in wrong]
        vague += "this trick doesn't show the difference" in story
    assert not found, f"{len(found)}:\n" + "\n".join(found[:40])
    assert len(compared) > 1200 and vague < 0.06 * len(compared)
    assert len(used) > 0.8 * len(BECAUSES)


def test_a_reason_tells_the_largest_part_of_the_gap(told):
    words = {"moon": "moon", "their moon": "moon|chance of", "queen": "Q♠", "jack": "J♦"}
    checked = Counter()
    for _, _, weighing, rival, reason in told:
        if rival is None:
            continue
        contrast = Contrast(weighing, weighing.best, rival, Facts(weighing.view))
        assert sum(contrast.split.values()) == pytest.approx(weighing.gap(rival)[0] / weighing.unit)
        if weighing.measure == "setback" and (cause := plain_cause(weighing, rival)):
            assert reason.cause == cause, reason.text
        assert re.search(words.get(reason.cause, "point|trick|chance of"), reason.text), (
            reason.cause,
            reason.text,
        )
        checked[reason.cause] += 1
    assert set(checked) == set(CAUSES)


def test_a_moon_under_way_and_the_end_of_the_game_are_said_first(told):
    moons = ends = 0
    for deal, seat, weighing, _, reason in told:
        table, opening = Table(deal, seat, weighing.best), reason.text.split(". ")[:2]
        taken = sum(table.points.values())
        if weighing.is_forced or taken == 26:
            continue
        if any(points == taken >= 16 for other, points in table.points.items() if other is not seat):
            moons += 1
            assert "moon" in opening[0], reason.text
        if deal.totals and any(deal.totals[s] + table.points[s] >= deal.rules.target for s in SEATS):
            ends += 1
            assert f"the game ends at {deal.rules.target}" in " ".join(opening), reason.text
    assert moons > 30 and ends > 30


@pytest.mark.parametrize(
    "lie",
    [
        "West had no clubs on trick 1",
        "You hold the K♠ with three small spades to guard it",
        "East plays after you",
        "This trick holds 1 point",
        "Your 6♠ is smaller than any spade the others hold",
        "The K♠ would win the trick, and you hold the A♠",
        "Keep the A♦",
        "The moon is made of cheese",
    ],
)
def test_the_checker_catches_what_is_untrue(lie):
    assert untruths(lie, Table(king_before_the_queen(), Seat.S, Card("6S")), set(), whole=True)
