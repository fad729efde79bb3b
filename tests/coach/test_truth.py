"""Every fact in a reason is true of the position."""

import os
import random
import re

import pytest

from hearts_edu.coach import THEMES, advise
from hearts_edu.coach.reasons import compare
from hearts_edu.records import position
from hearts_edu.rules import Card, Seat, cards
from tests.coach.positions import king_before_the_queen, typed, varied
from tests.coach.truth import CLAIMS, Table, untruths, wrong_figures

# 96 deals cover each mix of switches with each way of scoring a moon. Set more for a longer search.
DEALS = int(os.environ.get("COACH_DEALS", 96))


def faults(text, deal, seat, weighing, best, rival, used):
    table, parts = Table(deal, seat, best), re.split(r"\.(?: |$)", text)[:-1]
    if not 1 <= len(parts) <= 3:
        return ["not one to three sentences"]
    if rival is None:
        return [fault for part in parts for fault in untruths(part, table, used)]
    notice, why, figure = parts
    found = untruths(notice, table, used, whole=True) + untruths(why, table, used)
    found += [f"doesn't name {card}" for card in cards(best) if str(card) not in why]
    return found + [figure] * wrong_figures(figure, weighing.outcomes[best], weighing.outcomes[rival], seat)


def test_every_fact_in_a_reason_is_true_under_every_rule_option():
    found, used, themes, read = [], set(), set(), 0
    for seed in range(DEALS):
        for deal, seat in random.Random(seed).sample(list(varied(seed)), 12):
            view = deal.view(seat)
            if seed % 4 == 0 and deal.played:
                view = position(typed(deal, seat), rules=deal.rules)
            advice = advise(view, seed, samples=128, others="lowman" if seed % 5 == 0 else "selfish")
            weighing, best = advice.weighing, advice.best
            reasons = [(advice.reason, advice.rival)]
            # A review compares the best choice with whichever was played.
            for rival in [choice for choice in weighing.ranked if weighing.is_worse(choice)][-3:]:
                reason = compare(weighing, best, rival, None)
                reasons.append((reason.text, rival))
                themes.add(reason.theme)
                if isinstance(best, Card) and not best.points and best is not Card("JD"):
                    assert f"your {best}" not in reason.notice.lower() + reason.idea
            for text, rival in reasons:
                read += 1
                wrong = faults(text, deal, seat, weighing, best, rival, used)
                found += [f"{fault!r} in {text!r} of {view!r}, seed {seed}" for fault in wrong]
    assert not found, "\n".join(found[:40])
    assert read > 1500
    assert themes <= set(THEMES) and len(themes) >= len(THEMES) - 1
    assert len(used) > 0.8 * len(CLAIMS)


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
