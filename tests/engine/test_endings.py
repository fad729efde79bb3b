"""The exact solver, against plain enumeration and on endings whose answer is known."""

import random
import subprocess
import sys
from collections import Counter

import pytest

from hearts_edu.engine.endings import MOST_TRICKS, TooHard, solve, targets
from hearts_edu.rules import SEATS, Deal, IllegalMove, Rules, cards
from hearts_edu.rules.options import SWITCHES
from hearts_edu.rules.scoring import add_scores, winners
from tests.engine.enumeration import can_force, deals_that_fit, forces


def ending(seed, cards_left):
    """A deal under random house rules. Some tables put off their points, and some feed them to one seat."""
    draw = random.Random(seed)
    switches = {name: draw.random() < 0.5 for name in SWITCHES}
    rules = Rules(**switches, moon=draw.choice(["add", "subtract", "choose"]), advance=draw.choice([1, 2]))
    totals = {seat: draw.randrange(72, 92) for seat in SEATS}
    deal = Deal.random(seed, draw.choice(["left", "hold"]), rules, totals)
    for seat in deal.yet_to_pass:
        deal = deal.pass_cards(seat, draw.sample(deal.hands[seat], 3))
    hoarding = draw.random() < 0.7
    while len(deal.played) < 52 - cards_left:
        plain = [card for card in deal.legal_cards if not card.points]
        deal = deal.play(draw.choice(plain if hoarding and plain else deal.legal_cards))
    return deal


def goals(start, seat, draw):
    """Each target, with the same thing said of a deal on which play has stopped."""
    card = draw.choice([card for hand in start.hands.values() for card in hand])
    other, cap = seat.after(draw.randrange(1, 4)), draw.choice([0, 1, 2, 4, 13])

    def taken(deal, by=seat):
        return deal.points[by] - start.points[by]

    def has_trick(deal):
        return any(trick.taker is seat for trick in deal.tricks[len(start.tricks) :])

    def scored(test):
        def judge(deal):
            if deal.phase == "moon":
                results = [judge(deal.choose_moon(choice)) for choice in ("add", "subtract")]
                return any(results) if deal.turn is seat else all(results)
            return test(deal.scores)

        return judge

    def won(scores):
        return winners(add_scores(start.totals, scores), start.rules)

    most = start.points[seat] + cap
    return [
        (targets.at_most(cap), lambda deal: taken(deal) <= cap),
        (targets.give_points(other, cap + 1), lambda deal: taken(deal, other) > cap),
        (targets.take(card), lambda deal: deal.taker_of(card) is seat),
        (targets.avoid(card), lambda deal: deal.taker_of(card) is not seat),
        (targets.give(card, other), lambda deal: deal.taker_of(card) is other),
        (targets.keep_from("QS", other), lambda deal: deal.taker_of("QS") is not other),
        (targets.take_a_trick(), has_trick),
        (targets.take_no_trick(), lambda deal: not has_trick(deal)),
        (targets.take_a_trick() & targets.at_most(cap), lambda deal: has_trick(deal) and taken(deal) <= cap),
        (targets.shoot_the_moon(), lambda deal: deal.shooter is seat),
        (targets.stop_the_moon(), lambda d: d.points[seat] > 0 or sum(map(bool, d.points.values())) > 1),
        (targets.break_hearts(), lambda deal: deal.hearts_broken),
        (targets.keep_hearts_unbroken(), lambda deal: not deal.hearts_broken),
        (targets.score_at_most(most), scored(lambda scores: scores[seat] <= most)),
        (targets.win_the_game(), scored(lambda scores: seat in won(scores))),
        (targets.stay_in_the_game(), scored(lambda scores: seat in won(scores) or not won(scores))),
    ]


def compare(seed, cards_left, tricks=None, told=0, most_goals=16):
    """Hold the solver to enumeration in one ending, and count how many of its answers were yes and no."""
    deal, draw, answers = ending(seed, cards_left), random.Random(seed), Counter()
    seat = deal.turn if draw.random() < 0.7 else draw.choice(SEATS)
    view, known = deal.view(seat), {}
    for card in draw.sample(view.unseen, told):
        known.setdefault(deal.holder_of(card), []).append(card)
    deals = list(deals_that_fit(deal, seat, known))
    stop = min(13, len(deal.tricks) + (tricks or 13))
    listed = goals(deal, seat, draw)[: 16 if stop == 13 else 13]
    open_goals = [each for each in listed if solve(view, each[0], tricks).outcome is None]
    for target, test in draw.sample(open_goals, min(most_goals, len(open_goals))):

        def outcome(now, test=test):
            return test(now) if len(now.tricks) == stop else None

        found = solve(view, target, tricks, known=known)
        forcing = [card for card in view.legal_cards if forces(card, deals, seat, outcome)]
        assert list(found.forcing_cards) == forcing, (seed, target)
        assert found.is_forced is (bool(forcing) if view.legal_cards else can_force(deals, seat, outcome))
        answers[found.is_forced] += 1
    return answers


@pytest.mark.parametrize(
    ("seeds", "cards_left", "options"),
    [
        (range(24), 8, {"most_goals": 5}),
        (range(30, 38), 10, {"most_goals": 3, "told": 1}),
        (range(45, 48), 12, {"most_goals": 3, "told": 3}),
        (range(51, 55), 15, {"most_goals": 2, "told": 8}),
        (range(55, 62), 23, {"most_goals": 3, "told": 14, "tricks": 2}),
    ],
)
def test_the_solver_agrees_with_enumeration_under_all_house_rules(seeds, cards_left, options):
    answers = sum((compare(seed, cards_left, **options) for seed in seeds), Counter())
    assert answers[True] and answers[False]


@pytest.mark.parametrize("seed", range(6))
def test_the_defence_beats_every_wrong_card_and_no_right_one(seed):
    start, draw = ending(seed, 16), random.Random(seed)
    seat = start.turn
    for target, test in draw.sample(goals(start, seat, draw), 4):
        first = solve(start.view(seat), target)
        for card in start.legal_cards:
            deal, end = start.play(card), first.play(card)
            while deal.phase == "play":
                deal = deal.play(end.best_card()) if deal.turn is seat else end.defend(deal)
                end = end.play(deal.played[-1])
            assert deal.history()[len(start.played)].view(seat) == start.view(seat)
            assert test(deal) is (card in first.forcing_cards) is first.line(card).won


def test_a_line_can_be_played_on_its_own_layout():
    start = ending(3, 16)
    view = start.view(start.turn)
    line = solve(view, targets.take_a_trick() & targets.at_most(0)).line()
    deal = start._with(hands=line.hands)
    for seat, card in line.plays:
        assert deal.turn is seat
        deal = deal.play(card)
    assert line.plays and line.hands[view.seat] == view.hand


def test_a_goal_that_needs_a_guess_is_not_forced_though_each_layout_can_be_won():
    for seed in range(200):
        deal = ending(seed, 8)
        seat, target = deal.turn, targets.take_no_trick()
        view = deal.view(seat)
        if not solve(view, target).is_forced and all(
            solve(view, target, known=each.hands).is_forced for each in deals_that_fit(deal, seat)
        ):
            return
    pytest.fail("The solver won every ending that could be won by looking at the cards.")


def test_past_its_limits_it_refuses():
    deal = ending(1, 4 * MOST_TRICKS + 4)
    view = deal.view(deal.turn)
    with pytest.raises(TooHard, match=f"at most {MOST_TRICKS} tricks ahead, not {MOST_TRICKS + 1}"):
        solve(view, targets.at_most(3))
    with pytest.raises(TooHard, match="more than 5 positions"):
        _ = solve(view, targets.take_no_trick(), 5, most_positions=5).forcing_cards


def test_bad_questions_are_explained():
    deal = Deal.random(7, "hold").play("2C")
    view, goal = deal.view("S"), targets.avoid("QS")
    for ask, words in [
        (lambda: solve(deal, goal), "one seat's view"),
        (lambda: solve(view, "avoid QS"), "from `targets`"),
        (lambda: solve(Deal.random(7).view("S"), goal), "still being passed"),
        (lambda: solve(view, goal, 0), "tricks"),
        (lambda: solve(view, targets.win_the_game(), 2), "needs totals"),
        (lambda: solve(view.play(deal.legal_cards[0]), goal, 1, known={"W": "2C"}), "has been played"),
        (lambda: solve(view, goal, 1, known={"W": view.hand[:1]}), "in South's hand"),
        (lambda: solve(view, goal, 1, known=dict.fromkeys("WN", view.unseen[:1])), "two hands"),
        (lambda: solve(view, goal, 1, known={"W": view.unseen[:14]}), "No deal fits"),
    ]:
        with pytest.raises(ValueError, match=words):
            ask()
    with pytest.raises(IllegalMove, match="already played"):
        solve(view, goal, 1).play(cards("2C")[0])


def test_it_loads_neither_numba_nor_the_policy():
    check = (
        "import sys, hearts_edu.engine.endings\n"
        "assert not {'numba', 'hearts_edu.engine.weights'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", check], check=True)
