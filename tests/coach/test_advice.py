"""Advice on a decision, and the grade of a choice."""

import random
from pathlib import Path

import pytest

import hearts_edu as he
from hearts_edu.coach import THEMES, grade
from hearts_edu.coach.weighing import grade_of
from hearts_edu.course.layouts import layouts
from hearts_edu.records import position
from hearts_edu.rules import Card, IllegalMove, cards
from tests.coach.positions import king_before_the_queen, last_chance_for_high, typed, varied

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def view():
    return king_before_the_queen().view("S")


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_each_theme_has_its_lesson(theme):
    assert (ROOT / "lessons" / f"{theme.lesson}.ipynb").is_file()


def test_the_king_stays_home_while_the_queen_may_be_behind_it(view):
    advice = he.advise(view)
    assert advice.best in cards("6S 3S") and Card("KS") not in advice.accepted
    assert (advice.theme, advice.lesson, advice.rival) == ("the queen", "04-the-queen", Card("KS"))
    assert "West and North play after you" in advice.reason and "could drop her on the K♠" in advice.reason
    assert advice.margin > 1


def test_hints_name_the_card_only_at_the_last_step(view):
    advice = he.advise(view)
    assert [str(advice.best) in hint for hint in advice.hints] == [False, False, True]


def test_the_options_cover_every_legal_card_with_intervals(view):
    options = he.advise(view).options
    assert sorted(options.choice) == sorted(view.legal_cards)
    assert ((options.points_low < options.points) & (options.points < options.points_high)).all()
    assert options.loss.is_monotonic_increasing and options.loss[0] == 0
    assert options.win.isna().all()


def test_totals_change_the_measure_and_the_advice_says_which(view):
    with_totals = king_before_the_queen(totals={"N": 30, "E": 50, "S": 35, "W": 60}).view("S")
    advice = he.advise(with_totals)
    assert advice.measure == "win" and "chance of winning the game" in advice.basis
    assert advice.options.win.between(0.05, 0.6).all()
    assert "the points that you take" in he.advise(view).basis
    assert he.advise(with_totals, measure="points").measure == "points"


def test_low_does_worse_if_the_others_are_taken_to_gang_up():
    low = king_before_the_queen(totals={"N": 60, "E": 60, "S": 35, "W": 60}).view("S")
    selfish, lowman = (he.advise(low, others=others) for others in ("selfish", "lowman"))
    assert "for themselves" in selfish.basis and "together against low" in lowman.basis
    assert lowman.options.points[0] > selfish.options.points[0]


def test_it_says_when_the_best_card_for_points_would_lose_the_game():
    view = last_chance_for_high().view("S")
    advice = he.advise(view)
    assert he.advise(view, measure="points").best is Card("QS") is advice.best_for_points
    assert advice.best is not Card("QS") and advice.theme == "protecting high"
    assert "you save about" in advice.reason and "chance of winning the game falls" in advice.reason
    assert f"from {advice.options.win[0]:.0%} to {advice.options.win.iloc[-1]:.0%}" in advice.reason
    # A beginner won't try for a moon with her, so the loss is near-certain, and its interval narrow.
    assert he.advise(view, others="beginner").options.win_high.iloc[-1] < 0.015
    assert advice.options.points_low.min() >= 0


def test_a_pass_is_three_held_cards_and_sheds_unguarded_big_spades():
    hands = "S:AKQ.972.J852.T64 J92.AKQ.T93.9872 T87.JT8.AKQ.QJ53 6543.6543.764.AK"
    view = he.Deal.from_hands(hands, passing="left").view("S")
    advice = he.advise(view)
    assert len(advice.best) == 3 and Card("QS") in advice.best and set(advice.best) <= set(view.hand)
    assert grade(view, "2H 2D 4C").is_mistake


def test_a_seed_repeats_and_names_replace_the_seats(view):
    first, again = (he.advise(view, 5, names={"W": "Ann"}) for _ in range(2))
    assert first.options.equals(again.options) and not first.options.equals(he.advise(view, 6).options)
    assert "Ann and North play after you" in first.reason


def test_a_position_typed_from_one_seat_gets_the_same_advice():
    deal = king_before_the_queen()
    assert he.advise(position(typed(deal, "S"))).options.equals(he.advise(deal.view("S")).options)


def test_the_hidden_cards_never_change_a_grade():
    deal = king_before_the_queen()
    others = list(layouts(deal, 5))
    assert len({each.holder_of(Card("QS")) for each in others}) > 1
    graded = [grade(each.view("S"), "KS") for each in (deal, *others)]
    assert len({(each.grade, each.loss, each.reason) for each in graded}) == 1 and graded[0].is_mistake


def test_equivalent_cards_get_the_same_grade_and_forced_ones_none():
    seen = set()
    for seed in range(6):
        for deal, seat in random.Random(seed).sample(list(varied(seed))[4:], 8):
            view = deal.view(seat)
            for run in set(he.advise(view, samples=64).weighing.runs.values()):
                graded = {(g.grade, g.loss) for card in run for g in [grade(view, card, samples=64)]}
                assert len(graded) == 1
                is_all = len(run) == len(view.legal_cards)
                assert (graded == {("forced", 0)}) == is_all
                seen.add((is_all, len(run) > 1))
    assert len(seen) == 4


def test_a_loss_within_the_noise_is_unclear_and_close_calls_get_more_samples():
    assert [grade_of(loss, 0.1) for loss in (0.3, 0.5, 1.2, 3)] == [
        "good",
        "inaccuracy",
        "mistake",
        "blunder",
    ]
    assert grade_of(4, 2.5) == grade_of(0, 1) == "unclear"
    plain = grade(last_chance_for_high().view("S"), "QS").advice.options.samples.max()
    opening = he.Deal.random(1, "hold")
    for _ in range(4):
        opening = opening.play(opening.legal_cards[0])
    lead = opening.view(opening.turn)  # with many cards that are much alike
    assert plain < max(grade(lead, card).advice.options.samples.max() for card in lead.legal_cards[:3])


def test_it_says_when_the_choice_hardly_matters():
    for seed in range(40):
        for deal, seat in varied(seed):
            if sum(deal.points.values()) == 26 and not deal.rules.jack_of_diamonds:
                advice = he.advise(deal.view(seat))
                if not advice.weighing.is_forced:
                    assert "doesn't matter" in advice.reason and advice.theme is None
                    assert set(advice.accepted) == set(deal.legal_cards) and len(advice.hints) == 1
                    return
    pytest.fail("No deal had a choice left after its last point.")


@pytest.mark.parametrize(
    ("ask", "words"),
    [
        (lambda deal: he.advise(deal), "one seat's view"),
        (lambda deal: he.advise(deal.view("N")), "isn't North's turn"),
        (lambda deal: he.advise(deal.view("S"), measure="win"), "needs the totals"),
        (lambda deal: he.advise(deal.view("S"), measure="luck"), "'setback', 'points' or 'win'"),
        (lambda deal: he.advise(deal.view("S"), others="kind"), "'selfish', 'lowman', .* not 'kind'"),
        (lambda deal: he.advise(deal.view("S"), samples=0), "samples must be"),
        (lambda deal: grade(deal.view("S"), "KS 6S"), "one card"),
    ],
)
def test_a_bad_question_is_explained(ask, words):
    with pytest.raises(ValueError, match=words):
        ask(king_before_the_queen())


def test_an_illegal_card_is_refused_by_its_rule(view):
    with pytest.raises(IllegalMove, match="spade"):
        grade(view, "9D")
