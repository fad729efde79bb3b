"""Asking about another choice, and seeing both played out."""

import random

import pytest

import hearts_edu as he
from hearts_edu.engine.evaluation import evaluate
from hearts_edu.rules import SEATS, Card, IllegalMove, cards
from tests.coach.positions import king_before_the_queen, varied


def test_the_reason_is_about_the_card_that_was_asked_about():
    view = king_before_the_queen().view("S")
    usual, asked = he.advise(view), he.advise(view, instead="KS")
    assert (asked.best, asked.rival, asked.instead, asked.cause) == (
        usual.best,
        Card("KS"),
        Card("KS"),
        "queen",
    )
    assert "If you play the K♠ instead" in asked.reason
    assert he.advise(view, instead=usual.best).reason == usual.reason
    other = next(card for card in cards("3S 6S") if card is not usual.best)
    assert he.advise(view, instead=other).reason.startswith(f"The {other} is about as good")


def test_any_pass_can_be_asked_about():
    view = he.Deal.random(seed=8, passing="left").view("S")
    smallest = sorted(view.hand)[:3]
    asked = he.advise(view, instead=smallest)
    assert asked.best == he.advise(view).best and set(asked.rival) == set(smallest)
    assert asked.rival in list(asked.options.choice)


@pytest.mark.parametrize(
    ("choice", "words"), [("2H", "must follow suit"), ("AS", "A♠"), ("3S 6S", "one card")]
)
def test_an_illegal_choice_is_refused_with_its_rule(choice, words):
    with pytest.raises(IllegalMove, match=words):
        he.advise(king_before_the_queen().view("S"), instead=choice)


def test_the_options_give_the_chances_of_the_queen_and_of_a_moon():
    advice = he.advise(king_before_the_queen().view("S"))
    options = advice.options.set_index("choice")
    assert options.queen[Card("KS")] > options.queen[advice.best] + 0.2
    shooters = advice.weighing.outcomes[advice.best].shooter
    assert options.moon[advice.best] == pytest.approx((shooters == 2).mean())
    assert options.their_moon[advice.best] == pytest.approx(((shooters >= 0) & (shooters != 2)).mean())


def positions(deals):
    for seed in range(deals):
        every = list(varied(seed))
        yield from (
            deal.view(seat) for deal, seat in [every[seed % 4], *random.Random(seed).sample(every, 3)]
        )


def test_a_sample_played_card_by_card_ends_as_the_search_said():
    for view in positions(32):
        now = evaluate(view, 4)
        for choice in now.choices[-2:]:
            deal = now.played_out(choice, 3)
            assert [deal.points[seat] for seat in SEATS] == now[choice].taken[3].tolist()
            assert deal.played[: len(view.played)] == view.played


def test_a_demonstration_uses_one_layout_on_which_the_better_choice_does_better():
    compared = [advice for view in positions(32) if (advice := he.advise(view, samples=256)).rival]
    shown = [(advice, advice.demonstration) for advice in compared if advice.demonstration]
    assert len(shown) > 0.9 * len(compared) > 30
    for advice, both in shown:
        view, (worse, better) = advice.view, (both.worse.deal, both.better.deal)
        assert worse.dealt == better.dealt and worse.scores_if("add") != better.scores_if("add")
        assert len(view.tricks) < both.trick <= 13 and 0 < both.share <= 1 - both.against + 1e-9
        if advice.cause == "queen":
            assert Card("QS") in worse.tricks[both.trick - 1].cards
            assert worse.taker_of(Card("QS")) is view.seat is not better.taker_of(Card("QS"))
